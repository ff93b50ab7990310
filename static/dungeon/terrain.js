// A terrain by itself, as the board shows it.
import { html, useLayoutEffect, useRef } from "../live/ui.js";
import { paintCavern, THEMES } from "./cavern/painting.js";

const PIXELS = 128;
const painted = new Map();

function pictureOf(terrain) {
  if (!painted.has(terrain)) {
    const pen = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS }).getContext("2d");
    pen.scale(PIXELS / 100, PIXELS / 100);
    paintCavern(pen, { width: 1, height: 1, tiles: [{ terrain }] }, THEMES.night, [0], true);
    painted.set(terrain, pen.canvas);
  }
  return painted.get(terrain);
}

export function Swatch({ terrain }) {
  const canvas = useRef();
  useLayoutEffect(() => canvas.current.getContext("2d").drawImage(pictureOf(terrain), 0, 0), [terrain]);
  return html`<canvas ref=${canvas} class="swatch" width=${PIXELS} height=${PIXELS} aria-hidden="true" />`;
}
