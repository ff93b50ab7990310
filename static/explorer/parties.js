// Who is playing, how they stand, and who won.
import { Icon } from "../live/parts.js";
import { Stakes } from "../live/screen.js";
import { classes, fill, gettext, html, ngettext } from "../live/ui.js";
import { leaderOf } from "./leaders.js";
import { BeastMark, CubeMark, Portrait } from "./things.js";

export const partyOf = (game, seat) => game.parties.find((party) => party.seat === seat);

export const Fame = ({ fame, game }) => html`
  <span key=${fame} class=${classes("fame", fame > 0 && "earned")} role="img" aria-label=${fill(gettext("Fame: %(fame)s of %(most)s"), { fame, most: game.fame_to_win })}>
    <${Icon} name="laurels" /><b>${fame}</b>
  </span>
`;

export function leaderInWords(game, party, number = party.leader) {
  if (!game.playing) return "";
  if (number) return fill(gettext("%(name)s (%(number)s)"), leaderOf(game, number));
  return party.has_chosen ? gettext("secret leader") : gettext("yet to choose");
}

export const PartyCard = ({ game, party, leader, children }) => html`
  <section class=${classes("party", game.waiting_for === party.seat && "to-move")} aria-label=${party.name}>
    <div class="figure">
      <${Portrait} party=${party} />
      <div class="who">
        <strong>${party.name}</strong>
        <small>
          <span>${[leaderInWords(game, party, leader ?? party.leader), party.bot && gettext("bot")].filter(Boolean).join(", ")}</span>
          ${game.playing && party.immune.length > 0 &&
          html`<span class="immunity"><${Icon} name="magic-shield" /><span class="unseen">${gettext("Immune to")}</span>${party.immune.map((kind) => html`<${BeastMark} kind=${kind} legend=${game.legend} />`)}</span>`}
        </small>
      </div>
      <${Fame} fame=${party.fame} game=${game} />
    </div>
    ${children}
  </section>
`;

export const Weather = ({ table: { view: { game, table: facts } } }) => html`
  <p class="weather">
    ${game.playing && html`<span>${fill(gettext("Round %(round)s of %(last_round)s"), game)}</span><span><${Icon} name="swap-bag" />${fill(ngettext("%(bag)s tile", "%(bag)s tiles", game.bag), game)}</span>`}
    <span><${Icon} name="laurels" />${fill(gettext("First to %(fame_to_win)s"), game)}</span>
    <${Stakes} facts=${facts} practice=${facts.practice || (game.playing && game.with_a_bot)} />
  </p>
`;

// What is behind a screen. A kind that is missing for a set is an empty outline.
export function Holdings({ game, screen }) {
  const kinds = Object.keys(game.legend.resources).filter((kind) => kind !== "trophy" || screen.resources.trophy > 0);
  return html`
    <ul class="holdings">
      ${kinds.map(
        (kind) => html`
          <li key="${kind} ${screen.resources[kind]}" class=${classes(!screen.resources[kind] && "lacking")} data-resource=${kind}>
            <${CubeMark} kind=${kind} legend=${game.legend} /><b>${screen.resources[kind]}</b>
          </li>
        `,
      )}
    </ul>
  `;
}

export function Waiting({ game }) {
  const next = game.sitters.filter((sitter) => sitter.plays_next && !(game.playing && sitter.bot)).sort((one, other) => one.seat - other.seat);
  const nameOf = (sitter) => (sitter.bot ? fill(gettext("%(name)s (bot)"), sitter) : sitter.name);
  if (!next.length) return null;
  if (game.playing) return html`<p class="waiting"><strong>${gettext("In the next game:")}</strong> ${next.map(nameOf).join(", ")}</p>`;
  return html`
    <section class="waiting">
      <h3>${gettext("In the next game:")}</h3>
      ${next.map((sitter, banner) => html`<div key=${sitter.seat} class="figure"><${Portrait} party=${{ ...sitter, banner }} /><div class="who"><strong>${nameOf(sitter)}</strong></div></div>`)}
    </section>
  `;
}

const endings = () => ({
  rounds: gettext("The last round is over."),
  master: gettext("The master has ended the game."),
  conceded: gettext("Everybody else has left."),
});

export function Outcome({ table, children }) {
  const { game, seat, table: facts } = table.view;
  const { how, winner, standings } = game.result;
  const pays = winner && facts.prize > 0 && !facts.practice && !game.with_a_bot;
  let headline = how === "called_off" ? gettext("The game is called off") : gettext("A draw");
  if (winner) headline = winner === seat ? gettext("You win!") : fill(gettext("%(name)s wins!"), partyOf(game, winner));
  return html`
    <section class="outcome-card panel">
      ${winner && html`<div class="crowned"><${Icon} name="laurels" /><${Portrait} party=${partyOf(game, winner)} /></div>`}
      <h2>${headline}</h2>
      ${endings()[how] && html`<p>${endings()[how]}</p>`}
      ${pays && html`<p class="good">${fill(ngettext("The prize of %(prize)s coin waits at the master’s desk.", "The prize of %(prize)s coins waits at the master’s desk.", facts.prize), facts)}</p>`}
      ${winner && (facts.practice || game.with_a_bot) && html`<p class="muted">${gettext("This was practice, so nothing is paid.")}</p>`}
      <ol>
        ${standings.map((standing) => {
          const party = partyOf(game, standing.seat);
          return html`
            <li class="figure">
              <${Portrait} party=${party} />
              <div class="who">
                <strong>${party.name}</strong>
                ${"kinds" in standing && html`<small>${fill(gettext("kinds: %(kinds)s, resources: %(resources)s"), standing)}</small>`}
              </div>
              <${Fame} fame=${standing.fame} game=${game} />
            </li>
          `;
        })}
      </ol>
      ${children}
    </section>
  `;
}
