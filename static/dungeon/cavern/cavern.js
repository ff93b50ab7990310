// The painted cavern, with an SVG over it, in the same units, for all that is tapped or read.
import { isStill } from "../../live/beats.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../live/ui.js";
import { between, paintLight } from "./light.js";
import { MARGIN, paintCavern, penFor, THEMES, wholeOf } from "./painting.js";

/** @typedef {import("./layout.js").Plan} Plan */
/** @typedef {import("./light.js").Lantern} Lantern */
/** @typedef {import("./painting.js").Theme} Theme */

const MOST_PIXELS = 2048;
// As long as a figure takes to move, in milliseconds.
const LANTERN_MOVES_FOR = 550;
const WHOLE = { scale: 1, x: 0, y: 0 };

/** @param {Plan} plan */
export const terrainsOf = (plan) => plan.tiles.map((tile) => tile?.terrain);

/** @returns {Theme} */
function useTheme() {
  const root = document.documentElement;
  const [, redraw] = useState();
  useEffect(() => {
    const changes = new MutationObserver(() => redraw({}));
    changes.observe(root, { attributeFilter: ["data-light"] });
    return () => changes.disconnect();
  }, []);
  return THEMES[root.dataset.light === "sun" ? "sun" : "night"];
}

/** The last size that the element had, since a phone hides its board during an encounter.
 * @param {{current: Element}} element @returns {DOMRectReadOnly | undefined} */
function useBox(element) {
  const [box, setBox] = useState();
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width && contentRect.height) setBox(contentRect);
    });
    sizes.observe(element.current);
    return () => sizes.disconnect();
  }, []);
  return box;
}

/** @param {{plan: Plan, theme: Theme, scale: number, still: boolean}} props */
function Rock({ plan, theme, scale, still }) {
  const canvas = useRef();
  const painted = useRef([]);
  const [losses, setLosses] = useState(0);
  const terrains = terrainsOf(plan);
  useLayoutEffect(() => {
    painted.current = [];
  }, [theme, scale, plan.width, plan.height, losses]);
  useLayoutEffect(() => {
    const before = painted.current;
    const changed = [...terrains.keys()].filter((n) => !before.length || before[n] !== terrains[n]);
    if (changed.length)
      paintCavern(penFor(canvas.current, plan, scale), plan, theme, changed, still);
    painted.current = terrains;
  });
  // A browser that is short of memory may empty a canvas.
  return html`<canvas ref=${canvas} oncontextrestored=${() => setLosses(losses + 1)} />`;
}

/** @param {{plan: Plan, theme: Theme, lanterns: Lantern[]}} props */
function Light({ plan, theme, lanterns }) {
  const canvas = useRef();
  const shown = useRef(lanterns);
  useLayoutEffect(() => {
    const [from, began] = [shown.current, performance.now()];
    const jumps = isStill() || JSON.stringify(from) === JSON.stringify(lanterns);
    let frame = 0;
    const step = () => {
      const part = jumps ? 1 : Math.min(1, (performance.now() - began) / LANTERN_MOVES_FOR);
      shown.current = between(from, lanterns, part * part * (3 - 2 * part));
      paintLight(canvas.current, plan, theme, shown.current);
      if (part < 1) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [theme, JSON.stringify([lanterns, terrainsOf(plan)])]);
  return html`<canvas ref=${canvas} />`;
}

/**
 * @param {object} props
 * @param {Plan} props.plan
 * @param {Lantern[]} props.lanterns
 * @param {typeof WHOLE} [props.frame] the zoom, and the visible corner as shares of the board
 * @param {unknown} [props.Motion] a component that draws what moves, or else it stands still
 * @param {object} [props.svg] attributes
 * @param {unknown} props.children
 */
export function Cavern({ plan, lanterns, frame = WHOLE, Motion, svg, children }) {
  const element = useRef();
  const [box, theme] = [useBox(element), useTheme()];
  const [across, down] = [100 * plan.width, 100 * plan.height];
  const view = [frame.x * across, frame.y * down, across / frame.scale, down / frame.scale];

  /** @param {DOMRectReadOnly} box */
  function scenery({ x, y, width, height }) {
    const fit = Math.min(width / across, height / down);
    const unit = fit * frame.scale;
    const [, , fullWidth, fullHeight] = wholeOf(plan);
    const style = {
      left: `${x + (width - fit * across) / 2 - (view[0] + MARGIN) * unit}px`,
      top: `${y + (height - fit * down) / 2 - (view[1] + MARGIN) * unit}px`,
      width: `${fullWidth * unit}px`,
      height: `${fullHeight * unit}px`,
    };
    // In steps, so that a pinch or a resize seldom paints it again.
    const wanted = fit * Math.min(2, devicePixelRatio) * (frame.scale > 1.4 ? 2.5 : 1);
    const scale = Math.min(
      Math.ceil(wanted * 8) / 8,
      MOST_PIXELS / Math.max(fullWidth, fullHeight),
    );
    return html`
      <div class="scenery" style=${style}>
        <${Rock} plan=${plan} theme=${theme} scale=${scale} still=${!Motion} />
        ${Motion && html`<${Motion} plan=${plan} scale=${scale} />`}
        <${Light} plan=${plan} theme=${theme} lanterns=${lanterns} />
      </div>
    `;
  }
  return html`
    <div ref=${element} class="cavern">
      ${box && scenery(box)}
      <svg viewBox=${view.join(" ")} ...${svg}>${children}</svg>
    </div>
  `;
}
