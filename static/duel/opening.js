// The phone before the first turn: a deck is chosen, and creatures are laid face down.
import { OfferButton, paramOf } from "../live/offers.js";
import { Icon } from "../live/parts.js";
import { Dock } from "../live/phone.js";
import { classes, fill, gettext, html, page, useState } from "../live/ui.js";
import { Card, Crest } from "./cards.js";

export const Workshop = () => page.dataset.workshop && html`<a class="button" href=${page.dataset.workshop}><${Icon} name="poker-hand" />${gettext("Build your own deck")}</a>`;

export function ChooseDeck({ table, offer }) {
  const realms = Object.values(table.view.game.realms);
  return html`
    <main class="lobby" tabindex="0">
      <p class="muted aside">${gettext("Each deck defends a realm. Most realms hinder creatures that are not of their colour.")}</p>
      ${paramOf(offer, "deck").options.map((option) => {
        const realm = realms.find((one) => one.name === option.hint);
        const colours = (table.view.game.deck_colours[option.value] ?? []).map((key) => table.view.game.realms[key]);
        const lines = (colours.length ? colours : [realm]).map((one) => one && [one.name, one.lines.join(", ")].filter(Boolean).join(": "));
        const defends = colours.some((one) => one !== realm) ? [fill(gettext("Defends: %(name)s"), { name: realm?.name })] : [];
        const about = option.why_not?.message ?? [...lines, ...defends, realm.hazard_line].join(". ");
        return html`
          <button class=${classes("deck", option.why_not && "barred", table.pending?.args.deck === option.value && "pending")} data-hue=${realm?.hue ?? "black"} data-deck=${option.value}
            disabled=${table.busy} onClick=${() => (option.why_not ? table.explain(option.why_not) : table.perform(offer, { deck: option.value }))}>
            ${realm && html`<${Crest} realm=${realm} />`}<span><strong>${option.label}</strong> <small>${about}</small></span>
          </button>
        `;
      })}
      <${Workshop} />
    </main>
    <${Dock} table=${table} />
  `;
}

export function Opening({ table, offer, onLook }) {
  const { game } = table.view;
  const { options, budget, most, rule } = paramOf(offer, "cards");
  const [picked, setPicked] = useState([]);
  const optionAt = (nth) => options.find((option) => option.value === game.me.cards[nth]);
  const cost = picked.reduce((sum, nth) => sum + optionAt(nth).price, 0);
  function barTo(nth) {
    if (picked.includes(nth)) return null;
    if (picked.length >= most) return { message: fill(gettext("At most %(most)s may be laid."), { most }), rule };
    return optionAt(nth).why_not ?? (cost + optionAt(nth).price > budget && { message: gettext("Your credit cards do not pay for that one too."), rule });
  }
  const tap = (nth) => (barTo(nth) ? table.explain(barTo(nth)) : setPicked(picked.includes(nth) ? picked.filter((one) => one !== nth) : [...picked, nth]));
  const places = game.me.cards.map((_key, nth) => nth);
  const card = (nth, more) => html`<${Card} key=${nth} card=${game.cards[game.me.cards[nth]]} realms=${game.realms} ...${more} />`;
  const laying = { ...table, perform: () => table.perform(offer, { cards: picked.map((nth) => game.me.cards[nth]) }) };
  return html`
    <main class="lobby opening" tabindex="0">
      <h2>${gettext("Your first hand")}</h2>
      <p>${gettext("Your rival sees only how many you lay. You pay with your credit cards, and keep what is left over.")}</p>
      <div class="spread">
        ${places.filter(optionAt).map((nth) => card(nth, { kind: barTo(nth) ? "idle" : "playable", pressed: picked.includes(nth), badge: picked.includes(nth) && "✓", onTap: () => tap(nth) }))}
      </div>
      <div class="spread rest">${places.filter((nth) => !optionAt(nth)).map((nth) => card(nth, { onTap: () => onLook({ card: game.me.cards[nth] }) }))}</div>
    </main>
    <${Dock} table=${table}>
      <p class="budget">${fill(gettext("Credits: %(cost)s of %(budget)s"), { cost, budget })}</p>
      <div class="buttons">
        ${picked.length ? html`<${OfferButton} table=${laying} offer=${offer} kind="primary" />` : html`<button class="submit" disabled>${gettext("Tap a creature")}</button>`}
      </div>
    <//>
  `;
}
