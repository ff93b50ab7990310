// How to lay out a real table for the scenario: the field, its zones, the terrain and the banner.
import { fill, gettext, html } from "../live/ui.js";
import { INCH, drawn, inches } from "./lengths.js";
import { Ground } from "./terrain.js";

const BETWEEN_LINES = 2;
const RIM = 130;

const marksAlong = (length) => Array.from({ length: Math.floor(length / BETWEEN_LINES) }, (_none, nth) => BETWEEN_LINES * (nth + 1));

// Pieces of one name and size share a number.
function kindsOf(terrain) {
  const about = (piece) => {
    const words = { name: piece.name, kind: piece.about, width: inches(piece.width), depth: inches(piece.depth), height: inches(piece.height) };
    if (!piece.height) return fill(gettext("%(name)s (%(kind)s): %(width)s × %(depth)s"), words);
    return fill(piece.kind === "gap" ? gettext("%(name)s (%(kind)s): %(width)s × %(depth)s, %(height)s deep") : gettext("%(name)s (%(kind)s): %(width)s × %(depth)s, %(height)s high"), words);
  };
  const lines = [...new Set(terrain.map(about))];
  return [lines, (piece) => lines.indexOf(about(piece)) + 1];
}

// Towards one end, clear of the height that is written in the middle.
function tagAt({ x, y, width, angle }) {
  const [out, turn] = [Math.max(0, width / 2 - 0.4), (angle * Math.PI) / 180];
  return drawn([x + out * Math.cos(turn), y + out * Math.sin(turn)]);
}

export function Layout({ game }) {
  const { width, height, zone_depth, terrain, objective } = game.scenario;
  const [lines, numberOf] = kindsOf(terrain);
  const zone = (y, words) => html`<text class="note-on" x=${(INCH * width) / 2} y=${INCH * y + 30}>${words}</text>`;
  return html`
    <section class="table-layout" aria-label=${gettext("How to lay out the table")}>
      <svg viewBox="${-RIM} ${-RIM} ${INCH * width + 1.4 * RIM} ${INCH * height + 1.4 * RIM}" role="img" aria-label=${gettext("The field")}>
        <${Ground} game=${{ ...game, round: 0 }} />
        ${marksAlong(width).map((x) => html`<path class="grid-line" d="M${INCH * x} 0V${INCH * height}" /><text class="inch-mark" x=${INCH * x} y="-35">${x}</text>`)}
        ${marksAlong(height).map((y) => html`<path class="grid-line" d="M0 ${INCH * y}H${INCH * width}" /><text class="inch-mark" x="-65" y=${INCH * y + 25}>${y}</text>`)}
        ${zone(zone_depth / 2, gettext("Evil’s zone"))}${zone(height - zone_depth / 2, gettext("Good’s zone"))}
        ${terrain.map((piece) => html`<g class="tag" transform="translate(${tagAt(piece)})"><circle r="52" /><text y="27">${numberOf(piece)}</text></g>`)}
      </svg>
      <div>
        <p>
          ${fill(gettext("The field is %(width)s × %(height)s, and each zone is %(depth)s deep."), { width: inches(width), height: inches(height), depth: inches(zone_depth) })}
          ${" "}${objective && fill(gettext("The banner stands %(x)s from the left edge, and %(y)s from Evil’s."), { x: inches(objective[0]), y: inches(objective[1]) })}
        </p>
        <ol>${lines.map((line) => html`<li>${line}</li>`)}</ol>
      </div>
    </section>
  `;
}
