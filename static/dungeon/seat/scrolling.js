// On a short phone the dock covers the board's foot, where the party may be.

/**
 * Scrolls no further than it takes to show the party, and the row below it.
 * @param {HTMLElement} scroller
 * @param {import("../scenes.js").Game} game
 * @param {import("../scenes.js").Party} party
 */
export function scrollToParty(scroller, game, party) {
  const height = scroller.querySelector(".board")?.getBoundingClientRect().height ?? 0;
  const rows = Math.min(game.height, Math.floor(party.tile / game.width) + 2);
  scroller.scrollTo(0, Math.max(0, (height * rows) / game.height - scroller.clientHeight));
}
