// Offers, turned into places to tap. An aim's `lit` holds, by place, how it looks and what a tap does.
// A tap on a dark tile goes to the server, which answers with the reason.
import { open, paramOf } from "../live/offers.js";
import { gettext, useEffect, useState } from "../live/ui.js";
import { turned } from "./places.js";

const placesOf = (offer, name = "tile") => open(paramOf(offer, name)?.options ?? []).map((option) => option.value);
const withVerb = (offers, ...verbs) => offers.filter((offer) => verbs.includes(offer.verb));

export function aimOf(table, offer) {
  const send = (tile) => table.busy || table.perform(offer, { tile });
  const lit = new Map(placesOf(offer).map((place) => [place, { kind: "go", label: offer.label, act: () => send(place) }]));
  return { lit, otherwise: offer && send, dims: true };
}

// Walking, fleeing, and sending a creature that must move.
export function stepAim(table) {
  const { offers, game, seat } = table.view;
  const [offer] = withVerb(offers, "move", "flee", "send");
  const aim = aimOf(table, offer);
  for (const appease of open(withVerb(offers, "appease"))) {
    const { kind } = Object.values(game.creatures).find((creature) => creature.tile === appease.args.tile);
    aim.lit.set(appease.args.tile, { kind: "danger", label: appease.label, toll: game.legend.tolls[kind], act: () => table.busy || table.perform(appease) });
  }
  return { ...aim, near: game.spoils_at ?? (offer?.verb === "send" ? placesOf(offer)[0] : game.parties.find((party) => party.seat === seat)?.tile) };
}

// Which of the drawn tiles is in hand, and how it is turned. It only ever rests at a turn that fits.
export function useLaying(table) {
  const { offers, game, prompt } = table.view;
  const [wish, setWish] = useState({});
  useEffect(() => void (table.suggestion?.verb === "lay" && setWish({ prompt, ...table.suggestion.offer.args })), [table.suggestion?.args]);
  const fitting = open(withVerb(offers, "lay"));
  if (!fitting.length) return null;
  const { drawn, turns } = wish.prompt === prompt ? wish : fitting[0].args;
  const offerAt = (quarters) => {
    const ways = withVerb(offers, "lay").filter((offer) => offer.args.drawn === drawn);
    return ways.find((offer) => offer.args.turns === quarters % ways.length);
  };
  const hold = (chosen) => setWish({ prompt, ...chosen });
  const [tile, offer] = [game.drawn[drawn], offerAt(turns)];
  const edges = turned(tile.edges, turns);
  const otherTurns = [1, 2, 3].map((more) => turns + more).filter((quarters) => offerAt(quarters) !== offer && !offerAt(quarters).why_not);
  const lit = new Map();
  for (const quarters of [...otherTurns].reverse()) {
    for (const place of placesOf(offerAt(quarters), "place")) lit.set(place, { kind: "if-turned", label: gettext("Turn the tile to fit"), act: () => hold({ drawn, turns: quarters }) });
  }
  for (const place of placesOf(offer, "place")) lit.set(place, { kind: "fits", label: offer.label, ghost: { tile, edges }, act: () => table.busy || table.perform(offer, { place }) });
  return {
    aim: { lit },
    drawn,
    edges,
    turn: otherTurns.length > 0 && (() => hold({ drawn, turns: otherTurns[0] })),
    pick(other) {
      const way = fitting.find((one) => one.args.drawn === other);
      if (way) hold(way.args);
      else table.explain(withVerb(offers, "lay").find((one) => one.args.drawn === other).why_not);
    },
  };
}

// The creature in hand stays so from one move to the next, also while its victim flees.
export function useProwling(table) {
  const { offers, game } = table.view;
  const [wanted, setWanted] = useState(null);
  const [calling, setCalling] = useState(false);
  useEffect(() => setWanted(null), [game.round]);
  useEffect(() => setCalling(false), [game.round, game.prowl?.left]);
  useEffect(() => {
    if (!table.suggestion?.args.creature) return;
    setWanted(table.suggestion.args.creature);
    setCalling(table.suggestion.verb === "dark_call");
  }, [table.suggestion?.args]);
  const [prowls, calls] = [withVerb(offers, "prowl"), open(withVerb(offers, "dark_call"))];
  if (!table.view.asked || !withVerb(offers, "rest", "end_call").length) return null;
  const isCalling = calls.length > 0 && (calling || !open(prowls).length);
  const listed = isCalling ? calls : prowls;
  const able = open(listed);
  const offer = able.length === 1 ? able[0] : able.find((one) => one.args.creature === wanted);
  const creatureOf = (one) => game.creatures[one.args.creature];
  const aim = aimOf(table, offer);
  for (const other of able.filter((one) => one !== offer && creatureOf(one).tile && !aim.lit.has(creatureOf(one).tile))) {
    aim.lit.set(creatureOf(other).tile, { kind: "pick", label: other.label, act: () => setWanted(other.args.creature) });
  }
  const inHand = offer && creatureOf(offer).tile;
  if (inHand && able.length > 1) aim.lit.set(inHand, { kind: "held", label: gettext("Let go of this creature"), act: () => setWanted(null) });
  const otherwise = (place) => {
    const here = listed.find((one) => creatureOf(one).tile === place);
    if (here?.why_not) table.explain(here.why_not);
    else if (offer) aim.otherwise(place);
    else table.explain({ message: gettext("Tap a creature first.") });
  };
  return {
    aim: { ...aim, otherwise, near: inHand, chosen: offer?.args.creature, beckoning: offer ? [] : able.map((one) => one.args.creature) },
    offer,
    isCalling,
    toggleCall: calls.length > 0 && open(prowls).length > 0 && (() => setCalling(!calling)),
  };
}
