// Both rosters on the table screen, as large as shows every model.
import { html, useLayoutEffect, useRef } from "../../live/ui.js";
import { Roster } from "../armies.js";

const SMALLEST = 0.4;
const STEP = 0.94;

/** @type {(box: HTMLElement, scale: number) => number} */
function shrinkToFit(box, scale) {
  box.style.setProperty("--scale", String(scale));
  const isDone = box.scrollHeight <= box.clientHeight || scale < SMALLEST;
  return isDone ? scale : shrinkToFit(box, scale * STEP);
}

/** @param {{game: tabletop.View["game"]}} props */
export function Rosters({ game }) {
  const box = useRef();
  useLayoutEffect(() => {
    let scale = shrinkToFit(box.current, 1);
    const resizes = new ResizeObserver((changes) => {
      // A roster that has changed may only shrink them, or the two would chase each other.
      const from = changes.some(({ target }) => target === box.current) ? 1 : scale;
      requestAnimationFrame(() => {
        if (box.current) scale = shrinkToFit(box.current, from);
      });
    });
    for (const element of [box.current, ...box.current.children]) resizes.observe(element);
    return () => resizes.disconnect();
  }, [Object.keys(game.models).length]);
  return html`
    <div ref=${box} class="rosters">
      ${game.armies.map((army) => html`<${Roster} key=${army.seat} game=${game} army=${army} />`)}
    </div>
  `;
}
