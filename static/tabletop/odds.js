// The chance of each roll before it is made, and each roll beside the number that it needed.
import { since, useDelays } from "../live/beats.js";
import { memo } from "../live/memo.js";
import { Die, Icon } from "../live/parts.js";
import { classes, fill, gettext, html } from "../live/ui.js";
import { kindOfDie } from "./dice.js";
import { withoutUndone } from "./undone.js";

const FIRST_DICE = ["priority_die", "fight_dice"];
const ROLLS = ["rolled", "might", "clashed", "clash_might", "tied", "priority", "priority_tied", ...FIRST_DICE];
const OUTCOMES = ["slain", "fled", "wounded", "caught", "struck", "landed", "fell", "balked", "helped_up", "broken", "fight_won", "trapped", "held", "mended", "strayed", "glanced", "too_tough", "again", "fizzled", "resisted", "disagreed", "answers_differ", "goal_decided", "table.undone"];
const POSTURES = ["prone", "stood_up", "stepped_over", "crossed", "goes_on"];
const DEEDS = ["shot", "cast", "picked_up", "crept_up", "thrown"];
const MOVES = ["moved", "charged"];
const FOUGHT_OUT = ["goal", "quarter", "rounds"];
const SHOWN = [...ROLLS, ...OUTCOMES, ...POSTURES, ...DEEDS];
// A longer fraction tells a player nothing.
const GREATEST_DENOMINATOR = 6 ** 4;

function Chance({ odds: { need, chance, percent } }) {
  if (need.endsWith("″")) return null;
  if (chance === "1") return html`<span class="chance"><b>${gettext("certain")}</b></span>`;
  return html`<span class="chance"><b>${percent}%</b></span> <span class="chance"><small>${Number(chance.split("/")[1]) <= GREATEST_DENOMINATOR && chance}</small></span>`;
}

// A shot's odds depend on answers that only the shooter's form knows yet.
export const settledOdds = (game) => (game.stage === "shot_facts" ? [] : game.odds);

export const OddsList = ({ odds }) =>
  odds?.length > 0 &&
  html`
    <ul class="odds">
      ${odds.map((one) => html`<li><span>${one.label}</span> <b>${one.need}</b> <${Chance} odds=${one} /></li>`)}
    </ul>
  `;

const Dice = ({ faces, side, children }) => html`<span class="dice">${faces.map((face) => html`<${Die} face=${face} kind=${kindOfDie(side)} />`)}${children}</span>`;

function Priority({ data }) {
  const verdict = { good: gettext("Good goes first"), evil: gettext("Evil goes first") }[data.side] ?? gettext("A tie: roll again");
  return html`<${Dice} faces=${data.sides[0]} side="good" /><span class="what centred"><small>${gettext("Priority")}</small> ${verdict}</span><${Dice} faces=${data.sides[1]} side="evil" />`;
}

function Clash({ code, data }) {
  const side = (nth) => html`
    <span class="side">
      <small>${data.names[nth].join(", ")}</small>
      <${Dice} faces=${data.sides[nth]} side=${nth ? "evil" : "good"}><small>${fill(gettext("Fight %(fight)s"), { fight: data.fights[nth] })}</small><//>
    </span>
  `;
  return html`${side(0)}<${Icon} name=${code === "clash_might" ? "biceps" : "crossed-swords"} />${side(1)}`;
}

const Roll = memo(({ event: { code, data, text } }) => {
  if (data.sides) return html`<${data.fights ? Clash : Priority} code=${code} data=${data} />`;
  if (!data.why) return data.dice ? html`<${Dice} faces=${data.dice} side=${data.side} /><span>${text}</span>` : html`<span>${text} ${data.effect && html`<small class="effect">${data.effect}</small>`}</span>`;
  const isADistance = data.why === "distance";
  return html`
    <span class="what"><small>${data.name}</small> ${data.label}${code === "might" && html` <${Icon} name="biceps" />`}</span>
    <${Dice} faces=${data.dice} side=${data.side} />
    <span class=${classes("needed", !isADistance && (data.passed ? "good" : "bad"))}>
      <b>${data.need}</b>${!isADistance && html`<${Icon} name=${data.passed ? "check-mark" : "cancel"} /><small>${data.percent}%</small>`}
    </span>
  `;
});

// One side's dice give way to the line that has both sides'.
const withoutRepeats = (shown) => shown.filter((event, nth) => !FIRST_DICE.includes(event.code) || !shown.slice(nth + 1).some(({ code }) => ROLLS.includes(code)));

// What has been rolled since a model last moved, under this round's priority for as long as models move.
// On a phone only its own side's moves count, so that a quick opponent wipes nothing away.
// Once a battle has been fought to its end, they are those of its last round.
export function latestRolls({ events: all, view: { game } }, most, codes = SHOWN) {
  const events = withoutRepeats(withoutUndone(all, SHOWN));
  if (game.result) {
    const lastRound = FOUGHT_OUT.includes(game.result.how) ? since(events, ["began", "priority", "table.rewound"]) : [];
    return lastRound.filter((event) => codes.includes(event.code)).slice(-most);
  }
  const recent = since(events, ["began", "table.rewound"]);
  const isACurtain = ({ code, data }) => MOVES.includes(code) && !data.follows && (!game.my_side || game.models[data.id]?.side === game.my_side);
  const rolls = recent.slice(recent.findLastIndex(isACurtain) + 1).filter((event) => codes.includes(event.code)).slice(-most);
  const priority = game.phase === "move" && rolls.length < most && recent.findLast((event) => event.code === "priority");
  return priority && !rolls.includes(priority) ? [priority, ...rolls] : rolls;
}

// The list comes and goes as a player aims, and a die should tumble only once.
const firstShown = new WeakMap();
const MILLISECONDS_NEW = 3800;

// The events that have only just come, and the delay after which each is shown.
export function useRollDelays(table) {
  const now = performance.now();
  for (const event of table.events) if (!firstShown.has(event)) firstShown.set(event, now);
  const news = table.events.filter((event) => event.fresh && now - firstShown.get(event) < MILLISECONDS_NEW);
  return [news, useDelays(news, SHOWN)];
}

export function Rolls({ table, most, onlyDice }) {
  const [news, delayOf] = useRollDelays(table);
  return html`
    <ol class="rolls">
      ${latestRolls(table, most, onlyDice ? ROLLS : SHOWN).map(
        (event) => html`<li key=${event.n} class=${classes(ROLLS.includes(event.code) ? "roll" : "outcome", news.includes(event) && "fresh")} data-code=${event.code} style=${delayOf(event)}><${Roll} event=${event} /></li>`,
      )}
    </ol>
  `;
}
