// A player's phone: the map, what is behind their screen, and what is wanted of them now.
import { withoutPrompts } from "../live/handed-over.js";
import { Lobby, LobbyChoices } from "../live/lobby.js";
import { Log, Sheet } from "../live/parts.js";
import { Dock, HelpAndMenu, MenuSheet, StandUp } from "../live/phone.js";
import { classes, fill, gettext, html, ngettext, page, useState } from "../live/ui.js";
import { stepAim, useLaying, useProwling } from "./aims.js";
import { OtherChoices } from "./controls/choices.js";
import { hintsFor } from "./controls/hints.js";
import { useLosses } from "./controls/losses.js";
import { PowerOnOffer } from "./controls/special-power.js";
import { Auction, Choosing, Hand, Tabs, useDraft } from "./draft.js";
import { LeaderCard } from "./leaders.js";
import { Lesson } from "./lesson.js";
import { LandMap } from "./map.js";
import { Fame, Holdings, Outcome, PartyCard, Weather, leaderInWords, partyOf, roundInWords } from "./parties.js";
import { TOO_SMALL_TO_LOG } from "./story.js";
import { LoneTile, Portrait } from "./things.js";
import { Laying, Powers, Prowling, prowlingStatus } from "./turn.js";

function Bar({ table, party, onOpen }) {
  const { game, seat } = table.view;
  const name = party?.name ?? game.sitters.find((sitter) => sitter.seat === seat)?.name;
  const leader = party && (game.me.leader ? leaderInWords(game, party, game.me.leader) : !game.is_the_last_round && roundInWords(game));
  return html`
    <header class="bar">
      ${party && html`<${Portrait} party=${party} />`}
      <div class="who"><h1>${name}</h1><small>${party ? leader : page.dataset.title}${game.playing && game.is_the_last_round && html`<span class="last-round">${roundInWords(game)}</span>`}</small></div>
      ${party && html`<${Fame} fame=${party.fame} game=${game} />`}
      <${HelpAndMenu} onOpen=${onOpen} />
    </header>
  `;
}

const Rivals = ({ game, seat, onTap }) => html`
  <button class="rivals" aria-label=${gettext("The players and their leaders")} onClick=${onTap}>
    ${game.parties
      .filter((party) => party.seat !== seat)
      .map(
        (party, _nth, all) => html`
          <span class=${classes(game.asked.includes(party.seat) && "to-move")}>
            <${Portrait} party=${party} />${all.length < 3 && html`<span class="name">${party.name}</span>`}<${Fame} fame=${party.fame} game=${game} />
          </span>
        `,
      )}
  </button>
`;

function Players({ table, onClose }) {
  const { game, seat } = table.view;
  return html`
    <${Sheet} title=${gettext("The players and their leaders")} onClose=${onClose}>
      <${Weather} table=${table} />
      ${game.parties.map((party) => {
        const leader = party.seat === seat ? game.me.leader : party.leader;
        return html`<${PartyCard} game=${game} party=${party} leader=${leader}>${leader && html`<${LeaderCard} game=${game} number=${leader} power=${!party.may_pay && party.power} />`}<//>`;
      })}
    <//>
  `;
}

function Tray({ game, offers, losses }) {
  const { missing, has_a_set, resources } = game.me;
  const what = missing.map((kind) => game.legend.resources[kind].name).join(", ");
  const trophies = Math.min(resources.trophy, game.most_trophies);
  let advice = fill(trophies ? ngettext("Missing: %(what)s. Trophies stand in for %(trophies)s kind.", "Missing: %(what)s. Trophies stand in for %(trophies)s kinds.", trophies) : gettext("Missing: %(what)s"), { what, trophies });
  if (has_a_set) advice = offers.find((offer) => offer.verb === "fame")?.why_not?.message ?? gettext("A full set! Trade it for fame where you stop.");
  return html`
    <section class=${classes("tray", has_a_set && "full")} aria-label=${gettext("Behind your screen")}>
      <${Holdings} game=${game} screen=${game.me} />
      ${losses.length > 0 ? html`<strong class="losses">${losses.map((event) => event.text).join(" ")}</strong>` : html`<p>${advice}</p>`}
    </section>
  `;
}

const Welcome = ({ table }) => html`
  <section class="welcome">
    <${LoneTile} tile=${table.view.game.tiles[table.view.game.legend.village]} legend=${table.view.game.legend} isVillage />
    <h2>${gettext("The parties gather in the village")}</h2>
    <p>${gettext("Gather one resource of each kind, and trade them for fame.")}</p>
    <${Weather} table=${table} />
  </section>
