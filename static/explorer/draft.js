// The phone while leaders are chosen and bid for.
import { OfferButton, OfferForm, Stepper } from "../live/offers.js";
import { fill, gettext, html, useState } from "../live/ui.js";
import { LeaderCard, leaderOf } from "./leaders.js";

const offerFor = (table, verb) => table.view.offers.find((offer) => offer.verb === verb);

export function useDraft(table) {
  const [wish, setWish] = useState({});
  const { round } = table.view.game;
  const hand = offerFor(table, "keep")?.params?.[0].options.map((option) => option.value);
  if (!hand) return null;
  const isThere = wish.round === round && [...hand, ...table.view.game.face_up].includes(wish.number);
  return { hand, chosen: isThere ? wish.number : null, choose: (number) => setWish({ round, number }) };
}

export function Hand({ table, draft }) {
  const { game } = table.view;
  const card = (number) => html`<${LeaderCard} key=${number} game=${game} number=${number} pressed=${number === draft.chosen} onTap=${() => draft.choose(number)} />`;
  return html`
    <div class="leaders hand">
      <h2>${gettext("In your hand")} <small>${gettext("Only you see these.")}</small></h2>
      ${draft.hand.map(card)}
      ${game.face_up.length > 0 && html`<h2>${gettext("Face up")} <small>${gettext("These go to the highest bid.")}</small></h2>`}
      ${game.face_up.map(card)}
    </div>
  `;
}

function Bid({ table, offer, given, label, children }) {
  const [wanted, setWanted] = useState(0);
  const param = offer.params?.find((one) => one.name === "bid");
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

export function Choosing({ table, draft: { hand, chosen } }) {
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
  if (pay) return html`<${OfferForm} key=${prompt} table=${table} offer=${pay} deliberate />`;
  return html`
    <${LeaderCard} game=${game} number=${game.auction.leader} />
    ${outbid &&
    html`
      <${Bid} key=${prompt} table=${table} offer=${outbid} label=${(bid) => fill(gettext("Bid %(bid)s"), { bid })}>
        <${OfferButton} table=${table} offer=${offerFor(table, "pass")} />
      <//>
    `}
  `;
}
