// Each terrain in a square of 100. Their shapes differ, so that colour is never needed.
import { html } from "../live/ui.js";

const ground = (fill) => html`<rect x="2" y="2" width="96" height="96" rx="9" fill=${fill} />`;
const line = (d, stroke, width) =>
  html`<path d=${d} fill="none" stroke=${stroke} stroke-width=${width} stroke-linecap="round" stroke-linejoin="round" />`;
const shape = (d, fill) => html`<path d=${d} fill=${fill} />`;
const dots = (places, fill, stroke) =>
  places.map(([cx, cy, r]) => html`<circle cx=${cx} cy=${cy} r=${r} fill=${fill} stroke=${stroke} stroke-width="2.5" />`);
const toadstool = (x, y, scale) => html`
  <g transform="translate(${x} ${y}) scale(${scale})">
    ${shape("M-4 0h8l2 22h-12z", "#f3e6cf")} ${shape("M-19 3Q-13-12 0-25 13-12 19 3q-19 6-38 0z", "#d9483b")}
    ${dots([[-7, -3, 2.5], [1, -12, 2.5], [8, -2, 2.5]], "#fff3e0")}
  </g>
`;

const FLOOR = "#8d8079";
const POOL = "M13 47Q10 20 36 14t44 6q13 13 8 37T58 88 13 47z";

