// What has just happened, played out one step after another: on the map, and in words beside it.
import { since, useDelays } from "../live/beats.js";
import { memo } from "../live/memo.js";
import { Icon } from "../live/parts.js";
import { colourOf } from "../live/tokens.js";
import { classes, html } from "../live/ui.js";
import { middleOf } from "./places.js";
import { BeastMark, Cube, CubeMark, Glyph, Portrait, at } from "./things.js";

export const TOO_SMALL_TO_LOG = ["moved", "prowled", "base", "drew", "chose"];
const MOST_TRAILS = 8;
const MOST_STEPS = 5;
const NEW_TURN = ["called", "round", "began", "table.rewound", "table.undone", "won", "drawn", "called_off"];
const NEW_EPISODE = [...NEW_TURN, "prowled", "stirred", "dark_call"];
const BURSTS = {
  attacked: "claw-slashes",
  appeased: "open-palm",
  captured: "crossed-swords",
  banished: "holy-symbol",
  drove: "crossed-swords",
  repelled: "magic-shield",
  revived: "goblin-head",
  robbed: "robber-hand",
  fame: "laurels",
};
const DRAMA = {
  ...BURSTS,
  emptied: "cancel",
  last_round: "hourglass",
  goes_on: "hourglass",
  hoarded: "volcano",
  fled: "run",
  cornered: "cancel",
  crowded: "footsteps",
  no_room: "cancel",
  forced: "footsteps",
  unmoved: "cancel",
  entombed: "tombstone",
  vanished: "tombstone",
  recalled: "magic-swirl",
};
const TAKES_A_BEAT = [...Object.keys(DRAMA), "moved", "prowled", "collected"];

function Trail({ event: { code, data }, game }) {
  const party = game.parties.find((one) => one.seat === data.seat);
  const points = (data.path ?? [data.origin, data.tile]).map(middleOf).join(" ");
  return html`
    <g class=${classes("trail", code === "fled" && "flight")}>
      <polyline points=${points} /><polyline points=${points} style=${{ stroke: party ? colourOf(party.banner) : "#ff6a55" }} />
    </g>
  `;
}

export const Trails = ({ table }) =>
  since(table.events, NEW_TURN)
    .filter(({ code, data }) => data.path || (data.origin && !["hoarded", "robbed"].includes(code)))
    .slice(-MOST_TRAILS)
    .map((event) => html`<${Trail} key=${event.n} event=${event} game=${table.view.game} />`);

const Beat = memo(({ event: { code, data }, legend }) => {
  const [x, y] = middleOf(data.tile);
  if (code === "hoarded") {
    const [fromX, fromY] = middleOf(data.origin);
    const way = { "--x": `${(fromX - x) / 0.4}px`, "--y": `${(fromY - y) / 0.4}px` };
    return html`<g style=${{ transform: at(x, y, 40) }}><g class="flies" style=${way}><${Cube} kind=${data.resource} legend=${legend} /></g></g>`;
  }
  const cubes = data.resources ?? [];
  return html`
    ${BURSTS[code] && html`<g style=${{ transform: at(x, y, 100) }}><g class="bursts" data-burst=${code}><${Glyph} name=${BURSTS[code]} inset="0" /></g></g>`}
    ${cubes.map(
      (kind, nth) => html`
        <g style=${{ transform: at(x + 42 * (nth - (cubes.length - 1) / 2), y - 25, 40) }}>
          <g class=${code === "collected" ? "rises" : "spills"}><${Cube} kind=${kind} legend=${legend} /></g>
        </g>
      `,
    )}
  `;
});

export function Beats({ table }) {
  const delayOf = useDelays(table.events, TAKES_A_BEAT);
  return table.events
    .filter(({ fresh, code, data }) => fresh && data.tile && (code in BURSTS || ["collected", "hoarded"].includes(code)))
    .slice(-MOST_TRAILS)
    .map((event) => html`<g key=${event.n} style=${delayOf(event)}><${Beat} event=${event} legend=${table.view.game.legend} /></g>`);
}

// The latest attack or meeting, with all that has come of it.
// What ends a turn, as fame does, stays until the next leader has laid a tile or moved.
export function episodeOf(events) {
  const lastAct = events.findLastIndex((event) => ["laid", "moved"].includes(event.code));
  const told = events.filter((event, nth) => event.code !== "called" || nth < lastAct);
  return since(told, NEW_EPISODE).filter((event) => event.code in DRAMA).slice(-MOST_STEPS);
}

export function Episode({ table }) {
  const { legend, parties } = table.view.game;
  const delayOf = useDelays(table.events, TAKES_A_BEAT);
  return html`
    <ol class="episode">
      ${episodeOf(table.events).map((event) => {
        const { kind, seat, resources = [], resource } = event.data;
        const party = parties.find((one) => one.seat === seat);
        return html`
          <li key=${event.n} class=${classes(event.fresh && "fresh")} data-code=${event.code} style=${delayOf(event)}>
            <span class="cast" aria-hidden="true">
              ${kind && html`<${BeastMark} kind=${kind} legend=${legend} />`}
              <${Icon} name=${DRAMA[event.code]} />
              ${party && html`<${Portrait} party=${party} />`}
              ${(resource ? [resource] : resources).map((cube) => html`<${CubeMark} kind=${cube} legend=${legend} />`)}
            </span>
            <span>${event.text}</span>
          </li>
        `;
      })}
    </ol>
  `;
}
