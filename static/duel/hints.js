// What a player needs to know at this moment, the most urgent first. It is all read from the view.
import { open } from "../live/offers.js";
import { fill, gettext } from "../live/ui.js";

const FEW_TURNS = 3;
const ABOUT_CARDS = ["play", "buy", "cast", "colours", "immolate"];

/** @type {(game: duel.View["game"]) => number} */
export const turnOf = (game) => Math.max(0, ...game.sides.map((side) => side.turns));

/** @type {(game: duel.View["game"]) => boolean} */
export const isNearTheLimit = (game) => game.last_turn - turnOf(game) < FEW_TURNS;

/**
 * @param {live.Table<duel.View>} table
 * @param {boolean} [holdsCard] if so, those about cards come first
 * @returns {[string, string][]}
 */
export function hintsFor(table, holdsCard = false) {
  const { game, asked } = table.view;
  if (!game.me || !asked) return [];
  if (game.stage !== "turn") {
    return [["goal", gettext("To win, march up the fields, break the walls and strike the King.")]];
  }
  const { end } = game.me;
  const [me, rival] = [game.sides[end], game.sides[1 - end]];
  /** @type {live.Offer[]} */
  const offers = open(table.view.offers);
  const can = (/** @type {string} */ verb) => offers.some((offer) => offer.verb === verb);
  const mine = Object.values(game.creatures).filter((creature) => creature.end === end);
  const colours = new Set(mine.map((creature) => game.cards[creature.card ?? ""]?.colour));
  const playable = offers.filter((offer) => offer.verb === "play");
  const cards = playable.map((offer) => game.cards[String(offer.args?.card)]);
  const isOnTheirSide = (/** @type {number} */ field) => game.legend.fields[field].end === 1 - end;
  const atWalls = offers.some(({ verb, args }) => verb === "attack" && args?.target === "walls");
  const prices = { costly: game.legend.costly, price: game.credit_price };
  /** @type {[string, boolean, string][]} */
  const hints = [
    [
      "limit",
      isNearTheLimit(game),
      gettext("After the last turn, the King with more credits wins, and then more walls struck."),
    ],
    [
      "attack",
      can("attack"),
      gettext("Tap your creature, then a lit target. Its credits are its attack and its health."),
    ],
    ["play", can("play"), gettext("Tap a lit creature card to play it. You may play one a turn.")],
    ["march", can("move"), gettext("Tap a glowing creature, then the lit field, to march.")],
    ["walls", atWalls, gettext("Attack the walls. The creature that breaks them is inside.")],
    [
      "king",
      !rival.walls && mine.some((creature) => isOnTheirSide(creature.field)),
      gettext("Strike the King from inside, once his realm and castle have no guard."),
    ],
    [
      "guard",
      !me.walls,
      gettext("Your walls are down. A creature in your realm or castle keeps your King safe."),
    ],
    [
      "buy",
      playable.some((offer) => offer.hint),
      fill(
        gettext(
          "For a creature of %(costly)s or more, %(price)s experience buys a missing credit.",
        ),
        prices,
      ),
    ],
    [
      "cast",
      can("cast"),
      gettext("Spells cost experience, which you gain by defeating creatures."),
    ],
    [
      "colours",
      colours.size === 1 && cards.some((card) => !colours.has(card.colour)),
      gettext("A second colour ends the +1 that all have. Each keeps it in a realm of its colour."),
    ],
    ["heal", can("heal"), gettext("Tap a wounded creature to heal it from your reserve.")],
    [
      "immolate",
      can("immolate") && !can("play"),
      gettext("Short of credits? Immolate a creature card to get lost ones back."),
    ],
    [
      "end",
      !["play", "move", "attack", "cast"].some(can),
      gettext("End your turn. Credits that you have not spent stay in your reserve."),
    ],
  ];
  const rank = (/** @type {string} */ key) => Number(holdsCard && !ABOUT_CARDS.includes(key));
  return hints
    .filter(([, applies]) => applies)
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([key, , words]) => [key, words]);
}
