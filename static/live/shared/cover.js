// Below the table screen, while nobody holds the device: who should take it.
import { fill, gettext, html } from "../ui.js";
import { inColourOf, Token } from "./bar.js";
import { useIsSettled } from "./timers.js";

/** @typedef {import("./holder.js").Holding} Holding */

/** @param {{holding: Holding, player: import("./holder.js").Player}} props */
export function Trust({
  holding: { players, hasSecrets, trusting, setTrust },
  player: { seat, mark },
}) {
  const hasCompany = mark !== null && players.some((one) => one.mark === mark && one.seat !== seat);
  if (!hasSecrets || !hasCompany) return null;
  return html`
    <label class="trust">
      <input type="checkbox" checked=${trusting.includes(seat)} onChange=${() => setTrust(seat, !trusting.includes(seat))} />
      ${gettext("I have no secrets from my party: do not ask me each time")}
    </label>
  `;
}

/** @param {{holding: Holding, player: import("./holder.js").Player}} props */
function Call({ holding, player }) {
  const isReady = useIsSettled(player.seat) && holding.isOnline;
  return html`
    <section class="cover calling" style=${inColourOf(player)}>
      <${Token} player=${player} />
      <div>
        <h2 role="status">${fill(gettext("Pass the tablet to %(name)s"), player)}</h2>
        <p>${gettext("Hold it so that the others cannot see.")}</p>
        <${Trust} holding=${holding} player=${player} />
      </div>
      <button disabled=${!isReady} onClick=${() => holding.open(player.seat)}>${fill(gettext("I am %(name)s"), player)}</button>
    </section>
  `;
}

/** @param {{holding: Holding, onSit: (() => void) | false}} props */
export function Cover({ holding, onSit }) {
  const { next, players, hasSecrets } = holding;
  if (next && hasSecrets)
    return html`<${Call} key=${next.seat} holding=${holding} player=${next} />`;
  let words = gettext("To play or to look, tap your name above.");
  if (!onSit) words = gettext("Tap a name above to act for that player.");
  if (!players.length)
    words = onSit
      ? gettext("No phone? Play on this tablet.")
      : gettext("Nobody sits at this table yet.");
  return html`
    <section class="cover">
      <div><h2>${words}</h2></div>
      ${onSit && html`<button class="primary" onClick=${onSit}>${gettext("Sit down")}</button>`}
    </section>
  `;
}
