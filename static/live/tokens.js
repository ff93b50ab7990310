// A side is known by a colour and a shape, so that it can be told apart in grey.
import { html } from "./ui.js";

const COLOURS = ["#ffd166", "#7fd4ff", "#ff9fb8", "#a5ec8c", "#d3b3ff", "#ffb077", "#f4f0e6"];
const SHAPES = [
  "M50 4a46 46 0 1 0 .01 0z",
  "M18 8h64q10 0 10 10v64q0 10-10 10H18Q8 92 8 82V18Q8 8 18 8z",
  "M50-6l56 56-56 56L-6 50z",
  "M8 6h84v44q0 34-42 50Q8 84 8 50z",
  "M26 6h48l26 44-26 44H26L0 50z",
  "M50-2l50 38-19 60H19L0 36z",
];

export const colourOf = (mark) => COLOURS[mark % COLOURS.length];

// Drawn in a square of 100.
export const TokenBase = ({ mark }) => html`<path class="token-base" d=${SHAPES[mark % SHAPES.length]} fill=${colourOf(mark)} />`;
