// A suggested move, drawn on the field, since a path or a place has no words.
import { html } from "../../live/ui.js";
import { useAnswer } from "../answers.js";
import { along, bearing, drawn, INCH, outline } from "../lengths.js";
import { radiusOf } from "../models.js";

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Args
 * @property {number} [model]
 * @property {number[]} [models]
 * @property {number} [target]
 * @property {number} [thrown]
 * @property {number} [fight]
 * @property {number} [angle]
 * @property {Point[]} [path]
 * @property {Point} [to]
 * @property {Point} [towards]
 */

/** @param {{line: Point[]}} props */
function Arrow({ line }) {
  const [before, end] = line.slice(-2);
  return html`
    <polyline points=${outline(line)} /><polyline points=${outline(line)} />
    <path d="M10 0l-62-34v68z" transform="translate(${drawn(end)}) rotate(${bearing(before, end)})" />
  `;
}

/** @param {{table: live.Table<tabletop.View>}} props */
export function Suggestion({ table }) {
  const { game } = table.view;
  const args = /** @type {Args} */ (table.suggestion?.args ?? {});
  const [first, ...group] = args.models ?? [];
  const [march] = useAnswer(table, first && args.to && { model: first, group, to: args.to });
  if (!table.suggestion) return null;

  const [model, target] = [args.model, args.target].map((id) => game.models[id ?? 0]);
  const fighters = game.fights[args.fight ?? -1]?.models ?? [];
  const named = [args.model, args.target, args.thrown, ...(args.models ?? []), ...fighters];
  const looksAt = model && args.angle !== undefined && along(model.at, args.angle, 2.5);
  const end = args.to ?? args.towards ?? target?.at ?? looksAt;
  const way = args.path ?? (end ? [end] : []);
  /** @type {Point[][]} */
  const lines = model && way.length ? [[model.at, ...way]] : Object.values(march?.lines ?? {});
  /** @type {(at: Point, radius: number) => unknown} */
  const ring = (at, radius) =>
    html`<g transform="translate(${drawn(at)})"><circle r=${INCH * radius} /><circle r=${INCH * radius} /></g>`;
  return html`
    <g class="suggestion">
      ${Object.values(game.models)
        .filter((one) => named.includes(one.id))
        .map((one) => ring(one.at, radiusOf(game, one) + 0.16))}
      ${model && (args.path || args.to) && ring(way[way.length - 1], radiusOf(game, model))}
      ${lines.map((line) => html`<${Arrow} line=${line} />`)}
    </g>
  `;
}
