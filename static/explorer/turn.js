// The phone's controls during a turn: the power, the tile in hand, and the creatures.
import { OfferButton } from "../live/offers.js";
import { Icon } from "../live/parts.js";
import { classes, fill, gettext, html, ngettext } from "../live/ui.js";
import { EndingButton } from "./controls/ending-button.js";
import { BasePower, SpecialPower, leaderOf } from "./leaders.js";
import { LoneTile, aboutTile } from "./things.js";

export function Powers({ table }) {
  const { game, offers } = table.view;
  const leader = leaderOf(game, game.called);
  const button = (verb, Power) => {
    const offer = offers.find((one) => one.verb === verb);
    return html`<${OfferButton} table=${table} offer=${offer} kind="power-button" label=${html`<strong>${verb === "base" ? offer.label : gettext("Special power")}</strong> <${Power} leader=${leader} legend=${game.legend} />`} />`;
  };
  return html`${button("base", BasePower)}${button("special", SpecialPower)}`;
}

export function Laying({ table, laying }) {
  const { drawn, legend } = table.view.game;
  const turn = laying.turn || (() => table.explain({ message: gettext("Only this way round does the tile fit.") }));
  const held = drawn[laying.drawn];
  return html`
    <div class="laying">
      ${drawn.map((tile, nth) => {
        const inHand = nth === laying.drawn;
        return html`
          <button key=${nth} class="drawn" aria-pressed=${inHand} onClick=${inHand ? turn : () => laying.pick(nth)}>
            <${LoneTile} tile=${tile} legend=${legend} edges=${inHand ? laying.edges : tile.edges} />
          </button>
        `;
      })}
      <div>
        <p><strong>${held.name}</strong> ${aboutTile(held, legend) || (laying.turn && gettext("A dotted place fits after turning."))}</p>
        <button class=${classes("wide", !laying.turn && "barred")} onClick=${turn}><${Icon} name="clockwise-rotation" />${gettext("Turn")}</button>
      </div>
    </div>
  `;
}

export const MovesLeft = ({ prowl: { left, moves } }) => html`
  <p class="moves-left">
    <span aria-hidden="true">${Array.from({ length: moves }, (_none, nth) => html`<i class=${classes(nth >= left && "spent")} />`)}</span>
    ${fill(ngettext("%(left)s move left", "%(left)s moves left", left), { left })}
  </p>
`;

export function prowlingStatus({ offer, isCalling }) {
  if (offer) return fill(gettext("%(what)s: tap a lit tile."), { what: offer.label });
  return isCalling ? gettext("Tap the creature that answers the call.") : undefined;
}

export function Prowling({ table, prowling }) {
  const { game, offers } = table.view;
  return html`
    <${MovesLeft} prowl=${game.prowl} />
    <div class="buttons in-a-row">
      ${offers.filter((offer) => ["rest", "end_call"].includes(offer.verb)).map((offer) => html`<${EndingButton} key=${offer.verb} table=${table} offer=${offer} />`)}
      ${prowling.toggleCall && html`<button class="option" aria-pressed=${prowling.isCalling} onClick=${prowling.toggleCall}><${Icon} name="magic-swirl" />${gettext("Dark call")}</button>`}
      ${offers.filter((offer) => offer.verb === "stir").map((offer) => html`<${OfferButton} table=${table} offer=${offer} />`)}
    </div>
  `;
}
