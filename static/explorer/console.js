// The master's view of a live table: every screen and leader, and the corrections.
import { Waiting } from "../live/lobby.js";
import { Buttons, useAiming } from "../live/offers.js";
import { Log } from "../live/parts.js";
import { Status } from "../live/screen.js";
import { fill, gettext, html } from "../live/ui.js";
import { aimOf } from "./aims.js";
import { LandMap } from "./map.js";
import { Holdings, Outcome, PartyCard, Weather } from "./parties.js";

export function Console({ table }) {
  const { game, offers, status } = table.view;
  const [steered, aimed] = useAiming(table, ["move_party", "remove_goblin"]);
  const screenOf = (party) => game.screens.find((screen) => screen.seat === party.seat);
  return html`
    <main class="console">
      <div><${LandMap} table=${table} aim=${aimOf(steered, aimed)} /><${Weather} table=${table} /></div>
      <div class="controls">
        <${Status} table=${table} words=${aimed ? fill(gettext("%(what)s: tap a lit tile."), { what: aimed.label }) : status} />
        <${Buttons} table=${steered} offers=${offers.filter((offer) => !offer.args)} />
        ${game.result && html`<${Outcome} table=${table} />`}
        <${Waiting} game=${game} />
        ${game.playing &&
        game.parties.map(
          (party) => html`
            <${PartyCard} key=${party.seat} game=${game} party=${party} leader=${screenOf(party).leader}>
              <${Holdings} game=${game} screen=${screenOf(party)} />
              <${Buttons} table=${steered} offers=${offers.filter((offer) => offer.args?.party === party.seat)} />
            <//>
          `,
        )}
        <${Log} events=${table.events} most=${table.past ? 20 : 6} />
      </div>
    </main>
  `;
}
