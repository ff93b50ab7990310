// The floor, and the water, magma or growth that covers it from wall to wall.
import { isOpen, randomAt } from "./layout.js";
import { corners, line, polygon, scatter } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./layout.js").Cell} Cell */

// Each list of colours runs from the edge inwards.
const FLOOR = ["#33222a", "#674636", "#966c46", "#b98a55"];
/** @type {Partial<Record<Cell["kind"], string[]>>} */
const COVERS = {
  lake: ["#2c2c3c99", "#8cc4d0", "#2f7f9f", "#1c5f8a", "#144773", "#0f365e"],
  acid: ["#2b2e12bb", "#4d6a14", "#7fa81c", "#a0c828", "#b8dc3c", "#cdea5c"],
  magma: ["#1c0e0ddd", "#5c120a", "#b82c0c", "#e85812", "#fa8a1e", "#ffb838"],
  araumycos: ["#2c102c99", "#4a1c48", "#6e2c66", "#8c3f7c", "#a2548c"],
  baruchie: ["#2c452c77", "#21402e99", "#16352699", "#10291f99", "#10291f99"],
  dead_zone: ["#a8a8b066", "#b8b8c088", "#c8c8d099", "#dcdce2bb", "#e6e6eb"],
  portal: ["#2c1c4c55", "#2c1c4c77", "#24144499", "#241444"],
  springs: ["#3a302c44", "#3a302c66", "#3a302c66"],
  mines: ["#2c201833", "#2c201844", "#2c201855", "#2c201866"],
  ruins: ["#2a2a4044", "#2a2a4066", "#2a2a4099"],
  entrance: ["#f0d49a33", "#f0d49a44", "#f0d49a55"],
};
const COVER_BANDS = [8, 3, 0, -5, -11, -18];

/** Band by band over all the cells, so that neighbours run together.
 * @param {Pen} pen @param {Cell[]} cells */
export function paintGround(pen, cells) {
  for (const [band, colour] of FLOOR.entries()) {
    for (const [x, y, radius] of cells.flatMap((cell) => cell.floor))
      polygon(pen, colour, corners(randomAt(x, y, band), radius + 11 - 7 * band, 9, 0.25), x, y);
  }
  for (const cell of cells.filter(({ kind }) => isOpen(kind))) paintGrit(pen, cell);
  for (const [band, wider] of COVER_BANDS.entries()) {
    for (const { kind, cover } of cells) {
      const colour = COVERS[kind]?.[band];
      if (!colour) continue;
      pen.fillStyle = colour;
      pen.beginPath();
      for (const [x, y, radius] of cover) {
        const edge = corners(randomAt(x, y, band >> 2), radius + wider, 14, 0.2);
        pen.moveTo(x + edge[0][0], y + edge[0][1]);
        for (const [across, down] of edge) pen.lineTo(x + across, y + down);
      }
      pen.fill();
    }
  }
}

/** Slabs, cracks and pebbles. @param {Pen} pen @param {Cell} cell */
function paintGrit(pen, { x, y, column, row }) {
  const random = randomAt(column, row, 3);
  for (const [across, down, chance] of scatter(random, 26, 54)) {
    const [left, top] = [x + across, y + down];
    const isSlab = chance < 0.55;
    const points = corners(random, isSlab ? 5 + 13 * chance : 7 * chance - 3, 5);
    const crack = `M${left} ${top}l${points
      .slice(0, 3)
      .flat()
      .map((n) => 2 * n)}`;
    if (chance > 0.9) line(pen, "#33222a88", 1, crack);
    else {
      polygon(pen, isSlab ? "#33222a38" : "#33222aaa", points, left + 0.7, top + 1.6);
      polygon(pen, isSlab ? "#e0b4783c" : "#cdaa80", points, left, top);
    }
  }
}
