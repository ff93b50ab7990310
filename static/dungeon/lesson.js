import { LessonSheet } from "../live/phone.js";
import { gettext, html } from "../live/ui.js";
import { Legend } from "./screen.js";

const steps = (practice) => [
  ["lantern-flame", gettext("Explore"), gettext("On your turn, tap a lit tile. Your party steps onto it, and everyone draws a card.")],
  ["crossed-swords", gettext("Fight"), gettext("Your die against the monster’s: the higher total lands, and a tie misses. After a round you may retreat.")],
  ["hearts", gettext("Stay alive"), gettext("Your die face shows your hits. At 0 you lose all that you carry, and need the master’s healing.")],
  ["two-coins", gettext("Cash in"), practice
    ? gettext("Money and gems can be cashed at once, though practice pays nothing. Tap any card in your pack to use or give it.")
    : gettext("Money and gems can go to the master at once. Tap any card in your pack to use or give it.")],
  ["exit-door", gettext("Get out"), gettext("Roll to travel over known tiles. The dotted line leads to an entrance: leave there with your haul.")],
];

export const Lesson = ({ legend, practice, onClose }) => html`
  <${LessonSheet} steps=${steps(practice)} onClose=${onClose}>
    <details class="legend"><summary>${gettext("What the tiles mean")}</summary><${Legend} legend=${legend} /></details>
  <//>
`;
