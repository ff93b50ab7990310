// One row of cards or pieces. If they do not fit it slides sideways, and says how many are out of sight.
import { useSteady } from "../live/memo.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../live/ui.js";

const MARGIN = 30;

// A sliver cut off is not worth a hint.
const isBefore = (item, row) => item.offsetLeft + item.offsetWidth / 4 < row.scrollLeft;
const isAfter = (item, row) => item.offsetLeft + (item.offsetWidth * 3) / 4 > row.scrollLeft + row.clientWidth;

function bringIntoView(items, row) {
  const from = items[0].offsetLeft - MARGIN;
  const to = items.at(-1).offsetLeft + items.at(-1).offsetWidth + MARGIN;
  row.scrollLeft = Math.min(from, Math.max(row.scrollLeft, to - row.clientWidth));
}

// `wanted` are selectors, the most urgent first, for what should be in view.
export function Strip({ kind, wanted, children, ...rest }) {
  const ref = useRef();
  const shown = useRef();
  const [[before, after], setHidden] = useState([0, 0]);
  const count = () => {
    const row = ref.current;
    const now = [isBefore, isAfter].map((isHidden) => [...row.children].filter((item) => isHidden(item, row)).length);
    setHidden((old) => (String(old) === String(now) ? old : now));
  };
  const fit = useSteady(() => {
    const row = ref.current;
    const items = [...row.children];
    // Only then, since a row that scrolls also clips a piece that glides in.
    row.toggleAttribute("data-slides", items.some((item) => item.offsetLeft + item.offsetWidth > row.clientWidth));
    const urgent = wanted.map((selector) => items.filter((item) => item.matches(selector))).find((found) => found.length) ?? [];
    const places = `${row.clientWidth} ${urgent.map((item) => item.offsetLeft)}`;
    if (urgent.length && places !== shown.current) bringIntoView(urgent, row);
    shown.current = places;
    count();
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(fit);
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => fit());
  return html`
    <div class="strip">
      <div ref=${ref} class=${classes("lane", kind)} onScroll=${count} ...${rest}>${children}</div>
      ${before > 0 && html`<b class="more before" aria-hidden="true">‹${before}</b>`}
      ${after > 0 && html`<b class="more after" aria-hidden="true">${after}›</b>`}
    </div>
  `;
}
