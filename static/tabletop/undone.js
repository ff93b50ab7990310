// Leaving out what Undo has taken back, so that a slain model is not still reported slain.

/** @param {{code: string}} event */
const isAnUndo = ({ code }) => code === "table.undone";

/**
 * An undo's own notice stays only where it took the place of something that was shown.
 * Of several with nothing shown between them, only the last stays.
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
    if (!isAnUndo(event)) kept.push(event);
    else if (gone.some(({ code }) => shown.includes(code))) {
      const last = kept.findLast(({ code }) => shown.includes(code));
      kept = [...kept.filter((one) => one !== last || !isAnUndo(one)), event];
    }
  }
  return kept;
}
