// Rosters, the round's phases, the optional rules, and who has won.
import { Fitted } from "../live/fitted.js";
import { Verdict, isPractice } from "../live/lobby.js";
import { Icon } from "../live/parts.js";
import { Stakes } from "../live/screen.js";
import { classes, fill, gettext, html, ngettext, pgettext } from "../live/ui.js";
import { Emblem } from "./figures/figure.js";
import { Portrait, nameOf, profileOf, statesOf } from "./models.js";
import { Tally, howTheGoalDecided } from "./result/tally.js";

const BANNERS = { good: "sun", evil: "evil-eyes" };

export const troopsOf = (game, side) => Object.values(game.models).filter((model) => model.side === side);
export const Banner = ({ side }) => side && html`<${Emblem} side=${side} icon=${BANNERS[side]} />`;

export function Phases({ game }) {
  const phases = { priority: gettext("Priority"), move: pgettext("phase", "Move"), shoot: pgettext("phase", "Shoot"), fight: pgettext("phase", "Fight") };
  const now = game.playing && (game.phase === "turn" ? "move" : game.phase);
  return html`
    <ol class="phases">
      <li class=${classes(game.is_last_round && "last-round")}>${game.is_last_round ? gettext("Last round") : fill(gettext("Round %(round)s of %(last_round)s"), game)}</li>
      ${Object.entries(phases).map(([phase, name]) => html`<li aria-current=${phase === now ? "step" : undefined} data-phase=${phase}>${name}</li>`)}
    </ol>
  `;
}

const pointsOf = ({ stats }) => ["wounds", "might", "will", "fate"].filter((name) => stats[name] > (name === "wounds" ? 1 : 0));

export function Points({ game, model }) {
  const names = { wounds: gettext("Wounds"), might: gettext("Might"), will: gettext("Will"), fate: gettext("Fate") };
  return pointsOf(profileOf(game, model)).map((name) => html`<span class="points" data-points=${name}>${names[name]} <b>${model[name] ?? 0}</b></span>`);
}

export const ModelRow = ({ game, model, onTap }) => html`
  <${onTap ? "button" : "div"} class=${classes("figure model-row", pointsOf(profileOf(game, model)).length > 0 && "with-points", game.subjects.length < 5 && game.subjects.includes(model.id) && "subject")} data-row=${model.id} onClick=${onTap && (() => onTap(model))}>
    <${Portrait} profile=${profileOf(game, model)} prone=${model.prone} />
    <span class="who"><strong><${Fitted} words=${nameOf(game, model)} /></strong><small><${Points} game=${game} model=${model} />${statesOf(model).join(", ")}</small></span>
  <//>
`;

function scoreInWords(game, army) {
  if (game.refereed || game.scenario.goal === "slay" || !game.round) return null;
  return fill(game.scenario.goal === "hold" ? gettext("At the banner: %(score)s") : gettext("Through: %(score)s"), army);
}

export const Army = ({ game, army, children }) => html`
  <section class=${classes("party army", game.waiting_for.includes(army.seat) && "to-move")} aria-label=${army.name}>
    <div class="figure">
      <${Banner} side=${army.side} />
      <div class="who"><strong>${army.name}</strong><small>${[army.warband, army.bot && gettext("bot")].filter(Boolean).join(", ")}</small></div>
    </div>
    ${army.side &&
    html`
      <p class="strength">
        <span>${fill(ngettext("%(left)s of %(size)s model", "%(left)s of %(size)s models", army.size), { left: army.size - army.lost.length, size: army.size })}</span>
        <span class=${army.broken ? "bad" : "muted"}>
          ${army.broken ? gettext("Broken") : fill(ngettext("Breaks with %(more)s more loss", "Breaks with %(more)s more losses", army.until_broken + 1), { more: army.until_broken + 1 })}
        </span>
        ${army.side === game.priority && html`<strong class="has-priority"><${Icon} name="flying-flag" /> ${gettext("Priority")}</strong>`}
        ${scoreInWords(game, army) && html`<strong>${scoreInWords(game, army)}</strong>`}
        ${army.to_remove > 0 && html`<strong>${fill(gettext("Still to remove: %(to_remove)s"), army)}</strong>`}
      </p>
    `}
    ${children}
  </section>
`;

export const Roster = ({ game, army, onTap }) => html`
  <${Army} game=${game} army=${army}>
    <div class="model-rows">${troopsOf(game, army.side).map((model) => html`<${ModelRow} key=${model.id} game=${game} model=${model} onTap=${onTap} />`)}</div>
  <//>
`;

export const Options = ({ game, explained }) => html`
  <ul class=${classes("optional-rules", explained && "explained")} aria-label=${gettext("Optional rules")}>
    ${game.options.map(
      (option) => html`
        <li class=${classes(!option.on && "off")} data-option=${option.key}>
          <${Icon} name=${option.icon} /><span><strong>${option.name}</strong> ${!option.on ? gettext("(off)") : explained && option.line}</span>
        </li>
      `,
    )}
  </ul>
`;

export const Weather = ({ table }) => html`<p class="weather"><span>${table.view.game.scenario.name}</span><${Stakes} facts=${table.view.table} practice=${isPractice(table.view)} /></p>`;

export const Goal = ({ game }) => html`<p class="goal"><${Icon} name="laurels" />${game.scenario.goal_line}</p>`;

export function Outcome({ table }) {
  const { result, armies } = table.view.game;
  const winner = armies.find((army) => army.seat === result.winner);
  const loser = armies.find((army) => army !== winner);
  const endings = { quarter: gettext("A side is down to a quarter."), rounds: gettext("The last round is over."), master: gettext("The master has ended the battle."), conceded: loser && fill(gettext("%(name)s has conceded."), loser) };
  const grounds = winner && { goal: howTheGoalDecided(table.view.game, winner, loser), points: fill(gettext("Points removed decide it: %(won)s to %(lost)s."), { won: winner.points_removed, lost: loser.points_removed }) };
  const reason = [endings[result.how], grounds?.[result.decided_by]].filter(Boolean).join(" ");
  return html`<${Verdict} table=${table} winner=${winner} portrait=${html`<${Banner} side=${winner?.side} />`} reason=${reason}><${Tally} game=${table.view.game} /><//>`;
}
