// The end of a battle on the table screen. It waits for the last dice, and later makes way.
import { classes, html, useEffect, useState } from "../../live/ui.js";
import { Outcome } from "../armies.js";
import { chanceFrom } from "../painting/brush.js";
import { LargeFigure } from "./parade.js";

const MILLISECONDS_SHOWN = 45000;
const RIBBONS = 28;

/**
 * Whether a battle has only just ended.
 * @param {live.Table<tabletop.View>} table
 */
export function useIsEnding({ view: { game, table }, past }) {
  const hasEnded = Boolean(game.result && game.result.how !== "called_off" && game.round > 0);
  const [isOld, setOld] = useState(false);
  useEffect(() => {
    setOld(false);
    const timer = hasEnded ? setTimeout(() => setOld(true), MILLISECONDS_SHOWN) : 0;
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return hasEnded && (!isOld || Boolean(past || table.closed));
}

function Ribbons() {
  const any = chanceFrom("ribbons");
  const ribbon = () => ({
    left: `${any(2, 98)}%`,
    "--after": `${any(0, 4)}s`,
    "--turns": `${any(-2.5, 2.5)}turn`,
  });
  return html`<div class="ribbons">${Array.from({ length: RIBBONS }, () => html`<i style=${ribbon()} />`)}</div>`;
}

/** @param {{table: live.Table<tabletop.View>}} props */
export function Finale({ table }) {
  const { game } = table.view;
  const models = Object.values(game.models);
  const side = game.armies.find((army) => army.seat === game.result?.winner)?.side;
  const survivors = models.filter((model) => model.side === side);
  const champion = survivors.find((model) => model.leader) ?? survivors[0];
  // It lies over the end of the field that has fewer models.
  const count = (/** @type {(share: number) => boolean} */ isThere) =>
    models.filter((model) => isThere(model.at[1] / game.scenario.height)).length;
  const isAtTheTop = !game.refereed && count((y) => y < 0.38) < count((y) => y > 0.62);
  return html`
    <div class=${classes("finale", isAtTheTop && "at-the-top", table.past && "at-once")} data-side=${side}>
      ${side && html`<${Ribbons} />`}
      <div class="proclamation">
        ${champion && html`<div class="champion"><i /><${LargeFigure} troop=${game.profiles[champion.profile]} /></div>`}
        <${Outcome} table=${table} />
      </div>
    </div>
  `;
}
