// A miniature on its base. The base is a circle of radius 50 around the origin, edge included.
// Good's is pale and smooth, and Evil's dark and toothed, so that they differ in grey.
import { Picture } from "../../live/parts.js";
import { classes, html } from "../../live/ui.js";
import { FRAME, useMiniature } from "./miniatures.js";

/** @typedef {{side: string, icon: string}} Kind */

const TEETH = Array.from({ length: 32 }, (_none, nth) => {
  const [radius, angle] = [nth % 2 ? 35 : 46, (nth * Math.PI) / 16];
  return [Math.cos(angle), Math.sin(angle)].map((along) => (radius * along).toFixed(1));
}).join(" ");

/** @param {{side: string}} props */
const Base = ({ side }) => html`
  <circle class="base" r="47.5" />
  ${side === "evil" ? html`<polygon class="base-top" points=${TEETH} />` : html`<circle class="base-top" r="37" />`}
`;

/**
 * A picture for which there is no miniature stands on a card, like a paper model.
 * @param {{icon: string}} props
 */
const Card = ({ icon }) => html`
  <path class="card" d="M-36 0v-66a36 36 0 0 1 72 0V0z" />
  <${Picture} name=${icon} x="-31" y="-82" width="62" height="62" />
`;

/**
 * With its feet on the origin.
 * @param {Kind & {looksLeft?: boolean}} props
 */
function Miniature({ side, icon, looksLeft }) {
  const url = useMiniature(icon, side);
  if (url === null) return html`<${Card} icon=${icon} />`;
  const transform = looksLeft ? "scale(-1 1)" : undefined;
  return url && html`<image class="miniature" href=${url} ...${FRAME} transform=${transform} />`;
}

/** @param {Kind & {base?: number, prone?: boolean, flying?: boolean, looksLeft?: boolean}} props */
export function Figure({ side, icon, base = 1, prone, flying, looksLeft }) {
  // A large one keeps closer to its base, or it would hide whoever stands behind it.
  const standing = base > 1.4 ? `translate(0 ${flying ? 26 : 32}) scale(.9)` : "translate(0 24)";
  return html`
    <g class=${classes("figure-base", prone && "prone")} data-side=${side}>
      <${Base} side=${side} />
      <g class="upright">
        ${!prone && html`<ellipse class="foot-shadow" cx="5" cy="26" rx="29" ry="11" />`}
        <g class="standing">
          <g transform=${prone ? "translate(46 4) rotate(-90) scale(.85)" : standing}><${Miniature} side=${side} icon=${icon} looksLeft=${looksLeft} /></g>
        </g>
      </g>
    </g>
  `;
}

/**
 * As it stands on a shelf, with its feet on the origin.
 * @param {Kind & {prone?: boolean, looksLeft?: boolean}} props
 */
export const SideView = ({ side, icon, prone, looksLeft }) => html`
  <g class="figure-base" data-side=${side}>
    <ellipse class="base" cy="3" rx="44" ry="14" /><ellipse class="base-top" cy="-1" rx="40" ry="10" />
    <g transform=${prone ? "translate(50 -26) rotate(-90) scale(.9)" : undefined}><${Miniature} side=${side} icon=${icon} looksLeft=${looksLeft} /></g>
  </g>
`;

/**
 * A side's badge.
 * @param {Kind} props
 */
export const Emblem = ({ side, icon }) => html`
  <svg class="portrait" viewBox="-54 -54 108 108" aria-hidden="true">
    <g class="figure-base" data-side=${side}><${Base} side=${side} /><${Picture} name=${icon} x="-30" y="-30" width="60" height="60" /></g>
  </svg>
`;
