// While nobody is on the board: an invitation, beside a made-up cavern that made-up parties explore.
import { isStill } from "../../live/beats.js";
import { Icon } from "../../live/parts.js";
import { html, useEffect, useState } from "../../live/ui.js";
import { Figures } from "../board.js";
import { Cavern } from "../cavern/cavern.js";
import { lanternsOf } from "../cavern/light.js";
import { Motion } from "./motion.js";

const STEP_EVERY = 1700;
const MAP = ["??b.??mm?", "?bb.#.mm?", "E...u..?p", "?ll?..s..", "?ll.i?.AA", "??h.?aa?A"];
/** @type {Record<string, string>} */
const TERRAINS = {
  E: "entrance",
  ".": "tunnel",
  "#": "rock",
  a: "acid",
  A: "araumycos",
  b: "baruchie",
  h: "springs",
  i: "mines",
  l: "lake",
  m: "magma",
  p: "portal",
  s: "shaft",
  u: "ruins",
};
// Each walks its route there and back. The last tiles of a route are dark until they are reached.
const WALKERS = [
  { icons: ["barbute", "pointy-hat"], route: [19, 20, 21, 22, 23, 14, 5, 4], dark: 2 },
  { icons: ["hood"], route: [34, 33, 32, 31, 40, 39, 48, 49], dark: 1 },
];
const LAST = WALKERS[0].route.length - 1;

/** @param {number} step @returns {any} as much of a game as the cavern draws */
function gameAt(step) {
  const terrains = [...MAP.join("")].map((letter) => TERRAINS[letter]);
  const parties = WALKERS.map(({ icons, route, dark }, id) => {
    for (const tile of route.slice(-dark).filter((one) => route.indexOf(one) <= step))
      terrains[tile] = "tunnel";
    const figures = icons.map((icon, n) => ({ icon, seat: 1 + id + 2 * n }));
    return { id, figures, tile: route[Math.min(step, 2 * LAST - step)], lantern: null };
  });
  const tiles = terrains.map((terrain) => terrain && { terrain });
  return { width: MAP[0].length, height: MAP.length, tiles, parties };
}

export function IdleCavern() {
  const [step, setStep] = useState(2);
  useEffect(() => {
    const timer = isStill() ? 0 : setTimeout(setStep, STEP_EVERY, (step + 1) % (2 * LAST));
    return () => clearTimeout(timer);
  }, [step]);
  const game = gameAt(step);
  return html`
    <div class="lure">
      <h2>${gettext("Dare you go down?")}</h2>
      <${Cavern} plan=${game} lanterns=${lanternsOf(game)} Motion=${Motion} svg=${{ "aria-hidden": true }}><${Figures} game=${game} /><//>
    </div>
  `;
}

export const Invitation = () => html`
  <ol class="invitation">
    <li><${Icon} name="lantern-flame" />${gettext("Explore the dark, alone or with friends.")}</li>
    <li><${Icon} name="crossed-swords" />${gettext("Fight with the weapon and armour that you really carry.")}</li>
    <li><${Icon} name="open-treasure-chest" />${gettext("Find treasure, and get out alive.")}</li>
  </ol>
`;
