// The dock's controls: an aim's buttons, or else the plain answers to whatever is asked.
import { OfferButton, OfferForm, open } from "../live/offers.js";
import { Icon } from "../live/parts.js";
import { classes, html } from "../live/ui.js";
import { nameOf } from "./models.js";

const NOT_ANSWERS = ["concede", "undo", "join", "sit_out"];
const AS_A_FORM = ["roll", "confirm", "test_courage"];

export const AimButtons = ({ table, buttons }) => html`
  <div class="buttons">
    ${buttons
      .filter((button) => button && (button.offer || button.act))
      .map(({ offer, given, act, label, icon, kind }) =>
        offer
          ? html`<${OfferButton} table=${{ ...table, perform: act ?? (() => table.perform(offer, given)) }} offer=${offer} label=${label} kind=${kind} />`
          : html`<button class=${classes(!icon && "quiet back")} onClick=${act}>${icon && html`<${Icon} name=${icon} />`}${label}</button>`,
      )}
  </div>
`;

const answersOf = (view) => view.offers.filter((offer) => !NOT_ANSWERS.includes(offer.verb));

// The one answer that has dice to type in or facts to confirm.
export const formOf = (view) => open(answersOf(view)).find((offer) => AS_A_FORM.includes(offer.verb) && offer.params);

export const Form = ({ table }) => formOf(table.view) && html`<${OfferForm} key=${table.view.prompt} table=${table} offer=${formOf(table.view)} />`;

export function Answers({ table }) {
  const { game } = table.view;
  const offers = open(answersOf(table.view)).filter((offer) => offer !== formOf(table.view));
  const isAnOrder = (offer) => ["cast", "throw", "assassinate", "stand"].includes(offer.verb);
  const label = (offer) => {
    const note = isAnOrder(offer) ? nameOf(game, game.models[offer.args.model]) : offer.hint;
    return html`${offer.label}${note && html` <small>${note}</small>`}`;
  };
  const leading = offers.length === 1 ? offers[0] : offers.find((offer) => ["fate", "catch", "help_up", "shoot", "fight"].includes(offer.verb));
  const inOrder = [...offers.filter((offer) => offer.verb !== "done"), ...offers.filter((offer) => offer.verb === "done")];
  return html`<div class="buttons answers">${inOrder.map((offer) => html`<${OfferButton} table=${table} offer=${offer} label=${label(offer)} kind=${offer === leading && !formOf(table.view) && "primary"} />`)}</div>`;
}
