// The table screen while several parties play at once: one scene large, and a line for each party.
import { Icon, Log } from "../../live/parts.js";
import { Status } from "../../live/screen.js";
import { classes, html, useEffect, useRef, useState } from "../../live/ui.js";
import { Hearts } from "../cards.js";
import { leaderOf } from "../placing.js";
import { Rolls } from "../rolls.js";
import { latestRolls, WHOLE_BOARD } from "../scenes.js";
import { Dealt } from "../stage.js";
import { Swatch } from "../terrain.js";
import { isFight, nextLines, nextShot, SHORTEST_SHOT, wasFight } from "./director.js";
import { Links } from "./links.js";
import { inColourOf, Mark } from "./marks.js";

/** @typedef {import("../scenes.js").Table} Table */
/** @typedef {import("../scenes.js").Game} Game */
/** @typedef {import("../scenes.js").Party} Party */
/** @typedef {import("../scenes.js").Scene} Scene */
/** @typedef {import("../scenes.js").Story} Story */
/** @typedef {{large: Scene | undefined, lines: Scene[], now: number}} Direction */

const HEADLINES = [
  ...WHOLE_BOARD,
  ...["entered", "joined", "left", "fell", "merged", "split", "stuck", "lantern_out"],
  ...["theft_failed", "master_asked", "closed", "table.paused", "table.resumed", "table.rewound"],
];
const MOST_TALL_LINES = 8;
const LOOK_AGAIN_EVERY = 1000;

/**
 * @param {Table} table
 * @param {Story} story
 * @returns {Direction | null} null where there is only one thing to watch
 */
export function useDirection(table, story) {
  const { game } = table.view;
  const memory = useRef({ story, shot: null, lines: [] });
  const [, redraw] = useState();
  const now = performance.now();
  const sceneOf = (/** @type {number | undefined} */ lane) => story.scenes.get(lane ?? -1) ?? [];
  const present = game.parties.flatMap((party) => sceneOf(party.id));
  const rewound = table.events.at(-1)?.code === "table.rewound";
  const before = memory.current.story === story && !rewound ? memory.current : { lines: [] };
  const lines = nextLines(before.lines, present, now);
  // A replay shows the party whose move it is.
  const moved =
    table.past &&
    [sceneOf(table.events.at(-1)?.lane)].flat().find((one) => one.party && one.cards.length);
  const shot = moved
    ? { scene: moved, since: now }
    : nextShot(before.shot ?? null, game.spotlight.flatMap(sceneOf), lines, now);
  memory.current = { story, shot, lines };

  const isCrowd = !game.in_turns && !game.refereed && lines.length > 1;
  useEffect(() => {
    const timer = isCrowd && !table.past ? setTimeout(() => redraw({}), LOOK_AGAIN_EVERY) : 0;
    return () => clearTimeout(timer);
  });
  return isCrowd ? { large: shot?.scene, lines, now } : null;
}

/** @param {{scene: Scene, party: Party, game: Game, children?: unknown}} props */
export function Large({ scene, party, game, children }) {
  const { cards, terrain, ending } = scene;
  return html`
    <section class="large-scene" style=${inColourOf(party)} aria-label=${party.name}>
      <header>
        <${Mark} party=${party} /><h3>${party.figures.map((figure) => figure.name).join(", ")}</h3>
        ${terrain && html`<span role="img" aria-label=${game.legend[terrain].name}><${Swatch} terrain=${terrain} /></span>`}
      </header>
      <${Dealt} cards=${cards} size=${cards.length > 3 ? "small" : "medium"} />
      ${children}
      <${Rolls} rolls=${latestRolls(scene)} mostLarge=${1} mostRows=${3} />
      ${ending && html`<p class="ending">${ending}</p>`}
    </section>
  `;
}

/** What a party faces, or what has just become of it. @param {{scene: Scene, game: Game}} props */
function Doing({ scene, game }) {
  const { cards, terrain, ending, party, rolls } = scene;
  if (party?.stuck) return html`<span class="words bad">${gettext("Stuck in a dead end!")}</span>`;
  if (ending && !scene.live) return html`<span class="words">${ending}</span>`;
  const foes = cards.filter((shown) => shown.fights);
  const shown = foes.length ? foes : cards;
  if (shown.length) {
    return html`
      ${shown.map(
        ({ id, card, hits }) => html`
          <span key=${id} class=${classes("faced", hits === 0 && "beaten")} role="img" aria-label=${card.name}>
            <${Icon} name=${card.icon} />${foes.length > 0 && html`<${Hearts} left=${hits} of=${shown.length > 1 ? Infinity : card.hits} />`}
          </span>
        `,
      )}
      ${shown.length === 1 && html`<span class=${classes("words", shown[0].hits === 0 && "beaten")}>${shown[0].card.name}</span>`}
    `;
  }
  if (terrain) return html`<span class="words">${game.legend[terrain].name}</span>`;
  if (rolls[0]?.code === "travel_roll")
    return html`<span class="words">${gettext("On the way")}</span>`;
  return (
    party?.gathering && html`<span class="words">${gettext("Gathering: others can join")}</span>`
  );
}

/** @param {{scene: Scene, party: Party, game: Game, isLinked: boolean}} props */
const Line = ({ scene, party, game, isLinked }) => html`
  <li class=${classes("party-line", isLinked && "linked", isFight(scene) && "fighting")} style=${inColourOf(party)}>
    <${Mark} party=${party} />
    <div class="about">
      <strong>${leaderOf(party).name}</strong>
      <span class="doing"><${Doing} scene=${scene} game=${game} /></span>
    </div>
    <${Rolls} rolls=${latestRolls(scene)} mostLarge=${0} mostRows=${0} />
  </li>
`;

/** @param {{table: Table, direction: Direction, children: unknown}} props */
export function CrowdShow({ table, direction: { large, lines, now }, children }) {
  const { game, table: facts } = table.view;
  const isLinked = (/** @type {Scene} */ scene) =>
    scene.live || (wasFight(scene) && now - scene.at < SHORTEST_SHOT);
  const links = [large ?? [], lines.filter((scene) => scene !== large && isLinked(scene))]
    .flat()
    .flatMap((scene) => {
      const { party, tile = party?.tile } = scene;
      return party ? { party, tile, large: scene === large } : [];
    });
  const headlines = table.events.filter(({ code, fresh }) =>
    table.past ? fresh : HEADLINES.includes(code),
  );
  return html`
    <div class="happenings" style=${{ "--lines": lines.length }}>
      <${Status} table=${table} />
      ${
        large?.party
          ? html`<${Large} key=${large.party.id} scene=${large} party=${large.party} game=${game} />`
          : html`<div class="large-scene empty"><${Icon} name=${facts.closed ? "cave-entrance" : "lantern-flame"} /></div>`
      }
      <ol class=${classes("party-lines", lines.length > MOST_TALL_LINES && "low")}>
        ${lines.map((scene) => html`<${Line} key=${scene.party?.id} scene=${scene} party=${scene.party} game=${game} isLinked=${isLinked(scene)} />`)}
      </ol>
      <${Log} events=${headlines} most=${6} />
      ${children}
    </div>
    <${Links} links=${links} />
  `;
}
