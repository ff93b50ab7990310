// The master's view of a live table: every pack, and the switches.
import { OfferButton, OfferForm } from "../live/offers.js";
import { DiceSeal, Log, TurnClock } from "../live/parts.js";
import { gettext, html, useState } from "../live/ui.js";
import { Board } from "./board.js";
import { FigureRow, PartyCard } from "./figures.js";
import { Weather } from "./screen.js";

export function Console({ table }) {
  const { game, offers, status } = table.view;
  const [movingParty, setMovingParty] = useState(null);
  const moving = offers.find((offer) => offer.verb === "move_party" && offer.args.party === movingParty && !offer.why_not);
  // Moving a party is finished by a tap on the board.
  const perform = (offer, given) => {
    const starts = offer.verb === "move_party" && !given && !offer.why_not;
    setMovingParty(starts && !moving ? offer.args.party : null);
    if (!starts) table.perform(offer, given);
  };
  const steered = { ...table, perform };
  const buttons = (listed) => html`<div class="buttons">${listed.map((offer) => html`<${OfferButton} table=${steered} offer=${offer} />`)}</div>`;
  const about = (seat) => buttons(offers.filter((offer) => offer.args?.hero === seat));
  const pack = (figure) =>
    [...game.packs.find((held) => held.seat === figure.seat).items, ...figure.loads, ...figure.captives]
      .map(({ card, units }) => (units > 1 ? `${card.name} × ${units}` : card.name))
      .join(", ");
  return html`
    <main class="console">
      <div><${Board} table=${steered} offer=${moving} named /><${Weather} table=${table} /></div>
      <div class="controls">
        <h2 class="status">${moving ? gettext("Tap the tile to move the party to.") : status}<${TurnClock} table=${table} /></h2>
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
              <p><strong>${guest.name}</strong> ${guest.fallen ? gettext("has fallen, and needs healing.") : gettext("is at the gate.")}</p>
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
