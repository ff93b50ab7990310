// Between battles: the ready-made warbands march up to each other, two at a time.
import { isStill } from "../../live/beats.js";
import { Die } from "../../live/parts.js";
import { gettext, html, useEffect, useState } from "../../live/ui.js";
import { SideView } from "../figures/figure.js";

const MILLISECONDS_A_PAIR = 12000;
const MOST_FIGURES = 4;

/** @param {{troop: {side: string, icon: string, base: number}, looksLeft?: boolean}} props */
export const LargeFigure = ({ troop, looksLeft }) => html`
  <svg class="large-figure" viewBox="-58 -126 116 146" style=${{ "--size": Math.min(1.7, Math.sqrt(troop.base) * 1.05) }} aria-hidden="true">
    <${SideView} side=${troop.side} icon=${troop.icon} looksLeft=${looksLeft} />
  </svg>
`;

/** @param {{warband: tabletop.views.faces.WarbandFace}} props */
const Rank = ({ warband }) => html`
  <div class="rank ${warband.side}-rank">
    <div>${warband.troops.slice(0, MOST_FIGURES).map((troop) => html`<span><${LargeFigure} troop=${troop} looksLeft=${troop.side === "evil"} /></span>`)}</div>
    <h3>${warband.name}</h3>
  </div>
`;

/** @param {{game: tabletop.View["game"]}} props */
export function Parade({ game }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => isStill() || setTurn(turn + 1), MILLISECONDS_A_PAIR);
    return () => clearTimeout(timer);
  }, [turn]);
  const [good, evil] = ["good", "evil"].map((side) => {
    const own = game.ready_made.filter((one) => one.side === side);
    return own[turn % own.length];
  });
  if (!good || !evil) return null;
  return html`
    <section class="parade">
      <div class="ranks" key=${turn}>
        <${Rank} warband=${good} />
        <div class="thrown-dice" aria-hidden="true"><${Die} face=${6 - (turn % 3)} /><${Die} face=${3 + (turn % 4)} kind="theirs" /></div>
        <${Rank} warband=${evil} />
      </div>
      <h2>${gettext("Scan the code, and lead a warband")}</h2>
    </section>
  `;
}

/** @param {{scenario: tabletop.views.faces.ScenarioFace}} props */
export const Title = ({ scenario }) => html`
  <section class="scenario-title"><h2>${scenario.name}</h2><p>${scenario.text}</p></section>
`;
