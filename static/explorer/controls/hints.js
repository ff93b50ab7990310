// What a first game explains, each at the moment when it is first needed.
import { fill, gettext } from "../../live/ui.js";

/**
 * Those that apply now, the most pressing first.
 * @param {live.Table<explorer.View, explorer.Event>} table
 * @param {boolean} isAuctionOpen whether the face-up leaders are being looked at
 * @returns {[string, string][]}
 */
export function hintsFor({ view: { game, offers, asked } }, isAuctionOpen) {
  if (!asked || !game.me) return [];
  const can = (/** @type {string[]} */ ...verbs) =>
    offers.some((offer) => verbs.includes(offer.verb) && !offer.why_not);
  /** @type {[boolean, string, string][]} */
  const hints = [
    [
      can("fame"),
      "fame",
      gettext("You hold a full set. Trade it for fame now, in place of collecting."),
    ],
    [
      can("flee"),
      "flee",
      gettext("After an attack you must flee. No creature can enter the village."),
    ],
    [
      can("outbid") || isAuctionOpen,
      "bid",
      gettext("Only the highest bidder pays, and plays that leader in this round."),
    ],
    [
      can("keep"),
      "leader",
      gettext("A leader lends you its power for one round. Low numbers play first."),
    ],
    [
      can("creatures_first", "prowl"),
      "creatures",
      gettext("Move a creature onto a rival. They drop resources there, and must flee."),
    ],
    [
      can("lay"),
      "lay",
      gettext("Edges must match. If the tile makes what you lack, lay it near your party."),
    ],
    [
      can("collect", "pick_up"),
      "collect",
      gettext("Take what you lack. One of each kind buys fame, and fame wins."),
    ],
    [
      can("move"),
      "move",
      fill(
        gettext("Walk up to %(steps)s tiles, and stop on a resource that you lack."),
        game.legend,
      ),
    ],
    [
      can("appease"),
      "appease",
      gettext("Stepping onto a creature costs the resources shown, and you collect nothing."),
    ],
    [
      can("special"),
      "special",
      gettext("A spare cube can pay for your leader’s special power, until you move."),
    ],
    [can("swap"), "swap", gettext("Swap a spare cube for a kind that you lack.")],
    [can("move"), "look", gettext("Press and hold a tile to read what is on it.")],
  ];
  return hints.filter(([applies]) => applies).map(([, key, words]) => [key, words]);
}
