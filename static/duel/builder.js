// The deck builder. The server says what a legal deck needs, and this page only counts.
import { Icon, Sheet } from "../live/parts.js";
import { classes, fill, gettext, html, page, render, useEffect, useState } from "../live/ui.js";
import { Art, Card, Crest, Price } from "./cards.js";

const { deck: saved, cards, realms, checks } = JSON.parse(document.getElementById("workshop").textContent);
const MOST_COPIES = Math.max(...checks.map((check) => check.most ?? 0));
const COSTS = [1, 2, 3, 4, 5, 6, 7, 8];
const KINDS = ["credit", "creature", "spell"];
const COUNTS = { cards: () => true, credits: (card) => card.kind === "credit", heroes: (card) => card.hero };

cards.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || one.cost - other.cost);

const countOf = (deck, isWanted) => cards.filter(isWanted).reduce((sum, card) => sum + (deck.cards[card.key] ?? 0), 0);
const plain = (words) => words.toLocaleLowerCase().normalize("NFD").replace(/[\p{M}'’‘`]/gu, "");

async function post(fields) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: page.dataset.csrf, ...fields });
  const response = await fetch(location.pathname, { method: "POST", body }).catch(() => null);
  if (!response) return gettext("There is no connection, so nothing was saved. Try again.");
  return (await response.json().catch(() => ({ error: gettext("This deck is no longer on this phone’s character.") }))).error;
}

