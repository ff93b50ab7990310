// A player's phone: the board or the encounter, their cards, and what is wanted of them now.
import { OfferButton, OfferForm, choices, open } from "../live/offers.js";
import { DiceSeal, Die, Icon, Log, Sheet } from "../live/parts.js";
import { Dock, HelpAndMenu, MenuSheet } from "../live/phone.js";
import { classes, fill, gettext, html, ngettext, page, pgettext, signed, useEffect, useRef, useState } from "../live/ui.js";
import { Board, tileOffer } from "./board.js";
import { FigureRow, PartyCard, hitsInWords } from "./figures.js";
import { Gate } from "./gate.js";
import { Lesson } from "./lesson.js";
import { CardSheet, Hand, Sorting, holdings, isUsable } from "./pack.js";
import { TOO_SMALL_TO_LOG, Weather } from "./screen.js";
import { Dealt, Roll, sceneOf } from "./stage.js";

const LEADING = ["strike", "defend", "avoid", "roll", "fight_on", "cash", "pick_up", "guard"];
const SELDOM = ["walk_away", "split", "hand_over"];
const isAboutACard = (offer) => offer.verb !== "pick_up" && ["item", "spell", "load", "captive"].some((name) => name in (offer.args ?? {}));

function Bar({ table, onOpen }) {
  const { me, at_gate } = table.view.game;
  const name = me?.figure.name ?? at_gate.find((guest) => guest.seat === table.view.seat)?.name;
  const onBoard = Boolean(table.view.game.outlook);
  const held = onBoard ? holdings(table.view.game, me.figure) : [];
  return html`
    <header class="bar">
      ${onBoard && html`<${Die} key=${me.figure.hits} face=${me.figure.hits} kind="hits" label=${hitsInWords(me.figure.hits)} />`}
      <div class="who">
        <h1>${name}</h1>
        <small>
          ${onBoard
            ? html`
                <span title=${pgettext("characteristic", "Attack")}><${Icon} name="crossed-swords" />${me.figure.armed ? signed(me.attack) : gettext("unarmed")}</span>
                <span title=${gettext("Defence")}><${Icon} name="round-shield" />${signed(me.defence)}</span>
                ${me.figure.poisoned && html`<span class="bad">${gettext("poisoned")}</span>`}
              `
            : page.dataset.title}
        </small>
      </div>
      ${held.length > 0 &&
      html`
        <button class=${classes("pack-button", held.some((one) => isUsable(table.view, one)) ? "primary" : "quiet")} aria-label=${gettext("Your pack")} onClick=${() => onOpen("pack")}>
          <${Icon} name="knapsack" />${held.length}
        </button>
      `}
      <${HelpAndMenu} onOpen=${onOpen} />
    </header>
  `;
}

function Menu({ table, onClose }) {
  const { me } = table.view.game;
  return html`
    <${MenuSheet} table=${table} verbs=${SELDOM} lasting=${me?.lasting} onClose=${onClose} below=${html`<${DiceSeal} table=${table.view.table} />`}>
      <${Weather} table=${table} />
      ${me?.knowledge.length > 0 && html`<h3>${gettext("What you know")}</h3><ul>${me.knowledge.map((line) => html`<li>${line}</li>`)}</ul>`}
    <//>
  `;
}

function Choices({ table }) {
  const { offers } = table.view;
  const shown = open(offers).filter((offer) => offer !== tileOffer(offers) && !isAboutACard(offer) && ![...SELDOM, "undo"].includes(offer.verb));
  const leading = LEADING.map((verb) => shown.find((offer) => offer.verb === verb)).find(Boolean) ?? (!tileOffer(offers) && shown.find((offer) => offer.verb === "travel"));
  const inline = leading && (leading.verb === "guard" || leading.params?.some((param) => param.look === "die"));
  return html`
    <${Dock} table=${table}>
      ${inline && html`<${OfferForm} key=${table.view.prompt} table=${table} offer=${leading} />`}
      <div class="buttons">
        ${shown.filter((offer) => offer !== leading).map((offer) => html`<${OfferButton} key=${offer.label} table=${table} offer=${offer} />`)}
        ${leading && !inline && html`<${OfferButton} key=${leading.label} table=${table} offer=${leading} kind="primary" />`}
      </div>
    <//>
  `;
}

