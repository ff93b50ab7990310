// The five fields, with their creatures, walls and Kings. An `aim` (see aims.js) says what a tap does.
import { Fitted } from "../live/fitted.js";
import { useLingering } from "../live/beats.js";
import { Icon } from "../live/parts.js";
import { TokenBase } from "../live/tokens.js";
import { classes, fill, gettext, html, useRef } from "../live/ui.js";
import { Art, Crest } from "./cards.js";
import { isNearTheLimit, turnOf } from "./hints.js";
import { pieceName, useBriefly, useMotion } from "./motion.js";
import { Scenery } from "./scenery.js";
import { Strip } from "./strip.js";

const LINGER = 1500;
const CHANGE_SHOWS = 1700;
// A creature on the table screen with the space around it, in em, and a little to spare.
const [WIDE, HIGH] = [7.25, 9.35];
const NO_AIM = { marks: new Map(), ways: new Map() };
const LOSSES = { walls_damaged: "walls", walls_fell: "walls", king_hurt: "king", king_fell: "king" };

export const Banner = ({ end }) => html`<svg class="banner" viewBox="-8 -8 116 116" aria-hidden="true"><${TokenBase} mark=${end} /></svg>`;

export function creatureInWords(creature, card, game) {
  const owner = game.sides[creature.end].name;
  if (!card) return fill(gettext("A face-down creature of %(owner)s"), { owner });
  const words = fill(gettext("%(name)s of %(owner)s, credits: %(credits)s"), { name: card.name, owner, credits: creature.credits });
  return [words, game.legend.bonuses[creature.bonus]].filter(Boolean).join(", ");
}

// The latest loss or gain, which floats up from its piece.
function Change({ events, name }) {
  const isAbout = ({ code, data }) => (data.lost || code === "healed") && pieceName(LOSSES[code] ?? data.id, data.end) === name;
  const event = events.slice(-12).findLast((one) => one.fresh && isAbout(one));
  return useBriefly(event?.n, CHANGE_SHOWS) && html`<span key=${event.n} class=${classes("change", !event.data.lost && "gain")} aria-hidden="true">${event.data.lost ? `−${event.data.lost}` : `+${event.data.count}`}</span>`;
}

function Piece({ name, table, aim, kind, label, children, ...rest }) {
  const mark = aim.marks.get(name);
  return html`
    <${aim.tap ? "button" : "div"} class=${classes("piece", kind, mark?.look)} data-piece=${name} role=${aim.tap ? undefined : "img"} aria-label=${label}
      onClick=${aim.tap && (() => aim.tap(name))} ...${rest}>
      ${children}
      ${mark?.badge && html`<span class="forecast">${mark.badge === "dies" ? html`<${Icon} name="death-skull" />` : mark.badge}</span>`}
      <${Change} events=${table.events} name=${name} />
    <//>
  `;
}

function Creature({ creature, table, aim }) {
  const { game } = table.view;
  // A dead creature's card leaves the view while its piece still lingers.
  const known = useRef();
  const card = (known.current = creature.card && (game.cards[creature.card] ?? known.current));
  const states = [creature.sheltered && "magic-shield", creature.snared && "vine-whip", creature.guided && "compass", creature.fury && "bestial-fangs"];
  return html`
    <${Piece} name=${String(creature.id)} table=${table} aim=${aim} label=${creatureInWords(creature, card, game)} data-end=${creature.end}
      kind=${classes("creature", creature.end !== (game.me?.end ?? 0) && "opposite", creature.face_down && "face-down", creature.dying && "dying", card?.mark && "marked")}>
      <span key=${creature.face_down} class="face">
        ${card ? html`<${Art} card=${card} realms=${game.realms} /><span class="name"><${Fitted} words=${card.name} /></span><${Crest} realm=${game.realms[card.colour]} />` : html`<span class="back">?</span>`}
      </span>
      <span class="might"><${Banner} end=${creature.end} />${card && html`<b>${creature.credits}</b>`}${creature.bonus && html`<b class="bonus">+1</b>`}</span>
      <span class="states">${states.filter(Boolean).map((icon) => html`<${Icon} name=${icon} />`)}</span>
    <//>
  `;
}

