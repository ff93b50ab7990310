// Leaving out what Undo has taken back, so that a slain model is not still reported slain.

/** @param {{code: string}} event */
const isAnUndo = ({ code }) => code === "table.undone";

/**
 * An undo's own notice stays only where it took the place of something that was shown.
 * @template {{code: string, data: any}} E
 * @param {E[]} events
 * @param {string[]} shown the codes of the events that the caller shows
 * @returns {E[]}
 */
export function withoutUndone(events, shown) {
  /** @type {E[]} */
  let kept = [];
  for (const event of events) {
    const count = isAnUndo(event) ? (event.data.events ?? 0) : 0;
    const gone = count ? kept.filter((one) => !isAnUndo(one)).slice(-count) : [];
    if (count) kept = kept.filter((one) => !gone.includes(one));
    if (!isAnUndo(event) || gone.some(({ code }) => shown.includes(code))) kept.push(event);
  }
  return kept;
}
