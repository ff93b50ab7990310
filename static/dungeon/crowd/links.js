// A ring round each encounter on the table screen, and a trail from the large one to its panel.
import { colourOf } from "../../live/tokens.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "../../live/ui.js";
import { markOf } from "./marks.js";

/** @typedef {import("../scenes.js").Party} Party */
/** @typedef {{party: Party, tile: number, large: boolean}} Link */
/** @typedef {{id: number, mark: number, large: boolean, ring: number[], path: string}} Drawn */

/** @param {Element} show @param {Link} link @returns {Drawn[]} */
function measure(show, { party, tile, large }) {
  const boxOf = (/** @type {string} */ selector) =>
    show.querySelector(selector)?.getBoundingClientRect();
  const [from, to] = [boxOf(`[data-tile="${tile}"] > rect`), boxOf(".large-scene header")];
  if (!from) return [];
  const [x, y, radius] = [from.x + from.width / 2, from.y + from.height / 2, from.width * 0.52];
  const drawn = { id: party.id, mark: markOf(party), large, ring: [x, y, radius], path: "" };
  // On an upright screen the panel is under the board, and the mark alone ties them.
  if (!large || !to || to.left < (boxOf(".board")?.right ?? 0)) return [drawn];
  const [start, end] = [x + radius, to.top + to.height / 2];
  const bend = (start + to.left) / 2;
  return [{ ...drawn, path: `M${start} ${y}C${bend} ${y} ${bend} ${end} ${to.left} ${end}` }];
}

/** @param {{drawn: Drawn}} props */
function Line({ drawn: { mark, large, ring, path } }) {
  const [x, y, radius] = ring;
  const strokes = (/** @type {string} */ kind) => html`
    <g class=${kind}><circle cx=${x} cy=${y} r=${radius} /><path d=${path} /></g>
  `;
  return html`
    <g class=${classes("link", large && "large")} style=${{ "--party": colourOf(mark) }}>
      ${strokes("edge")}${strokes("core")}
    </g>
  `;
}

/** @param {{links: Link[]}} props */
export function Links({ links }) {
  const element = useRef();
  const [drawn, setDrawn] = useState("[]");
  const update = () => {
    const measured = links.flatMap((link) => measure(element.current.parentElement, link));
    // As text, so that an unchanged layout is not drawn again.
    setDrawn(JSON.stringify(measured.reverse()));
  };
  useLayoutEffect(update);
  useEffect(() => {
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  });
  return html`
    <svg ref=${element} class="links" aria-hidden="true">
      ${JSON.parse(drawn).map((/** @type {Drawn} */ one) => html`<${Line} key=${one.id} drawn=${one} />`)}
    </svg>
  `;
}
