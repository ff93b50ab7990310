// An error while drawing shows a message and goes to the server's log. Then drawing is tried again.
import { gettext, html, useEffect, useErrorBoundary, useRef } from "./ui.js";

const FIRST_WAIT = 2000;
const LONGEST_WAIT = 30000;
const MOST_CHARACTERS = 1000;

/** @type {Set<string>} */
const reported = new Set();

/** @param {unknown} error */
function report(error) {
  reportError(error); // For the browser's own console.
  const message = String(error).slice(0, MOST_CHARACTERS);
  if (reported.has(message)) return;
  reported.add(message);
  const stack = error instanceof Error ? error.stack?.slice(0, MOST_CHARACTERS) : "";
  const body = JSON.stringify({ page: location.pathname, message, stack });
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  fetch("/api/errors/", request).catch(() => reported.delete(message));
}

/**
 * Draws again when `shown` changes. `refresh` asks for such a change, ever less often.
 * @param {{shown?: unknown, refresh?: () => void, children: unknown}} props
 */
export function Recovery({ shown, refresh, children }) {
  const [error, drawAgain] = useErrorBoundary(report);
  const wait = useRef(FIRST_WAIT);
  const tryAgain = refresh ?? drawAgain;
  useEffect(() => void (error && drawAgain()), [shown]);
  useEffect(() => {
    // A page that has stayed well for a while starts again with the first wait.
    const timer = setTimeout(
      () => {
        wait.current = error ? Math.min(LONGEST_WAIT, 2 * wait.current) : FIRST_WAIT;
        if (error) tryAgain();
      },
      error ? wait.current : LONGEST_WAIT,
    );
    return () => clearTimeout(timer);
  }, [error]);
  if (!error) return children;
  return html`
    <main class="goodbye" role="alert">
      <h1>${gettext("This page could not be shown.")}</h1>
      <p>${gettext("It will try again by itself. If this message stays, tell the master.")}</p>
      <button class="primary" onClick=${() => tryAgain()}>${gettext("Try again")}</button>
    </main>
  `;
}
