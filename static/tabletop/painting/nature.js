// What has grown or been worn. The painters are called as those of buildings.js are.
import {
  blob,
  fillBox,
  glow,
  inset,
  line,
  shade,
  shape,
  stone,
  strew,
  sunlight,
  through,
  tone,
  tuft,
} from "./brush.js";
import { darkenDownwards } from "./buildings.js";
import { grain, turf } from "./ground.js";

/** @typedef {import("./brush.js").Brush} Brush */
/** @typedef {import("./brush.js").Box} Box */
/** @typedef {import("./brush.js").Point} Point */
/** @typedef {import("./buildings.js").Painter} Painter */

/**
 * An upright face of rock, split into slabs.
 * @type {(brush: Brush, box: Box, light: number) => void}
 */
function cliff({ pen, any, palette }, box, light) {
  const [left, top, width, height] = box;
  fillBox(pen, tone(palette.rock, light - 0.5), box);
  for (let x = left; x < left + width; ) {
    const [wide, lean, ledge] = [any(0.16, 0.5), any(-0.06, 0.06), top + height * any(0.3, 0.7)];
    for (const [from, to] of [
      [top, ledge - 0.03],
      [ledge, top + height],
    ]) {
      const slab = [
        [x, from],
        [x + wide - 0.035, from],
        [x + wide - 0.035 + lean, to],
        [x + lean, to],
      ];
      shape(pen, tone(palette.rock, light + any(-0.2, 0.16)), /** @type {Point[]} */ (slab));
    }
    x += wide;
  }
}

/**
 * Stones along each of the box's four edges.
 * @type {(brush: Brush, box: Box, size: number) => void}
 */
function rim(brush, [left, top, width, height], size) {
  /** @type {Box[]} */
  const edges = [
    [left, top, width, size / 2],
    [left, top, size / 2, height],
    [left + width - size / 2, top, size / 2, height],
    [left, top + height - size / 2, width, size / 2],
  ];
  for (const edge of edges) {
    strew(brush, edge, size, (place) => {
      stone(brush, brush.palette.rock, place, size * brush.any(0.55, 1.15));
    });
  }
}

/** @type {Painter} */
export function hill(brush, top, front) {
  const { pen, any, palette } = brush;
  turf(brush, top, [palette.turf[1], palette.hilltop]);
  const middle = /** @type {Point} */ ([top[0] + 0.45 * top[2], top[1] + 0.45 * top[3]]);
  glow(pen, "#fff3b8", 0.5, middle, 0.7 * Math.max(top[2], top[3]));
  strew(brush, top, 0.9, (place) => tuft(brush, tone(palette.turf[0], any(0, 0.3)), place, 0.17));
  cliff(brush, front, -0.05);
  darkenDownwards(brush, front);
  rim(brush, top, 0.2);
}

/**
 * A side of a gap, going down from its edge in ledges, each darker than the last.
 * @type {(brush: Brush, face: Box) => void}
 */
function ledges({ pen, any, palette }, [left, top, width, height]) {
  for (const depth of [1, 0.72, 0.46, 0.22]) {
    for (let x = left - 0.1; x < left + width; ) {
      const [wide, foot] = [any(0.2, 0.55), top + height * depth * any(0.7, 1.1)];
      shape(pen, tone(palette.earth, 0.15 - depth + any(-0.08, 0.08)), [
        [x, top],
        [x + wide, top],
        [x + wide * any(0.75, 1), foot - any(0, 0.15)],
        [x + wide * any(0.3, 0.6), foot + any(0, 0.12)],
        [x + 0.04, foot - any(0, 0.15)],
      ]);
      x += 0.9 * wide;
    }
  }
}

/** @type {Painter} */
export function chasm(brush, box) {
  const { pen } = brush;
  const [left, top, width, height] = box;
  fillBox(pen, "#05060c", box);
  // The light falls on the right side and on the far one.
  pen.rotate(Math.PI / 2);
  ledges(brush, [top, -left - width, height, Math.min(0.7, 0.45 * width)]);
  pen.rotate(-Math.PI / 2);
  ledges(brush, [left, top, width, Math.min(1.4, 0.75 * height)]);
  const shadow = pen.createLinearGradient(left, 0, left + 0.5, 0);
  fillBox(pen, through(shadow, [shade(0.7), shade(0)]), box);
}

