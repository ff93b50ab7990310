// In the deck builder: the realm that a deck defends, and whether its creatures agree with it.
import { fill, gettext, html } from "../live/ui.js";
import { Crest } from "./cards.js";

/** @typedef {{realm: string, cards: Record<string, number>}} Deck */
/** @typedef {duel.View["game"]["cards"][string]} Card */

/**
 * The colours of a deck's creatures, the commonest first.
 * @param {Deck["cards"]} copies
 * @param {Card[]} cards
 * @returns {string[]}
 */
function coloursOf(copies, cards) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const { key, colour } of cards) {
    if (colour && copies[key]) counts[colour] = (counts[colour] ?? 0) + copies[key];
  }
  return Object.keys(counts).sort((one, other) => counts[other] - counts[one]);
}

/**
 * A deck that defends its commonest colour, or has none yet, goes on defending the commonest.
 * @param {Deck} deck
 * @param {Deck["cards"]} copies what it is about to hold
 * @param {Card[]} cards
 * @returns {string}
 */
export function realmAfter(deck, copies, cards) {
  const [before = deck.realm] = coloursOf(deck.cards, cards);
  const [after = deck.realm] = coloursOf(copies, cards);
  return before === deck.realm ? after : deck.realm;
}

/** @param {{deck: Deck, cards: Card[], realms: duel.View["game"]["realms"], onChange: () => void}} props */
export function Defends({ deck, cards, realms, onChange }) {
  const realm = realms[deck.realm];
  const colours = coloursOf(deck.cards, cards);
  const isOdd = colours.length > 0 && !colours.includes(deck.realm);
  return html`
    <button class="deck defends" data-hue=${realm.hue} onClick=${onChange}>
      <${Crest} realm=${realm} />
      <span>
        <strong>${fill(gettext("Defends: %(name)s"), realm)}</strong>
        <small>${isOdd ? gettext("None of its creatures is at home there.") : gettext("Tap to choose another realm.")}</small>
      </span>
    </button>
  `;
}
