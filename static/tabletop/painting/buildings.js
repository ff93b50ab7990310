// What is built. Each painter is given the piece's top, and its front, which is the rest of it.
import {
  blob,
  courses,
  fillBox,
  inset,
  line,
  shade,
  shape,
  stone,
  strew,
  sunlight,
  through,
  tone,
  trace,
  within,
} from "./brush.js";

/** @typedef {import("./brush.js").Brush} Brush */
/** @typedef {import("./brush.js").Box} Box */
/** @typedef {import("./brush.js").Point} Point */
/** @typedef {(brush: Brush, top: Box, front: Box) => void} Painter */

const WOOD = "#b98a52";

/** @type {(brush: Brush, front: Box) => void} */
export function darkenDownwards({ pen }, front) {
  const gradient = pen.createLinearGradient(0, front[1], 0, front[1] + front[3]);
  fillBox(pen, through(gradient, [shade(0.1), shade(0.45)]), front);
}

/** @type {Painter} */
export function masonry(brush, top, front) {
  const colour = brush.palette.masonry;
  courses(brush, top, { colour, light: 0.2, long: 0.46, high: 0.27 });
  courses(brush, front, { colour, light: -0.25, long: 0.34, high: 0.14 });
  darkenDownwards(brush, front);
}

/** @type {Painter} */
export function fence(brush, top, front) {
  const [left, back, width] = top;
  const depth = top[3] + front[3];
  fillBox(brush.pen, tone(WOOD, -0.65), [left, back, width, depth]);
  const [columns, rows] = [width, depth].map((one) => Math.min(40, Math.ceil(one / 0.3)));
  const [across, down] = [width / columns, depth / rows];
  for (let nth = 0; nth < columns * rows; nth++) {
    const [x, y] = [left + across * (nth % columns), back + down * Math.floor(nth / columns)];
    const post = tone(WOOD, brush.any(-0.3, -0.1));
    fillBox(brush.pen, post, [x + 0.08 * across, y + 0.35 * down, 0.84 * across, 0.65 * down]);
    const cut = tone(WOOD, brush.any(0.3, 0.6));
    blob(brush.pen, cut, [x + across / 2, y + 0.35 * down], 0.42 * across, (0.75 * down) / across);
  }
}

/** @type {(brush: Brush, box: Box) => void} */
function roof(brush, box) {
  const { pen, palette } = brush;
  const [left, top, width, height] = box;
  const [right, bottom, run] = [left + width, top + height, Math.min(width, height) / 2];
  /** @type {Point[]} */
  const [a, b, c, d, near, far] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left + run, top + run],
    [right - run, bottom - run],
  ];
  /** @type {Point[]} */
  const [back, fore] = width >= height ? [far, near] : [near, far];
  courses(brush, box, { colour: palette.roof, long: 0.2, high: 0.17 });
  shape(pen, sunlight(0.26), [a, b, back, near]);
  shape(pen, sunlight(0.1), [d, a, near, fore]);
  shape(pen, shade(0.5), [b, c, far, back]);
  shape(pen, shade(0.22), [c, d, fore, far]);
  for (const ridge of [
    [a, near, far, c],
    [b, back],
    [d, fore],
  ]) {
    line(pen, tone(palette.roof, 0.4), 0.05, ridge);
  }
}

/** @type {(brush: Brush, front: Box) => void} */
function doorAndWindows({ pen }, [left, top, width, height]) {
  const [middle, wide] = [left + width / 2, Math.min(0.2, width / 6)];
  for (const [colour, half] of /** @type {const} */ ([
    ["#17121a", wide],
    ["#ffb648", 0.6 * wide],
  ])) {
    blob(pen, colour, [middle, top + 0.5 * height], half);
    fillBox(pen, colour, [middle - half, top + 0.5 * height, 2 * half, 0.5 * height]);
  }
  for (const x of [0.2, 0.8]) {
    fillBox(pen, "#17121a", [left + x * width - 0.05, top + 0.25 * height, 0.1, 0.4 * height]);
  }
}

/** @type {(top: Box) => number} */
const thicknessOf = (top) => Math.min(0.27, top[2] / 5, top[3] / 5);

/** @type {Painter} */
export function house(brush, top, front) {
  masonry(brush, top, front);
  doorAndWindows(brush, front);
  roof(brush, top);
}

