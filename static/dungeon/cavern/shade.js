// The shadow over the cavern, before any lantern is lit.
import { wholeOf } from "./canvases.js";
import { LIGHTS } from "./features.js";
import { middleOf } from "./layout.js";
import { glow } from "./pen.js";

/**
 * @param {import("./pen.js").Pen} pen
 * @param {import("./layout.js").Plan} plan
 * @param {import("./painting.js").Theme} theme
 */
export function paintShade(pen, plan, theme) {
  pen.fillStyle = theme.shade;
  pen.fillRect(...wholeOf(plan));
  pen.globalCompositeOperation = "destination-out";
  // A terrain that matters is never too dark to be known.
  for (const [number, tile] of plan.tiles.entries()) {
    if (!tile || tile.terrain === "tunnel") continue;
    const [x, y] = middleOf(plan, number);
    const shines = tile.terrain in LIGHTS;
    glow(pen, "#000000", shines ? 0.95 : 0.7, x, y, shines ? 80 : 66, 0.45);
  }
}
