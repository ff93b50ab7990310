// Reading a tile during a move, when a tap on it would be a step.
import { useEffect, useRef, useState } from "../../live/ui.js";

const MILLISECONDS_TO_HOLD = 450;
const MILLISECONDS_SHOWN = 7000;

/**
 * @param {number} prompt a new question puts the words away
 * @param {() => boolean} isSteady whether the finger has stayed where it came down
 * @param {(place: string) => boolean} isATile an empty place has nothing to read, so a slow tap on it counts
 */
export function useLookingUp(prompt, isSteady, isATile) {
  const [wish, setWish] = useState(null);
  const hold = useRef({ timer: 0, isDone: false }).current;
  useEffect(() => {
    const timer = setTimeout(() => setWish(null), MILLISECONDS_SHOWN);
    return () => clearTimeout(timer);
  }, [wish]);
  const look = (/** @type {string} */ place) => setWish({ prompt, place });
  const letGo = () => clearTimeout(hold.timer);
  return {
    /** @type {string | undefined} */
    place: wish?.prompt === prompt ? wish.place : undefined,
    look,
    /** Whether the touch that is ending was a hold, and so no tap. */
    wasHeld: () => Boolean(hold.isDone),
    /** @param {string} place */
    handlersFor: (place) => ({
      onpointerdown() {
        letGo();
        hold.isDone = false;
        hold.timer = setTimeout(() => {
          hold.isDone = isSteady() && isATile(place);
          if (hold.isDone) look(place);
        }, MILLISECONDS_TO_HOLD);
      },
      onpointerup: letGo,
      onpointerleave: letGo,
      onpointercancel: letGo,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    }),
  };
}
