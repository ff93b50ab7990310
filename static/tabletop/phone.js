// A player's phone: the field or the rosters, and what is wanted of them now.
import { withoutPrompts } from "../live/handed-over.js";
import { Lobby, LobbyChoices } from "../live/lobby.js";
import { memo, useSteady } from "../live/memo.js";
import { open, paramOf } from "../live/offers.js";
import { DiceSeal, Icon, Sheet } from "../live/parts.js";
import { Dock, HelpAndMenu, MenuSheet, StandUp } from "../live/phone.js";
import { classes, fill, gettext, html, page, useState } from "../live/ui.js";
import { useAim } from "./aims.js";
import { Army, Banner, Goal, ModelRow, Options, Phases, Roster, Weather, troopsOf } from "./armies.js";
import { ByHand } from "./by-hand.js";
import { Field } from "./field.js";
import { EndButton } from "./guidance/end-button.js";
import { hintsFor } from "./guidance/hints.js";
import { useWordedSuggestion } from "./guidance/suggestion-words.js";
import { Layout } from "./layout.js";
import { Lesson } from "./lesson.js";
import { Portrait, nameOf, profileOf } from "./models.js";
import { OddsList, Rolls, latestRolls, settledOdds } from "./odds.js";
import { StatKey, StatLine } from "./profiles.js";
import { AimButtons, Answers, Form, formOf } from "./questions.js";
import { AfterBattle } from "./result/after-battle.js";
import { KeptResult, useKeptResult } from "./result/kept-result.js";
import { Magnifier } from "./shots.js";

const MOST_ROLLS = 24;
const LONG_QUESTION = 80;

const Workshop = () => page.dataset.workshop && html`<a class="button" href=${page.dataset.workshop}><${Icon} name="three-friends" />${gettext("Build your own warband")}</a>`;

function Bar({ table, onOpen }) {
  const { game, seat } = table.view;
  return html`
    <header class="bar">
      ${game.playing && html`<${Banner} side=${game.my_side} />`}
      <div class="who">
        <h1>${game.sitters.find((sitter) => sitter.seat === seat)?.name}</h1>
        <small>${game.playing && game.round > 0 ? html`<${Phases} game=${game} />` : page.dataset.title}</small>
      </div>
      <${HelpAndMenu} onOpen=${onOpen} />
    </header>
  `;
}

function Looking({ game, id, onClose }) {
  const model = game.models[id];
  if (!model) return null;
  const profile = profileOf(game, model);
  return html`
    <${Sheet} title=${nameOf(game, model)} onClose=${onClose}>
      <${ModelRow} game=${game} model=${model} />
      <${StatLine} profile=${profile} />
      <${StatKey} />
      <ul class="lines">${profile.lines.map((line) => html`<li>${line}</li>`)}</ul>
    <//>
  `;
}

const TroopButton = memo(
  ({ model, profiles, look, isInHand, onTap }) => html`
    <button class=${classes("round", look)} data-troop=${model.id} aria-label=${nameOf({ profiles }, model)} aria-pressed=${isInHand} onClick=${() => onTap(model)}>
      <${Portrait} profile=${profileOf({ profiles }, model)} prone=${model.prone} />${model.nth > 0 && html`<b>${model.nth}</b>`}
    </button>
  `,
);

// Bases are smaller than a thumb, so each of one's own models is here too.
function Troops({ game, aim, onLook }) {
  const tap = useSteady((model) => (model === aim.model ? onLook(model) : aim.tap(model.at, model)));
  return html`
    <div class="troops" role="group" aria-label=${gettext("Your models")}>
      ${troopsOf(game, game.my_side).map((model) => html`<${TroopButton} key=${model.id} model=${model} profiles=${game.profiles} look=${aim.marks.get(model.id)?.look} isInHand=${model === aim.model} onTap=${tap} />`)}
    </div>
  `;
}

// The chance to resist stands on its button.
const oddsOf = (game) => game.stage !== "may_resist" && settledOdds(game);
const isAboutMight = (view) => view.offers.some((offer) => offer.verb === "might");

