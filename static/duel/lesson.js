import { Icon } from "../live/parts.js";
import { LessonSheet } from "../live/phone.js";
import { fill, gettext, html } from "../live/ui.js";
import { Crest } from "./cards.js";

export const steps = () => [
  ["chess-king", gettext("Kill the King"), gettext("Break the walls, clear his realm and castle of guards, and strike him from inside.")],
  ["two-coins", gettext("Play cards"), gettext("Credit cards that you draw become your credits. Each turn, play one creature for credits and one spell for experience.")],
  ["boots", gettext("March"), gettext("Each creature may move one field and attack once, in either order. Tap it to see how.")],
  ["crossed-swords", gettext("Attack"), gettext("A creature’s credits are both its attack and its health. Defeating one earns experience.")],
  ["round-star", gettext("Keep one colour"), gettext("Creatures have +1 while all of yours are one colour, or in a realm of their own.")],
];

const deeds = ({ legend, credit_price: price }) => [
  price > 0 && ["round-star", gettext("Buy credits"), fill(gettext("For a creature of %(costly)s or more, %(price)s experience buys a missing credit."), { ...legend, price })],
  ["healing", gettext("Heal"), fill(gettext("Pay credits to give a creature back those that it has lost. Each can be healed %(healings)s times."), legend)],
  ["sacrificial-dagger", gettext("Sacrifice"), fill(gettext("Give up credits of one of your creatures, for %(gain)s experience each."), legend)],
  ["pyre", gettext("Immolate"), fill(gettext("Discard a creature from your hand, to get back as many lost credits as it costs. It counts as the turn’s sacrifice, and works %(immolations)s times in a duel."), legend)],
];

const badges = () => [
  ["two-coins", gettext("3+1"), gettext("Three credits of its own, and a bonus credit.")],
  ["magic-shield", gettext("Sheltered"), gettext("It is safe from attack until its owner’s next turn.")],
  ["vine-whip", gettext("Snared"), gettext("It can neither move nor attack in its next turn.")],
  ["compass", gettext("Guided"), gettext("It ignores hazards in this turn.")],
  ["bestial-fangs", gettext("Furious"), gettext("It attacks stronger in this turn.")],
  ["death-skull", gettext("Doomed"), gettext("The move that you have selected would kill it.")],
];

const Fold = ({ title, keys }) => html`
  <details class="legend">
    <summary>${title}</summary>
    ${keys.map(([icon, name, text]) => html`<div class="key"><${Icon} name=${icon} /><p><strong>${name}</strong> ${text}</p></div>`)}
  </details>
`;

export const Lesson = ({ game, onClose }) => html`
  <${LessonSheet} steps=${steps()} onClose=${onClose}>
    <details class="legend">
      <summary>${gettext("The realms")}</summary>
      ${Object.values(game.realms).map(
        (realm) => html`<div class="key"><${Crest} realm=${realm} /><p><strong>${realm.name}</strong> ${realm.hazard_line} ${realm.lines.join(", ")}</p></div>`,
      )}
    </details>
    <${Fold} title=${gettext("Credits and experience")} keys=${deeds(game).filter(Boolean)} />
    <${Fold} title=${gettext("The badges on a creature")} keys=${badges()} />
  <//>
`;
