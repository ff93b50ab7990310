// Real dice, typed in on one keypad: each tap fills the next place in the tray, and the last sends them.
import { Die } from "../live/parts.js";
import { classes, fill, gettext, html, useState } from "../live/ui.js";

const FACES = [1, 2, 3, 4, 5, 6];

export const kindOfDie = (side) => side === "evil" && "theirs";

export function DiceForm({ table, offer }) {
  const [faces, setFaces] = useState([]);
  const { params } = offer;
  const kind = kindOfDie(table.view.game.my_side);
  const add = (face) => {
    const typed = [...faces, face];
    setFaces(typed.length < params.length ? typed : []);
    if (typed.length === params.length) table.send(offer, Object.fromEntries(params.map(({ name }, nth) => [name, typed[nth]])));
  };
  const place = (nth) => (nth < faces.length ? html`<${Die} face=${faces[nth]} kind=${kind} />` : html`<span class=${classes("die vacant", nth === faces.length && "next")} />`);
  const owners = [...new Set(params.map((param) => param.label))];
  return html`
    <div class="offer-form dice-form">
      ${params.length > 1 &&
      html`
        <div class="tray">
          <div class="owners">
            ${owners.map((owner) => html`<span class="owner"><small>${owner}</small><span class="dice">${params.map((param, nth) => param.label === owner && place(nth))}</span></span>`)}
          </div>
          ${faces.length > 0 && html`<button class="quiet round" aria-label=${gettext("Take back the last die")} onClick=${() => setFaces(faces.slice(0, -1))}>←</button>`}
        </div>
      `}
      <fieldset>
        <legend aria-live="polite">${params.length > 1 ? fill(gettext("Tap what die %(nth)s of %(count)s shows."), { nth: faces.length + 1, count: params.length }) : gettext("Tap what your die shows.")}</legend>
        <div class="faces">
          ${FACES.map((face) => html`<button class="option" disabled=${table.busy} onClick=${() => add(face)}><${Die} face=${face} kind=${kind} /></button>`)}
        </div>
      </fieldset>
    </div>
  `;
}
