// A place is "x,y", and a tile is drawn 100 across.
export const cornerOf = (place) => place.split(",").map((number) => 100 * number);
export const middleOf = (place) => cornerOf(place).map((edge) => edge + 50);
export const turned = (edges, turns) => edges.slice(4 - (turns % 4)) + edges.slice(0, 4 - (turns % 4));

export function apart(one, other) {
  const [[x, y], [otherX, otherY]] = [cornerOf(one), cornerOf(other)];
  return Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) / 100;
}

// The box around some places, as the least and the most on each axis.
export function boxOf(places, margin) {
  const corners = places.map(cornerOf);
  const along = (axis) => corners.map((corner) => corner[axis]);
  return [0, 1].map((axis) => [Math.min(...along(axis)) - margin, Math.max(...along(axis)) + 100 + margin]);
}
