// The rock: stones that stand wherever the cavern is not hollow.
import { depthAt, isOpen, randomAt } from "./layout.js";
import { corners, polygon, scatter } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */
/**
 * @typedef {object} Stone
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} height
 * @property {number} top its width, as a share of the foot's
 * @property {number} light in per cent
 * @property {number} hue
 * @property {number} vivid its saturation, in per cent
 * @property {boolean} [isCrystal]
 */

/**
 * Great stones where the rock is deep, and small ones along its edge.
 * @param {import("./layout.js").Cell} cell
 * @param {import("./layout.js").Cell[]} around the cell and its eight neighbours
 * @returns {Stone[]}
 */
export function stonesOf({ column, row, kind, x: middleX, y: middleY }, around) {
  const hollow = around.flatMap((cell) => cell.hollow);
  const stones = [];
  for (const across of around.some((cell) => isOpen(cell.kind)) ? [3, 7] : [3]) {
    for (let n = 0; n < across ** 2; n++) {
      const random = randomAt(column, row, 10 + n + across ** 2);
      const x = 100 * (column + ((n % across) + random()) / across);
      const y = 100 * (row + (Math.floor(n / across) + random()) / across);
      const depth = depthAt(hollow, x, y - 5);
      if (across === 3 ? depth < 13 : depth < 1 || depth > (kind === "unknown" ? 12 : 17)) continue;
      const radius = Math.min(depth + 5, across === 3 ? 21 + 9 * random() : 9 + 6 * random());
      const isSpire = across === 7 && random() < 0.16;
      const isCrystal = isSpire && random() < 0.11;
      stones.push({
        x,
        y,
        radius: isCrystal ? radius * 0.45 : isSpire ? radius * 0.7 : radius,
        height: radius * (isSpire ? 1.5 : 0.45 + 0.35 * random()),
        top: isSpire ? 0.12 : 0.62 + 0.2 * random(),
        light: isCrystal ? 66 : 47 - depth * 0.62 + 9 * random(),
        hue: isCrystal ? 185 : 262 + 24 * random() - depth,
        vivid: isCrystal ? 70 : 13,
        isCrystal,
      });
    }
  }
  if (kind !== "rock") return stones;
  const crags = scatter(randomAt(column, row, 2), 10, 40).map(([x, y, chance], n) => ({
    x: middleX + x,
    y: middleY + y * 0.85 + 14,
    radius: n ? 17 + 5 * chance : 29,
    height: n ? 17 + 12 * chance : 46,
    top: 0.2 + 0.2 * chance,
    light: 74,
    hue: 222,
    vivid: 11,
  }));
  return [...stones.filter(({ x, y }) => Math.hypot(x - middleX, y - middleY - 8) > 48), ...crags];
}

/** Seen from above and a little from the south, and lit from the left.
 * @param {Pen} pen @param {Stone} stone @param {number} lighter by so many per cent */
export function paintStone(pen, { x, y, radius, height, top, light, hue, vivid }, lighter = 0) {
  const foot = corners(randomAt(x, y), radius).map(([across, down]) => [across, down * 0.85]);
  const head = foot.map(([across, down]) => [across * top, down * top - height]);
  const tone = (/** @type {number} */ share) => `hsl(${hue},${vivid}%,${light * share + lighter}%)`;
  polygon(pen, "#08051266", foot, x + radius / 7, y + radius / 4);
  for (const [n, from] of foot.entries()) {
    const next = (n + 1) % foot.length;
    const [across, down] = [foot[next][0] - from[0], foot[next][1] - from[1]];
    const isSeen = across * (head[n][1] - from[1]) > down * (head[n][0] - from[0]);
    const shade = 0.6 - (0.32 * down) / Math.hypot(across, down);
    if (isSeen) polygon(pen, tone(shade), [from, foot[next], head[next], head[n]], x, y);
  }
  polygon(pen, tone(1.1), head, x, y);
  polygon(pen, tone(1), head.slice(2), x, y);
}
