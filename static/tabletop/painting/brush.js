// What all the painting shares. Lengths are in inches, and the light comes from the top left.
import { hiddenPen } from "../../live/painter/canvas.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {(least?: number, most?: number) => number} Chance */
/**
 * @typedef {object} Brush
 * @property {Pen} pen
 * @property {Chance} any the same field always gets the same numbers
 * @property {number} scale pixels to the inch
 * @property {import("./moods.js").Palette} palette
 */

// However large a piece is, it takes about this many stones or leaves.
const MOST_MARKS = 600;
const SUNLIGHT = [255, 248, 222];
const SHADE = [12, 12, 26];

/** @type {(words: string) => Chance} */
export function chanceFrom(words) {
  let state = [...words].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483646, 7);
  return (least = 0, most = 1) => {
    state = ((state || 1) * 48271) % 2147483647;
    return least + ((most - least) * state) / 2147483647;
  };
}

/** @type {(hex: string) => number[]} */
export const rgb = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** @type {(from: number[], to: number[], share: number) => number[]} */
export const mix = (from, to, share) => from.map((part, nth) => part + (to[nth] - part) * share);

/**
 * The colour in sunlight, up to 1, or in shade, down to -1.
 * @type {(hex: string, light: number, alpha?: number) => string}
 */
export const tone = (hex, light, alpha = 1) =>
  `rgba(${mix(rgb(hex), light > 0 ? SUNLIGHT : SHADE, Math.abs(light)).map(Math.round)},${alpha})`;

/** @type {(alpha: number) => string} */
export const shade = (alpha) => `rgba(${SHADE},${alpha})`;

/** @type {(alpha: number) => string} */
export const sunlight = (alpha) => `rgba(${SUNLIGHT},${alpha})`;

/** @type {(value: number, from: number, to: number) => number} */
export const ramp = (value, from, to) => Math.min(1, Math.max(0, (value - from) / (to - from)));

/**
 * Smooth patches about 1 across, from 0 to 1.
 * @type {(any: Chance) => (x: number, y: number) => number}
 */
export function patches(any) {
  const grid = Array.from({ length: 1024 }, () => any());
  const at = (/** @type {number} */ x, /** @type {number} */ y) => grid[(x & 31) + 32 * (y & 31)];
  const ease = (/** @type {number} */ share) => share * share * (3 - 2 * share);
  return (x, y) => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const [across, down] = [ease(x - column), ease(y - row)];
    const upper = at(column, row) * (1 - across) + at(column + 1, row) * across;
    const lower = at(column, row + 1) * (1 - across) + at(column + 1, row + 1) * across;
    return upper * (1 - down) + lower * down;
  };
}

/** @type {(width: number, height: number) => Pen} */
export function newPen(width, height) {
  const pen = hiddenPen(Math.ceil(width), Math.ceil(height));
  return Object.assign(pen, { lineCap: "round", lineJoin: "round" });
}

/** @type {(pen: Pen, style: string | CanvasGradient | CanvasPattern, box: Box) => void} */
export function fillBox(pen, style, box) {
  pen.fillStyle = style;
  pen.fillRect(...box);
}

/** @type {(pen: Pen, points: Point[]) => void} */
export function trace(pen, points) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

/** @type {(pen: Pen, style: string, points: Point[]) => void} */
export function shape(pen, style, points) {
  trace(pen, points);
  pen.fillStyle = style;
  pen.fill();
}

/** @type {(pen: Pen, style: string, width: number, points: Point[]) => void} */
export function line(pen, style, width, points) {
  trace(pen, points);
  Object.assign(pen, { strokeStyle: style, lineWidth: width });
  pen.stroke();
}

/** @type {(pen: Pen, style: string | CanvasGradient, middle: Point, radius: number, squash?: number) => void} */
export function blob(pen, style, [x, y], radius, squash = 1) {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  pen.fillStyle = style;
  pen.fill();
}

/** @type {(gradient: CanvasGradient, colours: string[]) => CanvasGradient} */
export function through(gradient, colours) {
  for (const [nth, colour] of colours.entries()) {
    gradient.addColorStop(nth / (colours.length - 1), colour);
  }
  return gradient;
}

