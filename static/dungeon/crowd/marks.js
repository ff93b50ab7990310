// What stands for a party wherever it is named: its mark, its lantern and its foes.
import { Icon } from "../../live/parts.js";
import { colourOf } from "../../live/tokens.js";
import { classes, html } from "../../live/ui.js";
import { isLow } from "../cavern/light.js";
import { lightInWords, Token } from "../figures.js";
import { leaderOf } from "../placing.js";

/** @typedef {import("../scenes.js").Party} Party */

/** @param {Party} party */
export const markOf = (party) => party.figures[0].seat - 1;

/** @param {Party} party */
export const inColourOf = (party) => ({ "--party": colourOf(markOf(party)) });

/** @param {{party: Party, figure?: Party["figures"][number]}} props */
export const Mark = ({ party, figure = leaderOf(party) }) => html`
  <svg class="portrait" viewBox="-8 -8 116 116" aria-hidden="true"><${Token} party=${party} figure=${figure} /></svg>
`;

/** @param {{party: Party, full: number}} props */
export const Light = ({ party: { lantern }, full }) =>
  lantern !== null &&
  html`
    <span class=${classes("light-left", isLow(lantern, full) && "bad")} role="img" aria-label=${lightInWords(lantern)}>
      <${Icon} name="lantern-flame" />${lantern}
    </span>
  `;
