// A hand scanner is a keyboard that types a code and Enter or Tab. No field has to be tapped first.
import { useEffect, useRef, useState } from "../../live/ui.js";

// As long as any code that the server reads.
export const LONGEST_TEXT = 40;
// In milliseconds. After such a pause, a key is no part of the same scan.
const PAUSE = 700;

/** @param {KeyboardEvent} event */
const isForSomethingElse = ({ target, ctrlKey, metaKey, altKey }) =>
  ctrlKey ||
  metaKey ||
  altKey ||
  (target instanceof Element && target.closest("input, textarea, select, dialog"));

/**
 * @param {boolean} isWanted whether a card is being asked for
 * @param {(text: string) => void} onEnter
 * @returns {[string, (text: string) => void]} what has been typed so far, and how to change it
 */
export function useTyping(isWanted, onEnter) {
  const [, redraw] = useState();
  // A scanner types faster than the page is drawn.
  const typing = useRef({ text: "", at: 0 }).current;
  Object.assign(typing, { isWanted, onEnter });
  const setText = (/** @type {string} */ text) => {
    typing.text = text.slice(0, LONGEST_TEXT);
    redraw({});
  };
  const hasPaused = () => performance.now() - typing.at > PAUSE;
  useEffect(() => void (hasPaused() && setText("")), [isWanted]);
  useEffect(() => {
    const hear = (/** @type {KeyboardEvent} */ event) => {
      if (isForSomethingElse(event)) return;
      const text = typing.isWanted || !hasPaused() ? typing.text : "";
      // With nothing typed, Enter and the space bar still press the button that has the focus.
      if (!text && ["Enter", " "].includes(event.key)) return;
      if (event.key === "Enter" || (event.key === "Tab" && text && !hasPaused())) {
        setText("");
        typing.onEnter(text);
      } else if (event.key === "Backspace") setText(text.slice(0, -1));
      else if (event.key.length === 1) setText(text + event.key);
      else return;
      typing.at = performance.now();
      event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
  return [typing.text, setText];
}
