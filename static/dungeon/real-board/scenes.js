// What takes the board's place on the table screen and the console: each party's tile and fight.
import { html } from "../../live/ui.js";
import { Large } from "../crowd/show.js";
import { TerrainKey } from "../facts.js";
import { scenesToShow } from "./shown.js";
import { Tasks } from "./tasks.js";

/** @typedef {import("../scenes.js").Game} Game */
/** @typedef {import("../scenes.js").Story} Story */

/** @param {{story: Story, game: Game}} props */
export function Scenes({ story, game }) {
  const shown = scenesToShow(story, game);
  return html`
    <div class="real-scenes" data-count=${shown.length}>
      ${shown.map(({ party, scene }) => {
        const terrain = scene.terrain ?? party.terrain;
        return html`
          <${Large} key=${party.id} scene=${{ ...scene, terrain }} party=${party} game=${game}>
            ${!scene.cards.length && html`<${TerrainKey} terrain=${terrain} legend=${game.legend} />`}
            <${Tasks} tasks=${scene.tasks} />
          <//>
        `;
      })}
    </div>
  `;
}

/** @param {{game: Game}} props */
export const Lying = ({ game }) =>
  game.lying.length > 0 &&
  html`
    <h3>${gettext("Resources on the ground")}</h3>
    <ul>
      ${game.lying.flatMap(({ terrain, loads = [] }) => loads.map(({ card, units = 1 }) => html`<li>${card.name} × ${units} (${game.legend[terrain].name})</li>`))}
    </ul>
  `;
