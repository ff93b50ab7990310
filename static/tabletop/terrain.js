// The ground and what stands on it. Each kind has a pattern of its own, and its height is written on it.
import { html } from "../live/ui.js";
import { INCH, along, drawn, inches } from "./lengths.js";
import { RIM } from "./painting/use-picture.js";
import { Objective } from "./result/banner.js";

const Patterns = () => html`
  <defs>
    <pattern id="grass" width="310" height="270" patternUnits="userSpaceOnUse">
      <rect width="310" height="270" fill="#74884e" />
      <path d="M30 60l6 14 6-18M190 30l6 14 6-18M120 170l6 14 6-18M260 210l6 14 6-18M50 240l6 14 6-18" fill="none" stroke="#5f7340" stroke-width="5" />
      <circle cx="235" cy="115" r="5" fill="#8ea062" /><circle cx="85" cy="120" r="4" fill="#8ea062" />
    </pattern>
    <pattern id="difficult" width="90" height="70" patternUnits="userSpaceOnUse">
      <rect width="90" height="70" fill="#445c46" /><path d="M4 22q10-14 20 0t20 0M48 56q10-14 20 0t20 0" fill="none" stroke="#a9c79a" stroke-width="6" />
    </pattern>
    <pattern id="wall" width="90" height="44" patternUnits="userSpaceOnUse">
      <rect width="90" height="44" fill="#e2dccd" /><path d="M0 22h90M0 0h90M22 0v22M67 22v22" stroke="#6e6656" stroke-width="5" />
    </pattern>
    <pattern id="block" width="50" height="50" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="50" height="50" fill="#a3a5ad" /><path d="M0 0h50M0 0v50" stroke="#5d5f68" stroke-width="12" />
    </pattern>
    <pattern id="hill" width="200" height="160" patternUnits="userSpaceOnUse">
      <rect width="200" height="160" fill="#b9bb7c" /><path d="M40 50l6 14 6-18M140 120l6 14 6-18" fill="none" stroke="#999c5e" stroke-width="5" />
    </pattern>
    <pattern id="gap" width="120" height="60" patternUnits="userSpaceOnUse">
      <rect width="120" height="60" fill="#0c0a0d" /><path d="M0 40l30-14 26 18 34-22 30 18" fill="none" stroke="#352b33" stroke-width="6" />
    </pattern>
  </defs>
`;

const ByARoll = () => html`
  <defs>
    <pattern id="by-a-roll" width="44" height="44" patternUnits="userSpaceOnUse" patternTransform="rotate(-45)">
      <rect width="44" height="44" fill="#fffbe0" opacity="0.55" /><rect width="44" height="17" fill="#d98200" opacity="0.85" />
    </pattern>
  </defs>
`;

function Piece({ piece, isPainted }) {
  const [width, depth] = drawn([piece.width, piece.depth]);
  const box = { x: -width / 2, y: -depth / 2, width, height: depth };
  const shadow = !isPainted && ["wall", "block", "hill"].includes(piece.kind) ? Math.min(45, 10 * piece.height + 4) : 0;
  return html`
    <g transform="translate(${drawn([piece.x, piece.y])})" data-terrain=${piece.kind}>
      ${shadow > 0 && html`<rect class="cast-shadow" ...${box} transform="translate(${shadow} ${shadow}) rotate(${piece.angle})" />`}
      <rect class="terrain ${piece.kind}" ...${box} fill=${isPainted ? "none" : `url(#${piece.kind})`} transform="rotate(${piece.angle})" />
    </g>
  `;
}

// In the corner of high ground, where models seldom cover it, and in the middle of anything else.
function Height({ piece }) {
  const at = piece.kind === "hill" ? along(along([piece.x, piece.y], piece.angle, 0.8 - piece.width / 2), piece.angle + 90, 0.8 - piece.depth / 2) : [piece.x, piece.y];
  const words = `${piece.kind === "gap" ? "↓" : "↑"}${inches(piece.height)}`;
  return html`<g transform="translate(${drawn(at)})"><text class="height upright" y="18">${words}</text></g>`;
}

// With a painted `picture`, only the edges are drawn here, so that they are exact at any zoom.
export function Ground({ game, picture, isTurned, isFlagElsewhere }) {
  const { width, height, zone_depth, terrain, goal } = game.scenario;
  const showsZones = !game.round || goal === "break_through";
  const zone = (side, y, edge) => html`
    <g data-side=${side}><rect class="zone" y=${INCH * y} width=${INCH * width} height=${INCH * zone_depth} /><path class="zone-edge" d="M0 ${INCH * edge}H${INCH * width}" /></g>
  `;
  return html`
    ${picture
      ? html`<image class="painting" href=${picture} x=${-INCH * RIM} y=${-INCH * RIM} width=${INCH * (width + 2 * RIM)} height=${INCH * (height + 2 * RIM)} preserveAspectRatio="none"
          transform="rotate(${isTurned ? 180 : 0} ${drawn([width / 2, height / 2])})" />`
      : html`<${Patterns} />`}
    <${ByARoll} />
    <rect class="turf" width=${INCH * width} height=${INCH * height} fill=${picture ? "none" : "url(#grass)"} />
    ${showsZones && html`${zone("evil", 0, zone_depth)}${zone("good", height - zone_depth, height - zone_depth)}`}
    ${terrain.map((piece) => html`<${Piece} piece=${piece} isPainted=${Boolean(picture)} />`)}
    ${terrain.filter((piece) => ["wall", "hill", "gap"].includes(piece.kind)).map((piece) => html`<${Height} piece=${piece} />`)}
    <${Objective} game=${game} isFlagElsewhere=${isFlagElsewhere} />
  `;
}
