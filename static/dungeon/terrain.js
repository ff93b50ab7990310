// A terrain by itself, as the board shows it.
import { html, useLayoutEffect, useRef } from "../live/ui.js";
import { paintAside } from "./cavern/rock.js";

const PIXELS = 128;
const painted = new Map();

function pictureOf(terrain) {
  if (!painted.has(terrain)) painted.set(terrain, paintAside("swatchPicture", terrain, PIXELS));
  return painted.get(terrain);
}

export function Swatch({ terrain }) {
  const canvas = useRef();
  useLayoutEffect(() => {
    let isWanted = true;
    pictureOf(terrain).then((picture) => isWanted && canvas.current.getContext("2d").drawImage(picture, 0, 0));
    return () => (isWanted = false);
  }, [terrain]);
  return html`<canvas ref=${canvas} class="swatch" width=${PIXELS} height=${PIXELS} aria-hidden="true" />`;
}
