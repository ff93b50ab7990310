// "Suggest a move": the strong bot's choice for a player who is practising.
import { Icon } from "../parts.js";
import { classes, gettext, html, pgettext, useState } from "../ui.js";

/** @typedef {{verb: string, args: Record<string, unknown>}} Move */

/** @type {(view: live.View, move: Move) => live.Offer | undefined} */
const offerOf = (view, { verb, args }) =>
  view.offers.find(
    (offer) =>
      offer.verb === verb &&
      !offer.why_not &&
      Object.entries(offer.args ?? {}).every(([name, value]) => args[name] === value),
  );

/**
 * The part of `table` that holds a suggestion. One lasts as long as the question that it answers.
 * @param {live.View | null} view
 * @param {() => Promise<Move | null>} ask
 * @param {(note: {message: string}) => void} explain
 */
export function useSuggestion(view, ask, explain) {
  const [latest, setLatest] = useState(null);
  const current = latest?.prompt === view?.prompt ? latest : null;
  const offer = view && current?.move && offerOf(view, current.move);
  return {
    suggestion: offer ? { ...current.move, offer } : null,
    isSuggesting: Boolean(latest && !("move" in latest)),
    async suggest() {
      const prompt = view?.prompt;
      setLatest({ prompt });
      const move = await ask();
      setLatest({ prompt, move });
      if (!move) explain({ message: gettext("There is no suggestion just now.") });
    },
  };
}

/** @type {(table: live.Table) => boolean} */
const isOffered = ({ view }) => view.asked && view.table.suggests;

/** @type {(table: live.Table) => [string, string] | false} */
export const suggestionHint = (table) =>
  isOffered(table) && [
    "suggest",
    gettext("Not sure what to do? In practice, the owl suggests a move."),
  ];

/** @param {{table: live.Table}} props */
export const SuggestButton = ({ table }) =>
  isOffered(table) &&
  html`
    <button class=${classes("quiet suggest", table.isSuggesting && "pending")} aria-label=${gettext("Suggest a move")}
      disabled=${table.busy || table.isSuggesting} onClick=${table.suggest}>
      ${!table.isSuggesting && html`<${Icon} name="owl" />${pgettext("a move", "Suggest")}`}
    </button>
  `;

/**
 * What was chosen, in the offer's own words. A place has none: the board shows it.
 * @param {live.Offer} offer
 * @param {Record<string, unknown>} args
 * @returns {string[]}
 */
const chosenWords = (offer, args) =>
  (offer.params ?? []).flatMap((param) => {
    const value = args[param.name];
    if (value === undefined || ("look" in param && ["tile", "place"].includes(param.look ?? "")))
      return [];
    if (param.type === "number") return [`${param.label}: ${value}`.replace("?:", "?")];
    if (!("options" in param)) return [];
    const labelOf = (/** @type {unknown} */ one) =>
      param.options.find((option) => option.value === one)?.label ?? "";
    return [[value].flat().map(labelOf).join(", ")];
  });

/** @param {{table: live.Table}} props */
export function Suggested({ table }) {
  if (!table.suggestion) return null;
  const { offer, args } = table.suggestion;
  // A real die is the player's to roll.
  const dice = (offer.params ?? []).filter((param) => "look" in param && param.look === "die");
  const given = Object.fromEntries(
    Object.entries(args).filter(([name]) => !dice.some((die) => die.name === name)),
  );
  const play = () =>
    dice.length || offer.confirm ? table.perform(offer, given) : table.send(offer, given);
  const chosen = chosenWords(offer, given).filter(Boolean).join(" · ");
  return html`
    <aside class="advice suggested">
      <p role="status"><strong>${offer.label}${chosen && ":"}</strong> ${chosen}</p>
      <button disabled=${table.busy} onClick=${play}>${gettext("Do that")}</button>
    </aside>
  `;
}
