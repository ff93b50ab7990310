// Showing what has just happened, one step after another.
import { useEffect, useRef, useState } from "./ui.js";

const BEAT = 600;
const MOST_BEHIND = 2400;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const since = (events, codes) => events.slice(events.findLastIndex((event) => codes.includes(event.code)) + 1);

// One move can bring a whole chain of events. This gives each the delay after which it is shown.
export function useDelays(events, codes) {
  const plan = useRef({ delays: new Map(), free: 0 }).current;
  const now = performance.now();
  const delays = new Map();
  for (const { n } of events.filter((event) => event.fresh && codes.includes(event.code))) {
    if (!plan.delays.has(n)) {
      plan.delays.set(n, Math.min(MOST_BEHIND, Math.max(0, plan.free - now)));
      plan.free = now + plan.delays.get(n) + BEAT;
    }
    delays.set(n, plan.delays.get(n));
  }
  plan.delays = delays;
  return (event) => ({ "--delay": `${delays.get(event.n) ?? 0}ms` });
}

// The pieces, by id, and with them for a while those that have just gone, marked as `dying`.
export function useLingering(pieces, milliseconds) {
  const memory = useRef({ last: {}, dying: new Map() }).current;
  const [, redraw] = useState();
  const now = performance.now();
  for (const [id, piece] of Object.entries(memory.last)) if (!pieces[id] && !isStill()) memory.dying.set(id, { ...piece, dying: now + milliseconds });
  for (const [id, piece] of memory.dying) if (pieces[id] || piece.dying <= now) memory.dying.delete(id);
  memory.last = pieces;
  useEffect(() => {
    const timer = memory.dying.size && setTimeout(() => redraw({}), milliseconds + 50);
    return () => clearTimeout(timer);
  });
  return [...Object.values(pieces), ...memory.dying.values()].sort((one, other) => one.id - other.id);
}
