// Leaving out what Undo has taken back, so that a slain model is not still reported slain.

/**
 * An undo's own notice stays only where it took the place of something that was shown.
 * @template {{code: string, data: any}} E
 * @param {E[]} events
 * @param {string[]} shown the codes of the events that the caller shows
 * @returns {E[]}
 */
export function withoutUndone(events, shown) {
  /** @type {E[]} */
  const kept = [];
  for (const event of events) {
    const isAnUndo = event.code === "table.undone";
    const gone = isAnUndo ? kept.splice(Math.max(0, kept.length - (event.data.events ?? 0))) : [];
    if (!isAnUndo || gone.some(({ code }) => shown.includes(code))) kept.push(event);
  }
  return kept;
}
