// The painted cavern, with an SVG over it, in the same units, for all that is tapped or read.
import { isStill } from "../../live/beats.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../live/ui.js";
import { MARGIN, wholeOf } from "./canvases.js";
import { between, paintLight } from "./light.js";
import { rockOn } from "./rock.js";

/** @typedef {import("./layout.js").Plan} Plan */
/** @typedef {import("./light.js").Lantern} Lantern */

const MOST_PIXELS = 2048;
// As long as a figure takes to move, in milliseconds.
const LANTERN_MOVES_FOR = 550;
const WHOLE = { scale: 1, x: 0, y: 0 };

function useLight() {
  const root = document.documentElement;
  const [, redraw] = useState();
  useEffect(() => {
    const changes = new MutationObserver(() => redraw({}));
    changes.observe(root, { attributeFilter: ["data-light"] });
    return () => changes.disconnect();
  }, []);
  return root.dataset.light === "sun" ? "sun" : "night";
}

/** The last size that the element had, and whether it has one now. A phone hides its board
 * during an encounter.
 * @param {{current: Element}} element @returns {[DOMRectReadOnly | undefined, boolean]} */
function useBox(element) {
  const [box, setBox] = useState();
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      const hasSize = contentRect.width > 0 && contentRect.height > 0;
      if (hasSize) setBox(contentRect);
      setShown(hasSize);
    });
    sizes.observe(element.current);
    return () => sizes.disconnect();
  }, []);
  return [box, isShown];
}

/** @param {import("./rock.js").Wanted & {onShade: (shade: ImageBitmap) => void}} props */
function Rock({ onShade, ...wanted }) {
  const canvas = useRef();
  const show = useRef();
  const [losses, setLosses] = useState(0);
  useLayoutEffect(() => {
    show.current = rockOn(canvas.current, onShade);
  }, [losses]);
  useLayoutEffect(() => {
    show.current(wanted);
  }, [wanted.plan.tiles, wanted.light, wanted.scale, losses]);
  // A browser that is short of memory may empty a canvas.
  return html`<canvas key=${losses} ref=${canvas} oncontextrestored=${() => setLosses(losses + 1)} />`;
}

/** @param {{plan: Plan, shade?: ImageBitmap, lanterns: Lantern[], isShown: boolean}} props */
function Light({ plan, shade, lanterns, isShown }) {
  const canvas = useRef();
  const shown = useRef(lanterns);
  useLayoutEffect(() => {
    if (!shade || !isShown) {
      shown.current = lanterns;
      return undefined;
    }
    const [from, began] = [shown.current, performance.now()];
    const jumps = isStill() || JSON.stringify(from) === JSON.stringify(lanterns);
    let frame = 0;
    /** @type {Lantern[] | undefined} */
    let painted;
    const step = () => {
      const part = jumps ? 1 : Math.min(1, (performance.now() - began) / LANTERN_MOVES_FOR);
      shown.current = between(from, lanterns, part * part * (3 - 2 * part));
      paintLight(canvas.current, plan, shade, shown.current, painted);
      painted = shown.current;
      if (part < 1) frame = requestAnimationFrame(step);
    };
    frame = requestAnimationFrame(step);
    return () => cancelAnimationFrame(frame);
  }, [shade, isShown, JSON.stringify(lanterns)]);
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
  const [[box, isShown], light] = [useBox(element), useLight()];
  const [shade, setShade] = useState();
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
        <${Rock} plan=${plan} light=${light} scale=${scale} isStill=${!Motion} onShade=${setShade} />
        ${Motion && html`<${Motion} plan=${plan} scale=${scale} />`}
        <${Light} plan=${plan} shade=${shade} lanterns=${lanterns} isShown=${isShown} />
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