/** @type {(pen: Pen, hex: string, alpha: number, middle: Point, radius: number) => void} */
export function glow(pen, hex, alpha, [x, y], radius) {
  const colours = [1, 0.45, 0.12, 0].map((share) => tone(hex, 0, alpha * share));
  blob(pen, through(pen.createRadialGradient(x, y, 0, x, y, radius), colours), [x, y], radius);
}

/** @type {(box: Box, margin: number) => Box} */
export const inset = ([left, top, width, height], margin) => [
  left + margin,
  top + margin,
  width - 2 * margin,
  height - 2 * margin,
];

/** @type {(pen: Pen, box: Box, paint: () => void) => void} */
export function within(pen, box, paint) {
  pen.save();
  pen.beginPath();
  pen.rect(...box);
  pen.clip();
  paint();
  pen.restore();
}

/**
 * Fills the box evenly, from the back to the front, with marks about `size` apart.
 * @param {Brush} brush
 * @param {Box} box
 * @param {number} size
 * @param {(place: Point, size: number) => void} mark
 */
export function strew({ any }, [left, top, width, height], size, mark) {
  const step = Math.max(size, Math.sqrt((width * height) / MOST_MARKS));
  const [columns, rows] = [width, height].map((length) => Math.max(1, Math.round(length / step)));
  for (let nth = 0; nth < columns * rows; nth++) {
    const [column, row] = [(nth % columns) + any(), Math.floor(nth / columns) + any()];
    mark([left + (column * width) / columns, top + (row * height) / rows], step);
  }
}

/**
 * Courses of stones, tiles or planks, each `long` by `high`.
 * @param {Brush} brush
 * @param {Box} box
 * @param {{colour: string, light?: number, long: number, high: number}} stone
 */
export function courses({ pen, any }, box, { colour, light = 0, long, high }) {
  const [left, top, width, height] = box;
  const larger = Math.max(1, Math.sqrt((width * height) / (long * high * MOST_MARKS)));
  const rows = Math.max(1, Math.round(height / (high * larger)));
  const [step, joint] = [height / rows, Math.min(0.035, high / 5)];
  within(pen, box, () => {
    fillBox(pen, tone(colour, Math.max(-1, light - 0.55)), box);
    for (let row = 0; row < rows; row++) {
      let x = left - any(0, long * larger);
      while (x < left + width) {
        const [length, y] = [long * larger * any(0.7, 1.3), top + row * step];
        const face = tone(colour, light + any(-0.14, 0.12));
        fillBox(pen, face, [x, y + joint / 2, length - joint, step - joint]);
        fillBox(pen, sunlight(0.2), [x, y + joint / 2, length - joint, joint]);
        x += length;
      }
    }
  });
}

/** @type {(brush: Brush, colour: string, middle: Point, radius: number) => void} */
export function stone({ pen, any }, colour, [x, y], radius) {
  const [turn, light] = [any(0, 6), any(-0.2, 0.12)];
  const spokes = [0, 1, 2, 3, 4, 5].map((nth) => [turn + nth * 1.05, radius * any(0.75, 1.1)]);
  /** @type {(shift: number, share: number) => Point[]} */
  const outline = (shift, share) =>
    spokes.map(([angle, length]) => [
      x + shift * radius + share * length * Math.cos(angle),
      y + shift * radius + share * length * Math.sin(angle) * 0.8,
    ]);
  shape(pen, shade(0.45), outline(0.25, 1.05));
  shape(pen, tone(colour, light - 0.2), outline(0, 1));
  shape(pen, tone(colour, light + 0.14), outline(-0.16, 0.72));
}

/** @type {(brush: Brush, colour: string, foot: Point, height: number) => void} */
export function tuft({ pen, any }, colour, [x, y], height) {
  pen.beginPath();
  for (const lean of [-0.6, -0.2, 0.2, 0.6]) {
    pen.moveTo(x + 0.25 * lean * height, y);
    pen.lineTo(x + lean * height * any(0.7, 1.2), y - height * any(0.6, 1.1));
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.028 });
  pen.stroke();
}
