// The layer of the cavern that moves. It is drawn about 15 times a second at most.
import { isStill } from "../../live/beats.js";
import { html, useLayoutEffect, useRef } from "../../live/ui.js";
import { penFor, terrainsOf, wholeOf } from "../cavern/canvases.js";
import { MOVING } from "../cavern/features.js";
import { cellAt, randomAt } from "../cavern/layout.js";
import { paintArt } from "../cavern/painting.js";
import { glow, line, oval, scatter, shape, TURN } from "../cavern/pen.js";

/** @typedef {import("../cavern/features.js").Art} Art */

// After a frame it rests for so many times as long, so a slow laptop draws fewer.
const REST = 2.5;
// In milliseconds.
const [SHORTEST_FRAME, LONGEST_REST] = [16, 500];

/** Specks that drift upwards and fade. @param {string} colour @returns {Art} */
const rising =
  (colour, count = 7, speed = 0.2, size = 1.4) =>
  (pen, random, time) => {
    for (const [x, y, chance] of scatter(random, count, 32)) {
      const age = (speed * time + chance) % 1;
      pen.globalAlpha = Math.sin(Math.PI * age);
      shape(pen, colour, oval(x + 6 * Math.sin(5 * age + TURN * chance), y - 46 * age, size));
    }
  };

/** @type {typeof MOVING} */
const UNDER = {
  magma: (pen, random, time) =>
    glow(pen, "#fff08a", 0.45 + 0.4 * Math.sin(1.5 * time + TURN * random()), 0, 0, 42),
  lake(pen, random, time) {
    for (const [x, y, chance] of scatter(random, 3, 18)) {
      const age = (0.28 * time + chance) % 1;
      pen.globalAlpha = 0.7 * (1 - age);
      line(pen, "#8fd8ff", 1.2, oval(x, y, 20 * age, 12 * age) + oval(x, y, 12 * age, 7 * age));
    }
  },
  // Glow-worms are the same on every face-down tile.
  unknown(pen, random, time) {
    const [[x, y, chance]] = scatter(random, 1, 50);
    pen.globalAlpha = Math.max(0, Math.sin(0.5 * time + TURN * chance)) ** 2;
    shape(pen, "#8fe8ff", oval(x, y + 4 * Math.sin(time + 9 * chance), 1.3));
  },
};

/** @type {typeof MOVING} */
const OVER = {
  magma: rising("#ffd977", 8, 0.4),
  acid: rising("#e4ff8a", 4),
  araumycos: rising("#ffe6f4", 7, 0.12),
  baruchie: rising("#ffb59e", 7, 0.12, 1.1),
  portal: rising("#e6ccff", 5, 0.25, 1.1),
  entrance: rising("#fff6d6", 7, 0.1, 1),
  springs(pen, random, time) {
    for (const [x, y, chance] of scatter(random, 4, 20)) {
      const age = (0.2 * time + chance) % 1;
      glow(pen, "#ffffff", 0.5 * Math.sin(Math.PI * age), x + 8 * age, y - 44 * age, 12 + 14 * age);
    }
  },
};

/** @param {{plan: import("../cavern/layout.js").Plan, scale: number}} props */
export function Motion({ plan, scale }) {
  const canvas = useRef();
  useLayoutEffect(() => {
    const cells = plan.tiles.map((_, n) =>
      cellAt(plan, n % plan.width, Math.floor(n / plan.width)),
    );
    let [timer, frame] = [0, 0];
    const draw = () => {
      const began = performance.now();
      const pen = penFor(canvas.current, plan, scale);
      pen.clearRect(...wholeOf(plan));
      for (const arts of isStill() ? [MOVING] : [UNDER, MOVING, OVER]) {
        for (const cell of cells) {
          const late = 60 * randomAt(cell.column, cell.row, 5)();
          paintArt(pen, arts, cell, isStill() ? 0 : began / 1000 + late);
        }
      }
      // A page that is out of sight gets no frame, and so draws nothing.
      const next = () => {
        frame = requestAnimationFrame(draw);
      };
      const rest = () => {
        const took = Math.max(SHORTEST_FRAME, performance.now() - began);
        timer = setTimeout(next, Math.min(LONGEST_REST, REST * took));
      };
      if (!isStill()) frame = requestAnimationFrame(rest);
    };
    draw();
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }, [scale, plan.width, terrainsOf(plan).join()]);
  return html`<canvas ref=${canvas} class="motion" />`;
}
