// Paints a scenario's field once, into one picture, so that no frame has to draw it again.
// A piece is painted only inside its own rectangle. Nothing but its shadow falls outside.
import { offerToThePage } from "../../live/painter/aside.js";
import { jpegOf } from "../../live/painter/canvas.js";
import {
  chanceFrom,
  fillBox,
  glow,
  inset,
  newPen,
  shade,
  sunlight,
  through,
  within,
} from "./brush.js";
import { bridge, fence, house, masonry, pillar, ruin, tower } from "./buildings.js";
import { paintGround } from "./ground.js";
import { PALETTES } from "./moods.js";
import { chasm, hedge, hill, marsh, rock, rubble, thicket, trees } from "./nature.js";
import { bridgesOf, firesOf, squared } from "./pieces.js";

/** @typedef {import("./brush.js").Brush} Brush */
/** @typedef {import("./brush.js").Box} Box */
/** @typedef {import("./brush.js").Point} Point */
/** @typedef {import("./pieces.js").Piece} Piece */

/** @type {Record<Piece["look"], import("./buildings.js").Painter>} */
const PAINTERS = {
  hill,
  chasm,
  thicket,
  marsh,
  rubble,
  masonry,
  fence,
  hedge,
  tower,
  ruin,
  house,
  pillar,
  rock,
  trees,
};
// Difficult ground may overlap anything, and must hide nothing that is solid.
const FROM_THE_BOTTOM = ["hill", "difficult", "gap", "wall", "block"];
const SHADOW_STEPS = 12;

/** @type {(piece: Piece) => boolean} */
const isRaised = (piece) => !["difficult", "gap"].includes(piece.kind);

/** @type {(brush: Brush, piece: Piece, shift: Point, paint: (box: Box) => void) => void} */
function at({ pen }, { x, y, width, depth, angle }, shift, paint) {
  pen.save();
  pen.translate(x + shift[0], y + shift[1]);
  pen.rotate((angle * Math.PI) / 180);
  paint([-width / 2, -depth / 2, width, depth]);
  pen.restore();
}

/** @type {(brush: Brush, piece: Piece) => void} */
function castShadow(brush, piece) {
  const length = Math.min(1.3, 0.2 + 0.2 * piece.height);
  for (let nth = 1; nth <= SHADOW_STEPS; nth++) {
    const share = nth / SHADOW_STEPS;
    at(brush, piece, [share * length, 0.75 * share * length], (box) => {
      fillBox(brush.pen, shade(0.085), inset(box, -0.06 * share));
    });
  }
}

/** @type {(brush: Brush, piece: Piece) => void} */
function paintPiece(brush, piece) {
  const most = piece.depth * (piece.kind === "wall" ? 0.45 : 0.28);
  const rise = isRaised(piece) ? Math.min(most, 0.2 + 0.18 * piece.height, 0.8) : 0;
  at(brush, piece, [0, 0], (box) => {
    const [left, top, width, depth] = box;
    /** @type {Box[]} */
    const [roof, front] = [
      [left, top, width, depth - rise],
      [left, top + depth - rise, width, rise],
    ];
    within(brush.pen, box, () => PAINTERS[piece.look](brush, roof, front));
  });
}

/** @type {(brush: Brush, field: Box, isNight: boolean) => void} */
function dim({ pen, palette }, field, isNight) {
  const [, , width, height] = field;
  const [x, y, radius] = [0.46 * width, 0.44 * height, 0.56 * Math.hypot(width, height)];
  const colours = isNight ? palette.dusk : ["#ffffff", "#fffdf6", "#d9d5d0"];
  pen.save();
  Object.assign(pen, { globalCompositeOperation: "multiply", globalAlpha: 0.52 });
  fillBox(pen, through(pen.createRadialGradient(x, y, 0, x, y, radius), colours), field);
  pen.restore();
}

/** @type {(brush: Brush, field: Box, rim: number) => void} */
function woodenRim(brush, field, rim) {
  const whole = inset(field, -rim);
  fillBox(brush.pen, "#54361e", whole);
  Object.assign(brush.pen, { strokeStyle: sunlight(0.2), lineWidth: 0.05 });
  brush.pen.strokeRect(...inset(whole, 0.05));
  Object.assign(brush.pen, { strokeStyle: "#c9a25a", lineWidth: 0.06 });
  brush.pen.strokeRect(...inset(field, -0.11));
}

/**
 * @param {tabletop.views.faces.ScenarioFace} scenario
 * @param {{pixels: number, rim: number, isNight: boolean, isTurned: boolean}} wanted `pixels` is
 *   along the longer side. A field that is turned is painted from Evil's edge.
 * @returns {Promise<string>} the picture's address
 */
export function paintField(scenario, { pixels, rim, isNight, isTurned }) {
  const { width, height, mood, objective } = scenario;
  /** @type {(point: Point) => Point} */
  const turn = ([x, y]) => (isTurned ? [width - x, height - y] : [x, y]);
  const terrain = scenario.terrain.map((piece) => {
    const [x, y] = turn([piece.x, piece.y]);
    return squared({ ...piece, x, y });
  });
  const scale = pixels / (Math.max(width, height) + 2 * rim);
  const pen = newPen(scale * (width + 2 * rim), scale * (height + 2 * rim));
  pen.scale(pen.canvas.width / (width + 2 * rim), pen.canvas.height / (height + 2 * rim));
  pen.translate(rim, rim);
  const any = chanceFrom(JSON.stringify([width, height, scenario.terrain.map((one) => one.x)]));
  const brush = { pen, any, scale, palette: PALETTES[mood] };
  const [field, bridges] = [/** @type {Box} */ ([0, 0, width, height]), bridgesOf(terrain)];
  const solids = terrain.filter((piece) => piece.kind !== "difficult");

  woodenRim(brush, field, rim);
  within(pen, field, () => {
    const crossing = bridges[0]
      ? [bridges[0].x, bridges[0].y]
      : turn(objective ?? [width / 2, height / 2]);
    paintGround(brush, field, /** @type {Point} */ (crossing), solids);
    // The ground is dimmed twice and the terrain once, so that the terrain stands out.
    dim(brush, field, isNight);
    for (const deck of bridges) {
      at(brush, { ...deck, depth: deck.depth + 0.7 }, [0, 0], (box) => bridge(brush, box));
    }
    for (const kind of FROM_THE_BOTTOM) {
      const pieces = terrain.filter((piece) => piece.kind === kind);
      for (const piece of pieces.filter(isRaised)) castShadow(brush, piece);
      for (const piece of pieces) paintPiece(brush, piece);
    }
    dim(brush, field, isNight);
    pen.globalCompositeOperation = "lighter";
    for (const fire of isNight ? firesOf(terrain) : []) glow(pen, "#ff9430", 0.36, fire, 2.6);
  });
  return jpegOf(pen.canvas);
}

offerToThePage({ paintField });