/** @type {Painter} */
export function tower(brush, top, front) {
  const { pen, palette } = brush;
  const thick = thicknessOf(top);
  masonry(brush, top, front);
  doorAndWindows(brush, front);
  fillBox(pen, shade(0.3), top);
  fillBox(pen, shade(0.75), inset(top, thick));
  roof(brush, inset(top, 1.35 * thick));
  const [left, back, width, depth] = top;
  const [columns, rows] = [width, depth].map((one) => Math.max(1, Math.round(one / 0.55)));
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column += row % rows ? columns : 1) {
      const x = left + (column * (width - thick)) / columns;
      const y = back + (row * (depth - thick)) / rows;
      fillBox(pen, shade(0.55), [x + 0.05, y + 0.07, thick, thick]);
      fillBox(pen, tone(palette.masonry, brush.any(0.2, 0.5)), [x, y, thick, thick]);
    }
  }
}

/** @type {Painter} */
export function ruin(brush, top, front) {
  const { pen, any, palette } = brush;
  const inside = inset(top, thicknessOf(top));
  const [left, back, width, depth] = inside;
  masonry(brush, top, front);
  doorAndWindows(brush, front);
  within(pen, inside, () => {
    roof(brush, inside);
    // Most of the roof has fallen in, from one corner.
    const corner = [left + width * (any() < 0.5 ? 0.2 : 0.8), back + depth * any(0.5, 0.8)];
    const hole = Array.from({ length: 18 }, (_none, nth) => {
      const [angle, share] = [(nth * Math.PI) / 9, any(0.38, 0.6)];
      const [x, y] = [share * width * Math.cos(angle), 1.2 * share * depth * Math.sin(angle)];
      return /** @type {Point} */ ([corner[0] + x, corner[1] + y]);
    });
    trace(pen, hole);
    pen.clip();
    fillBox(pen, "#1c1820", inside);
    strew(brush, inside, 0.4, (place, size) =>
      stone(brush, "#57525a", place, size * any(0.2, 0.5)),
    );
    for (let x = left + 0.2; x < left + width; x += Math.max(0.42, width / 30)) {
      const rafter = [
        [x, back],
        [x + any(-0.15, 0.15), back + depth * any(0.45, 1.2)],
      ];
      line(pen, tone(WOOD, any(-0.5, -0.25)), 0.08, /** @type {Point[]} */ (rafter));
    }
  });
  Object.assign(pen, { strokeStyle: shade(0.6), lineWidth: 0.05 });
  pen.strokeRect(...inside);
  // Ivy.
  strew(
    brush,
    [top[0], top[1] + 0.6 * top[3], 0.3 * width, 0.4 * top[3] + front[3]],
    0.1,
    (place, size) => {
      if (any() < 0.5) blob(pen, tone(palette.leaves, any(-0.1, 0.35)), place, 0.6 * size);
    },
  );
}

/** @type {Painter} */
export function pillar(brush, top, front) {
  const { pen, palette } = brush;
  const [left, back, width] = top;
  const depth = top[3] + front[3];
  const radius = 0.4 * Math.min(width, depth);
  const [x, y] = [left + width / 2, back + depth / 2];
  fillBox(pen, tone(palette.masonry, -0.45), [left, back, width, depth]);
  fillBox(pen, tone(palette.masonry, -0.12), [left, back, width - 0.08, depth - 0.08]);
  blob(pen, shade(0.5), [x + 0.25 * radius, y + 0.25 * radius], radius);
  for (let nth = 0; nth < 14; nth++) {
    const angle = (nth * Math.PI) / 7;
    const flute = tone(palette.masonry, -0.1 - 0.35 * Math.sin(angle + 0.8));
    blob(
      pen,
      flute,
      [x + 0.8 * radius * Math.cos(angle), y + 0.8 * radius * Math.sin(angle)],
      0.22 * radius,
    );
  }
  blob(pen, tone(palette.masonry, 0.45), [x, y], 0.75 * radius);
  line(pen, shade(0.5), 0.025, [
    [x - 0.7 * radius, y],
    [x - 0.1 * radius, y + 0.15 * radius],
    [x + 0.4 * radius, y - 0.6 * radius],
  ]);
}

/** @type {(brush: Brush, deck: Box) => void} */
export function bridge(brush, deck) {
  courses(brush, deck, { colour: WOOD, light: -0.05, long: deck[2], high: 0.22 });
  for (const x of [deck[0], deck[0] + deck[2] - 0.14]) {
    fillBox(brush.pen, tone(WOOD, -0.45), [x, deck[1], 0.14, deck[3]]);
  }
}
