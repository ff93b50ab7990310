// The twelve leader cards.
import { Icon } from "../live/parts.js";
import { classes, fill, gettext, html } from "../live/ui.js";
import { CubeMark, Portrait } from "./things.js";

export const leaderOf = (game, number) => game.leaders.find((leader) => leader.number === number);
export const holderOf = (game, number) => game.parties.find((party) => party.leader === number);

const sentence = (lines) => lines.join("; ") || gettext("no power");

export const BasePower = ({ leader }) => html`<span class="power">${sentence(leader.base)}</span>`;

export const SpecialPower = ({ leader, legend }) => html`
  <span class="power special">
    <${CubeMark} kind=${leader.cost} legend=${legend} />
    <span><em>${fill(leader.special_replaces ? gettext("Pay %(cost)s, instead:") : gettext("Pay %(cost)s:"), { cost: legend.resources[leader.cost].name })}</em> ${sentence(leader.special)}</span>
  </span>
`;

export const Emblem = ({ leader }) => html`<span class="emblem"><${Icon} name=${leader.icon} /><b>${leader.number}</b></span>`;

// With `onTap` it is a button. `power` is the one that its holder has chosen.
export function LeaderCard({ game, number, power, kind, onTap, pressed, children }) {
  const leader = leaderOf(game, number);
  return html`
    <${onTap ? "button" : "div"} class=${classes("leader", kind, power && `uses-${power}`)} data-leader=${number} aria-pressed=${onTap && pressed} onClick=${onTap}>
      <${Emblem} leader=${leader} />
      <span class="words">
        <strong>${leader.name}</strong>
        ${children}
        <${BasePower} leader=${leader} />
        <${SpecialPower} leader=${leader} legend=${game.legend} />
      </span>
    <//>
  `;
}

// The order of play. It shows only what the whole table knows: who has been called, and what lies face up.
export const Track = ({ game }) => html`
  <ol class="track" aria-label=${gettext("Leaders, in their order of play")}>
    ${game.leaders.map((leader) => {
      const holder = holderOf(game, leader.number);
      const isOut = game.out_of_play.includes(leader.number);
      const forSale = game.for_sale.includes(leader.number);
      return html`
        <li key=${leader.number} class=${classes(holder && "held", leader.number === game.called && "called", isOut && "out", forSale && "for-sale")}
          aria-label=${[`${leader.number} ${leader.name}`, holder?.name].filter(Boolean).join(": ")}>
          <${Emblem} leader=${leader} />
          ${holder && html`<${Portrait} party=${holder} />`}
          ${forSale && html`<span class="portrait"><${Icon} name="gavel" /></span>`}
        </li>
      `;
    })}
  </ol>
`;