// The newest is always in sight, and the older are scrolled to. A roll that Might could change stands alone.
const RecentRolls = ({ table }) =>
  isAboutMight(table.view)
    ? html`<div class="in-question"><${Rolls} table=${table} most=${1} onlyDice /></div>`
    : html`<div class="recent" tabindex="0"><${Rolls} table=${table} most=${MOST_ROLLS} /></div>`;

// What has just happened needs the room more. The menu has the switch too.
const hasRoomForTheSwitch = (table) => latestRolls(table, MOST_ROLLS).every((event) => event.code.startsWith("priority"));

function Slate({ table, aim }) {
  const { game } = table.view;
  const isWeighing = aim.notes || (aim.model && aim.odds?.length > 0);
  const showsStats = aim.model && !isWeighing && game.stage !== "shooting";
  return html`
    <div class="slate" tabindex="0">
      ${!isWeighing && !showsStats && html`<${RecentRolls} table=${table} />`}
      ${aim.notes?.map((note) => html`<p class="remark">${note}</p>`)}
      <${OddsList} odds=${aim.odds || oddsOf(game)} />
      ${showsStats && html`<${StatLine} profile=${profileOf(game, aim.model)} /><${StatKey} />`}
      ${aim.isIdle && hasRoomForTheSwitch(table) && html`<${ByHand} table=${table} />`}
      ${!game.round && !aim.model && html`<${Goal} game=${game} />`}
    </div>
  `;
}

function Battling({ table, onLook }) {
  const { game, asked } = table.view;
  const aim = useAim(table, onLook);
  const [isCloseUp, setCloseUp] = useState(false);
  // No model is given an order then, so the dice get the room.
  const isRolling = game.phase === "fight" || (asked && !aim.isAiming);
  // It has a place of its own, away from the dock, where "Go" and every other order is tapped.
  const endOfMove = game.stage === "moving" && table.view.offers.find((offer) => offer.verb === "done");
  return html`
    <main class=${classes("battling", game.phase === "fight" && "in-a-fight")}>
      <${Field} table=${table} aim=${aim} close isCloseUp=${isCloseUp} />
      <div class=${classes("at-hand", isRolling && "rolling", game.phase === "fight" && "fighting")}>
        ${game.my_side &&
        !isRolling &&
        html`
          <div class="strip">
            <${Magnifier} isCloseUp=${isCloseUp} onTap=${() => setCloseUp(!isCloseUp)} />
            <${Troops} game=${game} aim=${aim} onLook=${onLook} />
            ${endOfMove && html`<${EndButton} table=${table} offer=${{ ...endOfMove, icon: null }} kind=${!endOfMove.confirm && "primary"} />`}
          </div>
        `}
        <${Slate} table=${table} aim=${aim} />
        <${Dock} table=${table} status=${aim.status ?? undefined} hints=${hintsFor(table.view)}>
          ${aim.isAiming ? html`<${AimButtons} table=${table} buttons=${aim.buttons} />` : html`<${Form} table=${table} /><${Answers} table=${table} />`}
          ${!game.armies.some((army) => army.seat === table.view.seat) && html`<${LobbyChoices} table=${table} />`}
        <//>
      </div>
    </main>
  `;
}

function Refereeing({ table, onLook }) {
  const { game, prompt } = table.view;
  const hasDice = formOf(table.view)?.verb === "roll";
  // The form needs the room, so Undo then stands beside "Cancel".
  const isMeasuring = formOf(table.view)?.verb === "confirm";
  const ownFirst = [...game.armies].sort((one, other) => (other.side === game.my_side) - (one.side === game.my_side));
  return html`
    <main key=${prompt} class=${classes("lobby refereeing", table.view.status.length > LONG_QUESTION && "long-question")} tabindex="0">
      <${RecentRolls} table=${table} />
      <${OddsList} odds=${oddsOf(game)} />
      ${!hasDice && html`<${Form} table=${table} />`}
      ${!game.round && html`<${Layout} game=${game} /><${Goal} game=${game} />`}
      <div class="both-rosters">${ownFirst.map((army) => html`<${Roster} game=${game} army=${army} onTap=${onLook} />`)}</div>
    </main>
    <${Dock} table=${table} hints=${hintsFor(table.view)} withUndo=${!isMeasuring}>
      ${hasDice && html`<${Form} table=${table} />`}<${Answers} table=${table} withUndo=${isMeasuring} />
      ${!game.armies.some((army) => army.seat === table.view.seat) && html`<${LobbyChoices} table=${table} />`}
    <//>
  `;
}

