// The cavern's shape, in units of which a tile has 100. It depends only on the face-up tiles and on
// their places, so every device draws the same cavern, and none can show what is face down.

/** @typedef {import("../scenes.js").Game} Game */
/** @typedef {NonNullable<Game["tiles"][number]>["terrain"]} Terrain */
/** @typedef {Pick<Game, "width" | "height" | "tiles">} Plan */
/** @typedef {[x: number, y: number, radius: number]} Disc */
/**
 * @typedef {object} Cell
 * @property {number} column
 * @property {number} row
 * @property {Terrain | "unknown" | "outside"} kind
 * @property {number} x of its chamber, which is a little off the tile's middle
 * @property {number} y
 * @property {Disc[]} hollow all its open space
 * @property {Disc[]} floor the part of that which is seen
 * @property {Disc[]} cover the part that its terrain fills, which joins a neighbour's of one kind
 * @property {number[][]} joins the places where it does, to the east and south
 */

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const POOLED = ["lake", "acid", "magma", "araumycos", "baruchie"];

/** Numbers from 0 to 1, the same for the same place. @param {number} x @param {number} y */
export function randomAt(x, y, salt = 0) {
  let state = Math.imul(x * 8, 374761393) ^ Math.imul(y * 8, 668265263) ^ (salt * 7919);
  return () => {
    state += 0x6d2b79f5;
    const mixed = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** @param {{width: number}} plan @param {number} tile */
export const middleOf = ({ width }, tile) => [
  100 * (tile % width) + 50,
  100 * Math.floor(tile / width) + 50,
];

/** @param {Cell["kind"]} kind */
export const isOpen = (kind) => !["rock", "unknown", "outside"].includes(kind);

/** @param {Plan} plan @param {number} column @param {number} row @returns {Cell["kind"]} */
function kindAt({ width, height, tiles }, column, row) {
  if (column < 0 || row < 0 || column >= width || row >= height) return "outside";
  return tiles[row * width + column]?.terrain ?? "unknown";
}

/** Half the width of the way between two tiles. There is one wherever a party might step.
 * @param {Cell["kind"]} one @param {Cell["kind"]} other @param {number} breadth from 0 to 1 */
function wayBetween(one, other, breadth) {
  if ([one, other].some((kind) => kind === "rock" || kind === "outside")) return 0;
  if (one === other && POOLED.includes(one)) return 35;
  if (isOpen(one) && isOpen(other)) return 16 + 15 * breadth;
  return isOpen(one) || isOpen(other) ? 14 + 3 * breadth : 4;
}

/** @param {Plan} plan @param {number} column @param {number} row @returns {Cell} */
export function cellAt(plan, column, row) {
  const kind = kindAt(plan, column, row);
  const random = randomAt(column, row);
  const [middleX, middleY] = [100 * column + 50, 100 * row + 50];
  const stray = kind === "unknown" || kind === "tunnel" ? 28 : 8;
  const [x, y] = [middleX + stray * (random() - 0.5), middleY + stray * (random() - 0.5)];
  /** @type {Cell} */
  const cell = { column, row, kind, x, y, hollow: [], floor: [], cover: [], joins: [] };
  if (kind === "rock" || kind === "outside") return cell;

  const size = kind === "unknown" ? 20 : kind === "tunnel" ? 24 + 13 * random() : 40;
  const turn = 7 * random();
  cell.cover.push([x, y, size]);
  for (const angle of [turn, turn + 1.9, turn + 4.2])
    cell.cover.push([x + 20 * Math.cos(angle), y + 20 * Math.sin(angle), size * 0.64]);
  cell.hollow.push(...cell.cover);
  if (isOpen(kind)) cell.floor.push(...cell.cover);

  for (const [across, down] of SIDES) {
    const other = kindAt(plan, column + across, row + down);
    const shared = randomAt(column + across / 2, row + down / 2);
    // A narrow way can lie further from the middle of its side, so that tunnels wind.
    const breadth = shared() ** 1.5;
    const aside =
      (shared() < 0.5 ? 1 : -1) * (kind === other && POOLED.includes(kind) ? 6 : 22 - 18 * breadth);
    // Stones on its south side hide part of a way that runs across.
    const radius = wayBetween(kind, other, breadth) * (across ? 1.2 : 1);
    const [doorX, doorY] = [middleX + (50 * across || aside), middleY + (50 * down || aside)];
    for (const part of radius ? [0.35, 0.6, 0.8, 1] : []) {
      /** @type {Disc} */
      const disc = [x + (doorX - x) * part, y + (doorY - y) * part, radius];
      cell.hollow.push(disc);
      if (isOpen(kind) || isOpen(other)) cell.floor.push(disc);
      if (kind === other && POOLED.includes(kind)) cell.cover.push(disc);
    }
    if (kind === other && POOLED.includes(kind) && across + down > 0)
      cell.joins.push([doorX, doorY]);
  }

  // Four open tiles may make one hall. Otherwise rock stands at a corner, which nobody can cross.
  const square = [kind, ...[1, 2, 3].map((n) => kindAt(plan, column + (n & 1), row + (n >> 1)))];
  const isPool = POOLED.includes(kind) && square.every((one) => one === kind);
  const isHall = (column + row) % 2 === 0 && randomAt(column, row, 1)() < 0.6;
  if (square.every(isOpen) && (isPool || isHall)) {
    for (const part of [cell.hollow, cell.floor, isPool ? cell.cover : []])
      part.push([middleX + 50, middleY + 50, 64]);
    if (isPool) cell.joins.push([middleX + 50, middleY + 50]);
  }
  return cell;
}

/** How far a point is inside the rock. It is negative in open space.
 * @param {Disc[]} hollow @param {number} x @param {number} y */
export const depthAt = (hollow, x, y) =>
  hollow.reduce(
    (least, disc) => Math.min(least, Math.sqrt((disc[0] - x) ** 2 + (disc[1] - y) ** 2) - disc[2]),
    40,
  );
