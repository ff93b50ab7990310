// The figures by which a battle was judged.
import { fill, gettext, html } from "../../live/ui.js";

/** @typedef {tabletop.views.view.ArmyView} Army */

/** @type {(game: tabletop.View["game"], winner: Army, loser: Army) => string} */
export function howTheGoalDecided({ scenario, refereed }, winner, loser) {
  if (scenario.goal === "slay") return fill(gettext("%(name)s has lost the leader."), loser);
  // A side that has removed too few may have more in the zone, and still lose.
  if (refereed || winner.score <= loser.score) return gettext("The goal decides it.");
  const words =
    scenario.goal === "hold"
      ? gettext("Models at the banner decide it: %(won)s to %(lost)s.")
      : gettext("Models in the enemy’s zone decide it: %(won)s to %(lost)s.");
  return fill(words, { won: winner.score, lost: loser.score });
}

/** @param {{game: tabletop.View["game"]}} props */
export function Tally({ game }) {
  if (!game.round) return null;
  const { goal } = game.scenario;
  const [one, other] = game.armies;
  /** @type {(label: string, figure: (army: Army, rival: Army) => string | number) => unknown} */
  const row = (label, figure) =>
    html`<tr><td>${figure(one, other)}</td><th scope="row">${label}</th><td>${figure(other, one)}</td></tr>`;
  // Beside real miniatures, only the players can see where the models are.
  const isCounted = goal !== "slay" && !game.refereed;
  const place = goal === "hold" ? gettext("At the banner") : gettext("In the enemy’s zone");
  return html`
    <table class="tally">
      <thead><tr><th scope="col">${one.name}</th><td></td><th scope="col">${other.name}</th></tr></thead>
      <tbody>
        ${isCounted && row(place, (army) => army.score)}
        ${game.armies.some((army) => army.to_remove) && row(gettext("Still to remove"), (army) => army.to_remove)}
        ${goal === "slay" && row(gettext("Leaders left"), (_army, rival) => 1 - rival.score)}
        ${row(gettext("Points removed"), (army) => army.points_removed)}
        ${row(gettext("Models left"), (army) => `${army.size - army.lost.length}/${army.size}`)}
      </tbody>
    </table>
  `;
}