`;

function Playing({ table, party, onOpen }) {
  const { game, offers, seat, asked } = table.view;
  const [draft, laying, prowling] = [useDraft(table), useLaying(table), useProwling(table)];
  const losses = useLosses(table);
  const cards = draft && draft.tab !== "map";
  let controls = html`<${OtherChoices} table=${table} />`;
  if (!party) controls = html`<${LobbyChoices} table=${table} />`;
  else if (draft) controls = html`<${Choosing} table=${table} draft=${draft} />`;
  else if (game.auction) controls = html`<${Auction} table=${table} />`;
  else if (laying) controls = html`<${Laying} table=${table} laying=${laying} />`;
  else if (prowling) controls = html`<${Prowling} table=${table} prowling=${prowling} />`;
  else if (asked && offers.some((offer) => offer.verb === "base")) controls = html`<${Powers} table=${table} />`;
  return html`
    ${draft && html`<${Tabs} game=${game} draft=${draft} />`}
    <main class=${classes("exploring", cards && "drafting", party && game.auction && !draft && "at-auction", laying && "tile-in-hand")}>
      <div class="lookout">
        <${Rivals} game=${game} seat=${seat} onTap=${() => onOpen("players")} />
        <${LandMap} table=${table} aim=${(laying ?? prowling)?.aim ?? (asked ? stepAim(table) : undefined)} close>
          ${!asked && html`<div class="in-hand">${game.drawn.map((tile) => html`<${LoneTile} tile=${tile} legend=${game.legend} />`)}</div>`}
        <//>
      </div>
      <div class="at-hand">
        ${cards ? html`<${Hand} table=${table} draft=${draft} />` : html`<${Log} events=${table.events.filter((event) => !party || !losses.includes(event))} most=${12} skip=${TOO_SMALL_TO_LOG} />`}
        ${party && html`<${Tray} game=${game} offers=${offers} losses=${losses} />`}
        <${Dock} table=${table} hints=${hintsFor(table, draft?.tab === "bid")} status=${prowling ? prowlingStatus(prowling) : laying && !laying.turn ? gettext("Tap a lit place.") : undefined}><${PowerOnOffer} table=${table} />${controls}<//>
      </div>
    </main>
  `;
}

export function Phone({ table: live }) {
  const table = withoutPrompts(live);
  const { game, seat } = table.view;
  const [sheet, setSheet] = useState(null);
  const party = game.playing && partyOf(game, seat);
  const close = () => setSheet(null);
  return html`
    <div class="phone">
      <${Bar} table=${table} party=${party} onOpen=${setSheet} />
      ${game.playing ? html`<${Playing} table=${table} party=${party} onOpen=${setSheet} />` : html`<${Lobby} table=${table}><${game.result && (game.me || game.result.how !== "called_off") ? Outcome : Welcome} table=${table} /><//>`}
    </div>
    ${sheet === "players" && html`<${Players} table=${table} onClose=${close} />`}
    ${sheet === "lesson" && html`<${Lesson} game=${game} onClose=${close} />`}
    ${sheet === "menu" &&
    html`
      <${MenuSheet} table=${table} verbs=${["concede"]} lasting=${!table.view.table.practice} onClose=${close}>
        <${Weather} table=${table} />
        ${!party && html`<${StandUp} />`}
      <//>
    `}
  `;
}
