// Shadow over the cavern, and the lanterns' light. It is soft, so a tiny canvas is stretched to fit.
import { LIGHTS } from "./features.js";
import { middleOf } from "./layout.js";
import { fadeEdges, penFor, wholeOf } from "./painting.js";
import { glow } from "./pen.js";

/** @typedef {import("./layout.js").Plan} Plan */
/** @typedef {{id: number, x: number, y: number, reach: number}} Lantern */

const SCALE = 0.2;
const REACH = { burnt: 62, low: 125, full: 175 };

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

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Plan} plan
 * @param {import("./painting.js").Theme} theme
 * @param {Lantern[]} lanterns
 */
export function paintLight(canvas, plan, theme, lanterns) {
  const pen = penFor(canvas, plan, SCALE);
  pen.clearRect(...wholeOf(plan));
  pen.fillStyle = theme.shade;
  pen.fillRect(...wholeOf(plan));
  pen.globalCompositeOperation = "destination-out";
  // A terrain that matters is never too dark to be known.
  for (const [number, tile] of plan.tiles.entries()) {
    if (!tile || tile.terrain === "tunnel") continue;
    const [x, y] = middleOf(plan, number);
    const shines = tile.terrain in LIGHTS;
    glow(pen, "#000000", shines ? 0.95 : 0.7, x, y, shines ? 80 : 66, 0.45);
  }
  for (const { x, y, reach } of lanterns) glow(pen, "#000000", 1, x, y, reach, 0.42);
  pen.globalCompositeOperation = "source-over";
  // Parties on one tile share a glow, or it would hide the tile.
  const places = new Map(lanterns.map((one) => [`${one.x} ${one.y}`, one]));
  for (const { x, y, reach } of places.values()) glow(pen, "#ffc04d", 0.3, x, y, reach * 0.62);
  fadeEdges(pen, plan);
}
