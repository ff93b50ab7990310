// What the cavern's canvases share: their size, their units and their fading edge.

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./layout.js").Plan} Plan */

// The rock goes on for so far beyond the board, and fades into the page.
export const MARGIN = 60;
// In pixels a unit. Fog, shadow and light are soft, so a tiny canvas is stretched to fit.
export const SOFT = 0.2;

/** @param {Plan} plan */
export const terrainsOf = (plan) => plan.tiles.map((tile) => tile?.terrain);

/** @param {Plan} plan @returns {[number, number, number, number]} */
export const wholeOf = (plan) => [
  -MARGIN,
  -MARGIN,
  100 * plan.width + 2 * MARGIN,
  100 * plan.height + 2 * MARGIN,
];

/** @param {Pen} pen @param {Plan} plan */
export function fadeEdges(pen, plan) {
  const [left, top, across, down] = wholeOf(plan);
  pen.globalCompositeOperation = "destination-out";
  for (const [x, y] of [
    [across, 0],
    [0, down],
  ]) {
    const fade = pen.createLinearGradient(left, top, left + x, top + y);
    const edge = MARGIN / (x + y);
    for (const stop of [0, edge, 1 - edge, 1]) fade.addColorStop(stop, stop % 1 ? "#0000" : "#000");
    pen.fillStyle = fade;
    pen.fillRect(...wholeOf(plan));
  }
  pen.globalCompositeOperation = "source-over";
}

/** @param {Plan} plan @param {number} scale in pixels a unit @returns {[number, number]} */
export function pixelsOf(plan, scale) {
  const [, , across, down] = wholeOf(plan);
  return [Math.ceil(across * scale), Math.ceil(down * scale)];
}

/** Makes a pen draw in the board's units. @param {Pen} pen @param {Plan} plan */
export function inUnits(pen, plan) {
  const [, , across, down] = wholeOf(plan);
  pen.setTransform(pen.canvas.width / across, 0, 0, pen.canvas.height / down, 0, 0);
  pen.translate(MARGIN, MARGIN);
  return pen;
}

/** Sizes a canvas for a board, and returns a pen that draws in the board's units.
 * @param {HTMLCanvasElement} canvas @param {Plan} plan @param {number} scale in pixels a unit */
export function penFor(canvas, plan, scale) {
  const [width, height] = pixelsOf(plan, scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return inUnits(/** @type {Pen} */ (canvas.getContext("2d")), plan);
}
