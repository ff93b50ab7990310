// The cards that a player and their companions hold.
import { OfferButton, open } from "../live/offers.js";
import { Sheet } from "../live/parts.js";
import { fill, gettext, html } from "../live/ui.js";
import { Card } from "./cards.js";

// Each holding names the argument by which offers refer to it.
export function holdings(game, figure) {
  const as = (argument, held) => held.map((one) => ({ ...one, argument }));
  const spells = figure.seat === game.me.figure.seat ? game.me.spells : [];
  return [
    ...as("spell", spells.map(({ card, casts }) => ({ id: card.key, card, stamp: !casts && gettext("Spent") }))),
    ...as("item", game.packs.find((pack) => pack.seat === figure.seat).items.map((item) => ({ ...item, stamp: item.stowed && gettext("No hand") }))),
    ...as("load", figure.loads),
    ...as("captive", figure.captives),
  ];
}

export const offersFor = (view, held) => view.offers.filter((offer) => held.argument && offer.args?.[held.argument] === held.id);

export const isUsable = (view, held) => open(offersFor(view, held)).some((offer) => ["use", "cast"].includes(offer.verb));

export const Hand = ({ table, held, onTap }) => html`
  <div class="hand">
    ${[...held].sort((one, other) => isUsable(table.view, other) - isUsable(table.view, one)).map(
      (one) => html`
        <${Card} key=${one.argument + one.id} ...${one} size="small" caption=${one.brought ? gettext("Brought") : one.argument === "captive" ? gettext("Captive") : undefined}
          lit=${isUsable(table.view, one)} onTap=${() => onTap(one)} />
      `,
    )}
  </div>
`;

export function CardSheet({ table, held, onClose }) {
  const offers = offersFor(table.view, held);
  const closing = { ...table, perform: (offer) => (offer.why_not || onClose(), table.perform(offer)) };
  return html`
    <${Sheet} title=${held.card.name} onClose=${onClose}>
      <${Card} card=${held.card} units=${held.units} hits=${held.hits} size="large" />
      ${held.stowed && html`<p>${gettext("Your real weapon takes a hand, and none is left for this card. It does nothing here.")}</p>`}
      <div class="buttons">
        ${offers.map((offer) => html`<${OfferButton} table=${closing} offer=${offer} kind=${["use", "cast"].includes(offer.verb) && !offer.why_not && "primary"} />`)}
      </div>
    <//>
  `;
}

// When the table waits for a player to part with something, the candidates take the board's place.
export function Sorting({ table, party }) {
  const { view } = table;
  const candidates = party.figures.flatMap((figure) =>
    holdings(view.game, figure).map((held) => ({ held, figure, offers: offersFor(view, held) })),
  );
  const isMoney = ({ held, figure }) => held.card.kind === "money" && figure.seat === view.seat;
  return html`
    <div class="sorting">
      ${candidates
        .filter((candidate) => open(candidate.offers).length || (isMoney(candidate) && view.offers.some((offer) => offer.verb === "cash")))
        .map(
          ({ held, figure, offers }) => html`
            <div key=${held.id}>
              <${Card} ...${held} size="medium" caption=${figure.seat === view.seat ? undefined : fill(gettext("%(name)s’s"), figure)} />
              ${offers.map((offer) => html`<${OfferButton} table=${table} offer=${offer} />`)}
            </div>
          `,
        )}
    </div>
  `;
}
