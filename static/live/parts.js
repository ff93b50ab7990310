// Small pieces that every game shows.
import { classes, fill, gettext, html, page, useEffect, useLayoutEffect, useRef, useState } from "./ui.js";

export const iconUrl = (name) => `${page.dataset.icons}#${name}`;

export const Icon = ({ name }) => html`<svg class="icon" aria-hidden="true"><use href=${iconUrl(name)} /></svg>`;

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

// Drawn in a square of 100. Past six it shows the number.
export const DieFace = ({ face }) => html`
  <rect class="die-body" x="3" y="3" width="94" height="94" rx="20" />
  ${PIPS[face]
    ? PIPS[face].map((at) => html`<circle class="pip" cx=${26 + 24 * (at % 3)} cy=${26 + 24 * Math.floor(at / 3)} r="10" />`)
    : html`<text class="pip" x="50" y="74" text-anchor="middle" font-size="68" font-weight="800">${face}</text>`}
`;

export const Die = ({ face, kind, label }) => html`
  <svg class=${classes("die", kind)} viewBox="0 0 100 100" role="img" aria-label=${label ?? face}><${DieFace} face=${face} /></svg>
`;

export function Sheet({ title, onClose, children }) {
  const dialog = useRef();
  useLayoutEffect(() => dialog.current.showModal(), []);
  return html`
    <dialog ref=${dialog} class="sheet" aria-label=${title} onclose=${onClose}
      onClick=${(click) => click.target === dialog.current && onClose()}>
      <div class="sheet-body" tabindex="-1" autofocus>
        <header>
          <h2>${title}</h2>
          <button class="quiet round" aria-label=${gettext("Close")} onClick=${onClose}>✕</button>
        </header>
        ${children}
      </div>
    </dialog>
  `;
}

export const Log = ({ events, most, skip = [] }) => html`
  <ol class="log">
    ${events
      .filter((event) => !skip.includes(event.code))
      .slice(-most)
      .reverse()
      .map((event) => html`<li key=${event.n} class=${classes(event.fresh && "fresh")}>${event.text}</li>`)}
  </ol>
`;

export const JoinCode = () => html`
  <div class="join-code">
    <img src=${page.dataset.qr} alt=${gettext("QR code to join this table")} />
    <p>
      ${gettext("Scan to join, or open")} <strong>${page.dataset.home}</strong> ${gettext("and type")}
      <span class="code">${page.dataset.code}</span>
    </p>
  </div>
`;

export const ThemeButton = () => html`
  <button class="quiet round" data-toggle-theme aria-label=${gettext("Switch between night and sun")}><${Icon} name="sun" /></button>
`;

export const DiceSeal = ({ table }) => html`
  <p class="dice-seal">
    ${table.dice_key ? gettext("Dice key") : gettext("Dice seal")}: <span>${table.dice_key ?? table.dice_hash}</span>
  </p>
`;

export function Countdown({ until, offset }) {
  const [, redraw] = useState();
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.round(until - (Date.now() + offset) / 1000));
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return fill(gettext("%(time)s left"), { time });
}