const ART = {
  entrance: () => [
    ground("#5a4a3a"),
    shape("M16 92V48a34 36 0 0 1 68 0v44z", "#ffe3a1"),
    shape("M30 56h40v9h5v9h5v9h4v9H16v-9h4v-9h5v-9h5z", "#c4964a"),
    line("M30 65h40M25 74h50M20 83h60", "#6b4a18", 2.5),
    line("M16 92V48a34 36 0 0 1 68 0v44", "#2c2115", 5),
    line("M50 46V26m-9 9 9-9 9 9", "#6b4a18", 5),
  ],
  tunnel: (variant) => [
    ground(FLOOR),
    html`
      <g transform="rotate(${90 * variant} 50 50)">
        ${shape("M14 30q8-16 30-14t16 14-22 16-24-16zM52 66q14-12 28-2t-2 20-26-18z", "#998c84")}
        ${line("M18 72l10-5 7 6 8-2M66 24l8 8 10 1", "#6d615c", 2.2)}
        ${dots([[76, 48, 3.5], [83, 53, 2], [24, 54, 2.5], [48, 86, 2.5]], "#6d615c")}
      </g>
    `,
  ],
  rock: () => [
    ground("#3c3c46"),
    shape("M6 60 18 18l28-11 14 26-12 30z", "#6e6e7c"),
    shape("M52 64 64 32 58 9l28 3 9 32-14 22z", "#585866"),
    shape("M7 66l40 2 12 26H14z", "#52525f"),
    shape("M54 70l28 1 13-17-2 37-28 3z", "#777786"),
    line("M18 18l14 20 28-5M32 38 24 61M64 32l16 6 6-26M66 80l16-9", "#2a2a32", 2.5),
  ],
  acid: () => [
    ground("#3d4423"),
    shape(POOL, "#b6dc2f"),
    dots([[36, 38, 11], [64, 60, 13], [66, 29, 6], [34, 67, 5.5]], "#e9ff9a", "#41570a"),
    line("M31 36q1-4 5-4M58 58q1-5 6-5", "#41570a", 2),
  ],
  magma: () => [
    ground("#2a100c"),
    line("M6 78l22 4 16-6 22 10 28-8M28 82l-6 12M10 20l10 14-8 16M90 16 80 32l9 16", "#ff6a1f", 4.5),
    shape("M50 10c4 16 22 24 22 44a22 22 0 0 1-44 0c0-8 4-14 9-19 1 6 3 9 6 10-2-13 0-25 7-35z", "#ff7a24"),
    shape("M51 44c3 8 11 10 11 20a12 12 0 0 1-24 0c0-8 9-10 13-20z", "#ffe27a"),
  ],
  lake: () => [
    ground("#1d5288"),
    [27, 50, 73].map((y) => line(`M13 ${y}q9-11 18.500 0t18.500 0 18.500 0 18.500 0`, "#b5e2ff", 5)),
  ],
  shaft: () => [
    ground(FLOOR),
    dots([[50, 50, 41]], "#564c49"),
    dots([[50, 50, 32]], "#0b090e"),
    shape("M50 5l13 17H37zM50 95l13-17H37z", "#fff3d6"),
  ],
  portal: () => [
    ground("#2b1552"),
    dots([[50, 50, 40]], "#5a2bb0"),
    line("M50 50a5 5 0 0 1 10 0 11 11 0 0 1-22 0 17 17 0 0 1 34 0 23 23 0 0 1-46 0 29 29 0 0 1 54-15", "#f0dcff", 5),
  ],
  springs: () => [
    ground("#4c6461"),
    html`<ellipse cx="50" cy="71" rx="39" ry="19" fill="#5fe0cf" stroke="#22403d" stroke-width="4" />`,
    [31, 50, 69].map((x) => line(`M${x} 68q-10-13 0-26t0-27`, "#fff", 5)),
  ],
  mines: () => [
    ground("#6c5a48"),
    shape("M24 26h52v66H24z", "#15100c"),
    line("M36 92l9-38M64 92l-9-38M37 84h26M40 72h20M43 62h14", "#c9c4bd", 3),
    shape("M14 22h12v70H14zM74 22h12v70H74zM8 12h84v14H8z", "#d19a52"),
    line("M26 40l13-14M74 40 61 26", "#d19a52", 6),
  ],
  dead_zone: () => [
    ground("#c9c9cc"),
    html`<circle cx="50" cy="50" r="34" fill="#e8e8ea" stroke="#26262b" stroke-width="7" />`,
    shape("M50 27l6 17 17 6-17 6-6 17-6-17-17-6 17-6z", "#85858f"),
    line("M26 74 74 26", "#26262b", 7),
  ],
  ruins: () => [
    ground("#51485e"),
    shape("M10 82h80v10H10zM17 28h16v52H17zM12 18h44l-6 10H12zM43 52l7 6 9-10v32H43zM68 34l8 7 8-3v42H68z", "#eadfc8"),
    line("M22 34v42M28 34v42M48 62v14M54 60v16M73 46v30M79 46v30", "#9d917d", 2),
  ],
  araumycos: () => [
    ground("#d9a9c0"),
    line("M50 50Q30 44 8 14M50 50q8-24 38-40M50 50q26 4 42 34M50 50Q42 74 12 90M50 50q-4-22 0-44M50 50q6 22 2 44M50 50Q28 60 6 52M50 50q22-10 44-4", "#6b2350", 4),
    dots([[50, 50, 13], [24, 31, 7], [72, 22, 6], [77, 66, 8], [30, 76, 6]], "#fdeef5", "#6b2350"),
    dots([[50, 50, 4]], "#6b2350"),
  ],
  baruchie: () => [ground("#2f3d2c"), toadstool(27, 36, 0.95), toadstool(74, 40, 0.9), toadstool(50, 68, 1.1)],
};

export const TileBack = () => html`
  <rect class="back" x="2" y="2" width="96" height="96" rx="9" />
  <path class="web" d="M50 20v60M20 50h60M29 29l42 42M71 29 29 71M50 26q6 9 17 7-2 11 7 17-9 6-7 17-11-2-17 7-6-9-17-7 2-11-7-17 9-6 7-17 11 2 17-7zM50 38q3 5 8 4-1 5 4 8-5 3-4 8-5-1-8 4-3-5-8-4 1-5-4-8 5-3 4-8 5 1 8-4z" />
`;

export const Terrain = ({ terrain, depth, variant = 0 }) => html`
  ${ART[terrain](variant)}
  ${depth > 0 && html`<text x="50" y="64" text-anchor="middle" font-size="40" font-weight="800" fill="#fff3d6">${depth}</text>`}
`;

export const Swatch = ({ terrain }) =>
  html`<svg class="swatch" viewBox="0 0 100 100" aria-hidden="true"><${Terrain} terrain=${terrain} /></svg>`;
