// Where the figures stand on a tile, which is a square of 100.

/** @typedef {import("./scenes.js").Game} Game */
/** @typedef {import("./scenes.js").Party} Party */
/** @typedef {{party: Party, figure: Party["figures"][number], x: number, y: number, size: number, count: number}} Placed */

const MOST_FIGURES = 4;

/** @param {Party} party */
export const leaderOf = (party) =>
  party.figures.find((figure) => figure.seat === party.decider) ?? party.figures[0];

/** @param {Party[]} parties @returns {Map<number, Party[]>} */
function byTile(parties) {
  const tiles = new Map();
  for (const party of parties) tiles.set(party.tile, [...(tiles.get(party.tile) ?? []), party]);
  return tiles;
}

/** @param {number} count @param {number} place */
function spot(count, place) {
  if (count === 1) return { size: 60, x: 19, y: 18 };
  if (count === 2) return { size: 47, x: 6 + 38 * place, y: 12 + 27 * place };
  if (count === 3) return { size: 43, x: [28, 4, 50][place], y: place ? 46 : 6 };
  const across = Math.ceil(Math.sqrt(count));
  const [size, down] = [92 / across, Math.ceil(count / across)];
  const [column, row] = [place % across, Math.floor(place / across)];
  return { size, x: 3 + column * size, y: 49 + (row - down / 2) * size };
}

/**
 * On a crowded tile one figure stands for each party: the viewer's own, or else its leader.
 * @param {Party[]} everybody
 * @param {number} [seat] the viewer's
 * @returns {Placed[]} `count` is how many heroes each stands for
 */
export function placeFigures(everybody, seat) {
  return [...byTile(everybody).values()].flatMap((parties) => {
    const all = parties.flatMap((party) =>
      party.figures.map((figure) => ({ party, figure, count: 1 })),
    );
    const oneEach = parties.map((party) => ({
      party,
      figure: party.figures.find((figure) => figure.seat === seat) ?? leaderOf(party),
      count: party.figures.length,
    }));
    const shown = all.length > MOST_FIGURES ? oneEach : all;
    return shown.map((one, place) => ({ ...one, ...spot(shown.length, place) }));
  });
}
