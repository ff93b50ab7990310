// The painted miniatures. They are fetched, in one file, when the first of them is drawn.
// Each is shown as a picture, since its thirty shapes would slow every frame of a full field.
import { useEffect, useState } from "../../live/ui.js";

// It holds any of them, with its feet on the origin.
export const FRAME = { x: -100, y: -160, width: 200, height: 180 };
const OUTLINE = 'stroke="#17110f" stroke-linecap="round" stroke-linejoin="round" stroke-width="3"';
const RETRY_AFTER = 2000;

/** @type {Promise<void> | undefined} */
let fetching;
/** @type {Document | undefined} */
let file;
/** @type {Map<string, string | null>} */
const pictures = new Map();

/** @returns {Promise<void>} */
async function fetchThem() {
  try {
    const response = await fetch(new URL("miniatures.svg", import.meta.url));
    file = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    return fetchThem();
  }
}

/** @param {Element} shape @returns {Element[]} all that it uses, however deep */
const partsOf = (shape) =>
  [...shape.querySelectorAll("use")]
    .flatMap((use) => file?.getElementById(use.getAttribute("href")?.slice(1) ?? "") ?? [])
    .flatMap((part) => [part, ...partsOf(part)]);

/** @param {string} side @returns {string} the colours that the style sheet gives it */
function coloursOf(side) {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.dataset.side = side;
  const style = getComputedStyle(probe);
  const [cloth, skin] = ["--cloth", "--on-base"].map((name) => style.getPropertyValue(name).trim());
  probe.remove();
  return `fill="${cloth}" color="${skin}"`;
}

/** @param {string} icon @param {string} side */
function pictureOf(icon, side) {
  const whole = file?.getElementById(`miniature-${icon}`);
  if (!whole) return null;
  const parts = [...new Set(partsOf(whole))].map((part) => part.outerHTML).join("");
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="${Object.values(FRAME)}"`;
  const svg = `<svg ${frame} ${coloursOf(side)} ${OUTLINE}><defs>${parts}</defs>${whole.outerHTML}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * @param {string} icon a profile's picture
 * @param {string} side
 * @returns {string | null | undefined} the address of its miniature, null if it has none, and
 *   undefined until that is known
 */
export function useMiniature(icon, side) {
  const [, redraw] = useState(null);
  const wasFetched = Boolean(file);
  useEffect(() => {
    fetching ??= fetchThem();
    if (!wasFetched) fetching.then(() => redraw({}));
  }, []);
  if (!file) return undefined;
  const key = `${side} ${icon}`;
  if (!pictures.has(key)) pictures.set(key, pictureOf(icon, side));
  return pictures.get(key);
}
