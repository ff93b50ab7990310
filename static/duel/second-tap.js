// "End my turn" takes the place of the button that was just tapped, and it cannot be undone.
import { useLayoutEffect, useState } from "../live/ui.js";

const SECOND_TAP_WITHIN = 500;

/**
 * True for a moment after a move that was made in the dock. A march is made on the fields.
 * @param {live.Table<duel.View>} table
 * @returns {boolean}
 */
export function useMayBeSecondTap({ pending }) {
  const isSending = Boolean(pending) && pending?.verb !== "move";
  const [isRecent, setRecent] = useState(false);
  useLayoutEffect(() => {
    if (isSending) return setRecent(true);
    const timer = setTimeout(() => setRecent(false), SECOND_TAP_WITHIN);
    return () => clearTimeout(timer);
  }, [isSending]);
  return isRecent;
}
