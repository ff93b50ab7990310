// The lanterns' light, which makes holes in the shadow.
import { fadeEdges, penFor, SOFT, wholeOf } from "./canvases.js";
import { middleOf } from "./layout.js";
import { glow } from "./pen.js";

/** @typedef {import("./layout.js").Plan} Plan */
/** @typedef {{id: number, x: number, y: number, reach: number}} Lantern */

const REACH = { burnt: 62, low: 125, full: 175 };
const AXES = /** @type {const} */ (["x", "y"]);

/** @param {number} left @param {number} full */
export const isLow = (left, full) => left <= full / 4;

/** @param {import("./layout.js").Game} game @returns {Lantern[]} */
export const lanternsOf = (game) =>
  game.parties.map(({ id, tile, lantern }) => {
    const [x, y] = middleOf(game, tile);
    const fuel = lantern !== null && isLow(lantern, game.lantern) ? "low" : "full";
    return { id, x, y, reach: REACH[lantern === 0 ? "burnt" : fuel] };
  });

/** Part of the way from one set of lanterns to the next. One that is new or gone grows or dies.
 * @param {Lantern[]} from @param {Lantern[]} to @param {number} part @returns {Lantern[]} */
export function between(from, to, part) {
  const gone = part < 1 ? from.filter(({ id }) => !to.some((one) => one.id === id)) : [];
  return [...to, ...gone.map((one) => ({ ...one, reach: 1 }))].map((end) => {
    const start = from.find(({ id }) => id === end.id) ?? { ...end, reach: 1 };
    const mix = (/** @type {keyof Lantern} */ key) => start[key] + (end[key] - start[key]) * part;
    return { id: end.id, x: mix("x"), y: mix("y"), reach: mix("reach") };
  });
}

/** The lanterns of either set that the other has not, just as they are.
 * @param {Lantern[]} one @param {Lantern[]} other */
export function differing(one, other) {
  const [first, second] = [one, other].map((all) => all.map((lantern) => JSON.stringify(lantern)));
  return [
    ...one.filter((_lantern, n) => !second.includes(first[n])),
    ...other.filter((_lantern, n) => !first.includes(second[n])),
  ];
}

/** Limits the pen to the whole pixels that some lanterns reach.
 * @param {import("./pen.js").Pen} pen @param {Lantern[]} lanterns */
function clipTo(pen, lanterns) {
  const units = pen.getTransform();
  const edges = [-1, 1].map((way) =>
    lanterns.map(({ x, y, reach }) =>
      units.transformPoint({ x: x + way * reach, y: y + way * reach }),
    ),
  );
  const [left, top] = AXES.map((axis) => Math.floor(Math.min(...edges[0].map((at) => at[axis]))));
  const [right, bottom] = AXES.map((axis) =>
    Math.ceil(Math.max(...edges[1].map((at) => at[axis]))),
  );
  pen.resetTransform();
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  pen.setTransform(units);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Plan} plan
 * @param {ImageBitmap} shade
 * @param {Lantern[]} lanterns
 * @param {Lantern[]} [before] those that the canvas shows now, in the same shade
 */
export function paintLight(canvas, plan, shade, lanterns, before) {
  const changed = before && differing(before, lanterns);
  if (changed?.length === 0) return;
  const pen = penFor(canvas, plan, SOFT);
  pen.save();
  if (changed) clipTo(pen, changed);
  pen.clearRect(...wholeOf(plan));
  pen.drawImage(shade, ...wholeOf(plan));
  pen.globalCompositeOperation = "destination-out";
  for (const { x, y, reach } of lanterns) glow(pen, "#000000", 1, x, y, reach, 0.42);
  pen.globalCompositeOperation = "source-over";
  // Parties on one tile share a glow, or it would hide the tile.
  const places = new Map(lanterns.map((one) => [`${one.x} ${one.y}`, one]));
  for (const { x, y, reach } of places.values()) glow(pen, "#ffc04d", 0.3, x, y, reach * 0.62);
  fadeEdges(pen, plan);
  pen.restore();
}
