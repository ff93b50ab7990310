// Fetches what a phone needs at a real board, and only at one.
import { loadStyles } from "../../live/styles/loading.js";
import { html, useEffect, useState } from "../../live/ui.js";

/** @type {Function | undefined} */
let fetched;

const NotYet = () => null;
const Unreachable = () =>
  html`<a class="button primary wide" href=${location.href}>${gettext("Back to the table")}</a>`;

async function fetchEntry() {
  const styled = loadStyles(new URL("../real-board/phone.css", import.meta.url));
  const [{ Entry }] = await Promise.all([import("../real-board/entry.js"), styled]);
  return Entry;
}

/** What takes the digital board's place. @param {boolean} isWanted @returns {Function} */
export function useRealBoard(isWanted) {
  const [, redraw] = useState();
  useEffect(() => {
    if (!isWanted || fetched) return;
    fetchEntry()
      .catch(() => Unreachable)
      .then((Entry) => {
        fetched = Entry;
        redraw({});
      });
  }, [isWanted]);
  return fetched ?? NotYet;
}
