// The parts that every game's phone has.
import { Absence } from "./absence.js";
import { soundLabel, toggleSound } from "./alerts.js";
import { isHandedOver } from "./handed-over.js";
import { LanguageButtons } from "./languages.js";
import { OfferButton } from "./offers.js";
import { Icon, Log, Sheet, ThemeButton, TurnClock } from "./parts.js";
import { Hint } from "./teaching/hints.js";
import { SuggestButton, Suggested, suggestionHint } from "./teaching/suggestions.js";
import { classes, gettext, html, page, useState } from "./ui.js";

export const HelpAndMenu = ({ onOpen }) => html`
  <button class="quiet round" aria-label=${gettext("How to play")} onClick=${() => onOpen("lesson")}><${Icon} name="help" /></button>
  <button class="quiet round" aria-label=${gettext("Menu")} onClick=${() => onOpen("menu")}><${Icon} name="hamburger-menu" /></button>
`;

export function Dock({ table, status = table.view.status, withUndo = true, hints = [], children }) {
  const undo = withUndo && table.view.offers.find((offer) => offer.verb === "undo");
  return html`
    <footer class=${classes("dock", table.view.asked && "asked")}>
      ${table.view.game.sitters && isHandedOver(table.view) && html`<p class="queued">${gettext("A bot has your seat, and plays for you.")}</p>`}
      ${!table.comeBack && html`<${Absence} table=${table} />`}
      <${Suggested} table=${table} /><${Hint} table=${table} hints=${[...hints, suggestionHint(table)]} />
      <div class="asking">
        <${SuggestButton} table=${table} />
        <p class="status" role="status">${table.pending ? gettext("Sending…") : status}</p>
        <${TurnClock} table=${table} />
        ${undo && html`<${OfferButton} table=${table} offer=${undo} kind="quiet" />`}
      </div>
      ${children}
      ${table.comeBack && html`<${Absence} table=${table} />`}
    </footer>
  `;
}

const FullRules = () => html`<a class="button" href=${page.dataset.rules} target="_blank"><${Icon} name="book-cover" />${gettext("The full rules")}</a>`;

// Each step is an icon, a title and a sentence or two.
export const Steps = ({ steps }) => html`
  <ol class="lesson">${steps.map(([icon, title, text]) => html`<li><${Icon} name=${icon} /><p><strong>${title}</strong> ${text}</p></li>`)}</ol>
`;

export const LessonSheet = ({ steps, onClose, children }) => html`
  <${Sheet} title=${gettext("How to play")} onClose=${onClose}>
    <${Steps} steps=${steps} />
    ${children}
    <${FullRules} />
    <button class="primary got-it" onClick=${onClose}>${gettext("Got it")}</button>
  <//>
`;

export function SoundButton({ kind }) {
  const [, redraw] = useState();
  return page.dataset.role === "seat" && html`<button class=${kind} onClick=${() => (toggleSound(), redraw({}))}>${soundLabel()}</button>`;
}

const ToSharedDevice = ({ table }) =>
  page.dataset.toShared &&
  table.view.table.has_shared_device &&
  html`
    <form method="post" action=${page.dataset.toShared}>
      <input type="hidden" name="csrfmiddlewaretoken" value=${page.dataset.csrf} />
      <button class="wide" disabled=${table.busy}>${gettext("Move to the shared tablet")}</button>
    </form>
  `;

// `verbs` are the offers that are too seldom wanted to stand in the dock.
export function MenuSheet({ table, verbs, lasting, onClose, children, below }) {
  const closing = { ...table, perform: (offer) => (offer.why_not || onClose(), table.perform(offer)) };
  return html`
    <${Sheet} title=${gettext("Menu")} onClose=${onClose}>
      <div class="buttons">
        ${table.view.offers.filter((offer) => [...verbs, "call_off"].includes(offer.verb)).map((offer) => html`<${OfferButton} table=${closing} offer=${offer} />`)}
        <${FullRules} />
        <${SoundButton} />
        ${page.dataset.me && lasting && html`<a class="button" href=${page.dataset.me}>${gettext("My character")}</a>`}
      </div>
      <${ToSharedDevice} table=${table} />
      <div class="beside-close"><${ThemeButton} /></div>
      <${LanguageButtons} table=${table} />
      ${children}
      <h3>${gettext("What has happened")}</h3>
      <${Log} events=${table.events} most=${40} />
      ${below}
    <//>
  `;
}

export const StandUp = () =>
  page.dataset.standUp &&
  html`
    <form method="post" action=${page.dataset.standUp}>
      <input type="hidden" name="csrfmiddlewaretoken" value=${page.dataset.csrf} />
      <button class="quiet wide">${gettext("Leave the table")}</button>
    </form>
  `;
