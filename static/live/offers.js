// Controls made from the server's offers. No rule is known here.
import { Fitted } from "./fitted.js";
import { Die, Icon } from "./parts.js";
import { classes, fill, gettext, html, pgettext, useState } from "./ui.js";

export const open = (options) => options.filter((option) => !option.why_not);
export const paramOf = (offer, name) => offer?.params?.find((param) => param.name === name);
export const choices = (offer, name) => open(paramOf(offer, name)?.options ?? []).map((option) => option.value);
export const sameOffer = (one, other) => one.verb === other.verb && JSON.stringify(one.args) === JSON.stringify(other.args);

// Several picks, and facts to confirm, are always shown, so that a player sees them even when there is no choice.
const isAChoice = (param) => (param.type === "number" ? param.least < param.most : param.type === "some_of" || param.look === "fact" || !param.options || open(param.options).length > 1);
const everyCopy = (param) => open(param.options).flatMap((option) => Array(option.copies ?? 1).fill(option.value));

// What the player has yet to choose. A tile with a default needs no choosing.
export const choicesLeft = (offer, given = {}) =>
  (offer.params ?? []).filter((p) => !(p.name in given) && isAChoice(p) && !(p.look === "tile" && "default" in p));

// Those with one option, which the tap did not name. A player must still see what they are choosing.
const loneOptions = (offer, given = {}) =>
  (offer.params ?? [])
    .filter((p) => p.type === "one_of" && !(p.name in given) && p.look !== "tile" && !isAChoice(p))
    .flatMap((p) => open(p.options).map((option) => ({ param: p, option })));

const LoneOptions = ({ offer }) => {
  const named = offer.confirm || choicesLeft(offer).length ? [] : loneOptions(offer).map(({ option }) => option.label).filter((label) => !offer.label.includes(label));
  return named.length > 0 && html` <small class="lone-options">${named.join(" · ")}</small>`;
};

export const OfferButton = ({ table, offer, kind, label }) => html`
  <button class=${classes(kind, offer.why_not && "barred", table.isPending(offer) && "pending")} data-verb=${offer.verb}
    disabled=${table.busy} onClick=${() => table.perform(offer)}>
    ${offer.icon && html`<${Icon} name=${offer.icon} />`}<span>${label ?? offer.label}<${LoneOptions} offer=${offer} /></span>
  </button>
`;

export const Buttons = ({ table, offers, leading }) => html`
  <div class="buttons">
    ${offers.map((offer) => html`<${OfferButton} key=${JSON.stringify([offer.verb, offer.args])} table=${table} offer=${offer} kind=${offer === leading && "primary"} />`)}
  </div>
`;

// An offer with one of these verbs is started by its button, and finished by a tap on the board.
export function useAiming(table, verbs) {
  const [started, setStarted] = useState(null);
  const aimed = started && open(table.view.offers).find((offer) => sameOffer(offer, started));
  const perform = (offer, given) => {
    const starts = verbs.includes(offer.verb) && !given && !offer.why_not;
    setStarted(starts && offer !== aimed ? offer : null);
    if (!starts) table.perform(offer, given);
  };
  return [{ ...table, perform }, aimed];
}

const Options = ({ param, value, choose, table }) => html`
  <div class=${classes("options", param.options.some((option) => option.icon) && "pictured")}>
    ${param.options.map(
      (option) => html`
        <button type="button" class=${classes("option", option.why_not && "barred")} aria-pressed=${option.value === value} data-value=${option.value}
          disabled=${table.busy} onClick=${() => (option.why_not ? table.explain(option.why_not) : choose(option.value))}>
          ${option.icon && html`<${Icon} name=${option.icon} />`}
          <span>${option.label}${option.hint && html` <small>${option.hint}</small>`}</span>
        </button>
      `,
    )}
  </div>
`;

// A tap adds one, at the cost of the oldest other pick if there is no room. Past the last, it clears that option.
function withOneMore(param, picks, { value, copies = 1 }) {
  const others = picks.filter((pick) => pick !== value);
  if (picks.length - others.length >= Math.min(copies, param.most)) return others;
  const oldest = picks.length < param.most ? -1 : picks.findIndex((pick) => pick !== value);
  return [...picks.filter((_pick, place) => place !== oldest), value];
}

const Picks = ({ param, value: picks, choose, table }) => html`
  <div class="picks">
    ${param.options.map((option) => {
      const count = picks.filter((pick) => pick === option.value).length;
      return html`
        <button type="button" class=${classes("option", option.why_not && "barred")} aria-pressed=${count > 0} data-value=${option.value}
          disabled=${table.busy} onClick=${() => (option.why_not ? table.explain(option.why_not) : choose(withOneMore(param, picks, option)))}>
          ${option.icon && html`<${Icon} name=${option.icon} />`}
          <${Fitted} words=${option.label} />
          ${param.look !== "model" && html` <small>${fill(gettext("%(count)s of %(copies)s"), { count, copies: option.copies ?? 1 })}</small>`}
        </button>
      `;
    })}
  </div>
`;

