// A player's phone: the five fields from their own end, their hand, and what is wanted of them now.
import { withoutPrompts } from "../live/handed-over.js";
import { Lobby, LobbyChoices } from "../live/lobby.js";
import { open } from "../live/offers.js";
import { DiceSeal, Log, Sheet } from "../live/parts.js";
import { Dock, HelpAndMenu, MenuSheet, StandUp } from "../live/phone.js";
import { classes, fill, gettext, html, page, useState } from "../live/ui.js";
import { useAim } from "./aims.js";
import { Card, Crest } from "./cards.js";
import { Banner, Fields, creatureInWords } from "./fields.js";
import { Lesson } from "./lesson.js";
import { pieceKind } from "./motion.js";
import { Flash, LastBlow, News } from "./news.js";
import { ChooseDeck, Opening, Workshop } from "./opening.js";
import { Counts, Outcome, Weather } from "./sides.js";
import { TOO_SMALL_TO_LOG } from "./stage.js";
import { Controls, Hand, Purse } from "./turn.js";

// In a duel the bar is the rival's, since it lies beyond their castle.
function Bar({ table, onOpen }) {
  const { game, seat } = table.view;
  const end = game.me ? 1 - game.me.end : 1;
  const rival = game.playing && game.sides[end];
  return html`
    <header class="bar">
      ${rival && html`<${Banner} end=${end} />`}
      <div class="who">
        <h1>${rival ? (game.me ? fill(gettext("Against %(name)s"), rival) : rival.name) : game.sitters.find((sitter) => sitter.seat === seat)?.name}</h1>
        <small>${rival && game.active !== null ? html`<${Counts} side=${rival} withHand />` : page.dataset.title}</small>
      </div>
      <${HelpAndMenu} onOpen=${onOpen} />
    </header>
  `;
}

function Looking({ game, at, onClose }) {
  const creature = game.creatures[at.piece];
  const card = game.cards[at.card ?? creature?.card];
  if (!card) return null;
  const notes = creature && [
    creatureInWords(creature, card, game),
    creature.face_down && gettext("It is face down, and has no bonus until it turns up."),
    creature.sheltered && gettext("It is safe from attack until its owner’s next turn."),
    creature.snared && gettext("It is snared."),
    creature.guided && gettext("It ignores hazards in this turn."),
    creature.fury && fill(gettext("It attacks %(fury)s stronger in this turn."), creature),
    creature.heals && fill(gettext("Times healed: %(heals)s"), creature),
  ];
  return html`
    <${Sheet} title=${card.name} onClose=${onClose}>
      <${Card} card=${card} realms=${game.realms} large />
      ${notes && html`<ul class="notes">${notes.filter(Boolean).map((note) => html`<li>${note}</li>`)}</ul>`}
    <//>
  `;
}

function Duelling({ table, onLook }) {
  const { game } = table.view;
  const lookAt = (name) => {
    if (game.creatures[name]?.card) onLook({ piece: name });
    else table.explain(game.legend.pieces[pieceKind(name)]);
  };
  const aim = useAim(table, lookAt);
  const isMyTurn = table.view.asked && game.stage === "turn";
  return html`
    <main class="duelling">
      <${Fields} table=${table} aim=${aim} near=${game.me?.end ?? 0} upright><${Flash} table=${table} /><//>
      <div class=${classes("at-hand", (aim.card || aim.target) && "previewing")}>
        ${game.me
          ? html`
              ${game.active !== null && html`<${Purse} game=${game} side=${game.sides[game.me.end]} />`}
              <${Hand} table=${table} chosen=${aim.card?.key} onTap=${(key) => (isMyTurn ? aim.pick(key) : onLook({ card: key }))} />
              <${Controls} table=${table} aim=${aim} onLook=${onLook} />
            `
          : html`
              <p class="purse figure"><${Banner} end=${0} /><strong>${game.sides[0].name}</strong><${Counts} side=${game.sides[0]} withHand /></p>
              <${Dock} table=${table}><${Log} events=${table.events} most=${2} skip=${TOO_SMALL_TO_LOG} /><${LobbyChoices} table=${table} /><//>
            `}
      </div>
    </main>
  `;
}

const Welcome = ({ table }) => html`
  <section class="welcome">
    <div class="crests">${Object.values(table.view.game.realms).map((realm) => html`<${Crest} realm=${realm} />`)}</div>
    <h2>${gettext("Two realms, and two Kings")}</h2>
    <p>${gettext("To win, march up the fields, break the walls and strike the King.")}</p>
    <${Weather} table=${table} />
  </section>
`;

// Whoever was at the table when the last duel ended is shown its result.
function sawTheEnd({ events, view: { game, seat } }) {
  const name = game.sitters.find((sitter) => sitter.seat === seat)?.name;
  const ended = events.findLastIndex((event) => ["won", "drawn", "called_off"].includes(event.code));
  return game.me || ended > events.findLastIndex((event) => event.code === "arrived" && event.data.who === name);
}

function Scene({ table, onLook }) {
  const { game, offers } = table.view;
  const [choice, opening] = ["choose_deck", "open"].map((verb) => open(offers).find((offer) => offer.verb === verb));
  if (!game.playing) return html`<${Lobby} table=${table}>${game.result && sawTheEnd(table) ? html`<${Outcome} table=${table}><${LastBlow} table=${table} /><//>` : html`<${Welcome} table=${table} />`}<${Workshop} /><//>`;
  if (choice) return html`<${ChooseDeck} table=${table} offer=${choice} />`;
  if (opening) return html`<${Opening} table=${table} offer=${opening} onLook=${onLook} />`;
  return html`<${Duelling} table=${table} onLook=${onLook} />`;
}

export function Phone({ table: live }) {
  const table = withoutPrompts(live);
  const { game, table: facts } = table.view;
  const [sheet, setSheet] = useState(null);
  const [looking, setLooking] = useState(null);
  const me = game.playing && game.me && game.sides[game.me.end];
  const close = () => setSheet(null);
  return html`
    <div class="phone">
      <${Bar} table=${table} onOpen=${setSheet} />
      <${Scene} table=${table} onLook=${setLooking} />
    </div>
    ${looking && html`<${looking.news ? News : Looking} table=${table} game=${game} at=${looking} onClose=${() => setLooking(null)} />`}
    ${sheet === "lesson" && html`<${Lesson} game=${game} onClose=${close} />`}
    ${sheet === "menu" &&
    html`
      <${MenuSheet} table=${table} verbs=${["concede"]} lasting=${!facts.practice} onClose=${close} below=${html`<${DiceSeal} table=${facts} />`}>
        <${Weather} table=${table} />
        ${me
          ? html`<p class="piles">${fill(gettext("Cards in your deck: %(deck)s. Lost credits: %(lost)s. Immolations left: %(immolations_left)s."), { ...me, ...game.me })}</p>`
          : html`<${Workshop} /><${StandUp} />`}
      <//>
    `}
  `;
}
