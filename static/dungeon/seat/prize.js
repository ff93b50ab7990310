// How the table's prize is won, in words.
import { fill, html } from "../../live/ui.js";

/** The prize that this seat plays for, or 0. @param {dungeon.View} view */
export const prizeAtStake = ({ game, table }) => (game.me?.paid ? table.prize : 0);

/** @param {dungeon.View} view */
export function prizeTerms({ game, table }) {
  const terms = ngettext(
    "To win the prize of %(prize)s, explore %(tiles)s tile and leave by an entrance.",
    "To win the prize of %(prize)s, explore %(tiles)s tiles and leave by an entrance.",
    game.prize_tiles,
  );
  return fill(terms, { prize: table.prize, tiles: game.prize_tiles });
}

/** For one who has come back to an entrance too soon. @param {{view: dungeon.View}} props */
export function PrizeWarning({ view }) {
  const explored = view.game.me?.explored ?? 0;
  const tiles = view.game.prize_tiles - explored;
  const canLeave = view.offers.some(({ verb, why_not }) => verb === "leave" && !why_not);
  if (!canLeave || !prizeAtStake(view) || !explored || tiles <= 0) return null;
  const words = ngettext(
    "The prize needs %(tiles)s more tile.",
    "The prize needs %(tiles)s more tiles.",
    tiles,
  );
  return html`<p class="prize-warning">${fill(words, { tiles })}</p>`;
}

/** @param {dungeon.View} view */
export const prizeProgress = (view) =>
  `${prizeTerms(view)} ${fill(gettext("Your tiles: %(explored)s."), view.game.me)}`;
