// A map or a field that keeps itself in view, until somebody pinches or drags it.
import { Icon } from "./parts.js";
import { classes, gettext, html, useLayoutEffect, useRef, useState } from "./ui.js";
import { clamp, useGestures } from "./zoom.js";

const MOST_SCALE = 2.6;

const fit = (box, size) => Math.min(...box.map(([least, most], axis) => size[axis] / (most - least)));

// All of the box if that is at least `leastScale`, or else the part around `heart`. It shows no less than `narrowest`.
function frame({ box, heart, leastScale = 0, narrowest }, size) {
  const scale = Math.max(leastScale, Math.min(fit(box, size), Math.min(...size) / narrowest));
  const middle = box.map(([least, most], axis) => {
    const half = size[axis] / scale / 2;
    return most - least <= 2 * half + 1 ? (least + most) / 2 : clamp(heart[axis], least + half, most - half);
  });
  return { scale, middle };
}

// The camera goes back to `wanted` whenever `moment` changes, or the phone is turned. `whole` is the box of the map.
export function useCamera(wanted, whole, moment) {
  const element = useRef();
  const [size, setSize] = useState(null);
  const [held, setHeld] = useState(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect.height > 0 ? [contentRect.width, contentRect.height] : null));
    observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => setHeld(null), [moment, size?.[0]]);
  const own = size && frame(wanted, size);

  const gestures = useGestures((svg, from, to, factor) => {
    const { left, top } = svg.getBoundingClientRect();
    const offCentre = ({ x, y }) => [x - left - size[0] / 2, y - top - size[1] / 2];
    setHeld((before) => {
      const was = before ?? own;
      const scale = clamp(was.scale * factor, Math.min(own.scale, fit(whole, size)), Math.max(own.scale, MOST_SCALE));
      const along = (axis) => was.middle[axis] + offCentre(from)[axis] / was.scale - offCentre(to)[axis] / scale;
      return { scale, middle: whole.map(([least, most], axis) => clamp(along(axis), least, most)), dragged: true };
    });
  });

  if (!size) return { element };
  const { scale, middle, dragged } = held ?? own;
  return {
    element,
    ...gestures,
    transform: `translate(${size[0] / 2 - middle[0] * scale}px, ${size[1] / 2 - middle[1] * scale}px) scale(${scale})`,
    dragged,
    scale,
    // Of a pointer event.
    pointOf({ clientX, clientY }) {
      const { left, top } = element.current.getBoundingClientRect();
      return [clientX - left, clientY - top].map((along, axis) => middle[axis] + (along - size[axis] / 2) / scale);
    },
    sees: (point) => point.every((along, axis) => Math.abs(along - middle[axis]) * scale < size[axis] / 2),
    letGo: held && (() => setHeld(null)),
    showAll: scale > 1.01 * fit(whole, size) && (() => setHeld(frame({ ...wanted, box: whole, leastScale: 0 }, size))),
  };
}

export const Lens = ({ camera, beckons }) =>
  camera.letGo
    ? html`<button class="lens round" aria-label=${gettext("Follow the game")} onClick=${camera.letGo}><${Icon} name="spyglass" /></button>`
    : camera.showAll && html`<button class=${classes("lens round", beckons && "primary")} aria-label=${gettext("Show the whole map")} onClick=${camera.showAll}><${Icon} name="treasure-map" /></button>`;
