// What a phone shows once a battle is over: who won, the rolls that ended it, and the field.
import { gettext, html } from "../../live/ui.js";
import { Outcome } from "../armies.js";
import { Field } from "../field.js";
import { latestRolls, Rolls } from "../odds.js";

/** @param {{table: live.Table<tabletop.View, tabletop.Event>}} props */
export function AfterBattle({ table }) {
  const { game } = table.view;
  const rolls = latestRolls(table, Infinity);
  // An early one is far up among the rolls.
  const losses = table.events.filter(
    (event) => rolls.includes(event) && ["slain", "fled"].includes(event.code),
  );
  return html`
    <${Outcome} table=${table} />
    ${
      rolls.length > 0 &&
      html`
        <section class="last-rolls">
          <h3>${gettext("The last round")}</h3>
          <p class="losses bad">${losses.map((event) => event.text).join(" ")}</p>
          <div class="recent" tabindex="0"><${Rolls} table=${table} most=${Infinity} /></div>
        </section>
      `
    }
    ${game.round > 0 && !game.refereed && html`<div class="last-field"><${Field} table=${table} close /></div>`}
  `;
}
