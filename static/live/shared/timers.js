// Things that the shared device does by itself after a while.
import { useEffect, useRef, useState } from "../ui.js";

const OUT_OF_REACH = 600;

/**
 * @param {number | false} delay @param {() => void} then @param {unknown[]} restarts
 * @param {number} [afterATouch] if given, each touch or key puts it off by that long
 */
export function useTimer(delay, then, restarts, afterATouch) {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    if (delay === false) return undefined;
    const fire = () => latest.current();
    let timer = setTimeout(fire, delay);
    const listening = new AbortController();
    const putOff = () => {
      clearTimeout(timer);
      timer = setTimeout(fire, afterATouch);
    };
    for (const kind of afterATouch ? ["pointerdown", "keydown"] : [])
      addEventListener(kind, putOff, { signal: listening.signal, capture: true });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [delay, ...restarts]);
}

/**
 * False for a moment after something comes up, where a finger may still be tapping.
 * @param {unknown} shown
 */
export function useIsSettled(shown) {
  const [settled, setSettled] = useState(null);
  useTimer(Boolean(shown) && OUT_OF_REACH, () => setSettled(shown), [shown]);
  return Boolean(shown) && settled === shown;
}
