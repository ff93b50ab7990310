// A party's colour and shape follow its earliest member.
import { Die, DieFace, Icon, iconUrl } from "../live/parts.js";
import { TokenBase } from "../live/tokens.js";
import { classes, fill, gettext, html, ngettext } from "../live/ui.js";

export const hitsInWords = (count) => fill(ngettext("%(count)s hit", "%(count)s hits", count), { count });

export const lightInWords = (count) => fill(ngettext("Light for %(count)s encounter", "Light for %(count)s encounters", count), { count });

export function Token({ party, figure, withDie }) {
  return html`
    <${TokenBase} mark=${party.figures[0].seat - 1} />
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
    ${game.refereed && html`<p class="muted stands-on"><${Icon} name="footsteps" /> ${game.legend[party.terrain].name}</p>`}
    ${party.lantern !== null && html`<p class="muted lantern-line"><${Icon} name="lantern-flame" />${lightInWords(party.lantern)}</p>`}
    ${party.stuck && html`<p class="bad">${gettext("Stuck in a dead end!")}</p>`}
    ${party.practice && html`<p class="muted">${gettext("Practice: pays nothing")}</p>`}
    ${party.gathering && html`<p class="muted">${gettext("Gathering: others can join")}</p>`}
  </section>
`;
