// The end of a game, over its map: one cube of each kind closes into a ring around the winner.
import { Fitted } from "../../live/fitted.js";
import { Icon } from "../../live/parts.js";
import { fill, gettext, html, useEffect, useState } from "../../live/ui.js";
import { CubeMark, Portrait } from "../things.js";

const MILLISECONDS_SHOWN = 60000;
const CONFETTI = 30;

/** @param {explorer.View["game"]} game */
export const cubesOf = (game) =>
  Object.keys(game.legend.resources).filter((kind) => kind !== "trophy");

/**
 * Whether a game has been played out, too lately for the screen to invite the next.
 * @param {live.Table<explorer.View, explorer.Event>} table
 */
export function useEnding(table) {
  const { result } = table.view.game;
  const hasEnded = Boolean(result && result.how !== "called_off");
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    setOver(false);
    if (!hasEnded) return undefined;
    const timer = setTimeout(() => setOver(true), MILLISECONDS_SHOWN);
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return hasEnded && !isOver;
}

/**
 * The card beside the map says the same in words, so this is only for the eye.
 * @param {{game: explorer.View["game"]}} props
 */
export function Ending({ game }) {
  const { legend, parties, result } = game;
  const cubes = cubesOf(game);
  const winner = parties.find((party) => party.seat === result?.winner);
  const most = Math.max(...parties.map((party) => party.fame));
  const crowned = winner ? [winner] : parties.filter((party) => party.fame === most);
  // Scattered by a rule and not by chance, so that a redraw moves nothing.
  const scatter = (/** @type {number} */ nth) => ({
    left: `${(nth * 37) % 97}%`,
    "--late": `${2 + ((nth * 7) % 11) * 0.35}s`,
    "--spin": `${(nth % 2 ? 1 : -1) * (200 + 23 * nth)}deg`,
  });
  return html`
    <div class="finale" aria-hidden="true">
      ${winner && Array.from({ length: CONFETTI }, (_none, nth) => html`<span class="confetti" style=${scatter(nth)}><${CubeMark} kind=${cubes[nth % cubes.length]} legend=${legend} /></span>`)}
      <div class="wreath">
        ${winner && html`<i class="rays" /><i class="medal" /><${Icon} name="laurels" />`}
        ${winner && winner.fame > 0 && cubes.map((kind, nth) => html`<span class="gathered" style=${{ "--nth": nth }}><${CubeMark} kind=${kind} legend=${legend} /></span>`)}
        <span class=${winner ? "champion" : "level"}>${crowned.map((party) => html`<${Portrait} party=${party} />`)}</span>
      </div>
      <p class="ribbon"><${Fitted} words=${winner ? fill(gettext("%(name)s wins!"), winner) : gettext("A draw")} /></p>
    </div>
  `;
}
