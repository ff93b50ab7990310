// Words in a box of a fixed size, such as a card's name, which shrink before they break.
import { html, useLayoutEffect, useRef } from "./ui.js";

const SCALES = [1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62];

const waiting = new Set();
// The size of the box that each was last fitted to.
const fittedTo = new WeakMap();

const sizeOf = (words) => `${words.parentElement.clientWidth} ${words.parentElement.clientHeight}`;
const overflows = (words) => words.scrollWidth > words.clientWidth || words.offsetHeight > words.parentElement.clientHeight + 1;

// All together, since each look at a size after a change lays the page out again.
function fitAll() {
  const all = [...waiting].filter((words) => words.isConnected);
  waiting.clear();
  let left = all;
  for (const words of all) words.style.overflowWrap = "normal";
  for (const scale of SCALES) {
    for (const words of left) words.style.fontSize = `${scale}em`;
    left = left.filter(overflows);
  }
  for (const words of left) words.style.overflowWrap = "anywhere";
  for (const words of all) fittedTo.set(words, sizeOf(words));
}

function fitSoon(words) {
  if (!waiting.size) queueMicrotask(fitAll);
  waiting.add(words);
}

export function Fitted({ words }) {
  const element = useRef();
  useLayoutEffect(() => {
    const again = () => element.current && fitSoon(element.current);
    // A sheet has no size until it opens. Waiting a frame keeps the observer from chasing itself.
    const resizes = new ResizeObserver(() => element.current && fittedTo.get(element.current) !== sizeOf(element.current) && requestAnimationFrame(again));
    again();
    resizes.observe(element.current.parentElement);
    if (document.fonts.status === "loading") document.fonts.ready.then(again);
    document.fonts.addEventListener("loadingdone", again);
    return () => (resizes.disconnect(), document.fonts.removeEventListener("loadingdone", again));
  }, [words]);
  return html`<span ref=${element} class="fitted">${words}</span>`;
}
