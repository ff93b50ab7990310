// The lower half of the phone in a duel: what is left of the turn, the hand, and the dock.
import { OfferButton, OfferForm, open } from "../live/offers.js";
import { Icon, Log } from "../live/parts.js";
import { Dock } from "../live/phone.js";
import { classes, fill, gettext, html } from "../live/ui.js";
import { Card } from "./cards.js";
import { hintsFor, hintsForCard, retireHintsOfMove } from "./hints.js";
import { Recap } from "./news.js";
import { useMayBeSecondTap } from "./second-tap.js";
import { Counts } from "./sides.js";
import { TOO_SMALL_TO_LOG } from "./stage.js";
import { Strip } from "./strip.js";
import { isSuggested, withNamedSuggestion } from "./suggestion.js";
import { Sum, attackInWords, outcomeInWords } from "./sums.js";

export function Purse({ game, side }) {
  const { creature, spell, sacrifice, credits } = game.limits;
  const isMine = game.active === game.me.end;
  const limit = (name, isLeft, words) => html`<li data-limit=${name} class=${classes(isMine && !isLeft && "used")}>${words}</li>`;
  const once = (isLeft) => Number(!isMine || isLeft);
  return html`
    <section class="purse">
      <${Counts} side=${side} />
      <p id="limits-caption" class="caption">${isMine ? gettext("Left this turn:") : gettext("In each turn:")}</p>
      <ul class="limits" aria-labelledby="limits-caption">
        ${limit("creature", creature, fill(gettext("creature %(left)s"), { left: once(creature) }))}
        ${limit("spell", spell, fill(gettext("spell %(left)s"), { left: once(spell) }))}
        ${limit("sacrifice", sacrifice, fill(gettext("sacrifice %(left)s"), { left: once(sacrifice) }))}
        ${limit("credits", credits, fill(gettext("spend %(left)s"), { left: isMine ? credits : game.legend.credits_a_turn }))}
      </ul>
    </section>
  `;
}

export function Hand({ table, chosen, onTap }) {
  const { game, offers, asked } = table.view;
  const { cards } = game.me;
  const canPlay = (key) => open(offers).some((offer) => offer.args?.card === key && offer.verb !== "immolate");
  return html`
    <${Strip} kind="hand" wanted=${['[aria-pressed="true"]', ".playable"]} role="group" aria-label=${gettext("Your hand")}>
      ${[...new Set(cards)].map((key) => {
        const copies = cards.filter((held) => held === key).length;
        return html`
          <${Card} key=${key} card=${game.cards[key]} realms=${game.realms} kind=${canPlay(key) ? "playable" : asked && "idle"} badge=${copies > 1 && `×${copies}`}
            pressed=${key === chosen} onTap=${() => onTap(key)} />
        `;
      })}
      ${!cards.length && html`<p class="muted">${gettext("Your hand is empty.")}</p>`}
    <//>
  `;
}

const Back = ({ aim }) => html`<button class="quiet round" aria-label=${gettext("Put it down")} onClick=${aim.letGo}>✕</button>`;
const Look = ({ onLook }) => html`<button class="quiet round" aria-label=${gettext("Read the card")} onClick=${onLook}><${Icon} name="book-cover" /></button>`;

const turningUpKills = () => gettext("Turning it up kills your marked creatures: they live on the one-colour bonus.");

function Preview({ table, offer, target, hints, words, children }) {
  const isIt = isSuggested(table, offer, target);
  const status = html`<span class="about">${isIt && html`<b class="good">${gettext("Suggested:")}</b> `}${words}</span>`;
  return html`<${Dock} table=${isIt ? { ...table, suggestion: null } : table} hints=${isIt ? [] : hints} status=${status} withUndo=${false}>${children}<//>`;
}

