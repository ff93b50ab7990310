// The table screen: a show, read from two metres.
import { Countdown, DiceSeal, Icon, Log } from "../live/parts.js";
import { Roster, Stakes, Status } from "../live/screen.js";
import { classes, fill, gettext, html } from "../live/ui.js";
import { Board } from "./board.js";
import { PartyCard } from "./figures.js";
import { Dealt, Roll, sceneOf } from "./stage.js";
import { Swatch } from "./terrain.js";

export const TOO_SMALL_TO_LOG = ["travelled", "foe_hurt", "arrived"];

export function Weather({ table }) {
  const { game, table: facts } = table.view;
  return html`
    <p class="weather">
      <span>${fill(gettext("Cycle %(cycle)s, layer %(layer)s"), game)}</span>
      ${game.cycle_ends && !table.past && html`<span><${Icon} name="hourglass" /><${Countdown} until=${game.cycle_ends} table=${table} /></span>`}
      ${game.silence && html`<strong class="bad"><${Icon} name="spider-alt" />${gettext("Lolth is silent")}</strong>`}
      <${Stakes} facts=${facts} />
    </p>
  `;
}

const TerrainKey = ({ terrain, legend }) => html`
  <div class="key"><${Swatch} terrain=${terrain} /><p><strong>${legend[terrain].name}</strong> ${legend[terrain].hint}</p></div>
`;

export const Legend = ({ legend }) => Object.keys(legend).map((terrain) => html`<${TerrainKey} terrain=${terrain} legend=${legend} />`);

export function Screen({ table }) {
  const { game, table: facts } = table.view;
  const scene = sceneOf(table);
  const gettingReady = game.at_gate.filter((guest) => !guest.has_delved).map((guest) => guest.name);
  const figures = game.parties.reduce((count, party) => count + party.figures.length, 0);
  // A long roster starts with whoever is to move, since its end is cut off.
  const first = figures > 7 ? Math.max(0, game.parties.findIndex((party) => party.id === game.turn_of)) : 0;
  const roster = [...game.parties.slice(first), ...game.parties.slice(0, first)];
  return html`
    <main class="show">
      <${Roster} table=${table}>
        <${Weather} table=${table} />
        <div class=${classes("parties", figures > 5 && "crowded")}>
          ${roster.map((party) => html`<${PartyCard} key=${party.id} party=${party} game=${game} />`)}
          ${gettingReady.length > 0 && html`<p class="muted">${fill(gettext("Getting ready: %(names)s"), { names: gettingReady.join(", ") })}</p>`}
        </div>
      <//>
      <${Board} table=${table} named />
      <div class="happenings">
        <${Status} table=${table} />
        ${scene.terrain && html`<${TerrainKey} terrain=${scene.terrain} legend=${game.legend} />`}
        ${scene.cards.length > 0 && html`<${Dealt} cards=${scene.cards} size=${scene.cards.length > 4 ? "small" : scene.cards.length > 2 ? "medium" : "large"} />`}
        ${scene.roll && html`<${Roll} key=${scene.roll.n} event=${scene.roll} />`}
        <${Log} events=${table.events} most=${14} skip=${TOO_SMALL_TO_LOG} />
        <${DiceSeal} table=${facts} />
      </div>
    </main>
  `;
}
