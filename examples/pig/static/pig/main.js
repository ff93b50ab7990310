import { Lobby, Verdict, Waiting } from "../live/lobby.js";
import { Buttons } from "../live/offers.js";
import { Die, Log } from "../live/parts.js";
import { Dock } from "../live/phone.js";
import { Roster, Status } from "../live/screen.js";
import { start } from "../live/shell.js";
import { fill, gettext, html } from "../live/ui.js";

function Sty({ table }) {
  const { rivals, pot, face, goal, result } = table.view.game;
  if (result) return html`<${Verdict} table=${table} winner=${rivals.find((one) => one.seat === result.winner)} />`;
  return html`
    <section class="sty">
      ${rivals.map((one) => html`<p><strong>${one.name}</strong> ${one.score} / ${goal}</p>`)}
      ${face && html`<${Die} face=${face} />`}
      <h2>${fill(gettext("Pot: %(pot)s"), { pot })}</h2>
    </section>
  `;
}

const Moves = ({ table }) => html`<${Buttons} table=${table} offers=${table.view.offers} leading=${table.view.offers.find((offer) => offer.verb === "roll")} />`;

const Phone = ({ table }) => html`
  <div class="phone">
    ${table.view.game.playing
      ? html`<main class="lobby"><${Sty} table=${table} /></main><${Dock} table=${table}><${Moves} table=${table} /><//>`
      : html`<${Lobby} table=${table}><${Sty} table=${table} /><//>`}
  </div>
`;

const Screen = ({ table }) => html`
  <main class="show">
    <${Roster} table=${table}><div class="parties"><${Waiting} game=${table.view.game} /></div><//>
    <${Sty} table=${table} />
    <div class="happenings"><${Status} table=${table} /><${Log} events=${table.events} most=${20} /></div>
  </main>
`;

const Console = ({ table }) => html`
  <main class="console">
    <${Sty} table=${table} />
    <div class="controls"><${Status} table=${table} /><${Moves} table=${table} /></div>
  </main>
`;

start({ seat: Phone, screen: Screen, master: Console });
