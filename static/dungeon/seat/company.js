// At the gate, a party that sets off stays among the choices, barred, and says where it went.
import { useRef } from "../../live/ui.js";

/** @typedef {waystation.engine.offers.Option} Option */

const MOST_KEPT = 2;

/** @param {Option} option */
const isAParty = (option) => typeof option.value === "number";

/** @param {Option} option @returns {Option} */
const asGone = (option) => ({
  ...option,
  hint: gettext("Has set off without you"),
  why_not: {
    message: gettext("That party has set off. Enter alone, and join up on its tile."),
    rule: "DUN-71",
  },
});

/** @param {live.Offer | undefined} offer @returns {live.Offer | undefined} */
export function useDepartedParties(offer) {
  const seen = useRef(new Map());
  const company = offer?.params?.find(({ name }) => name === "company");
  if (!offer || company?.type !== "one_of") {
    seen.current.clear();
    return offer;
  }
  const waiting = company.options.filter(isAParty);
  for (const option of waiting) seen.current.set(option.value, option);
  const gone = [...seen.current.values()]
    .filter(({ value }) => !waiting.some((option) => option.value === value))
    .slice(-MOST_KEPT);
  const options = [
    ...[...waiting, ...gone.map(asGone)].sort((one, other) => +one.value - +other.value),
    ...company.options.filter((option) => !isAParty(option)),
  ];
  const params = offer.params?.map((param) => (param === company ? { ...param, options } : param));
  return { ...offer, params };
}
