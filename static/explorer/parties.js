// Who is playing, how they stand, and who won.
import { Verdict, isPractice } from "../live/lobby.js";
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
  <section class=${classes("party", game.asked.includes(party.seat) && "to-move")} aria-label=${party.name}>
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

export const roundInWords = (game) => (game.is_the_last_round ? gettext("The last round!") : fill(gettext("Round %(round)s of %(last_round)s"), game));

export function Weather({ table }) {
  const { game, table: facts } = table.view;
  return html`
    <p class="weather">
      ${game.playing &&
      html`
        <span class=${classes(game.is_the_last_round && "last-round")}>${roundInWords(game)}</span>
        <span><${Icon} name="swap-bag" />${fill(ngettext("%(bag)s tile", "%(bag)s tiles", game.bag), game)}</span>
      `}
      <span><${Icon} name="laurels" />${fill(gettext("Goal: %(fame_to_win)s fame"), game)}</span>
      <${Stakes} facts=${facts} practice=${isPractice(table.view)} />
    </p>
  `;
}

// What is behind a screen. A kind that is missing for a set is an empty outline.
export function Holdings({ game, screen }) {
  const kinds = Object.keys(game.legend.resources).filter((kind) => screen.resources[kind] > 0 || screen.missing.includes(kind));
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

const endings = () => ({
  rounds: gettext("The last round is over."),
  master: gettext("The master has ended the game."),
  conceded: gettext("Everybody else has left."),
});

export function Outcome({ table }) {
  const { game } = table.view;
  const { how, standings } = game.result;
  const winner = partyOf(game, game.result.winner);
  return html`
    <${Verdict} table=${table} winner=${winner} portrait=${winner && html`<${Portrait} party=${winner} />`} reason=${endings()[how]}>
      ${game.result.was_first && html`<p>${fill(gettext("All else is level, and %(name)s gained that fame first."), winner)}</p>`}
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
    <//>
  `;
}
