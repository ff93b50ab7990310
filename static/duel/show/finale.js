// The end of a duel on the table screen: the King topples, and the victor's army parades.
import { Icon } from "../../live/parts.js";
import { classes, gettext, html } from "../../live/ui.js";
import { Card } from "../cards.js";
import { turnOf } from "../hints.js";
import { Scenery } from "../scenery.js";
import { Outcome } from "../sides.js";

const MOST_ON_PARADE = 6;
const STREAMERS = 28;

/** @typedef {duel.View["game"]["sides"][number]} Side */

// Whole multiples of two primes scatter them, and do so alike at every drawing.
const Streamers = () => html`
  <div class="streamers" aria-hidden="true">
    ${Array.from({ length: STREAMERS }, (_none, nth) => {
      const style = { left: `${(nth * 37) % 100}%`, "--wait": `${((nth * 53) % 40) / 10}s` };
      return html`<i style=${style} />`;
    })}
  </div>
`;

/** @param {{game: duel.View["game"], side: Side, hasWon: boolean}} props */
function Camp({ game, side, hasWon }) {
  const realm = game.realms[side.realm ?? ""];
  const army = Object.values(game.creatures)
    .filter((creature) => hasWon && game.sides[creature.end] === side)
    .flatMap((creature) => game.cards[creature.card ?? ""] ?? [])
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MOST_ON_PARADE);
  return html`
    <div class=${classes("camp", hasWon && "victor", !side.king && "toppled")} data-hue=${realm?.hue ?? "black"}>
      <${Scenery} shape="castle" />
      ${hasWon && html`<${Streamers} />`}
      <p class="pennant">${realm && html`<${Icon} name=${realm.icon} />`}<strong>${side.name}</strong></p>
      ${
        army.length
          ? html`<div class=${classes("parade", army.length > 3 && "long")}>
              ${army.map((card, nth) => html`<div style=${{ "--nth": nth }}><${Card} card=${card} realms=${game.realms} /></div>`)}
            </div>`
          : html`<div class="monarch"><${Icon} name="chess-king" /></div>`
      }
    </div>
  `;
}

/** @param {{game: duel.View["game"]}} props */
function Tally({ game }) {
  /** @type {[string, (side: Side) => number][]} */
  const rows = [
    [gettext("King’s credits"), (side) => side.king],
    [gettext("Walls struck down"), (side) => side.walls_struck],
    [gettext("Turns"), (side) => side.turns],
  ];
  const [left, right] = game.sides;
  return html`
    <table class="tally panel">
      ${rows.map(([name, count]) => html`<tr><td>${count(left)}</td><th scope="row">${name}</th><td>${count(right)}</td></tr>`)}
    </table>
  `;
}

/** @param {{table: live.Table<duel.View>}} props */
export function Finale({ table }) {
  const { game } = table.view;
  const [left, right] = game.sides.map(
    (side) =>
      html`<${Camp} game=${game} side=${side} hasWon=${side.seat === game.result?.winner} />`,
  );
  return html`
    <div class="curtain finale">
      ${left}
      <div class="verdict-and-tally"><${Outcome} table=${table} />${turnOf(game) > 0 && html`<${Tally} game=${game} />`}</div>
      ${right}
    </div>
  `;
}
