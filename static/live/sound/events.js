// Plays the sounds of what happens at the table. Only the table screen loads this.
import { isSoundOn, needsTap } from "../chimes.js";
import { sound } from "./effects.js";

const GAP = 0.4;
// With a crowd at the table, a sound that would come later than this is left out.
const MOST_BEHIND = 1.6;
const NEVER_LEFT_OUT = ["fall", "victory"];

/** @typedef {live.Table["events"][number]} Heard */

/**
 * @param {(event: Heard) => string | undefined} [soundOf] the game's own choice for an event
 * @returns {(events: Heard[]) => void} to be called with the latest events, new or not
 */
export function soundsOfEvents(soundOf) {
  /** @type {AudioNode | undefined} */
  let output;
  let heardUpTo = 0;
  let freeAt = 0;
  return (events) => {
    const fresh = events.filter((event) => event.fresh && Number(event.n) > heardUpTo);
    heardUpTo = Number(events[events.length - 1]?.n ?? heardUpTo);
    const names = fresh.map((event) => soundOf?.(event) ?? (event.code === "won" && "victory"));
    if (!isSoundOn() || needsTap() || !names.some(Boolean)) return;
    if (!output) {
      const context = new AudioContext();
      output = new DynamicsCompressorNode(context);
      output.connect(context.destination);
    }
    // A laptop that has slept leaves it suspended.
    /** @type {AudioContext} */ (output.context).resume();
    const now = output.context.currentTime;
    for (const [place, name] of names.entries()) {
      if (!name || name === names[place - 1]) continue;
      if (freeAt > now + MOST_BEHIND && !NEVER_LEFT_OUT.includes(name)) continue;
      freeAt = Math.min(Math.max(freeAt, now), now + MOST_BEHIND);
      sound(output, name, freeAt);
      freeAt += GAP;
    }
  };
}
