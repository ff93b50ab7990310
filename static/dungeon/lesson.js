import { Icon } from "../live/parts.js";
import { gettext, html, page } from "../live/ui.js";
import { Legend } from "./screen.js";

const steps = () => [
  ["lantern-flame", gettext("Explore"), gettext("On your turn, tap a lit tile. Your party steps onto it, and everyone draws a card.")],
  ["crossed-swords", gettext("Fight"), gettext("Your die against the monster’s: the higher total lands, and a tie misses. After a round you may retreat.")],
  ["hearts", gettext("Stay alive"), gettext("Your die face shows your hits. At 0 you lose all that you carry, and need the master’s healing.")],
  ["two-coins", gettext("Cash in"), gettext("Money and gems can go to the master at once. Tap any card in your pack to use or give it.")],
  ["exit-door", gettext("Get out"), gettext("Roll to travel over known tiles. The dotted line leads to an entrance: leave there with your haul.")],
];

export const Lesson = ({ legend }) => html`
  <ol class="lesson">
    ${steps().map(([icon, title, text]) => html`<li><${Icon} name=${icon} /><p><strong>${title}</strong> ${text}</p></li>`)}
  </ol>
  <details class="legend"><summary>${gettext("What the tiles mean")}</summary><${Legend} legend=${legend} /></details>
  <a class="button" href=${page.dataset.rules} target="_blank"><${Icon} name="book-cover" />${gettext("The full rules")}</a>
`;