const Troop = ({ troop }) => html`
  <span class="troop">
    <${Portrait} profile=${troop} />
    <span>${troop.count > 1 ? fill(gettext("%(name)s × %(count)s"), troop).replace(" × ", "\u00a0×\u00a0") : troop.name} <small>${troop.talents.join(", ")}</small></span>
  </span>
`;

const Muster = ({ table, offer }) => html`
  <main class="lobby" tabindex="0">
    <${Goal} game=${table.view.game} />
    ${paramOf(offer, "warband").options.map(
      (option) => html`
        <button class=${classes("warband", option.why_not && "barred", table.pending?.args.warband === option.value && "pending")} data-warband=${option.value}
          disabled=${table.busy} onClick=${() => (option.why_not ? table.explain(option.why_not) : table.perform(offer, { warband: option.value }))}>
          <${Icon} name=${option.icon} /><span><strong>${option.label}</strong> <small>${option.why_not?.message ?? option.hint}</small></span>
          <span class="members">${table.view.game.warbands[option.value].map((troop) => html`<${Troop} troop=${troop} />`)}</span>
        </button>
      `,
    )}
    <${Workshop} />
  </main>
  <${Dock} table=${table} hints=${hintsFor(table.view)} />
`;

const Welcome = ({ table }) => html`
  <section class="welcome">
    <h2>${table.view.game.scenario.name}</h2>
    <p>${table.view.game.scenario.text}</p>
    <${Options} game=${table.view.game} />
    <${Weather} table=${table} />
  </section>
`;

function Scene({ table, onLook }) {
  const { game, offers } = table.view;
  const muster = open(offers).find((offer) => offer.verb === "muster");
  const [ended, putAway] = useKeptResult(table);
  if (ended) return html`<${KeptResult} table=${table} ended=${ended} onClose=${putAway} />`;
  if (!game.playing) return html`<${Lobby} table=${table}><${game.result && game.result.how !== "called_off" ? AfterBattle : Welcome} table=${table} /><${Workshop} /><//>`;
  if (muster) return html`<${Muster} table=${table} offer=${muster} />`;
  return html`<${game.refereed ? Refereeing : Battling} table=${table} onLook=${onLook} />`;
}

export function Phone({ table: live }) {
  const table = withoutPrompts(live);
  const { game, seat, table: facts } = table.view;
  const isIn = game.armies.some((army) => army.seat === seat);
  const [sheet, setSheet] = useState(null);
  const [looking, setLooking] = useState(null);
  const suggestion = useWordedSuggestion(table);
  const close = () => setSheet(null);
  return html`
    <div class=${classes("phone", game.refereed && "refereed-phone", table.view.asked && "is-asked")}>
      <${Bar} table=${table} onOpen=${setSheet} />
      <${Scene} table=${{ ...table, suggestion }} onLook=${(model) => setLooking(model.id)} />
    </div>
    ${looking && html`<${Looking} game=${game} id=${looking} onClose=${() => setLooking(null)} />`}
    ${sheet === "lesson" && html`<${Lesson} game=${game} onClose=${close} />`}
    ${sheet === "menu" &&
    html`
      <${MenuSheet} table=${table} verbs=${["concede"]} lasting=${!facts.practice} onClose=${close} below=${html`<${DiceSeal} table=${facts} />`}>
        <${ByHand} table=${table} />
        <${Weather} table=${table} />
        <${Goal} game=${game} />
        ${game.playing && game.armies.map((army) => html`<${Army} game=${game} army=${army} />`)}
        ${game.refereed && html`<details class="legend"><summary>${gettext("How to lay out the table")}</summary><${Layout} game=${game} /></details>`}
        ${!(game.playing && isIn) && html`<${Workshop} /><${StandUp} />`}
      <//>
    `}
  `;
}
