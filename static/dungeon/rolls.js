// All the dice of a move at once. The more there are, the smaller each is drawn.
import { Die, Icon } from "../live/parts.js";
import { classes, html } from "../live/ui.js";
import { isBlow } from "./scenes.js";
import { Roll } from "./stage.js";

/** @typedef {import("./scenes.js").Rolled} Rolled */

/** A blow is its two dice, with claws between them if it lands and a shield if not.
 * @param {{event: import("./scenes.js").Told}} props */
export function BareDice({ event }) {
  const { code, data, text, fresh } = event;
  const monsterStrikes = code === "struck";
  const outcome = data.lands && (monsterStrikes ? "bad" : "good");
  const dice = isBlow(event)
    ? html`
        <${Die} face=${data.attack[0]} kind=${monsterStrikes && "theirs"} />
        <span class=${outcome || "muted"}><${Icon} name=${data.lands ? "claw-slashes" : "round-shield"} /></span>
        <${Die} face=${data.defence[0]} kind=${!monsterStrikes && "theirs"} />
      `
    : html`<${Die} face=${data.die} />`;
  return html`<span class=${classes("bare-dice", fresh && "tumbles")} role="img" aria-label=${text}>${dice}</span>`;
}

/**
 * @param {{rolls: Rolled[], mostLarge: number, mostRows?: number}} props
 * Up to `mostLarge` are drawn in full, up to `mostRows` a line each, and more as dice alone.
 */
export function Rolls({ rolls, mostLarge, mostRows = Infinity }) {
  if (!rolls.length) return null;
  const size = rolls.length > mostRows ? "bare" : rolls.length > mostLarge && "rows";
  const One = size === "bare" ? BareDice : Roll;
  return html`
    <div class=${classes("rolls", size, rolls.length > 3 && "many")}>
      ${rolls.map((event) => html`<${One} key=${event.n} event=${event} />`)}
    </div>
  `;
}
