// The phone while leaders are chosen and bid for.
import { OfferButton, OfferForm, Stepper, paramOf } from "../live/offers.js";
import { fill, gettext, html, useEffect, useState } from "../live/ui.js";
import { LeaderCard, leaderOf } from "./leaders.js";
import { useJustRaised } from "./controls/raised-bid.js";

const offerFor = (table, verb) => table.view.offers.find((offer) => offer.verb === verb);

export function useDraft(table) {
  const [wish, setWish] = useState({});
  const { prompt } = table.view;
  const { verb, args } = table.suggestion ?? {};
  useEffect(() => void (args?.leader && setWish({ prompt, tab: verb === "bid" ? "bid" : "hand", number: args.leader })), [args]);
  const hand = paramOf(offerFor(table, "keep"), "leader")?.options.map((option) => option.value);
  if (!hand) return null;
  const { tab = "hand", number } = wish.prompt === prompt ? wish : {};
  const isThere = [...hand, ...table.view.game.face_up].includes(number);
  return { hand, tab, chosen: isThere ? number : null, choose: (chosen) => setWish({ prompt, tab, number: chosen }), show: (shown) => setWish({ prompt, tab: shown }) };
}

export function Tabs({ game, draft }) {
  const tabs = {
    hand: fill(gettext("Hand: %(count)s"), { count: draft.hand.length }),
    bid: game.face_up.length > 0 && fill(gettext("Auction: %(count)s"), { count: game.face_up.length }),
    map: gettext("Map"),
  };
  return html`
    <nav class="tabs">
      ${Object.entries(tabs).map(([tab, label]) => label && html`<button class="option" data-tab=${tab} aria-pressed=${tab === draft.tab} onClick=${() => draft.show(tab)}>${label}</button>`)}
    </nav>
  `;
}

export function Hand({ table, draft }) {
  const { game } = table.view;
  const isHand = draft.tab === "hand";
  return html`
    <div key=${draft.tab} class="leaders hand">
      <p>${isHand ? gettext("Keep one, and the rest pass on. Only you see these.") : gettext("These lie face up. Bid resources for one, in place of keeping a card.")}</p>
      ${(isHand ? draft.hand : game.face_up).map(
        (number) => html`<${LeaderCard} key=${number} game=${game} number=${number} pressed=${number === draft.chosen} onTap=${() => draft.choose(number)} />`,
      )}
    </div>
  `;
}

function Bid({ table, offer, given, label, children }) {
  const [wanted, setWanted] = useState(0);
  const param = paramOf(offer, "bid");
  const bid = param && Math.min(param.most, Math.max(param.least, wanted));
  const bidding = { ...table, perform: () => table.perform(offer, { ...given, bid }) };
  return html`
    <div class="buttons bidding">
      ${children}
      ${param?.least < param?.most && html`<${Stepper} param=${param} value=${bid} choose=${setWanted} />`}
      <${OfferButton} table=${bidding} offer=${offer} kind=${param && "primary"} label=${param && label(bid)} />
    </div>
  `;
}

export function Choosing({ table, draft: { hand, chosen, tab } }) {
  if (tab === "map") return null;
  if (!chosen) return html`<div class="buttons"><button class="submit" disabled>${gettext("Tap a leader")}</button></div>`;
  const { name } = leaderOf(table.view.game, chosen);
  if (!hand.includes(chosen)) {
    return html`<${Bid} table=${table} offer=${offerFor(table, "bid")} given=${{ leader: chosen }} label=${(bid) => fill(gettext("Bid %(bid)s for %(name)s"), { bid, name })} />`;
  }
  const keeping = { ...table, perform: (offer) => table.perform(offer, { leader: chosen }) };
  return html`<div class="buttons"><${OfferButton} table=${keeping} offer=${offerFor(table, "keep")} kind="primary" label=${fill(gettext("Keep %(name)s"), { name })} /></div>`;
}

export function Auction({ table }) {
  const { game, prompt } = table.view;
  const [outbid, pay] = [offerFor(table, "outbid"), offerFor(table, "pay")];
  const isJustRaised = useJustRaised(outbid && game.auction.bid);
  if (pay) return html`<${OfferForm} key=${prompt} table=${table} offer=${pay} deliberate />`;
  return html`
    <${LeaderCard} game=${game} number=${game.auction.leader} />
    ${outbid &&
    html`
      <${Bid} key=${prompt} table=${{ ...table, busy: table.busy || isJustRaised }} offer=${outbid} label=${(bid) => fill(gettext("Bid %(bid)s"), { bid })}>
        <${OfferButton} table=${table} offer=${offerFor(table, "pass")} />
      <//>
    `}
  `;
}
