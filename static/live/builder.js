// The frame of a page where a player builds something, such as a deck. The server says what is legal, and the page only counts.
import { Icon } from "./parts.js";
import { Recovery } from "./recovery.js";
import { sender } from "./saving.js";
import { classes, fill, gettext, html, page, render, useEffect, useState } from "./ui.js";

export const workshop = JSON.parse(document.getElementById("workshop").textContent);

const send = sender(page.dataset.revision);

function go(path, how = "assign") {
  window.onbeforeunload = null;
  location[how](path);
}

export const start = (Builder) => render(html`<${Recovery}><${Builder} /><//>`, page);

// As last drawn, so that an error while drawing loses no unsaved work.
let drawn = null;

// `noun` names the thing, both in the page's data and in the form that saves it.
export function useWork(noun) {
  const [draft, setDraft] = useState(drawn?.draft ?? workshop[noun]);
  const [stored, setStored] = useState(drawn?.stored ?? draft);
  useEffect(() => void (drawn = { draft, stored }));
  const [answer, setAnswer] = useState({});
  const [isSending, setSending] = useState(false);
  const [wayOut, setWayOut] = useState(null);
  const isSaved = draft === stored;
  useEffect(() => void (window.onbeforeunload = isSaved ? null : (leaving) => leaving.preventDefault()), [isSaved]);
  async function post(fields, overwrite) {
    if (isSending) return false;
    setSending(true);
    setWayOut(null);
    const answered = await send(fields, overwrite);
    setSending(false);
    setAnswer(answered);
    return !answered.error;
  }
  async function store(overwrite) {
    const isStored = await post({ [noun]: JSON.stringify(draft) }, overwrite);
    if (isStored) setStored(draft);
    return isStored;
  }
  const save = async () => isSaved || store(false);
  const remove = async () => (await post({ delete: "yes" })) && go(page.dataset.shelf, "replace");
  const change = (changes) => setDraft({ ...draft, ...changes });
  const leave = async (path) => ((await save()) ? go(path) : setWayOut(path));
  return { draft, error: answer.error, isOutdated: answer.isOutdated, isSaved, isSending, wayOut, save, overwrite: () => store(true), remove, change, leave, report: (error) => setAnswer({ error }) };
}

const Refusal = ({ work }) => html`
  <div class="notice error" role="alert">
    ${work.error}
    <div class="buttons">
      ${work.isOutdated &&
      html`
        <button onClick=${() => go(location.pathname, "replace")}>${gettext("Open the newer one")}</button>
        <button class="danger" onClick=${work.overwrite}>${gettext("Replace it with this one")}</button>
      `}
      ${work.wayOut && html`<button class="quiet" onClick=${() => go(work.wayOut)}>${gettext("Leave without saving")}</button>`}
    </div>
  </div>
`;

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
      <button class="quiet round" aria-label=${back} disabled=${work.isSending} onClick=${() => work.leave(page.dataset.shelf)}>←</button>
      <div class="who"><h1>${work.draft.name}</h1><small>${subtitle}</small></div>
      <button class=${classes(work.isSaved ? "quiet" : "primary", work.isSending && "pending")} aria-live="polite" disabled=${work.isSending} onClick=${work.save}>
        ${work.isSending ? gettext("Saving…") : work.isSaved ? gettext("Saved") : gettext("Save")}
      </button>
    </header>
    ${work.error && html`<${Refusal} work=${work} />`}
    <${Checks} tallies=${tallies} />
    <nav class="tabs">${Object.entries(tabs).map(([name, label]) => html`<button class="option" aria-pressed=${name === tab} onClick=${() => setTab(name)}>${label}</button>`)}</nav>
    <main key=${tab}>${children}</main>
    ${page.dataset.seatPath && html`<footer class="dock"><button disabled=${work.isSending} onClick=${() => work.leave(page.dataset.seatPath)}>${gettext("Save, and go back to the table")}</button></footer>`}
  </div>
`;
