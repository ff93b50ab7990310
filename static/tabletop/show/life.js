// What moves on the table screen's field. Each is a small element of its own over the drawing,
// of which only the place or the opacity changes, so the field itself is not drawn again.
import { classes, html } from "../../live/ui.js";
import { apart, INCH } from "../lengths.js";
import { firesOf, squared } from "../painting/pieces.js";
import { holderOf } from "../result/banner.js";

// Of each kind, however much terrain there is.
const MOST_MOVING = 6;
// In inches, from the foot of the banner to the middle of its flag.
const FLAG = [0.75, -1.8];

/** @type {(point: number[]) => {left: number, top: number}} */
const at = (point) => ({ left: INCH * point[0], top: INCH * point[1] });

/** @param {{piece: tabletop.views.faces.TerrainFace}} props */
function Mist({ piece: { x, y, width, depth, angle, look } }) {
  const box = { width: INCH * width, height: INCH * depth };
  const transform = `translate(-50%, -50%) rotate(${angle}deg)`;
  return html`<div class="mist over-${look}" style=${{ ...at([x, y]), ...box, transform }}><div /></div>`;
}

/** @param {{game: tabletop.View["game"], foot: number[]}} props */
function Flag({ game, foot }) {
  /** @type {[number, number]} */
  const middle = [foot[0] + FLAG[0], foot[1] + FLAG[1]];
  const hidesAModel = Object.values(game.models).some(
    (model) => apart(model.at, middle) < 0.7 + game.profiles[model.profile].base / 2,
  );
  return html`
    <div class=${classes("waving", hidesAModel && "faint")} data-side=${holderOf(game)} style=${at(foot)}><div><div><div><div /></div></div></div></div>
  `;
}

/** @param {{game: tabletop.View["game"], transform: string}} props */
export function Life({ game, transform }) {
  const { terrain, objective } = game.scenario;
  const misty = terrain.filter(({ look }) => ["chasm", "marsh"].includes(look)).map(squared);
  return html`
    <div class="life" style=${{ transform }} aria-hidden="true">
      ${misty.slice(0, MOST_MOVING).map((piece) => html`<${Mist} piece=${piece} />`)}
      ${firesOf(terrain)
        .slice(0, MOST_MOVING)
        .map(
          (fire, nth) =>
            html`<div class="fire" style=${{ ...at(fire), animationDelay: `${-0.4 * nth}s` }} />`,
        )}
      ${objective && html`<${Flag} game=${game} foot=${objective} />`}
    </div>
  `;
}