const Faces = ({ param, value, choose, table }) => html`
  <div class="faces">
    ${[1, 2, 3, 4, 5, 6].map(
      (face) => html`
        <button type="button" class="option" aria-pressed=${face === value} disabled=${table.busy} onClick=${() => choose(face)}>
          <${Die} face=${face} kind=${param.name !== "die" && "theirs"} />
        </button>
      `,
    )}
  </div>
`;

export const Stepper = ({ param, value = param.least, choose }) => html`
  <div class="stepper">
    <button type="button" aria-label=${gettext("Fewer")} onClick=${() => choose(Math.max(param.least, value - 1))}>−</button>
    <output>${param.look === "half_inches" ? `${value / 2}″` : value}</output>
    <button type="button" aria-label=${pgettext("add one", "More")} onClick=${() => choose(Math.min(param.most, value + 1))}>+</button>
  </div>
`;

const controlFor = (param) => (param.look === "die" ? Faces : { number: Stepper, some_of: Picks, one_of: Options }[param.type]);

// What was picked, as far as it is still on offer, or else what the parameter starts with.
function valueOf(param, picked) {
  if (param.type === "number") return picked ?? param.default;
  const all = everyCopy(param);
  if (param.type === "one_of") return all.includes(picked) ? picked : param.default;
  if (all.length === param.least) return all;
  return (picked ?? []).filter((pick) => all.includes(pick) && all.splice(all.indexOf(pick), 1));
}

/**
 * What a number is now, where that depends on the parameters before it.
 * @param {{params: object[]}} offer
 * @param {{present?: Object<string, number>}} param
 * @param {Object<string, unknown>} chosen
 * @returns {number | undefined}
 */
function presentValue(offer, param, chosen) {
  const before = offer.params.slice(0, offer.params.indexOf(param));
  return param.present?.[before.map((one) => chosen[one.name] ?? one.default).join("/")];
}

/**
 * Picks that put each such number back, since it was set for another choice.
 * @param {{name: string, present?: object}[]} params
 * @returns {Object<string, undefined>}
 */
const withPresentValues = (params) => Object.fromEntries(params.filter((param) => param.present).map((param) => [param.name, undefined]));

const isAnswered = (param, value) => (param.type === "some_of" ? value.length >= param.least : value !== undefined);

// With `deliberate` it always waits for its button. Otherwise the last choice needed sends it.
// It opens with the picks in `begun`. `summary` draws what they come to, beside its button.
export function OfferForm({ table, offer, given = {}, deliberate = false, begun = {}, summary, children }) {
  const [picked, setPicked] = useState(begun);
  const params = choicesLeft(offer, given);
  const values = {};
  for (const param of params) values[param.name] = valueOf(param, picked[param.name] ?? presentValue(offer, param, { ...given, ...values }));
  const isWhole = (chosen) => params.every((param) => isAnswered(param, chosen[param.name]));
  const onePick = params.length === 1 && params.every((param) => controlFor(param) === Options);
  const sendsItself = !deliberate && !offer.confirm && (onePick || params.some((p) => p.look === "die"));
  const send = (chosen) => {
    // Picks that were sent with a button stay, in case the move is refused.
    if (sendsItself) setPicked({});
    table.send(offer, { ...given, ...chosen }, !sendsItself && params.length > 0 && chosen);
  };
  const choose = (name) => (value) => {
    const chosen = { ...values, [name]: value };
    if (sendsItself && isWhole(chosen)) send(chosen);
    else setPicked({ ...picked, ...withPresentValues(params), [name]: value });
  };
  const submit = html`
    <button class=${classes("primary wide submit", table.isPending(offer) && "pending")}
      disabled=${table.busy || !isWhole(values)} onClick=${() => send(values)}>
      ${offer.icon && html`<${Icon} name=${offer.icon} />`}${offer.label}
    </button>
  `;
  return html`
    <div class="offer-form">
      ${(offer.confirm ?? offer.hint) && html`<p>${offer.confirm ?? offer.hint}</p>`}
      ${loneOptions(offer, given).map(({ param, option }) => html`<p class="lone-option"><small>${param.label}</small> <strong>${option.label}</strong> ${option.hint}</p>`)}
      ${params.map(
        (param) => html`
          <fieldset key=${param.name}>
            <legend>${param.label}</legend>
            <${controlFor(param)} table=${table} param=${param} choose=${choose(param.name)}
              value=${sendsItself && onePick ? undefined : values[param.name]} />
          </fieldset>
        `,
      )}
      ${children}
      ${!sendsItself && (summary ? html`<div class="form-end">${summary(values)}${submit}</div>` : submit)}
    </div>
  `;
}
