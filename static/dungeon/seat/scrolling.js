// On a short phone the dock covers the board's foot, where the party or a lit tile may be.
import { clamp } from "../../live/zoom.js";

/**
 * The nearest place to `now` that shows every lit row, or else the party, or at least one lit row.
 * All are counted in rows, from the board's top.
 * @param {{now: number, shown: number, rows: number, party: number, lit: number[]}} board
 */
export function firstRowToShow({ now, shown, rows, party, lit }) {
  /** @type {(top: number, from: number, to: number) => number} */
  const showing = (top, from, to) =>
    to - from > shown ? (from + to - shown) / 2 : clamp(top, to - shown, from);
  const wanted = lit.length ? lit : [party - 1, party + 1];
  const [nearest] = [...wanted].sort(
    (one, other) => Math.abs(one - party) - Math.abs(other - party),
  );
  const forAll = showing(now, Math.min(party, ...wanted), Math.max(party, ...wanted) + 1);
  const top = [party, nearest].reduce((sofar, row) => showing(sofar, row, row + 1), forAll);
  return clamp(top, 0, Math.max(0, rows - shown));
}

/** A follower who is reading the packs below it is left alone. @param {HTMLElement} scroller */
export const isAtTheBoard = (scroller) =>
  scroller.scrollTop <= (scroller.querySelector(".board")?.clientHeight ?? 0) / 2;

/**
 * @param {HTMLElement} scroller
 * @param {import("../scenes.js").Game} game
 * @param {import("../scenes.js").Party} party
 * @param {number[]} lit tiles
 */
export function scrollToParty(scroller, game, party, lit) {
  const row = (scroller.querySelector(".board")?.getBoundingClientRect().height ?? 0) / game.height;
  if (!row) return scroller.scrollTo(0, 0);
  const rowOf = (/** @type {number} */ tile) => Math.floor(tile / game.width);
  const first = firstRowToShow({
    now: scroller.scrollTop / row,
    shown: scroller.clientHeight / row,
    rows: game.height,
    party: rowOf(party.tile),
    lit: lit.map(rowOf),
  });
  return scroller.scrollTo(0, first * row);
}
