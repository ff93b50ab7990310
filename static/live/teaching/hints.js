// One short hint at the moment when it is first needed. A browser is given each only once.
import { gettext, html, page, useRef, useState } from "../ui.js";

const REMEMBERED_AS = "hints";

/** @type {Set<string>} */
const had = new Set();
try {
  for (const key of localStorage.getItem(REMEMBERED_AS)?.split(" ") ?? []) had.add(key);
} catch {
  // Private browsing.
}

const isShared = page?.dataset.role === "shared" && !page.dataset.crew;

/** A shared tablet teaches each player anew.
 * @param {live.Table} table @param {string} key */
const keyOf = ({ view }, key) => `${view.table.game}/${key}${isShared ? `/${view.seat}` : ""}`;

/** @param {string} key */
function remember(key) {
  had.add(key);
  if (isShared) return;
  try {
    localStorage.setItem(REMEMBERED_AS, [...had].join(" "));
  } catch {
    // It then lasts until the page is left.
  }
}

/**
 * For a player who has just done what the hint would teach.
 * @param {live.Table} table
 * @param {string} key
 */
export const retireHint = (table, key) => remember(keyOf(table, key));

/**
 * It counts as read once its player closes it, or makes a move while it is shown.
 * A suggestion takes its place, and the move that follows one counts too.
 * @param {{table: live.Table, hints: ([string, string] | false | null | undefined)[]}} props
 */
export function Hint({ table, hints }) {
  const [, redraw] = useState(null);
  const shown = useRef("");
  if (table.pending && shown.current) remember(shown.current);
  const [key, words] =
    hints
      .flatMap((hint) => (hint ? [[keyOf(table, hint[0]), hint[1]]] : []))
      .find(([key]) => !had.has(key)) ?? [];
  // The next hint comes before the move has ended, and is not yet read.
  shown.current = table.pending ? "" : key;
  if (!key || table.suggestion || !(isShared || page?.dataset.role === "seat")) return null;
  const close = () => {
    remember(key);
    redraw({});
  };
  return html`
    <aside class="advice" key=${key} data-hint=${key}>
      <p role="status">${words}</p>
      <button class="quiet round" aria-label=${gettext("Hide this hint")} onClick=${close}>✕</button>
    </aside>
  `;
}
