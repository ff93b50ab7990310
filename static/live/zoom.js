// Pinch, drag and wheel for a board. A gesture never counts as a tap.
import { useRef, useState } from "./ui.js";

const MOST_ZOOM = 3.5;
const WOBBLE = 9;

export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

function middleAndSpread(points) {
  const [one, other = one] = points;
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: Math.hypot(one.x - other.x, one.y - other.y) };
}

// `shift` is given the element, the point that is held, where it has gone, and by how much to zoom.
export function useGestures(shift) {
  const gesture = useRef({ pointers: new Map(), moved: false, start: null }).current;
  const point = (event) => ({ x: event.clientX, y: event.clientY });
  const release = (event) => gesture.pointers.delete(event.pointerId);
  const handlers = {
    onpointerdown(event) {
      if (event.isPrimary) gesture.pointers.clear();
      gesture.pointers.set(event.pointerId, point(event));
      gesture.moved = gesture.pointers.size > 1;
      gesture.start = point(event);
    },
    onpointermove(event) {
      if (!gesture.pointers.has(event.pointerId)) return;
      gesture.moved ||= Math.hypot(event.clientX - gesture.start.x, event.clientY - gesture.start.y) > WOBBLE;
      if (!gesture.moved) return;
      const from = middleAndSpread([...gesture.pointers.values()]);
      gesture.pointers.set(event.pointerId, point(event));
      const to = middleAndSpread([...gesture.pointers.values()]);
      shift(event.currentTarget, from, to, from.spread ? to.spread / from.spread : 1);
    },
    onpointerup: release,
    onpointercancel: release,
    onpointerleave: release,
    onwheel(event) {
      event.preventDefault();
      shift(event.currentTarget, point(event), point(event), Math.exp(-event.deltaY / 400));
    },
  };
  return { handlers, wasATap: () => !gesture.moved };
}

// For a board of a fixed size. `x` and `y` are the visible corner, as shares of it.
export function useZoom() {
  const [frame, setFrame] = useState({ scale: 1, x: 0, y: 0 });

  function shift(element, from, to, factor) {
    const box = element.getBoundingClientRect();
    // The board takes every touch, so a drag past its edge has to scroll what it lies in.
    const isAtEdge = to.y < from.y ? frame.y >= 1 - 1 / frame.scale : frame.y <= 0;
    if (factor === 1 && isAtEdge) element.closest("main")?.scrollBy(0, from.y - to.y);
    setFrame((was) => {
      const scale = clamp(was.scale * factor, 1, MOST_ZOOM);
      const along = (axis, edge, size) =>
        clamp(was[axis] + (from[axis] - edge) / size / was.scale - (to[axis] - edge) / size / scale, 0, 1 - 1 / scale);
      return { scale, x: along("x", box.left, box.width), y: along("y", box.top, box.height) };
    });
  }

  return { frame, ...useGestures(shift), reset: () => setFrame({ scale: 1, x: 0, y: 0 }) };
}
