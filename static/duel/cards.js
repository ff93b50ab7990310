// A card, wherever it is shown: in a hand, in the deck builder, or large on the screen.
import { Fitted } from "../live/fitted.js";
import { Icon } from "../live/parts.js";
import { classes, fill, gettext, html, ngettext } from "../live/ui.js";
import { Scenery } from "./scenery.js";

export const hueOf = (card, realms) => realms[card.colour]?.hue ?? card.kind;

export function costInWords({ kind, cost }) {
  if (kind === "spell") return fill(gettext("%(cost)s experience"), { cost });
  return fill(ngettext("%(cost)s credit", "%(cost)s credits", cost), { cost });
}

export const Art = ({ card, realms }) => html`
  <span class="art" data-hue=${hueOf(card, realms)}>
    ${card.kind === "creature" && html`<${Scenery} shape=${realms[card.colour].hazard} />`}
    <${Icon} name=${card.icon} />
  </span>
`;

export const Crest = ({ realm }) => html`<span class="crest" data-hue=${realm.hue} role="img" aria-label=${realm.name}><${Icon} name=${realm.icon} /></span>`;

// A credit is a round coin, and experience a star.
export const Price = ({ card }) => html`<span class=${classes("price", card.kind === "spell" && "in-experience")} role="img" aria-label=${costInWords(card)}>${card.cost}</span>`;

// With `large` it has its rules and flavour. With `onTap` it is a button.
export function Card({ card, realms, large, kind, badge, onTap, pressed }) {
  const realm = realms[card.colour];
  return html`
    <${onTap ? "button" : "div"} class=${classes("card", large && "large", card.mark && "marked", kind)} data-hue=${hueOf(card, realms)} data-card=${card.key}
      aria-pressed=${onTap && pressed} onClick=${onTap}>
      <${Art} card=${card} realms=${realms} />
      <strong class="name"><${Fitted} words=${card.name} /></strong>
      <${Price} card=${card} />
      ${realm && html`<${Crest} realm=${realm} />`}
      ${(large || card.mark || card.hero || !realm) && html`<span class="title">${[card.title, large && realm?.name].filter(Boolean).join(", ")}</span>`}
      ${large &&
      html`
        <span class="lines">${card.lines.map((line) => html`<span>${line}</span>`)}${realm && html`<small>${realm.lines.join(", ")}</small>`}</span>
        <em class="flavour">${card.flavour}</em>
      `}
      ${badge && html`<b class="badge">${badge}</b>`}
    <//>
  `;
}
