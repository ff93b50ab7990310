// What the players must now do with the real tiles and figures.
import { Icon } from "../../live/parts.js";
import { html } from "../../live/ui.js";

/** @param {{tasks: import("../scenes.js").Told[]}} props */
export const Tasks = ({ tasks }) =>
  tasks.map(
    ({ n, text }) => html`<p key=${n} class="board-task"><${Icon} name="open-palm" />${text}</p>`,
  );