function Keep({ end, table, aim }) {
  const { sides, full_walls } = table.view.game;
  const side = sides[end];
  return html`
    <div class="keep">
      <${Piece} name="king-${end}" table=${table} aim=${aim} kind=${classes("king", !side.king && "fallen")} label=${fill(gettext("The King of %(name)s: %(king)s"), side)}>
        <${Icon} name="chess-king" /><b>${side.king}</b>
      <//>
      <${Piece} name="walls-${end}" table=${table} aim=${aim} kind=${classes("walls", !side.walls && "fallen")} label=${fill(gettext("The walls of %(name)s: %(walls)s"), side)}>
        <${Icon} name=${side.walls ? "brick-wall" : "broken-wall"} /><b>${side.walls}</b>
      <//>
    </div>
    <div class="rampart" aria-hidden="true">${Array.from({ length: full_walls }, (_none, nth) => html`<i class=${classes(nth >= side.walls && "down")} />`)}</div>
  `;
}

// The largest type in which so many creatures fit their field, in whichever number of columns is best.
function sizeToFit(count) {
  const inColumns = (columns) => `min(${100 / (columns * WIDE)}cqw, ${100 / (Math.ceil(count / columns) * HIGH)}cqh)`;
  return `max(${Array.from({ length: count }, (_none, nth) => inColumns(nth + 1))})`;
}

const TurnCount = ({ game }) =>
  turnOf(game) > 0 && html` <span class=${classes("turn-count", isNearTheLimit(game) && "late")}>${fill(gettext("Turn %(turn)s of %(last)s"), { turn: turnOf(game), last: game.last_turn })}</span>`;

function Field({ field, creatures, table, aim, near, upright }) {
  const { game } = table.view;
  const { kind, end } = game.legend.fields[field];
  const isCastle = kind === "castle";
  const realm = game.realms[game.sides[end]?.realm];
  const isOwn = end === game.me?.end;
  const way = aim.ways.get(field);
  const name = kind === "battlefield" ? gettext("Battlefield") : isCastle ? gettext("Castle") : (realm?.name ?? gettext("Realm"));
  const pieces = [near, 1 - near].flatMap((side) => creatures.filter((one) => one.end === side)).map((one) => html`<${Creature} key=${one.id} creature=${one} table=${table} aim=${aim} />`);
  return html`
    <section class=${classes("field", isCastle && "castle", (end ?? 0) === near ? "near-end" : "far-end", way && !way.barred && "lit")}
      data-field=${field} data-hue=${realm ? realm.hue : "black"} style=${{ "--crowding": Math.sqrt(Math.max(1, pieces.length / (isCastle ? 3 : 6))) }}>
      <${Scenery} shape=${isCastle ? "castle" : kind === "battlefield" ? "field" : realm?.hazard} long=${upright} />
      <p class="place">${realm && html`<${Banner} end=${end} />`}<strong>${isOwn && !isCastle ? gettext("Your realm") : name}</strong>${realm && !isCastle && html` <small>${realm.hazard_line}</small>`}${upright && kind === "battlefield" && html`<${TurnCount} game=${game} />`}</p>
      ${isCastle && game.sides[end] && html`<${Keep} end=${end} table=${table} aim=${aim} />`}
      ${upright
        ? html`<${Strip} kind="ranks" wanted=${[".aimed", ".target", ".chosen", ".ready"]}>${pieces}<//>`
        : html`<div class="ranks" style=${{ "--fit": sizeToFit(Math.max(1, pieces.length)) }}>${pieces}</div>`}
      ${way && html`<button class=${classes("way", way.barred ? "barred" : "primary")} disabled=${table.busy} onClick=${way.act}><span>${way.label}${way.hint && html` <small>${way.hint}</small>`}</span></button>`}
    </section>
  `;
}

// `near` is the end that lies at the left or, when `upright`, at the bottom.
export function Fields({ table, aim = NO_AIM, near = 0, upright, children }) {
  const creatures = useLingering(table.view.game.creatures, LINGER);
  const board = useMotion(table.events);
  const numbers = [...table.view.game.legend.fields.keys()];
  const order = Boolean(near) === Boolean(upright) ? numbers : numbers.reverse();
  return html`
    <div ref=${board} class=${classes("fields", upright ? "upright" : "across")}>
      ${order.map((field) => html`<${Field} key=${field} field=${field} creatures=${creatures.filter((one) => one.field === field)} table=${table} aim=${aim} near=${near} upright=${upright} />`)}
      ${children}
    </div>
  `;
}
