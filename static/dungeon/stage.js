// The latest tile, cards and roll. They are read from the events, so they stay up after the move.
import { Die } from "../live/parts.js";
import { classes, fill, gettext, html, pgettext, signed } from "../live/ui.js";
import { Card } from "./cards.js";

const NEW_SCENE = ["turned_up", "travel_roll", "waited", "table.rewound"];
const DEALS = ["drew", "caravan_drew", "ruins_doubled", "found"];
const stamps = () => ({
  does_not_work: gettext("Not here"),
  foe_beaten: gettext("Beaten"),
  ignored: gettext("Avoided"),
  floated_over: gettext("Avoided"),
  captured: pgettext("a fighter is taken", "Captive"),
});

export function sceneOf({ events, view }) {
  let scene = { cards: [] };
  for (const event of events) {
    const { code, data } = event;
    if (NEW_SCENE.includes(code) && !data.by_card) scene = { cards: [] };
    if (code === "turned_up") scene.terrain ??= data.terrain;
    if (DEALS.includes(code)) scene.cards.push({ id: data.id, card: data.card, who: data.who, dealt: event.fresh });
    if ("die" in data || "lands" in data) scene.roll = event;
    const shown = scene.cards.find((card) => card.id === data.id);
    if (shown && code in stamps()) Object.assign(shown, { stamp: stamps()[code] }, code === "foe_beaten" && { hits: 0 });
  }
  for (const { id, card, fate, hits, seat } of view.game.encounter) {
    if (!scene.cards.some((shown) => shown.id === id)) scene.cards.push({ id, card });
    const who = view.game.parties.flatMap((party) => party.figures).find((figure) => figure.seat === seat)?.name;
    if (fate === "fighting") Object.assign(scene.cards.find((shown) => shown.id === id), { hits, who });
  }
  return scene;
}

const Throw = ({ name, face, modifier, theirs }) => html`
  <div class="throw">
    <span class="thrower">${name}</span>
    <span class="sum">
      <${Die} face=${face} kind=${theirs && "theirs"} />
      ${modifier !== undefined && html`<span>${signed(modifier)} = <strong>${face + modifier}</strong></span>`}
    </span>
  </div>
`;

export function Roll({ event }) {
  const { code, data } = event;
  if (!("lands" in data)) {
    const verdict = data.least ? fill(gettext("needs %(least)s"), data) : { travel_roll: gettext("to travel"), portal_roll: gettext("for the portal") }[code];
    return html`
      <div class=${classes("roll", event.fresh && "tumbles")}>
        <${Throw} name=${data.who} face=${data.die} modifier=${data.modifier} />
        <strong class=${classes("outcome", data.least && (data.passed ? "good" : "bad"))}>${verdict}</strong>
      </div>
    `;
  }
  const monsterStrikes = code === "struck";
  const side = ([face, modifier], theirs) =>
    html`<${Throw} name=${theirs ? data.card.name : data.who} face=${face} modifier=${modifier} theirs=${theirs} />`;
  return html`
    <div class=${classes("roll blow", event.fresh && "tumbles")}>
      ${side(data.attack, monsterStrikes)}
      <strong class=${classes("outcome", data.lands && (monsterStrikes ? "bad" : "good"))}>
        ${data.lands ? gettext("hits") : gettext("misses")}
      </strong>
      ${side(data.defence, !monsterStrikes)}
    </div>
  `;
}

export const Dealt = ({ cards, size, lit = [], onTap }) => html`
  <div class="dealt-cards" style=${{ "--count": cards.length }}>
    ${cards.map(
      (shown) => html`
        <${Card} key=${shown.id} ...${shown} size=${size} caption=${shown.who} lit=${lit.includes(shown.id)} onTap=${onTap && (() => onTap(shown))} />
      `,
    )}
  </div>
`;
