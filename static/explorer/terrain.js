// A tile's ground, in a square of 100. Woods fill a whole edge and roads leave by its middle, so both visibly join.
import { memo } from "../live/memo.js";
import { html } from "../live/ui.js";

const SIDES = [0, 1, 2, 3];
const GATES = ["50 0", "100 50", "50 100", "0 50"];
const WOOD = "M0 0L100 0C92 9 86 19 74 24S58 31 50 31 38 29 26 24 8 9 0 0Z";
const GROVE = "M62 0L100 0 100 38C90 44 76 44 66 34S56 10 62 0Z";
const TREES = [[24, 10], [41, 9], [59, 9], [76, 10], [50, 20]];
const TUFTS = [[22, 17], [70, 12], [47, 25]];

// A point by the north edge, carried round to another side.
const bySide = ([x, y], side) => (side ? bySide([100 - y, x], side - 1) : [x, y]);
const pathBySide = (path, side) => path.replace(/(\d+) (\d+)/g, (_point, x, y) => bySide([Number(x), Number(y)], side).join(" "));
const tree = ([x, y]) => `M${x} ${y - 9}l5.500 8h-3l5 7h-15l5-7h-3z`;
const tuft = ([x, y]) => `M${x - 4} ${y - 2}l2 4M${x} ${y - 4}v6M${x + 4} ${y - 2}l-2 4`;
const scattered = (sides, points, draw) => sides.flatMap((side) => points.map((point) => draw(bySide(point, side)))).join("");

function roadOf(sides) {
  const [one, other] = sides.map((side) => GATES[side]);
  return sides.length === 2 ? `M${one}Q50 50 ${other}` : sides.map((side) => `M${GATES[side]}L50 50`).join("");
}

export const Ground = memo(({ edges }) => {
  const [plains, woods, roads] = [..."pfr"].map((edge) => SIDES.filter((side) => edges[side] === edge));
  const groves = woods.filter((side) => woods.includes((side + 1) % 4));
  const forest = [...woods.map((side) => pathBySide(WOOD, side)), ...groves.map((side) => pathBySide(GROVE, side))].join("");
  return html`
    <rect class="meadow" width="100" height="100" />
    ${plains.length > 0 && html`<path class="tufts" d=${scattered(plains, TUFTS, tuft)} />`}
    ${woods.length > 0 && html`<path class="wood" d=${forest} /><path class="trees" d=${scattered(woods, TREES, tree) + scattered(groves, [[75, 27]], tree)} />`}
    ${roads.length > 0 &&
    html`
      <path class="verge" d=${roadOf(roads)} />
      ${roads.length !== 2 && html`<circle class="green" cx="50" cy="50" r="13" />`}
      <path class="road" d=${roadOf(roads)} />
    `}
    <rect class="seam" width="100" height="100" />
  `;
});
