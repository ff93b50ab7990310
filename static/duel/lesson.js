import { LessonSheet } from "../live/phone.js";
import { gettext, html } from "../live/ui.js";
import { Crest } from "./cards.js";

export const steps = () => [
  ["chess-king", gettext("Kill the King"), gettext("Break the walls, clear his realm and castle of guards, and strike him from inside.")],
  ["two-coins", gettext("Play cards"), gettext("Each turn you may play one creature for credits, and one spell for experience.")],
  ["boots", gettext("March"), gettext("Each creature may move one field and attack once, in either order. Tap it to see how.")],
  ["crossed-swords", gettext("Attack"), gettext("A creature’s credits are both its blow and its life. Defeating one earns experience.")],
  ["round-star", gettext("Keep one colour"), gettext("Creatures have +1 while all of yours are one colour, or in a realm of their own.")],
];

export const Lesson = ({ game, onClose }) => html`
  <${LessonSheet} steps=${steps()} onClose=${onClose}>
    <details class="legend">
      <summary>${gettext("The realms")}</summary>
      ${Object.values(game.realms).map(
        (realm) => html`<div class="key"><${Crest} realm=${realm} /><p><strong>${realm.name}</strong> ${realm.hazard_line} ${realm.lines.join(", ")}</p></div>`,
      )}
    </details>
  <//>
`;
