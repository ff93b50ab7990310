// The answers that are buttons. The dock holds two at most, so that they never squeeze the map.
import { OfferButton, paramOf } from "../../live/offers.js";
import { Icon, Sheet } from "../../live/parts.js";
import { classes, fill, gettext, html, useState } from "../../live/ui.js";
import { EndingButton } from "./ending-button.js";

/** @typedef {live.Table<explorer.View, explorer.Event>} Table */

const MOST_IN_THE_DOCK = 2;
// Ending the turn is on the left, away from where the cube was that has just been taken.
const BY_BUTTON = [
  ...["end_turn", "party_first", "creatures_first", "hoard", "swap", "steal", "bounty"],
  ...["escort", "forage", "pick_up", "collect", "fame"],
];

/**
 * A swap has an offer for each kind that can be given.
 * @param {{table: Table, swaps: live.Offer[]}} props
 */
function Giving({ table, swaps }) {
  return html`
    <fieldset class="giving">
      <legend>${gettext("Which cube do you give?")}</legend>
      <div class="options pictured">
        ${swaps.map((offer) => {
          const [option] = paramOf(offer, "give").options;
          return html`
            <button class="option" data-value=${option.value} disabled=${table.busy} onClick=${() => table.perform(offer)}>
              <${Icon} name=${option.icon} /><span>${option.label} <small>${option.hint}</small></span>
            </button>
          `;
        })}
      </div>
    </fieldset>
  `;
}

/** @param {live.Offer[]} offers */
function leadingOf(offers) {
  const takings = offers.filter(({ verb }) => ["pick_up", "collect"].includes(verb));
  const others = offers.filter(({ verb }) => verb !== "end_turn");
  const lone = [takings, others, offers].find((some) => some.length > 0);
  return offers.find(({ verb }) => verb === "fame") ?? (lone?.length === 1 ? lone[0] : undefined);
}

/** @param {{table: Table}} props */
export function OtherChoices({ table }) {
  const { prompt } = table.view;
  const [opened, setOpened] = useState(null);
  const sheet = opened?.prompt === prompt && opened.sheet;
  const show = (/** @type {string} */ wanted) => setOpened({ prompt, sheet: wanted });
  const close = () => setOpened(null);
  const all = BY_BUTTON.flatMap((verb) =>
    table.view.offers.filter((offer) => offer.verb === verb && !offer.why_not),
  );
  const swaps = all.filter(({ verb }) => verb === "swap");
  const offers = all.filter((offer) => !swaps.slice(1).includes(offer));
  const leading = leadingOf(offers);
  const perform = (/** @type {live.Offer} */ offer) => {
    close();
    table.perform(offer);
  };
  const steered = {
    ...table,
    perform: (/** @type {live.Offer} */ offer) =>
      offer.verb === "swap" && swaps.length > 1 ? show("giving") : perform(offer),
  };
  const button = (/** @type {live.Offer} */ offer) =>
    html`<${offer.verb === "end_turn" ? EndingButton : OfferButton} key=${JSON.stringify([offer.verb, offer.args])} table=${steered} offer=${offer} kind=${offer === leading && "primary"} />`;
  const count = offers.length - (leading ? 1 : 0);
  const more = leading ? gettext("Other choices: %(count)s") : gettext("Your choices: %(count)s");
  const title = fill(more, { count });
  return html`
    <div class="buttons in-a-row">
      ${
        offers.length <= MOST_IN_THE_DOCK
          ? offers.map(button)
          : html`<button class=${classes("more-choices", !leading && "primary")} disabled=${table.busy} onClick=${() => show("all")}>${title}</button>${leading && button(leading)}`
      }
    </div>
    ${sheet === "all" && html`<${Sheet} key="all" title=${title} onClose=${close}><div class="buttons">${offers.filter((offer) => offer !== leading).map(button)}</div><//>`}
    ${sheet === "giving" && html`<${Sheet} key="giving" title=${swaps[0].label} onClose=${close}><${Giving} table=${{ ...table, perform }} swaps=${swaps} /><//>`}
  `;
}
