// The table screen: a show, read from two metres. Beside real miniatures it has the rosters in place of the field.
import { Waiting } from "../live/lobby.js";
import { DiceSeal, Log } from "../live/parts.js";
import { Steps } from "../live/phone.js";
import { Roster as Column, Status } from "../live/screen.js";
import { classes, html } from "../live/ui.js";
import { Army, Goal, Options, Outcome, Phases, Roster, Weather } from "./armies.js";
import { Field } from "./field.js";
import { Layout } from "./layout.js";
import { steps } from "./lesson.js";
import { OddsList, Rolls, latestRolls } from "./odds.js";

export const TOO_SMALL_TO_LOG = ["moved", "turned", "backed_away", "prone", "faced"];
const mostRolls = (game) => (game.odds.length ? 4 : 7);

function Middle({ table }) {
  const { game } = table.view;
  if (!game.refereed) return html`<${Field} table=${table} />`;
  if (!game.round) return html`<${Layout} game=${game} />`;
  return html`<div class="rosters">${game.armies.map((army) => html`<${Roster} key=${army.seat} game=${game} army=${army} />`)}</div>`;
}

function Stage({ table }) {
  const { game } = table.view;
  if (!game.playing) return game.result ? html`<${Outcome} table=${table} />` : html`<${Steps} steps=${steps(game)} />`;
  if (!game.round) return html`<${Options} game=${game} explained />`;
  return html`<${Rolls} table=${table} most=${mostRolls(game)} /><${OddsList} odds=${game.odds} />`;
}

export function Screen({ table }) {
  const { game, table: facts } = table.view;
  const staged = latestRolls(table, mostRolls(game));
  return html`
    <main class=${classes("show skirmish", game.refereed && "refereed")}>
      <${Column} table=${table}>
        <${Weather} table=${table} />
        <div class="parties">
          ${game.playing && !game.refereed && game.armies.map((army) => html`<${Army} key=${army.seat} game=${game} army=${army} />`)}
          <${Options} game=${game} />
          <${Waiting} game=${game} />
        </div>
      <//>
      <div class="middle">
        <header>${game.playing && game.round > 0 && html`<${Phases} game=${game} />`}<${Goal} game=${game} /></header>
        <${Middle} table=${table} />
      </div>
      <div class="happenings">
        <${Status} table=${table} />
        <${Stage} table=${table} />
        <${Log} events=${table.events.filter((event) => !staged.includes(event))} most=${12} skip=${TOO_SMALL_TO_LOG} />
        <${DiceSeal} table=${facts} />
      </div>
    </main>
  `;
}
