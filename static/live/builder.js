// The frame of a page where a player builds something, such as a deck. The server says what is legal, and the page only counts.
import { Icon } from "./parts.js";
import { Recovery } from "./recovery.js";
import { classes, fill, gettext, html, page, render, useEffect, useState } from "./ui.js";

export const workshop = JSON.parse(document.getElementById("workshop").textContent);

async function post(fields) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: page.dataset.csrf, ...fields });
  const response = await fetch(location.pathname, { method: "POST", body }).catch(() => null);
  if (!response) return gettext("There is no connection, so nothing was saved. Try again.");
  return (await response.json().catch(() => ({ error: gettext("This is no longer kept on this phone’s character.") }))).error;
}

function go(path) {
  window.onbeforeunload = null;
  location.assign(path);
}

export const start = (Builder) => render(html`<${Recovery}><${Builder} /><//>`, page);

// As last drawn, so that an error while drawing loses no unsaved work.
let drawn = null;

// `noun` names the thing, both in the page's data and in the form that saves it.
export function useWork(noun) {
  const [draft, setDraft] = useState(drawn?.draft ?? workshop[noun]);
  const [stored, setStored] = useState(drawn?.stored ?? draft);
  useEffect(() => void (drawn = { draft, stored }));
  const [error, setError] = useState(null);
  const isSaved = draft === stored;
  useEffect(() => void (window.onbeforeunload = isSaved ? null : (leaving) => leaving.preventDefault()), [isSaved]);
  async function save() {
    const problem = isSaved ? null : await post({ [noun]: JSON.stringify(draft) });
    setError(problem);
    if (!problem) setStored(draft);
    return !problem;
  }
  async function remove() {
    const problem = await post({ delete: "yes" });
    return problem ? setError(problem) : go(page.dataset.shelf);
  }
  return { draft, error, isSaved, save, remove, change: (changes) => setDraft({ ...draft, ...changes }), leave: async (path) => (await save()) && go(path) };
}

function wanted({ least, most }) {
  if (least === most) return gettext("exactly %(least)s");
  if (least && most) return gettext("%(least)s to %(most)s");
  return least ? gettext("at least %(least)s") : gettext("at most %(most)s");
}

// `tallies` has a name and a count for each thing that the server's checks count.
const Checks = ({ tallies }) => html`
  <ul class="checks" aria-live="polite">
    ${workshop.checks.map((check) => {
      const [name, count] = tallies[check.counts];
      const holds = count >= (check.least ?? 0) && count <= (check.most ?? count);
      return html`
        <li class=${holds ? "good" : "bad"} data-rule=${check.rule} data-counts=${check.counts}>
          <b><${Icon} name=${holds ? "check-mark" : "cancel"} />${count} <small>${name}</small></b> <small>${fill(wanted(check), check)}</small>
        </li>
      `;
    })}
  </ul>
`;

export function Stepper({ name, label, count, most, setCount }) {
  const set = (typed) => setCount(Math.max(0, Math.min(most, Math.trunc(typed) || 0)));
  return html`
    <button class="round" aria-label=${fill(gettext("One fewer: %(name)s"), { name })} onClick=${() => set(count - 1)}>−</button>
    <input type="number" inputmode="numeric" min="0" max=${most} value=${count} aria-label=${fill(label, { name })}
      onFocus=${(event) => event.target.select()} onInput=${(event) => event.target.value && set(event.target.value)} onBlur=${(event) => (event.target.value = count)} />
    <button class="round" aria-label=${fill(gettext("One more: %(name)s"), { name })} onClick=${() => set(count + 1)}>+</button>
  `;
}

export const Row = ({ count, children, ...more }) => html`<li class=${classes("row-card", count > 0 && "held")} ...${more}>${children}</li>`;

export const Name = ({ work }) => html`
  <label>${gettext("Name")}<input value=${work.draft.name} maxlength="40" onInput=${(event) => work.change({ name: event.target.value })} /></label>
`;

export const Delete = ({ work, label, question }) => html`
  <button class="danger" onClick=${() => confirm(question) && work.remove()}><${Icon} name="trash-can" />${label}</button>
`;

export const Frame = ({ work, subtitle, back, tallies, tabs, tab, setTab, children }) => html`
  <div class="phone builder">
    <header class="bar">
      <button class="quiet round" aria-label=${back} onClick=${() => work.leave(page.dataset.shelf)}>←</button>
      <div class="who"><h1>${work.draft.name}</h1><small>${subtitle}</small></div>
      <button class=${work.isSaved ? "quiet" : "primary"} onClick=${work.save}>${work.isSaved ? gettext("Saved") : gettext("Save")}</button>
    </header>
    ${work.error && html`<p class="notice error" role="alert">${work.error}</p>`}
    <${Checks} tallies=${tallies} />
    <nav class="tabs">${Object.entries(tabs).map(([name, label]) => html`<button class="option" aria-pressed=${name === tab} onClick=${() => setTab(name)}>${label}</button>`)}</nav>
    <main key=${tab}>${children}</main>
    ${page.dataset.seatPath && html`<footer class="dock"><button onClick=${() => work.leave(page.dataset.seatPath)}>${gettext("Save, and go back to the table")}</button></footer>`}
  </div>
`;
