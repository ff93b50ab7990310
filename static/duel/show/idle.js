// The table screen while nobody duels: the set's champions meet, two by two.
import { Icon } from "../../live/parts.js";
import { Steps } from "../../live/phone.js";
import { gettext, html, useEffect, useState } from "../../live/ui.js";
import { Card } from "../cards.js";
import { steps } from "../lesson.js";
import { Scenery } from "../scenery.js";

const BOUT = 9000;

/** @param {{card: duel.View["game"]["champions"][number], realms: duel.View["game"]["realms"]}} props */
function Champion({ card, realms }) {
  const realm = realms[card.colour ?? ""];
  return html`
    <div class="camp" data-hue=${realm.hue} aria-hidden="true">
      <${Scenery} shape=${realm.hazard} />
      <div class="champion"><${Card} card=${card} realms=${realms} large /></div>
    </div>
  `;
}

export const Invitation = () =>
  html`<p class="invitation">${gettext("Scan the code, and take up a deck")}</p>`;

/** @param {{table: live.Table<duel.View>}} props */
export function Idle({ table }) {
  const { champions, realms } = table.view.game;
  const [bout, setBout] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setBout(bout + 1), BOUT);
    return () => clearTimeout(timer);
  }, [bout]);
  const [left, right] = [2 * bout, 2 * bout + 1].map((nth) => {
    const card = champions[nth % champions.length];
    return card ? html`<${Champion} key=${nth} card=${card} realms=${realms} />` : html`<div />`;
  });
  const lessons = steps();
  return html`
    <div class="curtain idle-show">
      ${left}
      <div class="herald">
        <h2>${gettext("Two realms, and two Kings")}</h2>
        <div key=${`clash ${bout}`} class="clash"><${Icon} name="crossed-swords" /></div>
        <${Steps} key=${bout} steps=${[lessons[bout % lessons.length]]} />
      </div>
      ${right}
    </div>
  `;
}
