// What takes the board's place on a phone: the terrain or the card that the app cannot see.
import { Fitted } from "../../live/fitted.js";
import { OfferButton } from "../../live/offers.js";
import { classes, fill, html, useEffect, useRef } from "../../live/ui.js";
import { mayLieElsewhere } from "../seat/real-offers.js";
import { Swatch } from "../terrain.js";
import { CardPad } from "./card-pad.js";
import { meant } from "./finding.js";
import { useTyping } from "./scanning.js";
import { Tasks } from "./tasks.js";

/** @typedef {import("../scenes.js").Table} Table */

/** The offer that asks for a terrain or a card, and its options.
 * @param {dungeon.View} view @param {string} look */
function questionAbout({ offers }, look) {
  for (const offer of offers)
    for (const param of offer.params ?? [])
      if (param.type === "one_of" && param.look === look) return { offer, param };
  return undefined;
}

/** @param {{table: Table, offer: live.Offer, param: waystation.engine.offers.OneOf}} props */
const Terrains = ({ table, offer, param }) => html`
  <fieldset class="terrains">
    <legend>${param.label}</legend>
    <div>
      ${param.options.map(
        ({ value, label, hint, why_not }) => html`
          <button key=${value} class=${classes((why_not || hint) && "barred")} data-value=${value} disabled=${table.busy}
            onClick=${() => (why_not ? table.explain(why_not) : table.send(offer, { terrain: value }))}>
            <${Swatch} terrain=${value} /><${Fitted} words=${label} />${(why_not || hint) && html`<small>${hint ?? gettext("No way in")}</small>`}
          </button>
        `,
      )}
    </div>
  </fieldset>
`;

/** A scan that comes while the last is still on its way waits its turn. @param {Table} table */
function useNaming(table) {
  const asked = questionAbout(table.view, "card");
  // `sentFrom` is the table as it was before it knew of the card that is on its way.
  const scans = useRef({ waiting: [], sentFrom: null }).current;
  const send = (/** @type {string | number} */ card) => {
    scans.sentFrom = table;
    if (asked) table.send(asked.offer, { card });
  };
  const enter = (/** @type {string} */ typed) => {
    scans.waiting.push(typed);
    setText("");
  };
  const name = (/** @type {string} */ typed) => {
    if (!asked) {
      const message = questionAbout(table.view, "terrain")
        ? gettext("Tap the tile’s terrain first, and then scan the card.")
        : gettext("No card is wanted from you now.");
      return table.explain({ message });
    }
    const card = meant(asked.param.options, typed);
    return card === undefined || table.busy ? setText(typed) : send(card);
  };
  const [text, setText] = useTyping(Boolean(asked), enter);
  useEffect(() => {
    if (table.pending || table === scans.sentFrom) return;
    // After a refusal, the next scan would be taken for the wrong player's card.
    if (scans.sentFrom?.view.prompt === table.view.prompt) scans.waiting = [];
    scans.sentFrom = null;
    while (scans.waiting.length && !scans.sentFrom) name(scans.waiting.shift());
  });
  const onPick = (/** @type {string | number} */ card) => {
    setText("");
    send(card);
  };
  const options = asked?.param.options;
  return options && { options, text, setText, busy: table.busy, onEnter: enter, onPick };
}

/** @param {{table: Table, party: import("../scenes.js").Party, scene: import("../scenes.js").Scene}} props */
export function Entry({ table, party, scene }) {
  const { view } = table;
  const naming = useNaming(table);
  const terrains = questionAbout(view, "terrain");
  const loads = view.offers.filter((offer) => !offer.why_not && mayLieElsewhere(view, offer));
  const standsOn = fill(gettext("You stand on: %(name)s"), view.game.legend[party.terrain]);
  return html`
    <div class=${classes("real-board", (terrains || naming) && "asking")}>
      <${Tasks} tasks=${scene.tasks} />
      ${terrains && html`<${Terrains} table=${table} ...${terrains} />`}
      ${naming && html`<${CardPad} ...${naming} />`}
      ${!naming && !party.encounter.length && html`<p class="standing muted">${standsOn}</p>`}
      ${
        loads.length > 0 &&
        html`
          <details class="lying">
            <summary>${gettext("Does a resource lie on your tile?")}</summary>
            <div class="buttons">${loads.map((offer) => html`<${OfferButton} table=${table} offer=${offer} />`)}</div>
          </details>
        `
      }
    </div>
  `;
}
