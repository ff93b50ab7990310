// What the phone, the table screen and the console all say about the table and its terrains.
import { Countdown, Icon } from "../live/parts.js";
import { Stakes } from "../live/screen.js";
import { fill, html } from "../live/ui.js";
import { Swatch } from "./terrain.js";

/** @typedef {import("./scenes.js").Game["legend"]} Terrains */

export const TOO_SMALL_TO_LOG = ["travelled", "foe_hurt", "arrived"];

/** @param {{table: import("./scenes.js").Table}} props */
export function Weather({ table }) {
  const { game, table: facts } = table.view;
  return html`
    <p class="weather">
      <span>${fill(gettext("Cycle %(cycle)s, layer %(layer)s"), game)}</span>
      ${game.cycle_ends && !table.past && html`<span><${Icon} name="hourglass" /><${Countdown} until=${game.cycle_ends} table=${table} /></span>`}
      ${game.silence && html`<strong class="bad"><${Icon} name="spider-alt" />${gettext("Lolth is silent")}</strong>`}
      <${Stakes} facts=${facts} />
    </p>
  `;
}

/** @param {{terrain: keyof Terrains, legend: Terrains}} props */
export const TerrainKey = ({ terrain, legend }) => html`
  <div class="key"><${Swatch} terrain=${terrain} /><p><strong>${legend[terrain].name}</strong> ${legend[terrain].hint}</p></div>
`;

/** @param {{legend: Terrains}} props */
export const Legend = ({ legend }) =>
  Object.keys(legend).map((terrain) => html`<${TerrainKey} terrain=${terrain} legend=${legend} />`);
