// Words in a box of a fixed size, such as a card's name, which shrink before they break.
import { html, useLayoutEffect, useRef } from "./ui.js";

const SCALES = [1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62];

function fit(words) {
  const box = words.parentElement;
  words.style.overflowWrap = "normal";
  const fits = SCALES.some((scale) => {
    words.style.fontSize = `${scale}em`;
    return words.scrollWidth <= words.clientWidth && words.offsetHeight <= box.clientHeight + 1;
  });
  if (!fits) words.style.overflowWrap = "anywhere";
}

export function Fitted({ words }) {
  const element = useRef();
  useLayoutEffect(() => {
    const again = () => element.current && fit(element.current);
    // A sheet has no size until it opens. Waiting a frame keeps the observer from chasing itself.
    const resizes = new ResizeObserver(() => requestAnimationFrame(again));
    again();
    resizes.observe(element.current.parentElement);
    document.fonts.ready.then(again);
    document.fonts.addEventListener("loadingdone", again);
    return () => (resizes.disconnect(), document.fonts.removeEventListener("loadingdone", again));
  }, [words]);
  return html`<span ref=${element} class="fitted">${words}</span>`;
}
