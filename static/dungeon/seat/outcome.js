// A strip above the board: the latest tile, and the roll that settled a fight or a theft.
// Its height is fixed, so that the board never moves under a finger.
import { html } from "../../live/ui.js";
import { BareDice } from "../rolls.js";
import { NEW_SCENE } from "../scenes.js";
import { Swatch } from "../terrain.js";

/** @typedef {import("../scenes.js").Told} Told */

const THEFTS = ["stole", "theft_empty", "theft_failed"];
const ENDS = ["foe_beaten", "retreated", "avoid_roll", "portal_roll", "barred", ...THEFTS];

/** @param {Told} event */
const isARoll = ({ data }) => "die" in data || "lands" in data;

/**
 * A follower does not choose when the party moves on, so theirs outlasts one more tile.
 * @param {Told[]} events @param {boolean} follows
 * @returns {{words: string, roll?: Told} | undefined}
 */
export function latestOutcome(events, follows) {
  const last = events.findLastIndex(({ code }) => ENDS.includes(code));
  const since = events.slice(last + 1);
  const moves = since.filter(({ code, data }) => NEW_SCENE.includes(code) && !data.by_card);
  const isOver = since.some((event) => isARoll(event) || event.code.startsWith("table.rewound"));
  if (last < 0 || isOver || moves.length > Number(follows)) return undefined;
  const upTo = events.slice(0, last + 1);
  const start = upTo.findLastIndex(({ code }) => ["used", "turned_up"].includes(code));
  const roll = upTo.slice(start + 1).findLast(isARoll);
  const booty = upTo.slice(roll ? upTo.indexOf(roll) : last).filter(({ code }) => code === "stole");
  const more = booty.length > 1 ? ` +${booty.length - 1}` : "";
  return { words: events[last].text + more, roll };
}

/**
 * @param {{table: import("../scenes.js").Table, party: import("../scenes.js").Party,
 *   scene: import("../scenes.js").Scene, events: Told[]}} props
 */
export function Outcome({ table, party, scene, events }) {
  const { game, seat } = table.view;
  const terrain = scene.terrain ?? game.tiles[party.tile]?.terrain ?? "entrance";
  const { name, hint } = game.legend[terrain];
  const outcome = latestOutcome(events, party.decider !== seat);
  const drawn = scene.live ? "" : scene.cards.map(({ card }) => card.name).join(", ");
  const words = outcome?.words ?? (drawn || hint);
  const explain = () =>
    table.explain({ title: `${name}.`, message: words === hint ? hint : `${hint} ${words}` });
  return html`
    <button class="quiet last-outcome" onClick=${explain}>
      <${Swatch} terrain=${terrain} />
      <span class="words"><strong>${name}.</strong> ${words}</span>
      ${outcome?.roll && html`<${BareDice} key=${outcome.roll.n} event=${outcome.roll} />`}
    </button>
  `;
}
