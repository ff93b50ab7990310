// Above the game: who plays on this device, who has it, and whom to pass it to.
import { Icon } from "../parts.js";
import { colourOf, TokenBase } from "../tokens.js";
import { classes, fill, gettext, html, page } from "../ui.js";

// On a tablet that stands upright.
const FIT_IN_ONE_ROW = 3;

/** @typedef {import("./holder.js").Holding} Holding */
/** @typedef {import("./holder.js").Player} Player */

/** @param {Player} [player] */
export const inColourOf = (player) =>
  player?.mark == null ? {} : { "--player": colourOf(player.mark) };

/** @param {{player: Player}} props */
export const Token = ({ player }) =>
  player.mark === null
    ? html`<${Icon} name="hood" />`
    : html`<svg class="portrait" viewBox="-8 -8 116 116" aria-hidden="true"><${TokenBase} mark=${player.mark} /></svg>`;

/** @param {{holding: Holding}} props */
function Passing({ holding: { isHeld, holder, next, hasSecrets, isDone, isBusy, passTo } }) {
  if (!isHeld) return null;
  if (!next || !holder)
    return (
      hasSecrets && html`<button onClick=${() => passTo()}>${gettext("Hide my secrets")}</button>`
    );
  // Secrets can be covered even while a move is on its way, since the network may be gone.
  return html`
    <button class=${classes("pass", isDone && "due")} style=${inColourOf(next)} disabled=${isBusy && !hasSecrets} onClick=${() => passTo(next)}>
      <span>${fill(gettext("Pass to %(name)s"), next)}</span>
    </button>
  `;
}

/** @param {{holding: Holding, onSit: (() => void) | false, onOwnName: (() => void) | false}} props */
export function Bar({ holding, onSit, onOwnName }) {
  const { players, holder, undoer, isBusy, open, passTo } = holding;
  const others = players.filter((one) => one.seat !== holder?.seat);
  // Companions stand together, and those who are not in play come last.
  others.sort((one, other) => (one.mark ?? Number.MAX_VALUE) - (other.mark ?? Number.MAX_VALUE));
  const back = page?.dataset.console;
  const name = holder && html`<${Token} player=${holder} /><span>${holder.name}</span>`;
  return html`
    <nav class=${classes("sharers", players.length > FIT_IN_ONE_ROW && "many")} style=${inColourOf(holder)} aria-label=${gettext("Players on this tablet")}>
      ${back && html`<a class="button quiet" href=${back}>${gettext("← Console")}</a>`}
      ${holder && !onOwnName && html`<strong class="holder" role="status">${name}</strong>`}
      ${holder && onOwnName && html`<button class="holder" aria-haspopup="dialog" onClick=${onOwnName}>${name}<${Icon} name="cog" /></button>`}
      <div class="others">
        ${others.map(
          (one) => html`
            <button key=${one.seat} class=${classes("sharer", one.asked && "asked")} style=${inColourOf(one)} disabled=${isBusy} onClick=${() => passTo(one)}>
              <${Token} player=${one} /><span>${one.name}</span>${one.asked && html`<${Icon} name="hourglass" />`}
            </button>
          `,
        )}
      </div>
      ${undoer && html`<button class="undo-for" disabled=${isBusy} onClick=${() => open(undoer.seat, true)}><${Icon} name="anticlockwise-rotation" /><span>${fill(gettext("Undo for %(name)s"), undoer)}</span></button>`}
      ${onSit && html`<button class="quiet" disabled=${isBusy} onClick=${onSit}>${gettext("Sit down")}</button>`}
      <${Passing} holding=${holding} />
    </nav>
  `;
}
