// The few strokes that the cavern is painted with.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {() => number} Random */

export const TURN = 2 * Math.PI;

/** @param {Pen} pen @param {string} colour @param {string} path as in SVG */
export function shape(pen, colour, path) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** @param {Pen} pen @param {string} colour @param {number} width @param {string} path */
export function line(pen, colour, width, path) {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.stroke(new Path2D(path));
}

/** A path. @param {number} x @param {number} y @param {number} across its radius */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0`;

/** The corners of something roughly round. @param {Random} random @param {number} radius */
export function corners(random, radius, count = 6, roughness = 0.3) {
  const first = random();
  return Array.from({ length: count }, (_, n) => {
    const angle = (TURN * (n + 0.5 * random())) / count + TURN * first;
    const reach = radius * (1 + roughness * (random() - 0.5));
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
}

/** @param {Pen} pen @param {string} colour @param {number[][]} points from `x` and `y` */
export function polygon(pen, colour, points, x = 0, y = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const point of points) pen.lineTo(x + point[0], y + point[1]);
  pen.fill();
}

/**
 * A light that is even as far as `core` of its radius, and then fades.
 * @param {Pen} pen @param {string} colour as `#rrggbb` @param {number} strength
 * @param {number} x @param {number} y @param {number} radius
 */
export function glow(pen, colour, strength, x, y, radius, core = 0) {
  const fade = pen.createRadialGradient(x, y, radius * core, x, y, radius);
  for (const [stop, alpha] of ["ff", "d0", "70", "20", "00"].entries())
    fade.addColorStop(stop / 4, colour + alpha);
  Object.assign(pen, { fillStyle: fade, globalAlpha: Math.max(0, strength) });
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  pen.globalAlpha = 1;
}

/** @param {Pen} pen @param {number} x @param {number} y @param {() => void} draw */
export function at(pen, x, y, draw, scale = 1, angle = 0) {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.rotate(angle);
  draw();
  pen.restore();
}

/** Places all round a middle, each with a number of its own from 0 to 1.
 * @param {Random} random @param {number} count @param {number} radius */
export function scatter(random, count, radius) {
  const first = TURN * random();
  return Array.from({ length: count }, (_, n) => {
    const [angle, reach] = [first + 2.4 * n, radius * Math.sqrt((n + 0.6) / count)];
    return [reach * Math.cos(angle), reach * Math.sin(angle), random()];
  });
}
