// What each terrain has in it, drawn round the middle of its chamber. Their shapes and their
// brightness differ, so that colour is never needed. `time` is in seconds, and 0 for a still picture.
import { at, corners, glow, line, oval, polygon, scatter, shape, TURN } from "./pen.js";
import { paintStone } from "./stones.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {(pen: Pen, random: import("./pen.js").Random, time: number) => void} Art */
/** @typedef {import("./layout.js").Cell["kind"]} Kind */

/** The colour of the light that a terrain gives. @type {Partial<Record<Kind, string>>} */
export const LIGHTS = {
  entrance: "#ffe6a8",
  magma: "#ff5a14",
  acid: "#9bd81c",
  lake: "#1f7fd0",
  portal: "#8a4bff",
  springs: "#37c9bb",
  araumycos: "#e0509f",
  baruchie: "#c4372e",
};

/** @param {Pen} pen @param {number} x @param {number} y @param {number} height */
function pillar(pen, x, y, height) {
  shape(pen, "#14112088", oval(x + 4, y + 2, 12, 5));
  shape(pen, "#c9bda6", `M${x - 9} ${y + 3}v-6h18v6z`);
  shape(pen, "#f6edd8", `M${x - 6.5} ${y - 3}v${-height}l5 -3 3 4 5 -2v${height + 1}z`);
  line(pen, "#a3967f", 1.6, `M${x} ${y - 4}v${5 - height}m4.500 0v${height - 5}`);
}

/** @type {Partial<Record<Kind, Art>>} */
export const FIXED = {
  entrance(pen) {
    const arch = "M-27 16v-28a27 30 0 0 1 54 0v28";
    shape(pen, "#fffbe8", arch);
    for (let step = 0; step < 6; step++) {
      const [half, y] = [15 + 3.6 * step, 8 * step - 10];
      shape(pen, "#fbe3a6", `M${-half} ${y}h${2 * half}l3 4h${-2 * half - 6}z`);
      shape(pen, "#b98a48", `M${-half - 3} ${y + 4}h${2 * half + 6}v4h${-2 * half - 6}z`);
    }
    line(pen, "#2c2130", 13, arch);
    pen.setLineDash([3, 11]);
    line(pen, "#a8957f", 10, arch);
    pen.setLineDash([]);
    line(pen, "#b98a48", 3.5, "M0-16v-14m-6 6 6-6 6 6");
  },
  shaft(pen, random) {
    ["#c9b08c", "#4f3e40", "#2e2430", "#17121d", "#040308"].forEach((colour, ring) => {
      polygon(pen, colour, corners(random, 40 - 4 * ring, 12, 0.12), 0, 1.5 * ring);
    });
    line(pen, "#e0b56a", 2, "M-27-26v34m9-40v44m-9-30h9m-9 8h9m-9 8h9m-9 8h9");
    line(pen, "#17121d", 5, "M0-42l10 13h-20zM0 44l10-13h-20z");
    shape(pen, "#fff3d6", "M0-42l10 13h-20zM0 44l10-13h-20z");
  },
  portal(pen) {
    for (let n = 0; n < 8; n++) {
      const [x, y] = [37 * Math.cos((n * TURN) / 8), 35 * Math.sin((n * TURN) / 8) + 5];
      paintStone(pen, { x, y, radius: 6, height: 11, top: 0.6, light: 70, hue: 265, vivid: 45 });
    }
  },
  springs(pen) {
    for (const [x, y, radius] of [
      [-4, 18, 32],
      [18, -6, 21],
      [-17, -15, 18],
    ]) {
      shape(pen, "#b3905f", oval(x, y + 4, radius + 3, radius * 0.62 + 3));
      shape(pen, "#fbf0d2", oval(x, y, radius + 3, radius * 0.62 + 3));
      shape(pen, "#5fe6d2", oval(x, y, radius, radius * 0.62));
      shape(pen, "#1fb5b4", oval(x, y + 1, radius * 0.6, radius * 0.34));
    }
  },
  mines(pen) {
    shape(pen, "#07050a", "M-22 4v-38h44v38z");
    line(pen, "#9a6a38", 4, "M-11 0h22M-14 11h28M-18 23h36M-22 36h44");
    line(pen, "#dcdce4", 2.4, "M-4-14-16 42M4-14 16 42");
    const frame = "M-25 6v-42m50 0v42M-32-36h64M-25-22l13-13m37 13-13-13";
    line(pen, "#2a1a10", 10, frame);
    line(pen, "#dba259", 6.5, frame);
    line(pen, "#dba259", 2.6, "M26 36l9-20");
    line(pen, "#dcdce4", 3, "M26 14q10-1 16 8");
  },
  dead_zone(pen, random) {
    for (const [x, y] of scatter(random, 7, 36))
      line(pen, "#8d8b94", 1.1, `M${x} ${y}l${corners(random, 7, 3).flat()}`);
    shape(pen, "#9897a1", "M0-19l5 14 14 5-14 5-5 14-5-14-14-5 14-5z");
    line(pen, "#2b2931", 5, `${oval(0, 0, 26)}M-18 18 18-18`);
  },
  ruins(pen, random) {
    for (let n = 0; n < 25; n++) {
      const [x, y, chance] = [14 * (n % 5) - 34, 14 * Math.floor(n / 5) - 32, random()];
      if (chance > 0.2 && Math.hypot(x + 6, y + 4) < 36)
        shape(pen, `hsl(235,14%,${30 + 14 * chance}%)`, `M${x} ${y}h12v12h-12z`);
    }
    pillar(pen, -25, 4, 34);
    pillar(pen, -2, -4, 26);
    shape(pen, "#e4d8bf", "M-36-33v-8h44l-5 8z");
    pillar(pen, 26, 12, 38);
    pillar(pen, -17, 34, 12);
    at(pen, 0, 31, () => pillar(pen, 0, 0, 22), 0.9, 1.35);
  },
  araumycos(pen, random) {
    for (const [x, y] of corners(random, 48, 8)) {
      const bend = random() - 0.5;
      const forks = corners(random, 11, 3).map((tip) => `M${0.9 * x} ${0.9 * y}l${tip}`);
      const root = `M0 0Q${x / 2 + y * bend} ${y / 2 - x * bend} ${0.9 * x} ${0.9 * y}`;
      line(pen, "#3a1238", 4.5, root);
      line(pen, "#eec3e0", 2, root);
      line(pen, "#eec3e0", 0.9, forks.join(""));
    }
  },
};

