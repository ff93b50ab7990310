// How a player stands, and who has won.
import { Verdict, isPractice } from "../live/lobby.js";
import { Icon } from "../live/parts.js";
import { Stakes } from "../live/screen.js";
import { fill, gettext, html, ngettext } from "../live/ui.js";
import { Crest } from "./cards.js";
import { turnOf } from "./hints.js";

const Count = ({ name, icon, label, value }) => html`
  <span class="count" data-count=${name} title=${label}><${Icon} name=${icon} /><b key=${value}>${value ?? "?"}</b> <span>${label}</span></span>
`;

// A "?" is a count that would give away a face-down creature.
export const Counts = ({ side, withHand }) => html`
  <span class="counts">
    <${Count} name="reserve" icon="two-coins" label=${ngettext("credit", "credits", side.reserve ?? 0)} value=${side.reserve} />
    <${Count} name="experience" icon="round-star" label=${ngettext("experience", "experience", side.experience ?? 0)} value=${side.experience} />
    ${withHand && html`<${Count} name="hand" icon="poker-hand" label=${gettext("in hand")} value=${side.hand} />`}
  </span>
`;

export function Weather({ table }) {
  const { game, table: facts } = table.view;
  const turn = turnOf(game);
  return html`
    <p class="weather">
      ${game.playing && turn > 0 && html`<span>${fill(gettext("Turn %(turn)s of %(last)s"), { turn, last: game.last_turn })}</span>`}
      <${Stakes} facts=${facts} practice=${isPractice(table.view)} />
    </p>
  `;
}

export function Outcome({ table, children }) {
  const { result, why_it_ended, sides, realms } = table.view.game;
  const winner = sides.find((side) => side.seat === result.winner);
  const realm = realms[winner?.realm];
  return html`<${Verdict} table=${table} winner=${winner} portrait=${realm && html`<${Crest} realm=${realm} />`} reason=${why_it_ended}>${children}<//>`;
}
