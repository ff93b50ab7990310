// What a phone tells of the latest moves: for a moment over the fields, and then in the dock.
import { Die, Sheet } from "../live/parts.js";
import { gettext, html } from "../live/ui.js";
import { Card } from "./cards.js";
import { useBriefly } from "./motion.js";
import { CURTAINS, SCENES, TOO_SMALL_TO_LOG } from "./stage.js";

const FLASH_SHOWS = 3000;
const BOOKKEEPING = [...TOO_SMALL_TO_LOG, "turn", "drew", "draws", "banked", "reshuffled"];
const DEEDS = [...SCENES, "starts", "bought", "moved", "healed", "sacrificed", "rebuilt", "defeated", "perished", "faded", "walls_fell", "king_hurt", "supplies_low", "nothing_left"];
const OUTCOMES = ["defeated", "walls_fell", "king_hurt"];

const isRoll = (event) => "die" in event.data;

// From the start of the turn before this one. Each is marked if it came in somebody else's turn.
function lately({ events, view }) {
  const duel = events.slice(events.findLastIndex((event) => event.code === "began") + 1);
  const from = duel.filter((event) => event.code === "turn").at(-2);
  // The log that a page is sent may begin in the middle of a turn.
  let mover = duel.some((event) => event.code === "turn") ? null : view.game.sides[view.game.active]?.seat;
  return duel.slice(from ? duel.indexOf(from) : 0).map((event) => {
    if (event.code === "turn") mover = event.data.seat;
    return { ...event, theirs: mover !== view.seat };
  });
}

function standing(table) {
  const events = lately(table);
  return events.slice(events.findLastIndex((event) => CURTAINS.includes(event.code)) + 1);
}

// These leave no sure trace on the fields.
const isFleeting = (event) => isRoll(event) || (event.code === "cast" && event.theirs);

export function Flash({ table }) {
  const event = standing(table).findLast((one) => one.fresh && isFleeting(one));
  if (!useBriefly(event?.n, FLASH_SHOWS)) return null;
  return html`
    <div key=${event.n} class="flash" aria-hidden="true">
      ${isRoll(event) ? html`<${Die} face=${event.data.die} />` : html`<${Card} card=${event.data.faces[0]} realms=${table.view.game.realms} />`}
      <p>${event.text} ${event.data.faces?.[0].lines.join(" ")}</p>
    </div>
  `;
}

// Its roll or attack in this turn, with what the attack killed or broke.
function deedsOf(creature, events) {
  const deeds = events.slice(events.findLastIndex((event) => event.code === "turn") + 1).filter((event) => DEEDS.includes(event.code));
  const isAttack = (event) => event?.code.startsWith("attacked") && event.data.id === creature.id;
  return deeds.filter((event, nth) => (isRoll(event) && event.data.id === creature.id) || isAttack(event) || (isAttack(deeds[nth - 1]) && OUTCOMES.includes(event.code)));
}

// The last two deeds, though a roll or the rival's spell keeps its line. With `of`, only that creature's.
export function Recap({ table, of }) {
  const deeds = of ? deedsOf(of, standing(table)) : standing(table).filter((event) => DEEDS.includes(event.code));
  const kept = deeds.findLast((event) => isFleeting(event) && event.code !== "tossed");
  const last = deeds.filter((event) => event !== kept).slice(kept ? -1 : -2);
  const shown = deeds.filter((event) => event === kept || last.includes(event));
  return shown.length > 0 && html`<span class="recap">${shown.map((event) => event.text).join(" ")}</span>`;
}

export function LastBlow({ table }) {
  const blow = table.view.game.result.how === "king" && table.events.findLast((event) => event.code === "attacked_king");
  return blow && html`<p class="muted last-blow">${blow.text}</p>`;
}

export const News = ({ table, onClose }) => html`
  <${Sheet} title=${gettext("The last two turns")} onClose=${onClose}>
    <ol class="news">
      ${lately(table)
        .filter((event) => event.code === "turn" || !BOOKKEEPING.includes(event.code))
        .map(({ code, text, data }) => html`<li data-code=${code}>${text} ${code === "cast" && html`<span class="muted">${data.faces[0].lines.join(" ")}</span>`}</li>`)}
    </ol>
  <//>
`;