/** What moves on the table screen. @type {Partial<Record<Kind, Art>>} */
export const MOVING = {
  lake(pen, random, time) {
    for (const [x, y, chance] of scatter(random, 8, 29)) {
      const phase = 1.3 * time + TURN * chance;
      const crest = 3.5 + 2 * Math.sin(1.7 * phase);
      pen.globalAlpha = 0.7 + 0.3 * Math.cos(phase);
      const wave = `M${x - 9 + 5 * Math.sin(phase)} ${y}q4.500 ${crest} 9 -1q4.500 ${crest + 1} 9 1`;
      line(pen, "#c9f0ff", 2, wave);
    }
  },
  acid(pen, random, time) {
    for (const [x, y, chance] of scatter(random, 7, 28)) {
      const age = (0.3 * time + chance) % 1;
      const radius = 2 + 8 * age;
      pen.globalAlpha = Math.min(1, 8 * (1 - age));
      shape(pen, "#ecffa0", oval(x, y, radius));
      line(
        pen,
        "#55780c",
        1.8,
        `${oval(x, y, radius)}M${x - radius / 2} ${y}q0 ${-radius / 2} ${radius / 2} ${-radius / 2}`,
      );
    }
  },
  magma(pen, random, time) {
    for (const [x, y, chance] of scatter(random, 8, 34)) {
      const phase = 0.6 * time + TURN * chance;
      const crust = corners(random, 5 + 8 * chance, 5);
      const paint = () => {
        at(pen, 0, 0, () => polygon(pen, "#d8350c", crust), 1.25);
        polygon(pen, "#2b1210", crust);
        polygon(pen, "#4a211a", crust.slice(1, 4));
      };
      at(
        pen,
        x + 4 * Math.sin(phase),
        y + 3 * Math.cos(1.3 * phase),
        paint,
        1,
        Math.sin(phase) / 2,
      );
    }
  },
  portal(pen, _random, time) {
    glow(pen, "#7b35f5", 1, 0, 0, 38, 0.5);
    for (let arm = 0; arm < 5; arm++) {
      const paint = () => shape(pen, "#e6ccff", "M0 0C2-15 24-16 30 4 20-10 7-8 0 0");
      at(pen, 0, 0, paint, 1, (arm * TURN) / 5 - 0.9 * time);
    }
    glow(pen, "#ffffff", 1, 0, 0, 13 + 2 * Math.sin(2 * time));
  },
  springs(pen, random, time) {
    for (const [x, y] of [
      [-18, -12],
      [-2, 20],
      [18, -3],
    ]) {
      const sway = 8 * Math.cos(1.4 * time + random());
      line(pen, "#ffffff44", 8, `M${x} ${y}q${sway} -7 0 -14t0 -14`);
      line(pen, "#ffffffdd", 2.5, `M${x} ${y}q${sway} -7 0 -14t0 -14`);
    }
  },
  araumycos(pen, random, time) {
    for (const [n, [x, y, chance]] of scatter(random, 7, 33).entries()) {
      const radius = (n ? 4 + 6 * chance : 13) * (1 + 0.16 * Math.sin(1.8 * time + TURN * chance));
      shape(pen, "#3a1238", oval(x, y + 2, radius + 1.5));
      shape(pen, "#d98cc0", oval(x, y, radius));
      shape(pen, "#ffe6f4", oval(x - radius / 6, y - radius / 4, radius * 0.75, radius * 0.68));
    }
  },
  baruchie(pen, random, time) {
    const toadstool = () => {
      shape(pen, "#f3e6cf", "M-3-18h6l2 18q-5 3-10 0z");
      shape(pen, "#7c1c1c", oval(0, -17, 16, 4));
      shape(pen, "#dc4434", "M-16-17Q-12-36 0-36t16 19q-16-4-32 0z");
      shape(pen, "#fff3e0", oval(-7, -24, 2.4) + oval(1, -30, 2.4) + oval(8, -23, 2));
    };
    for (const [x, y, chance] of scatter(random, 6, 31).sort((one, other) => one[1] - other[1]))
      at(
        pen,
        x,
        0.85 * y + 14,
        toadstool,
        0.55 + 0.5 * chance,
        0.13 * Math.sin(1.2 * time + 9 * chance),
      );
  },
};
