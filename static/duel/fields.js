// The five fields, with their creatures, walls and Kings. An `aim` (see aims.js) says what a tap does.
import { Fitted } from "../live/fitted.js";
import { useLingering } from "../live/beats.js";
import { memo, useSteady } from "../live/memo.js";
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

export const Banner = memo(({ end }) => html`<svg class="banner" viewBox="-8 -8 116 116" aria-hidden="true"><${TokenBase} mark=${end} /></svg>`);

export function creatureInWords(creature, card, game) {
  const owner = game.sides[creature.end].name;
  if (!card) return fill(gettext("A face-down creature of %(owner)s"), { owner });
  const words = fill(gettext("%(name)s of %(owner)s, credits: %(credits)s"), { name: card.name, owner, credits: creature.credits });
  return [words, game.legend.bonuses[creature.bonus]].filter(Boolean).join(", ");
}

// The latest loss or gain of each piece, by its name.
function changesIn(events) {
  const changes = events.slice(-12).filter(({ fresh, code, data }) => fresh && (data.lost || code === "healed"));
  return new Map(changes.map((event) => [pieceName(LOSSES[event.code] ?? event.data.id, event.data.end), event]));
}

// It floats up from its piece.
function Change({ event }) {
  return useBriefly(event?.n, CHANGE_SHOWS) && html`<span key=${event.n} class=${classes("change", !event.data.lost && "gain")} aria-hidden="true">${event.data.lost ? `−${event.data.lost}` : `+${event.data.count}`}</span>`;
}

function Piece({ name, look, badge, change, onTap, kind, label, children, ...rest }) {
  return html`
    <${onTap ? "button" : "div"} class=${classes("piece", kind, look)} data-piece=${name} role=${onTap ? undefined : "img"} aria-label=${label}
      onClick=${onTap && (() => onTap(name))} ...${rest}>
      ${children}
      ${badge && html`<span class="forecast">${badge === "dies" ? html`<${Icon} name="death-skull" />` : badge}</span>`}
      <${Change} event=${change} />
    <//>
  `;
}

const Face = memo(
  ({ card, realms, isNamed }) => html`
    <span class="face">
      ${card ? html`<${Art} card=${card} realms=${realms} />${isNamed && html`<span class="name"><${Fitted} words=${card.name} /></span>`}<${Crest} realm=${realms[card.colour]} />` : html`<span class="back">?</span>`}
    </span>
  `,
);

const Creature = memo(({ creature, card, realms, isOpposite, isNamed, ...piece }) => {
  const states = [creature.sheltered && "magic-shield", creature.snared && "vine-whip", creature.guided && "compass", creature.fury && "bestial-fangs"].filter(Boolean);
  return html`
    <${Piece} ...${piece} data-end=${creature.end}
      kind=${classes("creature", isOpposite && "opposite", creature.face_down && "face-down", creature.dying && "dying", card?.mark && "marked")}>
      <${Face} key=${creature.face_down} card=${card} realms=${realms} isNamed=${isNamed} />
      <span class="might"><${Banner} end=${creature.end} />${card && html`<b>${creature.credits}</b>`}${creature.bonus && html`<b class="bonus">+1</b>`}</span>
      ${states.length > 0 && html`<span class="states">${states.map((icon) => html`<${Icon} name=${icon} />`)}</span>`}
    <//>
  `;
});

function Keep({ end, table, stateOf }) {
  const { sides, full_walls } = table.view.game;
  const side = sides[end];
  return html`
    <div class="keep">
      <${Piece} ...${stateOf(`king-${end}`)} kind=${classes("king", !side.king && "fallen")} label=${fill(gettext("The King of %(name)s: %(king)s"), side)}>
        <${Icon} name="chess-king" /><b>${side.king}</b>
      <//>
      <${Piece} ...${stateOf(`walls-${end}`)} kind=${classes("walls", !side.walls && "fallen")} label=${fill(gettext("The walls of %(name)s: %(walls)s"), side)}>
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

function Field({ field, creatures, cards, table, aim, stateOf, near, upright }) {
  const { game } = table.view;
  const { kind, end } = game.legend.fields[field];
  const isCastle = kind === "castle";
  const realm = game.realms[game.sides[end]?.realm];
  const isOwn = end === game.me?.end;
  const way = aim.ways.get(field);
  const name = kind === "battlefield" ? gettext("Battlefield") : isCastle ? gettext("Castle") : (realm?.name ?? gettext("Realm"));
  const pieces = [near, 1 - near].flatMap((side) => creatures.filter((one) => one.end === side)).map((one) => {
    const card = one.card && cards[one.card];
    return html`
      <${Creature} key=${one.id} ...${stateOf(String(one.id))} creature=${one} card=${card} realms=${game.realms} label=${creatureInWords(one, card, game)}
        isOpposite=${one.end !== (game.me?.end ?? 0)} isNamed=${!upright} />
    `;
  });
  return html`
    <section class=${classes("field", isCastle && "castle", (end ?? 0) === near ? "near-end" : "far-end", way && !way.barred && "lit")}
      data-field=${field} data-hue=${realm ? realm.hue : "black"} style=${upright ? undefined : { "--crowding": Math.sqrt(Math.max(1, pieces.length / (isCastle ? 3 : 6))) }}>
      <${Scenery} shape=${isCastle ? "castle" : kind === "battlefield" ? "field" : realm?.hazard} long=${upright} />
      <p class="place">${realm && html`<${Banner} end=${end} />`}<strong>${isOwn && !isCastle ? gettext("Your realm") : name}</strong>${realm && !isCastle && html` <small>${realm.hazard_line}</small>`}${upright && kind === "battlefield" && html`<${TurnCount} game=${game} />`}</p>
      ${isCastle && game.sides[end] && html`<${Keep} end=${end} table=${table} stateOf=${stateOf} />`}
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
  // A dead creature's card leaves the view while its piece still lingers.
  const cards = Object.assign(useRef({}).current, table.view.game.cards);
  const [tap, changes] = [useSteady((name) => aim.tap(name)), changesIn(table.events)];
  const stateOf = (name) => ({ name, ...aim.marks.get(name), change: changes.get(name), onTap: aim.tap && tap });
  const numbers = [...table.view.game.legend.fields.keys()];
  const order = Boolean(near) === Boolean(upright) ? numbers : numbers.reverse();
  return html`
    <div ref=${board} class=${classes("fields", upright ? "upright" : "across")}>
      ${order.map((field) => html`<${Field} key=${field} field=${field} creatures=${creatures.filter((one) => one.field === field)} cards=${cards} table=${table} aim=${aim} stateOf=${stateOf} near=${near} upright=${upright} />`)}
      ${children}
    </div>
  `;
}
