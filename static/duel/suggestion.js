// A suggested move in the duel's words. An offer's label names neither its card nor its creature.
import { sameOffer } from "../live/offers.js";
import { gettext } from "../live/ui.js";
import { attackInWords } from "./sums.js";

/**
 * Whether this offer, with this target if it takes one, is the suggested move.
 * @param {live.Table<duel.View>} table
 * @param {live.Offer | undefined} offer
 * @param {unknown} [target]
 * @returns {boolean}
 */
export const isSuggested = ({ suggestion }, offer, target) =>
  Boolean(offer && suggestion && sameOffer(offer, suggestion.offer)) &&
  (offer?.args?.target ?? target) === suggestion?.args.target;

/**
 * @param {live.Table<duel.View>} table
 * @returns {live.Table<duel.View>}
 */
export function withNamedSuggestion(table) {
  if (!table.suggestion) return table;
  const { game } = table.view;
  const { verb, args, offer } = table.suggestion;
  const card = game.cards[String(args.card ?? game.creatures[String(args.creature)]?.card)];
  const label =
    verb === "attack"
      ? attackInWords(game, { creature: args.creature, target: args.target })
      : [card?.name, offer.label].filter(Boolean).join(" · ");
  const params = offer.params?.map((param) =>
    param.name === "credits" ? { ...param, label: gettext("Credits") } : param,
  );
  return { ...table, suggestion: { ...table.suggestion, offer: { ...offer, label, params } } };
}
