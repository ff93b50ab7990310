// What a suggested move will do, where its offer's own words would leave that out.
import { fill, gettext, ngettext } from "../../live/ui.js";
import { useAnswer } from "../answers.js";
import { nameOf } from "../models.js";

/** @typedef {NonNullable<live.Table["suggestion"]>} Suggestion */
/** @typedef {tabletop.views.previews.MovePreview} Plan */

/** @type {(count: number, isTheEnd: boolean) => string} */
function groupWords(count, isTheEnd) {
  const words = isTheEnd
    ? ngettext(
        "Move %(count)s model, and end my move",
        "Move %(count)s models, and end my move",
        count,
      )
    : ngettext("Move %(count)s model", "Move %(count)s models", count);
  return fill(words, { count });
}

/**
 * The dock reads out an offer's label, and then the chosen option of each of its parameters.
 * @param {tabletop.View["game"]} game
 * @param {Suggestion} suggestion
 * @param {Plan | null} plan the server's preview of its path, if it has one
 * @returns {Suggestion}
 */
export function reworded(game, suggestion, plan) {
  const { verb, args, offer } = suggestion;
  /** @type {(changes: object) => Suggestion} */
  const withOffer = (changes) => ({ ...suggestion, offer: { ...offer, ...changes } });
  if (verb === "advance") {
    const { length } = /** @type {number[]} */ (args.models);
    return withOffer({ label: groupWords(length, args.then === "end"), params: [] });
  }
  const model = game.models[Number(args.model)];
  if (!model) return suggestion;
  const victim = game.models[plan?.charges ?? 0];
  const parts = [nameOf(game, model), victim && nameOf(game, victim), ...(plan?.notes ?? [])];
  const label = parts.filter(Boolean).join(" · ");
  const who = { type: "one_of", name: "model", options: [{ value: model.id, label }] };
  return withOffer({
    label: victim && verb === "move" ? gettext("Charge") : offer.label,
    params: [who, ...(offer.params ?? []).filter(({ name }) => name !== "model")],
  });
}

/** @type {(table: live.Table<tabletop.View>) => Suggestion | null} */
export function useWordedSuggestion(table) {
  const { suggestion } = table;
  const { model, path } = suggestion?.args ?? {};
  const [plan] = useAnswer(table, path && { model, path });
  return suggestion ? reworded(table.view.game, suggestion, plan) : null;
}
