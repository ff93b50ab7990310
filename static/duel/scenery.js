// The land of a realm, behind its field and its cards. The hue colours it, and the hazard shapes it.
import { memo } from "../live/memo.js";
import { html } from "../live/ui.js";

const pines = (ground, height, step, start) =>
  Array.from({ length: Math.ceil(220 / step) }, (_none, nth) => {
    const [x, tall] = [start + nth * step, height * (0.7 + 0.15 * ((nth * 7) % 3))];
    return `M${x} ${ground - tall}l${step * 0.42} ${tall * 0.55}h${-step * 0.16}l${step * 0.36} ${tall * 0.45}h${-step * 1.24}l${step * 0.36} ${-tall * 0.45}h${-step * 0.16}z`;
  }).join("") + `M0 ${ground - 1}h200V100H0z`;

// Far, then near, in a picture of 200 by 100.
const SKYLINES = {
  caves: ["M0 62l22-30 14 16 26-36 24 34 12-12 20 24 26-42 30 40 12-12 14 18V100H0z", "M0 84l30-22 20 14 34-18 30 20 30-16 28 16 28-12V100H0z"],
  thorns: [pines(72, 44, 18, -4), pines(92, 40, 26, 4)],
  heat: ["M0 66Q40 44 84 62l22-26 26 28Q166 50 200 60V100H0z", "M0 80Q50 62 104 80T200 74V100H0z"],
  open: ["M0 70Q46 54 92 66V44h5v4h5v-4h5v24Q150 56 200 68V100H0z", "M0 86Q60 72 110 84T200 80V100H0z"],
  field: ["M0 68Q60 58 110 66T200 62V100H0zM38 66V34l16 5-14 6v21zM150 64V28l18 6-16 6v24z", "M0 86Q50 78 100 84T200 82V100H0zM76 84l9-26h2l-9 26zM118 86l-8-22h2l8 22z"],
  castle: ["M30 100V40h6v5h6v-5h6v5h6v-5h6v22h22V26l18-20 18 20v36h22V40h6v5h6v-5h6v5h6v-5h6v60z", "M0 100V82h10v-6h10v6h20v-6h10v6h20v-6h10v6h40v-6h10v6h20v-6h10v6h20v-6h10v6h10v18z"],
};

// A long, low field has the picture three times, mirrored so that the joins match.
export const Scenery = memo(({ shape, long }) => {
  const [far, near] = SKYLINES[shape ?? "open"];
  const copies = long && shape !== "castle" ? ["scale(-1 1)", null, "translate(400) scale(-1 1)"] : [null];
  return html`
    <svg class="scenery" viewBox=${long ? "-200 0 600 100" : "0 0 200 100"} preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      ${copies.map((transform) => html`<path class="far" d=${far} transform=${transform} /><path class="near" d=${near} transform=${transform} />`)}
    </svg>
  `;
});
