// Keeps a canvas of the rock in step with the tiles. One picture is painted at a time.
import { painterOf } from "../../live/painter/aside.js";
import { pixelsOf, terrainsOf } from "./canvases.js";
// With the page, so that no later gap in the Wi-Fi can leave the board unpainted.
import "./pictures.js";

/** @typedef {Awaited<ReturnType<typeof import("./pictures.js").cavernPictures>>} Pictures */
/**
 * @typedef {object} Wanted
 * @property {import("./layout.js").Plan} plan
 * @property {"night" | "sun"} light
 * @property {number} scale in pixels a unit
 * @property {boolean} isStill
 */

export const paintAside = painterOf(new URL("pictures.js", import.meta.url));

/** @param {Wanted} wanted */
const lookOf = ({ plan, light, scale }) => [plan.width, plan.height, light, scale].join();

/** @param {Wanted | undefined} shown @param {Wanted} wanted @returns {number[]} */
export function tilesToPaint(shown, wanted) {
  const terrains = terrainsOf(wanted.plan);
  const before = shown && lookOf(shown) === lookOf(wanted) && terrainsOf(shown.plan);
  return [...terrains.keys()].filter((n) => !before || before[n] !== terrains[n]);
}

/** @param {HTMLCanvasElement} canvas @param {Wanted} wanted @param {Pictures} pictures */
function copy(canvas, { plan, scale }, { rock, left, top }) {
  const [width, height] = pixelsOf(plan, scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(left, top, rock.width, rock.height);
  pen.drawImage(rock, left, top);
  rock.close();
}

/**
 * The canvas is `aria-busy` for as long as it is behind.
 * @param {HTMLCanvasElement} canvas
 * @param {(shade: ImageBitmap) => void} onShade
 * @returns {(wanted: Wanted) => Promise<void>}
 */
export function rockOn(canvas, onShade) {
  /** @type {Wanted | undefined} */
  let shown;
  /** @type {Wanted} */
  let latest;
  /** @param {Wanted} wanted */
  async function show(wanted) {
    latest = wanted;
    const changed = tilesToPaint(shown, wanted);
    if (!changed.length || canvas.hasAttribute("aria-busy")) return;
    canvas.setAttribute("aria-busy", "true");
    const { plan, light, scale, isStill } = wanted;
    const tiles = terrainsOf(plan).map((terrain) => (terrain ? { terrain } : null));
    const args = [
      { width: plan.width, height: plan.height, tiles },
      light,
      scale,
      changed,
      isStill,
    ];
    try {
      const pictures = /** @type {Pictures} */ (await paintAside("cavernPictures", ...args));
      copy(canvas, wanted, pictures);
      onShade(pictures.shade);
      shown = wanted;
    } finally {
      canvas.removeAttribute("aria-busy");
    }
    if (canvas.isConnected) await show(latest);
  }
  return show;
}
