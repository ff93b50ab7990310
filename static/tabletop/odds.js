// The chance of each roll before it is made, and each roll beside the number that it needed.
import { since, useDelays } from "../live/beats.js";
import { Die, Icon } from "../live/parts.js";
import { classes, fill, gettext, html } from "../live/ui.js";

const ROLLS = ["rolled", "might", "clashed", "clash_might", "tied", "priority", "priority_tied"];
const OUTCOMES = ["slain", "fled", "wounded", "caught", "struck", "landed", "fell", "balked", "helped_up", "broken", "fight_won", "trapped", "held", "mended", "strayed", "glanced", "too_tough"];
const DEEDS = ["shot", "cast", "picked_up", "crept_up", "thrown"];
const CURTAINS = ["began", "moved", "charged", "table.rewound"];
const SHOWN = [...ROLLS, ...OUTCOMES, ...DEEDS];

export const OddsList = ({ odds }) =>
  odds?.length > 0 &&
  html`
    <ul class="odds">
      ${odds.map((one) => html`<li><span>${one.label}</span> <b>${one.need}</b> <span class="chance"><b>${one.percent}%</b> <small>${one.chance.includes("/") && one.chance}</small></span></li>`)}
    </ul>
  `;

const Dice = ({ faces, evil }) => html`<span class="dice">${faces.map((face) => html`<${Die} face=${face} kind=${evil && "theirs"} />`)}</span>`;

function Roll({ event: { code, data, text } }) {
  if (data.sides) {
    const names = data.names?.map((side) => side.join(", ")) ?? [gettext("Good"), gettext("Evil")];
    const side = (nth) => html`<span class="side"><small>${names[nth]}${data.fights && ` (${fill(gettext("Fight %(fight)s"), { fight: data.fights[nth] })})`}</small><${Dice} faces=${data.sides[nth]} evil=${nth} /></span>`;
    return html`${side(0)}<${Icon} name=${data.fights ? (code === "clash_might" ? "biceps" : "crossed-swords") : "flying-flag"} />${side(1)}`;
  }
  if (!data.why) return data.dice ? html`<${Dice} faces=${data.dice} /><span>${text}</span>` : html`<span>${text}</span>`;
  const isADistance = data.why === "distance";
  return html`
    <span class="what"><small>${data.name}</small> ${data.label}${code === "might" && html` <${Icon} name="biceps" />`}</span>
    <${Dice} faces=${data.dice} />
    <span class=${classes("needed", !isADistance && (data.passed ? "good" : "bad"))}>
      <b>${data.need}</b>${!isADistance && html`<${Icon} name=${data.passed ? "check-mark" : "cancel"} /><small>${data.percent}%</small>`}
    </span>
  `;
}

export const latestRolls = (events, most) => since(events, CURTAINS).filter((event) => SHOWN.includes(event.code)).slice(-most);

export function Rolls({ events, most }) {
  const delayOf = useDelays(events, SHOWN);
  return html`
    <ol class="rolls">
      ${latestRolls(events, most).map(
        (event) => html`<li key=${event.n} class=${classes(ROLLS.includes(event.code) ? "roll" : "outcome", event.fresh && "fresh")} data-code=${event.code} style=${delayOf(event)}><${Roll} event=${event} /></li>`,
      )}
    </ol>
  `;
}
