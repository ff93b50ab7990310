// Between games: a land that lays itself, with parties on its road, for passers-by to stop at.
import { isStill } from "../../live/beats.js";
import { Icon } from "../../live/parts.js";
import { classes, gettext, html, useEffect, useState } from "../../live/ui.js";
import { LeaderCard } from "../leaders.js";
import { BeastMark, CubeMark, LoneTile, Portrait } from "../things.js";
import { cubesOf } from "./ending.js";

const MILLISECONDS_A_LEADER = 7000;
const LEADERS_SHOWN = 2;
// Each tile's edges, and what stands on it. The parties walk the inner ring.
const LAND = [
  "- ffpf:wood fppf pprp:goblin pppp:herbs fffp -",
  "fppf:stone prrp prpr:grain rprr pppp ffpp:dragon ffpf",
  "prpr rprr:iron prpp rrrr:village prpr:gold prrr pppr:stone",
  "ppff:spectre rrpp prpr:herbs rrrr prpr rppr:wood pffp",
].map((row) => row.split(" "));
// Where each stands on that ring, and which step of the keyframes `stroll` that is.
const WALKERS = [
  { name: "A", banner: 0, column: 3, row: 2, step: 3 },
  { name: "B", banner: 1, column: 4, row: 3, step: 7 },
  { name: "C", banner: 2, column: 1, row: 2, step: 11 },
];
const GOBLIN = { column: 2, row: 3, step: 9.6 };

/** @param {{column: number, row: number, step: number}} walker */
const setOut = ({ column, row, step }) => ({
  transform: `translate(${100 * column}%, ${100 * row}%)`,
  "--step": step,
});

/** @param {{word: string, column: number, row: number, legend: explorer.View["game"]["legend"]}} props */
function Plot({ word, column, row, legend }) {
  if (word === "-") return html`<span />`;
  const [edges, mark] = word.split(":");
  const tile = {
    edges,
    resource: mark in legend.resources && mark,
    lair: mark in legend.lairs && mark,
  };
  const isOuter = row === 0 || column === 0 || column === LAND[0].length - 1;
  return html`
    <span class=${classes(isOuter && "comes-and-goes")} style=${{ "--nth": (5 * column + 3 * row) % 12 }}>
      <${LoneTile} tile=${tile} legend=${legend} isVillage=${mark === "village"} />
    </span>
  `;
}

/** @param {{game: explorer.View["game"]}} props */
function Parade({ game }) {
  const [first, setFirst] = useState(0);
  useEffect(() => {
    const next = () => isStill() || setFirst((/** @type {number} */ now) => now + LEADERS_SHOWN);
    const timer = setInterval(next, MILLISECONDS_A_LEADER);
    return () => clearInterval(timer);
  }, []);
  const numbers = Array.from(
    { length: LEADERS_SHOWN },
    (_none, nth) => game.leaders[(first + nth) % game.leaders.length].number,
  );
  return html`<div class="parade">${numbers.map((number) => html`<${LeaderCard} key=${number} game=${game} number=${number} kind="large" />`)}</div>`;
}

/** @param {{game: explorer.View["game"]}} props */
export function Idle({ game }) {
  const { legend } = game;
  return html`
    <section class="invitation">
      <h2>${gettext("Build the land. Outrun the dragon. Win fame.")}</h2>
      <p class="recipe" aria-hidden="true">
        ${cubesOf(game).map((kind, nth) => html`<span style=${{ "--nth": nth }}><${CubeMark} kind=${kind} legend=${legend} /></span>`)}
        <b>=</b><span style="--nth: 7"><${Icon} name="laurels" /></span>
      </p>
      <div class="diorama" aria-hidden="true">
        ${LAND.map((words, row) => words.map((word, column) => html`<${Plot} word=${word} column=${column} row=${row} legend=${legend} />`))}
        ${WALKERS.map((walker) => html`<span class="stroller" style=${setOut(walker)}><${Portrait} party=${walker} /></span>`)}
        <span class="stroller" style=${setOut(GOBLIN)}><${BeastMark} kind="goblin" legend=${legend} /></span>
        <span class="soarer"><${BeastMark} kind="dragon" legend=${legend} /></span>
      </div>
      <${Parade} game=${game} />
    </section>
  `;
}
