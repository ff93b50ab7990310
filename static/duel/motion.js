// Pieces glide to their new places, and lunge at what they attack.
import { isStill } from "../live/beats.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../live/ui.js";

const LUNGE = 650;
const GLIDE = 450;

// How a piece is named in `data-piece`: a creature by its id, and walls and Kings by their end too.
export const pieceName = (target, end) => (typeof target === "string" && isNaN(target) ? `${target}-${end}` : String(target));
export const pieceKind = (name) => (isNaN(name) ? name.split("-")[0] : "creature");

// True for a while after `key` changes. A clock ends it, since with reduced motion no animation would.
export function useBriefly(key, milliseconds) {
  const [over, setOver] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setOver(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return key !== undefined && key !== over;
}

function placeOf(element, board) {
  const place = [element.offsetWidth / 2, element.offsetHeight / 2];
  for (let inner = element; inner && inner !== board; inner = inner.offsetParent) {
    place[0] += inner.offsetLeft;
    place[1] += inner.offsetTop;
  }
  return place;
}

export function useMotion(events) {
  const board = useRef();
  const memory = useRef({ places: new Map(), seen: null }).current;
  useLayoutEffect(() => {
    const pieces = [...board.current.querySelectorAll("[data-piece]")];
    const places = new Map(pieces.map((piece) => [piece.dataset.piece, placeOf(piece, board.current)]));
    const news = events.slice(events.findIndex((event) => event.n === memory.seen) + 1).filter((event) => event.fresh);
    const attack = news.find((event) => event.code.startsWith("attacked"))?.data;
    for (const piece of isStill() ? [] : pieces) {
      const name = piece.dataset.piece;
      const [to, from = to] = [places.get(name), memory.places.get(name)];
      const shift = ([x, y]) => `${x - to[0]}px ${y - to[1]}px`;
      const target = attack?.id === Number(name) && places.get(pieceName(attack.target, attack.end));
      if (target) {
        const blow = target.map((along, axis) => from[axis] + 0.8 * (along - from[axis]));
        const frames = [{ translate: shift(from) }, { translate: shift(blow), scale: 1.2, offset: 0.45 }, { translate: shift(to) }];
        piece.animate(frames.map((frame) => ({ ...frame, zIndex: 3 })), { duration: LUNGE, easing: "ease-in" });
      } else if (from[0] !== to[0] || from[1] !== to[1]) {
        piece.animate([from, to].map((place) => ({ translate: shift(place), zIndex: 2 })), { duration: GLIDE, easing: "ease-in-out" });
      }
    }
    Object.assign(memory, { places, seen: events.at(-1)?.n });
  });
  return board;
}
