// Open ground. All of it is flat and faint, so that none of it is taken for terrain.
import {
  blob,
  fillBox,
  mix,
  newPen,
  patches,
  ramp,
  rgb,
  shade,
  shape,
  strew,
  sunlight,
  tone,
  tuft,
} from "./brush.js";
import { distanceFrom } from "./pieces.js";

/** @typedef {import("./brush.js").Brush} Brush */
/** @typedef {import("./brush.js").Box} Box */
/** @typedef {import("./brush.js").Point} Point */

const GRAIN_REPEATS_EVERY = 4;
// In pixels of the whole picture.
const FINEST_WASH = 7;

/**
 * Stretches a small picture over the box, which blurs it.
 * @param {Brush} brush
 * @param {Box} box
 * @param {number} across in pixels, along its longer side
 * @param {(x: number, y: number) => number[]} colourAt red, green, blue and alpha
 */
function wash({ pen, scale }, box, across, colourAt) {
  const [left, top, width, height] = box;
  const step = Math.max(Math.max(width, height) / across, FINEST_WASH / scale);
  const small = newPen(width / step, height / step);
  const pixels = small.createImageData(small.canvas.width, small.canvas.height);
  for (let nth = 0; nth < pixels.width * pixels.height; nth++) {
    const [column, row] = [nth % pixels.width, Math.floor(nth / pixels.width)];
    const colour = colourAt(left + column * step, top + row * step);
    for (let part = 0; part < 4; part++) pixels.data[4 * nth + part] = colour[part];
  }
  small.putImageData(pixels, 0, 0);
  pen.drawImage(small.canvas, ...box);
}

/**
 * Fine light and dark marks: blades of grass, or with no `length`, grit.
 * @type {(brush: Brush, box: Box, length: number) => void}
 */
export function grain({ pen, any, scale }, box, length) {
  const side = Math.ceil(GRAIN_REPEATS_EVERY * scale);
  const tile = newPen(side, side);
  tile.lineWidth = 0.026 * scale;
  for (const colour of [shade(0.16), sunlight(0.15)]) {
    tile.strokeStyle = colour;
    for (let nth = 0; nth < 550; nth++) {
      const [x, y, high] = [any(0, side), any(0, side), (0.01 + length * any(0.4, 1)) * scale];
      tile.beginPath();
      tile.moveTo(x, y + high / 2);
      tile.lineTo(x + high * any(-0.45, 0.45), y - high / 2);
      tile.stroke();
    }
  }
  const pattern = /** @type {CanvasPattern} */ (pen.createPattern(tile.canvas, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(1 / scale));
  fillBox(pen, pattern, box);
}

/** @type {(brush: Brush, box: Box, colours: string[]) => void} */
export function turf(brush, box, colours) {
  const [noise, [dark, light]] = [patches(brush.any), colours.map(rgb)];
  wash(brush, box, Math.min(120, 5 * Math.max(box[2], box[3])), (x, y) => {
    const share = 0.55 * noise(x / 4, y / 4) + 0.3 * noise(x / 1.4, y / 1.4);
    return [...mix(dark, light, ramp(share + 0.15 * noise(2 * x, 2 * y), 0.2, 0.8)), 255];
  });
  grain(brush, box, 0.15);
}

/** @type {(brush: Brush, box: Box, bareness: (x: number, y: number) => number) => void} */
function paving({ pen, any, palette }, [left, top, width, height], bareness) {
  const step = Math.max(0.55, Math.sqrt(width * height) / 48);
  const [columns, rows] = [width, height].map((length) => Math.ceil(length / step) + 2);
  // Neighbours share their corners, so the flags fit together however uneven they are.
  const corners = Array.from({ length: columns * rows }, (_none, nth) => {
    const [column, row] = [nth % columns, Math.floor(nth / columns)];
    const [x, y] = [column + any(-0.8, -0.2), row + any(-0.8, -0.2)];
    return /** @type {Point} */ ([left + x * step, top + y * step]);
  });
  Object.assign(pen, { strokeStyle: shade(0.2), lineWidth: 0.04 });
  for (let nth = 0; nth < columns * (rows - 1); nth++) {
    if (nth % columns === columns - 1 || bareness(...corners[nth]) < any(0.2, 1.05)) continue;
    const flag = [nth, nth + 1, nth + columns + 1, nth + columns].map((one) => corners[one]);
    shape(pen, tone(palette.earth, any(-0.08, 0.12)), flag);
    pen.closePath();
    pen.stroke();
  }
}

/**
 * @param {Brush} brush
 * @param {Box} field
 * @param {Point} crossing the track from one side's edge to the other's passes through it
 * @param {import("./pieces.js").Piece[]} solids the grass is worn away round them
 */
export function paintGround(brush, field, [trackX, trackY], solids) {
  const { pen, any, palette } = brush;
  const [noise, earth] = [patches(any), rgb(palette.earth)];
  const distances = solids.map(distanceFrom);
  const usual = palette.isPaved ? 0.4 : 0.7;
  /** @type {(x: number, y: number) => number} */
  const bareness = (x, y) => {
    const bend = 1.7 * Math.sin((y - trackY) / 3.4) * ramp(Math.abs(y - trackY), 1, 6);
    const track = 0.95 - 0.3 * Math.abs(x - trackX - bend);
    const worn = 0.7 * noise(x / 3.2, y / 3.2) + 0.3 * noise(x, y);
    let beside = 0;
    for (const from of distances) beside = Math.max(beside, 0.86 - 0.4 * from(x, y));
    return ramp(
      Math.max(track, worn, beside) + 0.2 * noise(4 * x, 4 * y) - 0.1,
      usual,
      usual + 0.16,
    );
  };
  turf(brush, field, palette.turf);
  const bloom = (/** @type {number} */ x, /** @type {number} */ y) => noise(x / 2 + 9, y / 2);
  const petals = rgb(palette.flowers[0]);
  if (palette.isHeath) {
    wash(brush, field, 130, (x, y) => {
      return [...petals, 120 * ramp(bloom(x, y) + 0.6 * noise(3 * x, 3 * y), 0.9, 1.25)];
    });
  }
  wash(brush, field, 200, (x, y) => {
    const light = 0.9 + 0.2 * noise(2.5 * x, y);
    return [earth[0] * light, earth[1] * light, earth[2] * light, 225 * bareness(x, y)];
  });
  if (palette.isPaved) paving(brush, field, bareness);
  grain(brush, field, 0);
  strew(brush, field, 0.9, ([x, y]) => {
    if (bareness(x, y) > 0.6) {
      blob(pen, shade(0.25), [x + 0.02, y + 0.02], 0.06, 0.7);
      blob(pen, tone(palette.rock, 0.25), [x, y], any(0.035, 0.06), 0.7);
      return;
    }
    tuft(brush, tone(palette.turf[0], -0.25, 0.8), [x + 0.02, y], 0.2);
    tuft(brush, tone(palette.turf[1], 0.2, 0.8), [x, y], 0.17);
    const colour = palette.flowers[Math.floor(any(0, palette.flowers.length))];
    const count = bloom(x, y) > 0.62 ? any(3, 12) : 0;
    for (let nth = 0; nth < count; nth++) {
      blob(pen, colour, [x + any(-0.4, 0.4), y + any(-0.3, 0.3)], any(0.02, 0.04));
    }
  });
}
