// Cubes, creatures, parties and what stands on a tile, each drawn in a square of 100.
import { memo } from "../live/memo.js";
import { iconUrl } from "../live/parts.js";
import { TokenBase } from "../live/tokens.js";
import { classes, fill, gettext, html } from "../live/ui.js";
import { Ground } from "./terrain.js";

export const Glyph = ({ name, inset }) => html`<use href=${iconUrl(name)} x=${inset} y=${inset} width=${100 - 2 * inset} height=${100 - 2 * inset} />`;

// A square of `size`, with its middle at a point.
export const at = (x, y, size) => `translate(${x - size / 2}px, ${y - size / 2}px) scale(${size / 100})`;

export const Cube = memo(({ kind, legend }) => html`
  <g class="cube" data-value=${kind}><rect x="4" y="4" width="92" height="92" rx="18" /><${Glyph} name=${legend.resources[kind].icon} inset="14" /></g>
`);

const STAR = Array.from({ length: 24 }, (_none, point) => {
  const [radius, angle] = [point % 2 ? 45 : 54, (point * Math.PI) / 12];
  return `${(50 + radius * Math.sin(angle)).toFixed(1)},${(50 - radius * Math.cos(angle)).toFixed(1)}`;
}).join(" ");

export const Beast = memo(({ kind, legend }) => html`
  <g class="beast" data-kind=${kind}><polygon points=${STAR} /><${Glyph} name=${legend.creatures[kind].icon} inset="17" /></g>
`);

export const Banner = ({ party }) => html`
  <${TokenBase} mark=${party.banner} />
  <text class="initial" x="50" y="69">${(party.name.match(/[\p{L}\p{N}]/u)?.[0] ?? "").toUpperCase()}</text>
`;

// Any of the above, in a line of text.
export const Inline = ({ kind, label, children }) => html`
  <svg class=${classes("inline", kind)} viewBox="-6 -6 112 112" ...${label ? { role: "img", "aria-label": label } : { "aria-hidden": true }}>${children}</svg>
`;
export const CubeMark = memo(({ kind, legend }) => html`<${Inline} label=${legend.resources[kind].name}><${Cube} kind=${kind} legend=${legend} /><//>`);
export const BeastMark = ({ kind, legend }) => html`<${Inline} label=${legend.creatures[kind].name}><${Beast} kind=${kind} legend=${legend} /><//>`;
export const Portrait = memo(({ party }) => html`<${Inline} kind="portrait"><${Banner} party=${party} /><//>`);

export const Source = ({ kind, legend }) => html`
  <g class="source" data-value=${kind}><circle cx="50" cy="50" r="47" /><${Glyph} name=${legend.resources[kind].icon} inset="18" /></g>
`;

export const Landmark = ({ icon, kind }) => html`
  <g class=${classes("landmark", kind)}><path d="M4 96V46a46 42 0 0 1 92 0v50z" /><${Glyph} name=${icon} inset="16" /></g>
`;

export const Sign = ({ kind, legend }) => html`
  <g class="sign" data-kind=${kind}>
    <path class="post" d="M44 70h12v34H44z" /><rect x="12" y="4" width="76" height="74" rx="8" />
    <g transform="translate(0 -9)"><${Glyph} name=${legend.creatures[kind].icon} inset="20" /></g>
    <path class="bar-across" d="M9 74L91 8" /><path class="bar-across" d="M9 74L91 8" />
  </g>
`;

// When somebody stands on a tile, its marks make way and stay in sight.
export const TileFace = memo(({ tile, legend, edges = tile.edges, isVillage, taken }) => {
  const marks = [
    isVillage && html`<${Landmark} icon="village" kind="village" />`,
    tile.resource && html`<${Source} kind=${tile.resource} legend=${legend} />`,
    tile.lair && html`<${Landmark} icon=${legend.lairs[tile.lair].icon} />`,
    ...(isVillage ? [] : (tile.signs ?? [])).map((kind) => html`<${Sign} kind=${kind} legend=${legend} />`),
  ].filter(Boolean);
  const size = Math.min(taken ? 38 : 54, 88 / marks.length);
  const place = (nth) => (taken ? at(2 + size * (nth + 0.5), 2 + size / 2, size) : at(50 + size * (nth - (marks.length - 1) / 2), 50, size));
  return html`
    <${Ground} edges=${edges} />
    ${marks.map((mark, nth) => html`<g class="mark" style=${{ transform: place(nth) }}>${mark}</g>`)}
  `;
});

export function aboutTile(tile, legend) {
  const names = (words, kinds) => kinds.map((kind) => words[kind].name).join(", ");
  return [
    tile.resource && fill(tile.lair === "dragon" ? gettext("It makes %(what)s, two at a time.") : gettext("It makes %(what)s."), { what: legend.resources[tile.resource].name }),
    tile.lair && fill(gettext("Home of the %(kind)s."), { kind: legend.creatures[tile.lair].name }),
    tile.signs && fill(gettext("Barred to: %(kinds)s."), { kinds: names(legend.creatures, tile.signs) }),
    tile.cubes && fill(gettext("Lying here: %(cubes)s."), { cubes: names(legend.resources, tile.cubes) }),
  ].filter(Boolean).join(" ");
}

export const LoneTile = ({ tile, legend, edges, isVillage }) => html`
  <svg class="lone-tile" viewBox="0 0 100 100" role="img" aria-label=${tile.name} data-edges=${edges}><${TileFace} tile=${tile} legend=${legend} edges=${edges} isVillage=${isVillage} /></svg>
`;
