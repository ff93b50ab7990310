// The dock's controls: an aim's buttons, or else the plain answers to whatever is asked.
import { OfferButton, OfferForm, open } from "../live/offers.js";
import { Icon } from "../live/parts.js";
import { classes, fill, gettext, html, useState } from "../live/ui.js";
import { DiceForm } from "./dice.js";
import { EndButton } from "./guidance/end-button.js";
import { nameOf } from "./models.js";
import { ShotOdds } from "./referee/shot-odds.js";

const NOT_ANSWERS = ["concede", "call_off", "undo", "join", "sit_out", "strong_bots", "gentle_bots"];
const ENDING = ["done", "goal"];
const AS_A_FORM = ["roll", "confirm", "test_courage"];

const Amount = ({ stepper: { label, value, most }, act }) => html`
  <div class="amount" role="group" aria-label=${label}>
    <button class="round" aria-label=${gettext("Fewer")} onClick=${() => act(Math.max(1, value - 1))}>−</button>
    <output><small>${label}</small> ${value}/${most}</output>
    <button class="round" aria-label=${gettext("More")} onClick=${() => act(Math.min(most, value + 1))}>+</button>
  </div>
`;

function AimButton({ table, offer, given, act, label, icon, kind, sign, stepper }) {
  if (offer?.verb === "done") return html`<${EndButton} table=${table} offer=${offer} kind=${kind} />`;
  if (offer) return html`<${OfferButton} table=${{ ...table, perform: act ?? (() => table.perform(offer, given)) }} offer=${{ ...offer, params: [] }} label=${label} kind=${kind} />`;
  if (stepper) return html`<${Amount} stepper=${stepper} act=${act} />`;
  if (sign) return html`<button class="round back" aria-label=${label} onClick=${act}>${sign}</button>`;
  return html`<button class=${classes(!icon && "quiet back")} onClick=${act}>${icon && html`<${Icon} name=${icon} />`}${label}</button>`;
}

export const AimButtons = ({ table, buttons }) => html`
  <div class="buttons">${buttons.filter((button) => button && (button.offer || button.act)).map((button) => html`<${AimButton} table=${table} ...${button} />`)}</div>
`;

const answersOf = (view) => view.offers.filter((offer) => !NOT_ANSWERS.includes(offer.verb));

// The one answer that has dice to type in or facts to confirm.
export const formOf = (view) => open(answersOf(view)).find((offer) => AS_A_FORM.includes(offer.verb) && offer.params);

export function Form({ table }) {
  const offer = formOf(table.view);
  const summary = (values) => table.view.game.stage === "shot_facts" && html`<${ShotOdds} table=${table} values=${values} />`;
  return offer && html`<${offer.verb === "roll" ? DiceForm : OfferForm} key=${table.view.prompt} table=${table} offer=${offer} summary=${table.view.game.refereed && summary} />`;
}

function Resisting({ table }) {
  const { offers, game } = table.view;
  const [wanted, setWill] = useState(1);
  const ways = offers.filter((offer) => offer.verb === "resist");
  const will = Math.min(wanted, ways.length);
  const way = ways.find((offer) => offer.args.will === will);
  const { need, percent } = game.odds.find((one) => one.dice === will);
  return html`
    <div class="buttons answers">
      ${ways.length > 1 && html`<${Amount} stepper=${{ label: gettext("Will"), value: will, most: ways.length }} act=${setWill} />`}
      <${OfferButton} table=${table} offer=${way} kind="primary resist" label=${html`${way.label} <small>${fill(gettext("Needs %(need)s: %(chance)s"), { need, chance: `${percent}%` })}</small>`} />
      <${OfferButton} table=${table} offer=${offers.find((offer) => offer.verb === "suffer")} />
    </div>
  `;
}

export function Answers({ table, withUndo }) {
  const { game, asked, prompt } = table.view;
  if (asked && table.view.offers.some((offer) => offer.verb === "resist")) return html`<${Resisting} key=${prompt} table=${table} />`;
  const offers = open(answersOf(table.view)).filter((offer) => offer !== formOf(table.view));
  const isAnOrder = (offer) => ["cast", "throw", "assassinate", "stand"].includes(offer.verb);
  const label = (offer) => {
    const note = isAnOrder(offer) ? nameOf(game, game.models[offer.args.model]) : offer.hint;
    return html`${offer.label}${note && html` <small>${note}</small>`}`;
  };
  const leading = offers.length === 1 ? offers[0] : offers.find((offer) => ["fate", "catch", "help_up", "shoot", "fight"].includes(offer.verb));
  const undo = table.view.offers.filter((offer) => withUndo && offer.verb === "undo");
  const inOrder = [...offers.filter((offer) => offer.verb !== "done"), ...offers.filter((offer) => offer.verb === "done"), ...undo];
  return html`<div class=${classes("buttons answers", offers.length > 3 && "many")}>${inOrder.map((offer) => html`<${ENDING.includes(offer.verb) ? EndButton : OfferButton} table=${table} offer=${offer} label=${label(offer)} kind=${offer === leading && !formOf(table.view) && "primary"} />`)}</div>`;
}