function Checks({ deck }) {
  const names = { cards: gettext("cards"), credits: gettext("credits"), heroes: gettext("Heroes") };
  const wanted = ({ least, most }) => (least === most ? gettext("exactly %(least)s") : least ? gettext("at least %(least)s") : gettext("at most %(most)s"));
  return html`
    <ul class="checks" aria-live="polite">
      ${checks.map((check) => {
        const count = countOf(deck, COUNTS[check.counts]);
        const holds = count >= (check.least ?? 0) && count <= (check.most ?? count);
        return html`
          <li class=${holds ? "good" : "bad"} data-rule=${check.rule}>
            <b><${Icon} name=${holds ? "check-mark" : "cancel"} />${count} <small>${names[check.counts]}</small></b> <small>${fill(wanted(check), check)}</small>
          </li>
        `;
      })}
    </ul>
  `;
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
      ${colours.length > 1 && html`<p class="muted">${gettext("With two colours on the table, your creatures lose their common bonus.")}</p>`}
    </figure>
  `;
}

function Row({ card, copies, setCopies, onLook }) {
  const set = (wanted) => setCopies(Math.max(0, Math.min(MOST_COPIES, Math.trunc(wanted) || 0)));
  return html`
    <li class=${classes("row-card", copies > 0 && "held")} data-card=${card.key}>
      <button class="quiet" onClick=${onLook}>
        <span class="thumb"><${Art} card=${card} realms=${realms} /><${Price} card=${card} /></span>
        <span class="who"><strong>${card.name}</strong> <small>${card.kind === "spell" ? card.lines.join(" ") : [card.title, realms[card.colour]?.name].filter(Boolean).join(", ")}</small></span>
      </button>
      <button class="round" aria-label=${fill(gettext("One fewer: %(name)s"), card)} onClick=${() => set(copies - 1)}>−</button>
      <input type="number" inputmode="numeric" min="0" max=${MOST_COPIES} value=${copies} aria-label=${fill(gettext("Copies: %(name)s"), card)}
        onFocus=${(event) => event.target.select()} onInput=${(event) => event.target.value && set(event.target.value)} onBlur=${(event) => (event.target.value = copies)} />
      <button class="round" aria-label=${fill(gettext("One more: %(name)s"), card)} onClick=${() => set(copies + 1)}>+</button>
    </li>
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

function About({ deck, change, save, fail }) {
  const [list, setList] = useState(null);
  const show = async () => (await save()) && setList(await fetch(page.dataset.list).then((response) => response.text(), () => null));
  const remove = async () => {
    if (!confirm(gettext("Delete this deck for good?"))) return;
    const error = await post({ delete: "yes" });
    if (error) return fail(error);
    window.onbeforeunload = null;
    location.assign(page.dataset.decks);
  };
  return html`
    <label>${gettext("Name")}<input value=${deck.name} maxlength="40" onInput=${(event) => change({ name: event.target.value })} /></label>
    <fieldset>
      <legend>${gettext("The realm that it defends")}</legend>
      ${Object.values(realms).map(
        (realm) => html`
          <button class="deck" data-hue=${realm.hue} aria-pressed=${realm.key === deck.realm} onClick=${() => change({ realm: realm.key })}>
            <${Crest} realm=${realm} /><span><strong>${realm.name}</strong> <small>${realm.hazard_line}</small></span>
          </button>
        `,
      )}
    </fieldset>
    <button onClick=${show}>${gettext("Export as a list")}</button>
    <button class="danger" onClick=${remove}><${Icon} name="trash-can" />${gettext("Delete this deck")}</button>
    ${list &&
    html`
      <${Sheet} title=${gettext("Deck list")} onClose=${() => setList(null)}>
        <textarea readonly rows="14" aria-label=${gettext("Deck list")} onFocus=${(event) => event.target.select()}>${list}</textarea>
        <a class="button primary" href=${page.dataset.list} download>${gettext("Download")}</a>
      <//>
    `}
  `;
}

function Builder() {
  const [deck, setDeck] = useState(saved);
  const [stored, setStored] = useState(saved);
  const [tab, setTab] = useState(Object.keys(saved.cards).length ? "deck" : "cards");
  const [looking, setLooking] = useState(null);
  const [error, setError] = useState(null);
  const [filters, matches] = useFilter();
  const isSaved = deck === stored;
  useEffect(() => void (window.onbeforeunload = isSaved ? null : (leaving) => leaving.preventDefault()), [isSaved]);
  const change = (changes) => setDeck({ ...deck, ...changes });
  async function save() {
    const problem = isSaved ? null : await post({ deck: JSON.stringify(deck) });
    setError(problem);
    if (!problem) setStored(deck);
    return !problem;
  }
  async function leave(path) {
    if (!(await save())) return;
    window.onbeforeunload = null;
    location.assign(path);
  }
  // A card that is taken down to 0 keeps its row, or the next would slide under the thumb.
  const listed = cards.filter(tab === "deck" ? (card) => card.key in deck.cards : matches);
  const tabs = { deck: gettext("In the deck"), cards: gettext("Add cards"), about: gettext("More") };
  return html`
    <div class="phone builder">
      <header class="bar">
        <button class="quiet round" aria-label=${gettext("Save, and go back to my decks")} onClick=${() => leave(page.dataset.decks)}>←</button>
        <div class="who"><h1>${deck.name}</h1><small>${realms[deck.realm].name}</small></div>
        <button class=${isSaved ? "quiet" : "primary"} onClick=${save}>${isSaved ? gettext("Saved") : gettext("Save")}</button>
      </header>
      ${error && html`<p class="notice error" role="alert">${error}</p>`}
      <${Checks} deck=${deck} />
      <nav class="tabs">${Object.entries(tabs).map(([name, label]) => html`<button class="option" aria-pressed=${name === tab} onClick=${() => setTab(name)}>${label}</button>`)}</nav>
      <main key=${tab}>
        ${tab === "about"
          ? html`<${About} deck=${deck} change=${change} save=${save} fail=${setError} />`
          : html`
              ${tab === "deck" ? html`<${Curve} deck=${deck} />` : filters}
              <ul class="rows">
                ${listed.map(
                  (card) => html`<${Row} key=${card.key} card=${card} copies=${deck.cards[card.key] ?? 0} setCopies=${(copies) => change({ cards: { ...deck.cards, [card.key]: copies } })} onLook=${() => setLooking(card)} />`,
                )}
              </ul>
              ${!listed.length && html`<p class="muted">${tab === "deck" ? gettext("No cards yet.") : gettext("No card matches.")}</p>`}
            `}
      </main>
      ${page.dataset.seatPath && html`<footer class="dock"><button onClick=${() => leave(page.dataset.seatPath)}>${gettext("Save, and go back to the table")}</button></footer>`}
    </div>
    ${looking && html`<${Sheet} title=${looking.name} onClose=${() => setLooking(null)}><${Card} card=${looking} realms=${realms} large /><//>`}
  `;
}

render(html`<${Builder} />`, page);
