// The deck builder.
import { Delete, Frame, Name, Row, Stepper, start, useWork, workshop } from "../live/builder.js";
import { Fitted } from "../live/fitted.js";
import { Sheet } from "../live/parts.js";
import { fetchText } from "../live/saving.js";
import { fill, gettext, html, ngettext, useState } from "../live/ui.js";
import { Art, Card, Crest, Price } from "./cards.js";
import { Defends, realmAfter } from "./realm-choice.js";

const { cards, realms, checks, costs: COSTS, list_path: listPath } = workshop;
const MOST_COPIES = Math.max(...checks.map((check) => check.most ?? 0));
const KINDS = ["credit", "creature", "spell"];

cards.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || one.cost - other.cost);

const countOf = (deck, isWanted) => cards.filter(isWanted).reduce((sum, card) => sum + (deck.cards[card.key] ?? 0), 0);
const plain = (words) => words.toLocaleLowerCase().normalize("NFD").replace(/[\p{M}'’‘`]/gu, "");

function talliesOf(deck) {
  const [size, credits, heroes] = [() => true, (card) => card.kind === "credit", (card) => card.hero].map((isWanted) => countOf(deck, isWanted));
  return {
    cards: [ngettext("card", "cards", size), size],
    credits: [ngettext("credit", "credits", credits), credits],
    heroes: [ngettext("Hero", "Heroes", heroes), heroes],
  };
}

function Curve({ deck }) {
  const counts = COSTS.map((cost) => countOf(deck, (card) => card.kind === "creature" && card.cost === cost));
  const colours = Object.values(realms).filter((realm) => countOf(deck, (card) => card.colour === realm.key));
  return html`
    <figure class="curve">
      <figcaption>${gettext("Creatures by cost")}</figcaption>
      <ol>
        ${counts.map((count, nth) => html`<li data-cost=${COSTS[nth]}><b>${count}</b><i style=${{ height: `${(2.4 * count) / Math.max(1, ...counts)}rem` }} /><span class="price">${COSTS[nth]}</span></li>`)}
      </ol>
      ${colours.length > 1 && html`<p class="muted">${gettext("With two colours on the table, a creature has its bonus only where its colour gives one.")}</p>`}
    </figure>
  `;
}

function CardRow({ card, copies, setCopies, onLook }) {
  return html`
    <${Row} count=${copies} data-card=${card.key}>
      <button class="quiet" onClick=${onLook}>
        <span class="thumb"><${Art} card=${card} realms=${realms} /><${Price} card=${card} /></span>
        <span class="who"><strong><${Fitted} words=${card.name} /></strong> <small>${card.kind === "spell" ? card.lines.join(" ") : [card.title, realms[card.colour]?.name].filter(Boolean).join(", ")}</small></span>
      </button>
      <${Stepper} name=${card.name} label=${gettext("Copies: %(name)s")} count=${copies} most=${MOST_COPIES} setCount=${setCopies} />
    <//>
  `;
}

function useFilter() {
  const [wish, setWish] = useState({ words: "", kind: "", colour: "", cost: "" });
  const bind = (name) => ({ value: wish[name], onInput: (event) => setWish({ ...wish, [name]: event.target.value }) });
  const kinds = { creature: gettext("Creatures"), hero: gettext("Heroes"), deity: gettext("Deities"), spell: gettext("Spells"), credit: gettext("Credits") };
  const select = (name, label, options) => html`
    <select aria-label=${label} ...${bind(name)}><option value="">${label}</option>${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}</select>
  `;
  const matches = (card) =>
    plain([card.name, ...card.lines].join(" ")).includes(plain(wish.words.trim())) &&
    ["", card.kind, card.hero && "hero", card.mark === "D" && "deity"].includes(wish.kind) &&
    ["", card.colour].includes(wish.colour) &&
    ["", card.kind === "creature" && String(card.cost)].includes(wish.cost);
  const controls = html`
    <div class="filters">
      <input type="search" placeholder=${gettext("Search names and rules")} aria-label=${gettext("Search names and rules")} ...${bind("words")} />
      ${select("kind", gettext("Any kind"), Object.entries(kinds))}
      ${select("colour", gettext("Any colour"), Object.values(realms).map((realm) => [realm.key, realm.name]))}
      ${select("cost", gettext("Any cost"), COSTS.map((cost) => [cost, cost]))}
    </div>
  `;
  return [controls, matches];
}

function About({ work, chooseRealm }) {
  const { draft: deck, save } = work;
  const [list, setList] = useState(null);
  async function show() {
    if (!(await save())) return;
    const { text, error } = await fetchText(listPath);
    work.report(error);
    setList(text);
  }
  return html`
    <${Name} work=${work} />
    <fieldset>
      <legend>${gettext("The realm that it defends")}</legend>
      ${Object.values(realms).map(
        (realm) => html`
          <button class="deck" data-hue=${realm.hue} aria-pressed=${realm.key === deck.realm} onClick=${() => chooseRealm(realm.key)}>
            <${Crest} realm=${realm} /><span><strong>${realm.name}</strong> <small>${realm.hazard_line}</small></span>
          </button>
        `,
      )}
    </fieldset>
    <button onClick=${show}>${gettext("Export as a list")}</button>
    <${Delete} work=${work} label=${gettext("Delete this deck")} question=${gettext("Delete this deck for good?")} />
    ${list &&
    html`
      <${Sheet} title=${gettext("Deck list")} onClose=${() => setList(null)}>
        <textarea readonly rows="14" aria-label=${gettext("Deck list")} onFocus=${(event) => event.target.select()}>${list}</textarea>
        <a class="button primary" href=${listPath} download>${gettext("Download")}</a>
      <//>
    `}
  `;
}

function Builder() {
  const work = useWork("deck");
  const { draft: deck, change } = work;
  const [tab, setTab] = useState(Object.keys(deck.cards).length ? "deck" : "cards");
  const [looking, setLooking] = useState(null);
  const [hasChosenRealm, setChosenRealm] = useState(false);
  const chooseRealm = (realm) => (setChosenRealm(true), change({ realm }));
  const setCards = (copies) => change({ cards: copies, realm: hasChosenRealm ? deck.realm : realmAfter(deck, copies, cards) });
  const [filters, matches] = useFilter();
  // A card that is taken down to 0 keeps its row, or the next would slide under the thumb.
  const listed = cards.filter(tab === "deck" ? (card) => card.key in deck.cards : matches);
  const tabs = { deck: gettext("In the deck"), cards: gettext("Add cards"), about: gettext("More") };
  return html`
    <${Frame} work=${work} subtitle=${fill(gettext("Defends: %(name)s"), realms[deck.realm])} back=${gettext("Save, and go back to my decks")} tallies=${talliesOf(deck)} tabs=${tabs} tab=${tab} setTab=${setTab}>
      ${tab === "about"
        ? html`<${About} work=${work} chooseRealm=${chooseRealm} />`
        : html`
            ${tab === "deck" ? html`<${Defends} deck=${deck} cards=${cards} realms=${realms} onChange=${() => setTab("about")} /><${Curve} deck=${deck} />` : filters}
            <ul class="rows">
              ${listed.map(
                (card) => html`<${CardRow} key=${card.key} card=${card} copies=${deck.cards[card.key] ?? 0} setCopies=${(copies) => setCards({ ...deck.cards, [card.key]: copies })} onLook=${() => setLooking(card)} />`,
              )}
            </ul>
            ${!listed.length && html`<p class="muted">${tab === "deck" ? gettext("No cards yet.") : gettext("No card matches.")}</p>`}
          `}
    <//>
    ${looking && html`<${Sheet} title=${looking.name} onClose=${() => setLooking(null)}><${Card} card=${looking} realms=${realms} large /><//>`}
  `;
}

start(Builder);
