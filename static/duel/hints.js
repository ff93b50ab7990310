// What a player needs to know at this moment, the most urgent first. It is all read from the view.
import { open } from "../live/offers.js";
import { retireHint } from "../live/teaching/hints.js";
import { fill, gettext } from "../live/ui.js";

const FEW_TURNS = 3;

/** @type {(game: duel.View["game"]) => number} */
export const turnOf = (game) => Math.max(0, ...game.sides.map((side) => side.turns));

/** @type {(game: duel.View["game"]) => boolean} */
export const isNearTheLimit = (game) => game.last_turn - turnOf(game) < FEW_TURNS;

/** @type {(hints: [string, boolean, string][]) => [string, string][]} */
const thoseThatApply = (hints) =>
  hints.filter(([, applies]) => applies).map(([key, , words]) => [key, words]);

/**
 * The hint that teaches a move has its verb as its key, or else its target.
 * @param {live.Table<duel.View>} table
 */
export function retireHintsOfMove(table) {
  if (!table.pending) return;
  const { verb, args } = table.pending;
  retireHint(table, verb);
  if (typeof args.target === "string") retireHint(table, args.target);
}

/**
 * For a card that has been picked up. The dock itself says what to do with it.
 * @param {live.Table<duel.View>} table
 * @param {live.Offer | undefined} offer
 * @returns {[string, string][]}
 */
export function hintsForCard({ view: { game } }, offer) {
  if (offer?.verb !== "play" || offer.why_not) return [];
  const mine = Object.values(game.creatures).filter((creature) => creature.end === game.me?.end);
  const colours = new Set(mine.map((creature) => game.cards[creature.card ?? ""]?.colour));
  const { colour } = game.cards[String(offer.args?.card)];
  const buying = gettext(
    "For a creature of %(costly)s or more, %(price)s experience buys a missing credit.",
  );
  return thoseThatApply([
    [
      "colours",
      colours.size === 1 && !colours.has(colour),
      gettext("A second colour ends the +1 that all have. Each keeps it in a realm of its colour."),
    ],
    ["buy", Boolean(offer.hint), fill(buying, { ...game.legend, price: game.credit_price })],
  ]);
}

/**
 * While nothing is picked up.
 * @param {live.Table<duel.View>} table
 * @returns {[string, string][]}
 */
export function hintsFor(table) {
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
  const isOnTheirSide = (/** @type {number} */ field) => game.legend.fields[field].end === 1 - end;
  const atWalls = offers.some(({ verb, args }) => verb === "attack" && args?.target === "walls");
  return thoseThatApply([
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
    ["move", can("move"), gettext("Tap a glowing creature, then the lit field, to march.")],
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
      "cast",
      can("cast"),
      gettext("Spells cost experience, which you gain by defeating creatures."),
    ],
    ["heal", can("heal"), gettext("Tap a wounded creature to heal it from your reserve.")],
    [
      "immolate",
      can("immolate") && !can("play") && game.limits.creature,
      gettext("Short of credits? Immolate a creature card to get lost ones back."),
    ],
    [
      "end",
      !["play", "move", "attack", "cast"].some(can),
      gettext("End your turn. Credits that you have not spent stay in your reserve."),
    ],
  ]);
}
