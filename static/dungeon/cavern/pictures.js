// The pictures that are painted aside from the page, and then only copied onto its canvases.
import { offerToThePage } from "../../live/painter/aside.js";
import { hiddenPen } from "../../live/painter/canvas.js";
import { inUnits, pixelsOf, SOFT } from "./canvases.js";
import { paintCavern, pixelsAround, THEMES } from "./painting.js";
import { paintShade } from "./shade.js";

/** @typedef {import("./layout.js").Plan} Plan */

/**
 * The rock round the tiles that have changed, and the shadow over the whole board.
 * @param {Plan} plan @param {keyof typeof THEMES} light @param {number} scale in pixels a unit
 * @param {number[]} changed @param {boolean} isStill
 * @returns {Promise<{rock: ImageBitmap, left: number, top: number, shade: ImageBitmap}>}
 */
export async function cavernPictures(plan, light, scale, changed, isStill) {
  const pen = inUnits(hiddenPen(...pixelsOf(plan, scale)), plan);
  const shade = inUnits(hiddenPen(...pixelsOf(plan, SOFT)), plan);
  paintCavern(pen, plan, THEMES[light], changed, isStill);
  paintShade(shade, plan, THEMES[light]);
  const [left, top, width, height] = pixelsAround(pen, plan, changed);
  const rock = await createImageBitmap(pen.canvas, left, top, width, height);
  return { rock, left, top, shade: await createImageBitmap(shade.canvas) };
}

/** @param {import("./layout.js").Terrain} terrain @param {number} pixels */
export function swatchPicture(terrain, pixels) {
  const pen = hiddenPen(pixels, pixels);
  pen.scale(pixels / 100, pixels / 100);
  paintCavern(pen, { width: 1, height: 1, tiles: [{ terrain }] }, THEMES.night, [0], true);
  return createImageBitmap(pen.canvas);
}

offerToThePage({ cavernPictures, swatchPicture });
