// Choosing how well the table's bots play.
import { gettext, html } from "../ui.js";

/** @param {{table: live.Table}} props */
export function BotStrength({ table }) {
  const strengths = [
    ["gentle_bots", gettext("Gentle"), gettext("to learn against")],
    ["strong_bots", gettext("Strong"), gettext("hard to beat")],
  ];
  // Only the strength that they have not is on offer.
  const change = table.view.offers.find(({ verb }) => strengths.some(([one]) => one === verb));
  if (!change) return null;
  return html`
    <fieldset class="bot-strength">
      <legend>${gettext("How the bots play")}</legend>
      <div class="options">
        ${strengths.map(
          ([verb, name, meaning]) => html`
            <button class="option" aria-pressed=${verb !== change.verb} disabled=${table.busy}
              onClick=${() => verb === change.verb && table.perform(change)}>
              <span>${name} <small>${meaning}</small></span>
            </button>
          `,
        )}
      </div>
    </fieldset>
  `;
}
