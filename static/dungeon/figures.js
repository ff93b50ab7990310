// A party is known by a colour and a shape, which follow its earliest member.
import { Die, DieFace, Icon, iconUrl } from "../live/parts.js";
import { classes, fill, gettext, html, ngettext } from "../live/ui.js";

const COLOURS = ["#ffd166", "#7fd4ff", "#ff9fb8", "#a5ec8c", "#d3b3ff", "#ffb077", "#f4f0e6"];
const SHAPES = [
  "M50 4a46 46 0 1 0 .01 0z",
  "M18 8h64q10 0 10 10v64q0 10-10 10H18Q8 92 8 82V18Q8 8 18 8z",
  "M50-6l56 56-56 56L-6 50z",
  "M8 6h84v44q0 34-42 50Q8 84 8 50z",
  "M26 6h48l26 44-26 44H26L0 50z",
  "M50-2l50 38-19 60H19L0 36z",
];

export const hitsInWords = (count) => fill(ngettext("%(count)s hit", "%(count)s hits", count), { count });

export function Token({ party, figure, withDie }) {
  const mark = party.figures[0].seat - 1;
  return html`
    <path class="token-base" d=${SHAPES[mark % SHAPES.length]} fill=${COLOURS[mark % COLOURS.length]} />
    <use href=${iconUrl(figure.icon)} x="18" y="16" width="64" height="64" color="#17121f" />
    ${withDie && html`<g transform="translate(58 58) scale(0.5)"><${DieFace} face=${figure.hits} /></g>`}
  `;
}

const Marks = ({ figure }) => html`
  ${figure.armour > 0 && html`<span title=${gettext("Armour")}><${Icon} name="breastplate" />${figure.armour}</span>`}
  ${figure.poisoned && html`<span class="bad"><${Icon} name="poison-bottle" />${gettext("poisoned")}</span>`}
  ${!figure.armed && html`<span>${gettext("unarmed")}</span>`}
  ${figure.captives.length > 0 && html`<span title=${gettext("Captives")}><${Icon} name="manacles" />${figure.captives.length}</span>`}
  ${figure.loads.map((load) => html`<span title=${load.card.name}><${Icon} name=${load.card.icon} />${load.units ?? 1}</span>`)}
`;

export const FigureRow = ({ party, figure }) => html`
  <div class="figure">
    <svg class="portrait" viewBox="-8 -8 116 116" aria-hidden="true"><${Token} party=${party} figure=${figure} /></svg>
    <div class="who">
      <strong>${figure.name}</strong>
      <small>
        <span>${figure.calling}${figure.bot && `, ${gettext("bot")}`}</span>
        ${party.figures.length > 1 && party.decider === figure.seat && html`<span title=${gettext("Leads the party")}><${Icon} name="crown" /></span>`}
        <${Marks} figure=${figure} />
      </small>
    </div>
    <${Die} key=${figure.hits} face=${figure.hits} kind="hits" label=${hitsInWords(figure.hits)} />
  </div>
`;

export const PartyCard = ({ party, game, children }) => html`
  <section class=${classes("party", game.turn_of === party.id && "to-move")} aria-label=${party.name}>
    ${children ?? party.figures.map((figure) => html`<${FigureRow} key=${figure.seat} party=${party} figure=${figure} />`)}
    ${party.stuck && html`<p class="bad">${gettext("Stuck in a dead end!")}</p>`}
    ${party.practice && html`<p class="muted">${gettext("Practice: pays nothing")}</p>`}
    ${party.gathering && party.figures.length < 3 && html`<p class="muted">${gettext("Gathering: others can join")}</p>`}
  </section>
`;