function WithCard({ table, aim, onLook }) {
  const { card, held, target, hasTargets } = aim;
  const main = held.find((offer) => offer.verb !== "immolate");
  const other = held.find((offer) => offer.verb === "immolate");
  const warning = aim.isFatal ? (card.kind === "spell" ? turningUpKills() : gettext("Its colour ends the bonus that the marked creatures live on.")) : null;
  const advice = main?.why_not?.message ?? warning ?? target?.option.hint ?? (hasTargets && !target && gettext("Tap a lit creature."));
  const aimed = { ...table, perform: (offer) => table.perform(offer, target ? { target: target.option.value } : {}) };
  const title = target ? fill(gettext("%(card)s, cast on: %(target)s"), { card: card.name, target: target.option.label }) : card.name;
  const words = html`<strong>${title}.</strong> ${card.lines.join(" ")} ${advice && html`<em>${advice}</em>`}`;
  return html`
    <${Preview} table=${table} offer=${main} target=${target?.option.value} hints=${hintsForCard(table, main)} words=${words}>
      <div class="buttons">
        <${Back} aim=${aim} /><${Look} onLook=${() => onLook({ card: card.key })} />
        ${other && !other.why_not && html`<${OfferButton} table=${table} offer=${other} />`}
        ${main && (target || !hasTargets) && html`<${OfferButton} table=${aimed} offer=${main} kind=${!main.why_not && "primary"} />`}
      </div>
    <//>
  `;
}

function WithCreature({ table, aim, onLook }) {
  const { game } = table.view;
  const { creature, held, target, hasTargets, ways } = aim;
  if (target) {
    const { offer, forecast } = target;
    const words = html`<strong>${attackInWords(game, offer.args)}</strong> <${Sum} ...${forecast} legend=${game.legend} /> <em>${outcomeInWords(forecast)} ${aim.isFatal && turningUpKills()}</em>`;
    return html`
      <${Preview} table=${table} offer=${offer} words=${words}>
        <div class="buttons"><${Back} aim=${aim} /><${OfferButton} table=${table} offer=${offer} kind="primary" /></div>
      <//>
    `;
  }
  const canMove = [...ways.values()].some((way) => !way.barred);
  let advice = held.find((offer) => offer.verb === "move")?.why_not?.message;
  if (canMove) advice = hasTargets ? gettext("Tap a lit target, or a lit field.") : gettext("Tap a lit field.");
  else if (hasTargets) advice = gettext("Tap a lit target.");
  const words = html`<span class="about"><strong>${game.cards[creature.card].name}.</strong> <em>${aim.isFatal ? turningUpKills() : advice}</em><${Recap} table=${table} of=${creature} /></span>`;
  return html`
    <${Dock} table=${table} status=${words}>
      <div class="buttons">
        <${Back} aim=${aim} /><${Look} onLook=${() => onLook({ piece: String(creature.id) })} />
        ${held.filter((offer) => ["heal", "sacrifice"].includes(offer.verb)).map((offer) => html`<${OfferButton} table=${table} offer=${offer} />`)}
      </div>
    <//>
  `;
}

export function Controls({ table: given, aim, onLook }) {
  const table = withNamedSuggestion(given);
  const steadied = { ...table, busy: useMayBeSecondTap(table) || table.busy };
  retireHintsOfMove(table);
  const { offers, asked, prompt, status, game } = table.view;
  if (aim.card) return html`<${WithCard} table=${table} aim=${aim} onLook=${onLook} />`;
  if (aim.creature) return html`<${WithCreature} table=${table} aim=${aim} onLook=${onLook} />`;
  const roll = open(offers).find((offer) => offer.verb === "roll");
  const shown = ["start", "rebuild", "end_turn"].flatMap((verb) => open(offers).filter((offer) => offer.verb === verb));
  const isMyTurn = asked && game.stage === "turn";
  const hasMoreToDo = open(offers).some((offer) => ["play", "attack", "move"].includes(offer.verb));
  return html`
    <${Dock} table=${table} hints=${hintsFor(table)} status=${isMyTurn ? html`<span class="wanted">${status}</span><${Recap} table=${table} />` : status}>
      ${roll && html`<${OfferForm} key=${prompt} table=${table} offer=${roll} />`}
      ${asked
        ? html`
            <div class=${classes("buttons", game.stage !== "turn" && "wishes")}>
              ${isMyTurn && html`<button class="quiet round" aria-label=${gettext("The last two turns")} onClick=${() => onLook({ news: true })}><${Icon} name="tied-scroll" /></button>`}
              ${shown.map((offer) => html`<${OfferButton} table=${offer.verb === "end_turn" ? steadied : table} offer=${offer} kind=${offer.verb === "end_turn" && !hasMoreToDo && "primary"} />`)}
            </div>
          `
        : html`<${Log} events=${table.events} most=${3} skip=${TOO_SMALL_TO_LOG} />`}
    <//>
  `;
}
