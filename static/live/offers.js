// Controls made from the server's offers. No rule is known here.
import { Die, Icon } from "./parts.js";
import { classes, gettext, html, useState } from "./ui.js";

export const open = (options) => options.filter((option) => !option.why_not);
export const sameOffer = (one, other) => one.verb === other.verb && JSON.stringify(one.args) === JSON.stringify(other.args);

const isAChoice = (param) => (param.type === "number" ? param.least < param.most : open(param.options).length > 1);

// What the player has yet to choose. A tile with a default needs no choosing.
export const choicesLeft = (offer, given = {}) =>
  (offer.params ?? []).filter((p) => !(p.name in given) && isAChoice(p) && !(p.look === "tile" && "default" in p));

export const OfferButton = ({ table, offer, kind, label }) => html`
  <button class=${classes(kind, offer.why_not && "barred", table.isPending(offer) && "pending")} data-verb=${offer.verb}
    disabled=${table.busy} onClick=${() => table.perform(offer)}>
    ${offer.icon && html`<${Icon} name=${offer.icon} />`}<span>${label ?? offer.label}</span>
  </button>
`;

const Options = ({ param, value, choose, table }) => html`
  <div class=${classes("options", param.options.some((option) => option.icon) && "pictured")}>
    ${param.options.map(
      (option) => html`
        <button type="button" class=${classes("option", option.why_not && "barred")} aria-pressed=${option.value === value}
          disabled=${table.busy} onClick=${() => (option.why_not ? table.explain(option.why_not) : choose(option.value))}>
          ${option.icon && html`<${Icon} name=${option.icon} />`}
          <span>${option.label}${option.hint && html` <small>${option.hint}</small>`}</span>
        </button>
      `,
    )}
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

const Stepper = ({ param, value = param.least, choose }) => html`
  <div class="stepper">
    <button type="button" aria-label=${gettext("Fewer")} onClick=${() => choose(Math.max(param.least, value - 1))}>−</button>
    <output>${value}</output>
    <button type="button" aria-label=${gettext("More")} onClick=${() => choose(Math.min(param.most, value + 1))}>+</button>
  </div>
`;

const controlFor = (param) => (param.look === "die" ? Faces : param.type === "number" ? Stepper : Options);

// With `deliberate` it always waits for its button. Otherwise the last choice needed sends it.
export function OfferForm({ table, offer, given = {}, deliberate = false, children }) {
  const [picked, setPicked] = useState({});
  const params = choicesLeft(offer, given);
  const stillOpen = (p) => p.type === "number" || open(p.options).some((option) => option.value === picked[p.name]);
  const values = Object.fromEntries(params.map((p) => [p.name, (stillOpen(p) ? picked[p.name] : undefined) ?? p.default]));
  const isWhole = (chosen) => params.every((param) => chosen[param.name] !== undefined);
  const onePick = params.length === 1 && controlFor(params[0]) === Options;
  const sendsItself = !deliberate && !offer.confirm && (onePick || params.some((p) => p.look === "die"));
  const send = (chosen) => {
    setPicked({});
    table.send(offer, { ...given, ...chosen });
  };
  const choose = (name) => (value) => {
    const chosen = { ...values, [name]: value };
    if (sendsItself && isWhole(chosen)) send(chosen);
    else setPicked({ ...picked, [name]: value });
  };
  return html`
    <div class="offer-form">
      ${(offer.confirm ?? offer.hint) && html`<p>${offer.confirm ?? offer.hint}</p>`}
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
      ${!sendsItself &&
      html`
        <button class=${classes("primary wide submit", table.isPending(offer) && "pending")}
          disabled=${table.busy || !isWhole(values)} onClick=${() => send(values)}>
          ${offer.icon && html`<${Icon} name=${offer.icon} />`}${offer.label}
        </button>
      `}
    </div>
  `;
}