function Packs({ table, party, onTap }) {
  const { game, seat } = table.view;
  return html`
    <section class="packs">
      <h2>${gettext("Your party")} <small>${fill(gettext("treasure: %(treasure)s of %(treasure_limit)s"), game.outlook)}</small></h2>
      ${game.me.boons.map((boon) => html`<p class="good">${fill(ngettext("%(name)s: %(turns)s turn left", "%(name)s: %(turns)s turns left", boon.turns), boon)}</p>`)}
      <${PartyCard} party=${party} game=${game}>
        ${party.figures.map(
          (figure) => html`
            <${FigureRow} party=${party} figure=${figure} />
            ${figure.seat !== seat && html`<${Hand} table=${table} held=${holdings(game, figure)} onTap=${onTap} />`}
          `,
        )}
      <//>
      ${game.parties.filter((other) => other !== party).map((other) => html`<${PartyCard} key=${other.id} party=${other} game=${game} />`)}
    </section>
  `;
}

function Delving({ table, party, setLooking }) {
  const { game, offers, asked } = table.view;
  const scene = sceneOf(table);
  const has = (verb) => offers.some((offer) => offer.verb === verb);
  const sorting = asked && !has("wait") && (has("keep") || has("discard"));
  const facing = !sorting && game.turn_of === party.id && game.encounter.length > 0;
  const strike = open(offers).find((offer) => offer.verb === "strike");
  const targets = choices(strike, "foe");
  const tapDealt = (shown) => (targets.includes(shown.id) ? table.busy || table.perform(strike, { foe: shown.id }) : setLooking(shown));
  const roll = scene.roll && html`<${Roll} key=${scene.roll.n} event=${scene.roll} />`;
  const scroller = useRef();
  useEffect(() => void (asked && scroller.current.scrollTo(0, 0)), [asked, facing, sorting]);
  return html`
    <main ref=${scroller} class=${classes("delving", (facing || sorting) && "away-from-board")}>
      <${Board} table=${table} />
      <div class="beside">
        ${sorting && html`<${Sorting} table=${table} party=${party} />`}
        ${facing
          ? html`<div class="encounter"><${Dealt} cards=${scene.cards} size=${scene.cards.length > 3 ? "small" : "medium"} lit=${targets} onTap=${tapDealt} />${roll}</div>`
          : !sorting && (scene.cards.length > 0 || roll) && html`<div class="latest"><${Dealt} cards=${scene.cards} size="small" onTap=${setLooking} />${roll}</div>`}
        ${!sorting && html`<${Hand} table=${table} held=${holdings(game, game.me.figure)} onTap=${setLooking} />`}
        <${Log} events=${table.events} most=${3} skip=${TOO_SMALL_TO_LOG} />
        <${Packs} table=${table} party=${party} onTap=${setLooking} />
      </div>
    </main>
    <${Choices} table=${table} />
  `;
}

export function Phone({ table }) {
  const { game } = table.view;
  const [sheet, setSheet] = useState(game.me ? null : "lesson");
  const [looking, setLooking] = useState(null);
  const party = game.parties.find((one) => one.id === game.outlook?.party);
  const close = () => setSheet(null);
  return html`
    <div class="phone">
      <${Bar} table=${table} onOpen=${setSheet} />
      ${party ? html`<${Delving} table=${table} party=${party} setLooking=${setLooking} />` : html`<${Gate} table=${table} />`}
    </div>
    ${sheet === "pack" && party &&
    html`
      <${Sheet} title=${gettext("Your pack")} onClose=${close}>
        <${Hand} table=${table} held=${holdings(game, game.me.figure)} onTap=${(held) => (close(), setLooking(held))} />
      <//>
    `}
    ${looking && party && html`<${CardSheet} table=${table} held=${looking} onClose=${() => setLooking(null)} />`}
    ${sheet === "menu" && html`<${Menu} table=${table} onClose=${close} />`}
    ${sheet === "lesson" && html`<${Lesson} legend=${game.legend} practice=${table.view.table.practice} onClose=${close} />`}
  `;
}
