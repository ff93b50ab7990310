// The master's view of a live table: both hands, and the corrections.
import { Waiting } from "../live/lobby.js";
import { Buttons } from "../live/offers.js";
import { DiceSeal, Log } from "../live/parts.js";
import { Status } from "../live/screen.js";
import { gettext, html, useState } from "../live/ui.js";
import { Card } from "./cards.js";
import { Fields, creatureInWords } from "./fields.js";
import { Duellist } from "./screen.js";
import { Outcome, Weather } from "./sides.js";

export function Console({ table }) {
  const { game, offers } = table.view;
  const [chosen, setChosen] = useState(null);
  const creature = game.creatures[chosen];
  const aim = { marks: new Map(creature ? [[chosen, { look: "chosen" }]] : []), ways: new Map(), tap: setChosen };
  const buttons = (isWanted) => html`<${Buttons} table=${table} offers=${offers.filter((offer) => isWanted(offer.args))} />`;
  return html`
    <main class="console">
      <div>
        <${Fields} table=${table} aim=${aim} upright />
        <${Weather} table=${table} />
        ${creature
          ? html`<section class="party"><p>${creatureInWords(creature, game.cards[creature.card], game)}</p>${buttons((args) => args?.creature === creature.id)}</section>`
          : game.playing && !table.past && html`<p class="muted">${gettext("Tap a creature to correct it.")}</p>`}
      </div>
      <div class="controls">
        <${Status} table=${table} />
        ${buttons((args) => !args)}
        ${game.result && html`<${Outcome} table=${table} />`}
        <${Waiting} game=${game} />
        ${game.playing &&
        game.hands.map(
          ({ end, cards }) => html`
            <${Duellist} key=${end} game=${game} end=${end}>
              <div class="spread">${cards.map((key) => html`<${Card} card=${game.cards[key]} realms=${game.realms} />`)}</div>
              ${buttons((args) => args?.side === game.sides[end].seat)}
            <//>
          `,
        )}
        <${Log} events=${table.events} most=${table.past ? 20 : 6} />
        <${DiceSeal} table=${table.view.table} />
      </div>
    </main>
  `;
}
