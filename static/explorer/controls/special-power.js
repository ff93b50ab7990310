// The leader's powers, beside the first questions of a turn, while the special one can be bought.
import { OfferButton } from "../../live/offers.js";
import { classes, gettext, html } from "../../live/ui.js";
import { BasePower, leaderOf, SpecialPower } from "../leaders.js";

/** @param {{table: live.Table<explorer.View, explorer.Event>}} props */
export function PowerOnOffer({ table }) {
  const { game, offers } = table.view;
  const offer = offers.find((one) => one.verb === "special");
  if (!offer || offers.some((one) => one.verb === "base")) return null;
  const leader = leaderOf(game, game.called);
  const label = html`<strong>${gettext("Special power")}</strong> <${SpecialPower} leader=${leader} legend=${game.legend} />`;
  return html`
    <p class=${classes("own-power", !offer.why_not && "with-special")}><strong>${leader.name}:</strong> <${BasePower} leader=${leader} /></p>
    ${!offer.why_not && html`<${OfferButton} table=${table} offer=${offer} kind="power-button" label=${label} />`}
  `;
}
