// An attack's sum, before it is made and as it is played out.
import { fill, gettext, html, ngettext, signed } from "../live/ui.js";

const credits = (count) => fill(ngettext("%(cost)s credit", "%(cost)s credits", count), { cost: "" }).trim();

export const Sum = ({ terms, blow, legend }) => html`
  <span class="sum">
    ${terms.map(([term, amount], nth) => html`<span><b>${nth ? signed(amount) : amount}</b> <small>${term === "credits" ? credits(amount) : legend.terms[term]}</small></span> `)}
    <span class="blow">= <b>${blow}</b></span>
  </span>
`;

export function attackInWords(game, { creature, target }) {
  const [card, victim] = [creature, target].map((id) => game.cards[game.creatures[id]?.card]?.name);
  const others = { walls: gettext("%(card)s attacks the walls"), king: gettext("%(card)s attacks the King") };
  return fill(victim ? gettext("%(card)s attacks %(victim)s") : (others[target] ?? gettext("%(card)s attacks a face-down creature")), { card, victim });
}

export const outcomeInWords = (forecast) =>
  fill(
    {
      unknown: gettext("It is face down. Its colour may change the sum by 1."),
      nothing: gettext("That does no harm."),
      wounds: gettext("It lives, with %(left)s left."),
      kills: gettext("It dies, and you gain %(reward)s experience."),
      damages: gettext("The walls hold, with %(left)s left."),
      breaks: gettext("The walls fall, and your creature is inside."),
      hurts: gettext("The King lives, with %(left)s left."),
      wins: gettext("The King falls, and you win!"),
    }[forecast.outcome],
    { left: 0, reward: 0, ...forecast },
  );
