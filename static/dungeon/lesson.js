import { LessonSheet } from "../live/phone.js";
import { fill, gettext, html, ngettext } from "../live/ui.js";
import { Legend } from "./facts.js";

function moneyStep(game, practice) {
  if (game.keep_money)
    return practice
      ? gettext("Money and gems can be cashed at once, though practice pays nothing. Tap any card in your pack to use or give it.")
      : gettext("Money and gems can go to the master at once. Tap any card in your pack to use or give it.");
  return practice
    ? gettext("Money and gems are counted at once, though practice pays nothing. Tap any card in your pack to use or give it.")
    : gettext("Money and gems go straight to the master’s desk. Tap any card in your pack to use or give it.");
}

const steps = (game, { practice, real_dice }) => [
  ["lantern-flame", gettext("Explore"), game.refereed
    ? gettext("Turn up a real tile, and tap what it shows. Everyone draws a card: scan it or type its number. Undo takes back a slip.")
    : game.in_turns
    ? gettext("On your turn, tap a lit tile. Your party steps onto it, and everyone draws a card.")
    : gettext("All parties play at once. Tap a lit tile: your party steps onto it, and everyone draws a card.")],
  ["crossed-swords", gettext("Fight"), real_dice
    ? gettext("Your die against the monster’s: the higher total lands, and a tie misses. After a round you may retreat.")
    : gettext("One tap plays your round. The higher total lands, and a tie misses. Between rounds, use a card or retreat.")],
  ["hearts", gettext("Stay alive"), gettext("Your die face shows your hits. At 0 you lose all that you carry, and need the master’s healing.")],
  ["two-coins", gettext("Cash in"), moneyStep(game, practice)],
  ["exit-door", gettext("Get out"), [
    game.lantern > 0 && fill(ngettext("Your lantern lasts for %(lantern)s encounter.", "Your lantern lasts for %(lantern)s encounters.", game.lantern), game),
    game.refereed ? gettext("Roll to travel over known tiles, and leave at an entrance with your haul. If you are stuck, say so in the menu.") : gettext("Roll to travel over known tiles. The dotted line leads to an entrance: leave there with your haul."),
  ].filter(Boolean).join(" ")],
];

export const Lesson = ({ view, onClose }) => html`
  <${LessonSheet} steps=${steps(view.game, view.table)} onClose=${onClose}>
    <details class="legend"><summary>${gettext("What the tiles mean")}</summary><${Legend} legend=${view.game.legend} /></details>
  <//>
`;
