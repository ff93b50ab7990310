// A table's past, one move at a time, drawn by the same component as its present.
import { Recovery } from "./recovery.js";
import { fill, gettext, html, page, pgettext, useEffect, useState } from "./ui.js";

const SECONDS_A_MOVE = 1.4;
const LAST = 999999999;

export function Replay({ Game }) {
  const [wanted, setWanted] = useState(page.dataset.role === "master" ? LAST : 1);
  const [frame, setFrame] = useState(null);
  const [playing, setPlaying] = useState(false);

  useEffect(() => {
    let current = true;
    fetch(`?frame=${wanted}`)
      .then((response) => response.json())
      .catch(() => ({ error: gettext("Offline. Reload to try again.") }))
      .then((fetched) => current && setFrame(fetched));
    return () => (current = false);
  }, [wanted]);
  useEffect(() => {
    if (!playing || !frame?.view) return undefined;
    if (frame.number >= frame.count) return setPlaying(false);
    const timer = setTimeout(() => setWanted(frame.number + 1), 1000 * SECONDS_A_MOVE);
    return () => clearTimeout(timer);
  }, [playing, frame]);

  if (!frame) return null;
  if (!frame.view) return html`<main class="goodbye"><h1>${frame.error ?? gettext("Nothing has happened here yet.")}</h1></main>`;
  const events = [...frame.earlier, ...frame.events].map((event, n) => ({ data: {}, ...event, n: `${frame.number}.${n}`, fresh: n >= frame.earlier.length }));
  const table = { view: frame.view, events, busy: true, past: true, clockOffset: 0, explain() {}, isPending: () => false };
  return html`
    <div class="replay-bar">
      ${page.dataset.console && html`<a class="button quiet" href=${page.dataset.console}>${gettext("← The table")}</a>`}
      <button disabled=${frame.number <= 1} onClick=${() => setWanted(frame.number - 1)}>${pgettext("replay", "Back")}</button>
      <button onClick=${() => setPlaying(!playing)}>${playing ? pgettext("replay", "Stop") : pgettext("replay", "Play")}</button>
      <button disabled=${frame.number >= frame.count} onClick=${() => setWanted(frame.number + 1)}>${pgettext("replay", "Next")}</button>
      <input type="range" min="1" max=${frame.count} value=${frame.number} aria-label=${pgettext("replay", "Move")} onChange=${(event) => setWanted(Number(event.target.value))} />
      <span>${fill(gettext("Move %(number)s of %(count)s, at %(when)s"), frame)} ${frame.by && `(${frame.by})`}</span>
      ${frame.rewind_to &&
      html`
        <form method="post" action=${page.dataset.console}>
          <input type="hidden" name="csrfmiddlewaretoken" value=${page.dataset.csrf} />
          <input type="hidden" name="seen" value=${frame.count} />
          <button class="danger" name="do" value="rewind-${frame.rewind_to}" data-confirm=${gettext("Undo every later move, and reverse what they paid?")}>
            ${gettext("Rewind to here")}
          </button>
        </form>
      `}
    </div>
    <${Recovery} shown=${frame}><${Game} table=${table} /><//>
  `;
}
