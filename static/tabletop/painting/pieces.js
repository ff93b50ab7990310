// Where the pieces of terrain lie, as the painter and the table screen need it.

/** @typedef {tabletop.views.faces.TerrainFace} Piece */
/** @typedef {import("./brush.js").Point} Point */

const WIDEST_BRIDGE = 5;
const LIT = ["tower", "ruin", "house"];

/**
 * The same rectangle, turned by 45° at most, so that its front is the side towards the viewer.
 * @type {(piece: Piece) => Piece}
 */
export function squared(piece) {
  const quarters = Math.round(piece.angle / 90);
  const [width, depth] = quarters % 2 ? [piece.depth, piece.width] : [piece.width, piece.depth];
  return { ...piece, width, depth, angle: piece.angle - 90 * quarters };
}

/** @type {(piece: Piece, own: Point) => Point} */
export function onTheField({ x, y, angle }, [across, down]) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
  return [x + across * cos - down * sin, y + across * sin + down * cos];
}

/**
 * Roughly, and 0 inside it.
 * @type {(piece: Piece) => (x: number, y: number) => number}
 */
export function distanceFrom(piece) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((piece.angle * Math.PI) / 180));
  return (x, y) => {
    const across = Math.abs((x - piece.x) * cos + (y - piece.y) * sin) - piece.width / 2;
    const down = Math.abs((y - piece.y) * cos - (x - piece.x) * sin) - piece.depth / 2;
    return Math.max(0, across, down);
  };
}

/**
 * The open ground between two gaps that lie end to end.
 * @type {(terrain: Piece[]) => Piece[]}
 */
export function bridgesOf(terrain) {
  const gaps = terrain.filter((piece) => piece.kind === "gap").map(squared);
  return gaps.flatMap((one) =>
    gaps.flatMap((other) => {
      const apart = Math.hypot(other.x - one.x, other.y - one.y);
      const [x, y] = onTheField(one, [apart, 0]);
      const width = apart - (one.width + other.width) / 2;
      const isInLine = one.angle === other.angle && Math.hypot(x - other.x, y - other.y) < 0.1;
      if (!isInLine || one.depth !== other.depth || width <= 0 || width > WIDEST_BRIDGE) return [];
      const middle = onTheField(one, [(one.width + width) / 2, 0]);
      return [{ ...one, x: middle[0], y: middle[1], width }];
    }),
  );
}

/**
 * A fire burns at the door of each building.
 * @type {(terrain: Piece[]) => Point[]}
 */
export const firesOf = (terrain) =>
  terrain
    .filter((piece) => LIT.includes(piece.look))
    .map(squared)
    .map((piece) => onTheField(piece, [0, piece.depth / 2 - 0.1]));