/** @type {(brush: Brush, middle: Point, radius: number) => void} */
function boulder({ pen, any, palette }, [x, y], radius) {
  const turn = any(0, 6);
  const spokes = [0, 1, 2, 3, 4, 5, 6].map((nth) => [turn + 0.9 * nth, radius * any(0.85, 1.15)]);
  /** @type {(shift: number, share: number) => Point[]} */
  const outline = (shift, share) =>
    spokes.map(([angle, length]) => [
      x + 0.5 * shift * radius + share * length * Math.cos(angle),
      y + shift * radius + share * length * Math.sin(angle),
    ]);
  const [foot, crown] = [outline(0, 1), outline(-0.25, 0.58)];
  shape(pen, shade(0.6), outline(0.14, 1.08));
  for (const [nth, [angle]] of spokes.entries()) {
    const next = (nth + 1) % spokes.length;
    const facet = tone(palette.rock, -0.14 - 0.34 * Math.sin(angle + 1.1));
    shape(pen, facet, [foot[nth], foot[next], crown[next], crown[nth]]);
  }
  shape(pen, tone(palette.rock, any(0.2, 0.36)), crown);
  for (let nth = 0; nth < 9; nth++) {
    const moss = tone("#6f8a3a", any(-0.2, 0.2), 0.7);
    blob(
      pen,
      moss,
      [x + radius * any(-0.6, -0.1), y + radius * any(0, 0.5)],
      radius * any(0.04, 0.11),
    );
  }
}

/** @type {Painter} */
export function rock(brush, top, front) {
  /** @type {Box} */
  const box = [top[0], top[1], top[2], top[3] + front[3]];
  const radius = Math.min(1.2, 0.44 * box[2], 0.44 * box[3]);
  fillBox(brush.pen, tone(brush.palette.rock, -0.6), box);
  strew(brush, box, 0.5 * radius, (place, size) => boulder(brush, place, 0.85 * size));
  strew(brush, inset(box, 0.95 * radius), 1.3 * radius, (place) => boulder(brush, place, radius));
  grain(brush, box, 0);
}

/** @type {(brush: Brush, box: Box, size: number, light: number) => void} */
function leaves(brush, box, size, light) {
  const { pen, any, palette } = brush;
  fillBox(pen, tone(palette.leaves, -0.55), box);
  strew(brush, box, size, ([x, y], step) => {
    const [radius, own] = [step * any(0.6, 0.85), light + any(-0.12, 0.08)];
    blob(pen, shade(0.4), [x + 0.2 * radius, y + 0.3 * radius], radius);
    for (let nth = 0; nth < 12; nth++) {
      const [across, down] = [any(-0.6, 0.6), any(-0.6, 0.6)];
      const colour = tone(palette.leaves, own - 0.2 * (across + down) + nth / 90);
      blob(pen, colour, [x + across * radius, y + down * radius], radius * (0.5 - nth / 40));
    }
  });
}

/** @type {Painter} */
export function thicket(brush, box) {
  leaves(brush, box, 0.36, 0);
  strew(brush, box, 0.4, (place) => blob(brush.pen, "#d8404a", place, 0.032));
}

/** @type {Painter} */
export function hedge(brush, top, front) {
  leaves(brush, [top[0], top[1], top[2], top[3] + front[3]], 0.18, 0.25);
  darkenDownwards(brush, front);
}

/** @type {Painter} */
export function trees(brush, top, front) {
  fillBox(brush.pen, "#15170f", front);
  strew(brush, [front[0], front[1], front[2], 0.01], 0.4, ([x]) => {
    fillBox(brush.pen, "#6b4a2a", [x, front[1], 0.15, front[3]]);
  });
  darkenDownwards(brush, front);
  leaves(brush, top, 0.8, 0.12);
}

/** @type {Painter} */
export function marsh(brush, box) {
  const { pen, any } = brush;
  fillBox(pen, "#48512f", box);
  /** @type {[Point, number][]} */
  const pools = [];
  strew(brush, inset(box, Math.min(0.3, box[2] / 4, box[3] / 4)), 0.62, (place, size) => {
    pools.push([place, size * any(0.45, 0.9)]);
  });
  for (const [place, size] of pools) blob(pen, "#2a3020", place, size + 0.07, 0.66);
  for (const [[x, y], size] of pools) blob(pen, "#3f7078", [x, y + 0.03], size, 0.6);
  for (const [[x, y], size] of pools) {
    line(pen, sunlight(any(0.15, 0.5)), 0.025, [
      [x - 0.4 * size, y],
      [x + 0.2 * size, y],
    ]);
    if (any() < 0.3) blob(pen, "#7fae52", [x + 0.3 * size, y + 0.2 * size], 0.09, 0.65);
  }
  strew(brush, box, 0.55, ([x, y]) => {
    tuft(brush, "#23301c", [x + 0.03, y], 0.34);
    tuft(brush, tone("#9fb05a", any(-0.2, 0.2)), [x, y], 0.34);
    if (any() < 0.4) blob(pen, "#4a2c14", [x + 0.06, y - 0.33], 0.03, 2.6);
  });
}

/** @type {Painter} */
export function rubble(brush, box) {
  const { pen, any, palette } = brush;
  fillBox(pen, tone(palette.earth, -0.55), box);
  strew(brush, box, 0.16, (place, size) =>
    stone(brush, palette.rock, place, size * any(0.25, 0.5)),
  );
  strew(brush, box, 0.42, (place, size) => {
    stone(brush, any() < 0.2 ? palette.roof : palette.masonry, place, size * any(0.25, 0.55));
  });
}
