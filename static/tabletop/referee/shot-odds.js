// The odds of a shot beside real miniatures, which follow the answers in its form.
import { classes, html, useRef } from "../../live/ui.js";
import { useAnswer } from "../answers.js";
import { OddsList } from "../odds.js";

/** @typedef {tabletop.rules.odds.Odds} Odds */

/**
 * One row for all the things in the way, so that the list stays short.
 * @type {(odds: Odds[]) => Odds[]}
 */
const merged = (odds) =>
  odds.flatMap((one) => {
    const alike = odds.filter(({ label }) => label === one.label);
    if (one !== alike[0]) return [];
    return alike.length > 1 ? { ...one, label: `${one.label} × ${alike.length}` } : one;
  });

/**
 * @param {{
 *   table: live.Table<tabletop.View>,
 *   values: {moved: string, terrain: number, models: number[]},
 * }} props
 */
export function ShotOdds({ table, values: { moved, terrain, models } }) {
  const { game } = table.view;
  const about = { model: game.subjects[0], moved, in_the_way: terrain + models.length };
  const [answer] = useAnswer(table, about);
  // The last odds keep their room, out of sight, until the next have come.
  const last = useRef(game.odds);
  last.current = answer?.odds ?? last.current;
  return html`
    <div class=${classes("shot-odds", !answer && "outdated")} aria-live="polite">
      <${OddsList} odds=${merged(last.current)} />
    </div>
  `;
}
