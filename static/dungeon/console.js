// The master's view of a live table: every pack, and the switches.
import { Buttons, OfferForm, useAiming } from "../live/offers.js";
import { DiceSeal, Log } from "../live/parts.js";
import { Status } from "../live/screen.js";
import { fill, gettext, html } from "../live/ui.js";
import { Board } from "./board.js";
import { FigureRow, PartyCard } from "./figures.js";
import { Weather } from "./screen.js";

export function Console({ table }) {
  const { game, offers, status } = table.view;
  const [steered, moving] = useAiming(table, ["move_party"]);
  const buttons = (listed) => html`<${Buttons} table=${steered} offers=${listed} />`;
  const about = (seat) => buttons(offers.filter((offer) => offer.args?.hero === seat));
  const pack = (figure) =>
    [...game.packs.find((held) => held.seat === figure.seat).items, ...figure.loads, ...figure.captives]
      .map(({ card, units }) => (units > 1 ? `${card.name} × ${units}` : card.name))
      .join(", ");
  return html`
    <main class="console">
      <div><${Board} table=${steered} offer=${moving} named /><${Weather} table=${table} /></div>
      <div class="controls">
        <${Status} table=${table} words=${moving ? gettext("Tap the tile to move the party to.") : status} />
        ${offers
          .filter((offer) => offer.verb === "answer")
          .map((offer) => html`<div key=${offer.args.question} class="panel ruling"><${OfferForm} table=${table} offer=${offer} deliberate /></div>`)}
        ${buttons(offers.filter((offer) => !offer.args))}
        ${game.parties.map(
          (party) => html`
            <${PartyCard} key=${party.id} party=${party} game=${game}>
              ${party.figures.map(
                (figure) => html`
                  <div class="delver">
                    <${FigureRow} party=${party} figure=${figure} />
                    <p>${pack(figure) || gettext("An empty pack.")}</p>
                    ${about(figure.seat)}
                  </div>
                `,
              )}
              ${buttons(offers.filter((offer) => offer.args?.party === party.id))}
            <//>
          `,
        )}
        ${game.at_gate.map(
          (guest) => html`
            <section key=${guest.seat} class="party delver" aria-label=${guest.name}>
              <p>${fill(guest.fallen ? gettext("%(name)s has fallen, and needs healing.") : gettext("%(name)s is at the gate."), guest)}</p>
              ${about(guest.seat)}
            </section>
          `,
        )}
        <${Log} events=${table.events} most=${table.past ? 20 : 6} />
        <${DiceSeal} table=${table.view.table} />
      </div>
    </main>
  `;
}
