// Who is offline or has timed out, and what the others can do about it.
import { OfferButton } from "./offers.js";
import { fill, gettext, html } from "./ui.js";

/**
 * @param {live.Table} table
 * @returns {string} a sentence or two on the other players who are away, or nothing
 */
export function absentPlayers({ view }) {
  const others = view.table.absent.filter((one) => one.playing && one.seat !== view.seat);
  const lines = {
    offline: gettext("Offline: %(names)s."),
    timed_out: gettext("Timed out: %(names)s."),
  };
  return Object.entries(lines)
    .flatMap(([why, line]) => {
      const names = others.filter((one) => one.why === why).map((one) => one.name);
      return names.length ? fill(line, { names: names.join(", ") }) : [];
    })
    .join(" ");
}

/**
 * For a phone's dock. The way back goes at its foot, which stays put while the table answers.
 * @param {{table: live.Table}} props
 */
export function Absence({ table }) {
  const offer = table.comeBack ?? table.view.offers.find(({ verb }) => verb === "call_off");
  const words = table.comeBack?.hint ?? absentPlayers(table);
  if (!words) return null;
  return html`
    <div class="absence" role="status">
      <p>${words}</p>
      ${offer && html`<${OfferButton} table=${table} offer=${offer} kind=${offer === table.comeBack && "primary"} />`}
    </div>
  `;
}
