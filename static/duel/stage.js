// The latest card, attack or roll, with what came of it. It is read from the events, so it stays up after the move.
import { Die, Icon } from "../live/parts.js";
import { classes, fill, gettext, html } from "../live/ui.js";
import { Card } from "./cards.js";
import { Sum } from "./sums.js";

export const TOO_SMALL_TO_LOG = ["sealed", "chose_deck"];
export const SCENES = ["played", "cast", "immolated", "attacked", "attacked_walls", "attacked_king", "lucky", "unlucky", "tossed"];
export const CURTAINS = ["began", "table.rewound", "table.undone"];
const SEQUELS = ["wounded", "defeated", "faded", "walls_damaged", "walls_fell", "stormed", "king_hurt", "king_fell", "starts", "snared", "repelled", "enraged", "warded", "guided", "healed", "rebuilt", "recovered", "learned", "draws"];

export function sceneOf(events) {
  const start = events.findLastIndex((event) => [...SCENES, ...CURTAINS].includes(event.code));
  if (!SCENES.includes(events[start]?.code)) return null;
  const later = events.slice(start + 1).filter((event) => !["turned_up", "drew"].includes(event.code));
  const end = later.findIndex((event) => !SEQUELS.includes(event.code));
  return { event: events[start], sequels: later.slice(0, end < 0 ? undefined : end).slice(0, 3) };
}

function Act({ event: { code, data }, game }) {
  const [card, victim] = data.faces ?? [];
  if ("die" in data) {
    const verdict = data.least && fill(gettext("needs %(least)s"), data);
    return html`<span class="roll"><${Die} face=${data.die} />${verdict && html`<b class=${data.passed ? "good" : "bad"}>${verdict}</b>`}</span>`;
  }
  if (!data.terms) return html`<${Card} card=${card} realms=${game.realms} />`;
  return html`
    <${Card} card=${card} realms=${game.realms} />
    <${Icon} name="crossed-swords" />
    ${victim ? html`<${Card} card=${victim} realms=${game.realms} />` : html`<span class="stone"><${Icon} name=${code === "attacked_king" ? "chess-king" : "brick-wall"} /></span>`}
  `;
}

export function Stage({ table }) {
  const { game } = table.view;
  const scene = sceneOf(table.events);
  if (!scene) return html`<div class="stage" />`;
  const { event, sequels } = scene;
  const { terms, count, faces } = event.data;
  return html`
    <div key=${event.n} class=${classes("stage", event.fresh && "fresh")} data-scene=${event.code}>
      <div class="act"><${Act} event=${event} game=${game} /></div>
      <div class="told">
        ${terms ? html`<${Sum} terms=${terms} blow=${count} legend=${game.legend} />` : html`<strong>${event.text}</strong>`}
        ${["cast", "played"].includes(event.code) && html`<p class="muted">${faces[0].lines.join(" ")}</p>`}
        ${sequels.map((sequel) => html`<p class="sequel">${sequel.text}</p>`)}
      </div>
    </div>
  `;
}
