// How the table's prize is won, in words.
import { fill } from "../../live/ui.js";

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

/** @param {dungeon.View} view */
export const prizeProgress = (view) =>
  `${prizeTerms(view)} ${fill(gettext("Your tiles: %(explored)s."), view.game.me)}`;
