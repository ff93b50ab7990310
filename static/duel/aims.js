// What is in the player's fingers, and what that lights up. It is all read from the offers.
import { open, paramOf } from "../live/offers.js";
import { gettext, useEffect, useState } from "../live/ui.js";
import { pieceKind, pieceName } from "./motion.js";

const FATAL = ["kills", "breaks", "wins"];

const badgeOf = ({ outcome, blow }) => (FATAL.includes(outcome) ? "dies" : outcome === "unknown" ? "?" : `−${blow}`);

// `look` is called with a piece's name when a tap on it can do nothing else.
export function useAim(table, look) {
  const { game, offers, prompt, asked } = table.view;
  const [wish, setWish] = useState({});
  const own = game.me?.end;
  const isMyTurn = asked && game.stage === "turn";
  const about = (name, value) => offers.filter((offer) => offer.args?.[name] === value);
  const canAct = (id) => open(about("creature", id)).some((offer) => ["move", "attack"].includes(offer.verb));
  // A creature stays in hand after its move, for as long as it has more to do.
  const isNow = isMyTurn && wish.prompt === prompt;
  const creature = isMyTurn && wish.turn === game.sides[own].turns && (isNow || canAct(wish.creature)) ? game.creatures[wish.creature] : undefined;
  const card = isNow && game.me.cards.includes(wish.card) ? game.cards[wish.card] : undefined;
  const hold = (chosen) => setWish({ prompt, turn: game.sides[own].turns, ...chosen });
  // A suggested move is taken in hand, so that the fields show what it means.
  const suggested = isMyTurn ? table.suggestion?.args : undefined;
  useEffect(() => {
    if (suggested) hold({ creature: suggested.creature, card: suggested.card, target: suggested.target && pieceName(suggested.target, 1 - own) });
  }, [suggested]);
  const held = creature ? about("creature", creature.id) : card ? about("card", card.key) : [];
  const marks = new Map();
  const ways = new Map();
  const targets = new Map();

  for (const offer of held) {
    const { verb, args, why_not } = offer;
    const way = { label: offer.label, hint: offer.hint, barred: Boolean(why_not), act: () => table.perform(offer) };
    if (verb === "move" && "field" in args) ways.set(args.field, way);
    if (verb === "play" && !why_not) ways.set(game.me.home, { ...way, label: gettext("Play it here") });
    if (verb === "attack" && "target" in args) {
      const forecast = game.forecasts[args.creature]?.[args.target];
      targets.set(pieceName(args.target, 1 - own), { offer, forecast, badge: forecast && badgeOf(forecast) });
    }
    for (const option of paramOf(offer, "target")?.options ?? []) targets.set(String(option.value), { offer, option });
  }
  const able = [...targets].filter(([, target]) => !target.offer.why_not);
  const aimedAt = (isNow && targets.has(wish.target) && wish.target) || (card && able.length === 1 && able[0][0]);
  for (const [name, { badge }] of able) marks.set(name, { look: name === aimedAt ? "target aimed" : "target", badge });
  const doomed = (card ? (game.fatal_to[card.key] ?? game.fatal_to_show[aimedAt]) : game.fatal_to_show[creature?.id]) ?? [];
  for (const id of doomed) marks.set(String(id), { ...marks.get(String(id)), badge: "dies" });
  if (creature) marks.set(String(creature.id), { look: "chosen" });
  else if (!card && isMyTurn) for (const { id } of Object.values(game.creatures)) if (canAct(id)) marks.set(String(id), { look: "ready" });

  function tap(name) {
    const [target, tapped] = [targets.get(name), game.creatures[name]];
    const rebuild = name === `walls-${own}` && offers.find((offer) => offer.verb === "rebuild");
    if (target?.offer.why_not) table.explain(target.offer.why_not);
    else if (target) hold({ creature: creature?.id, card: card?.key, target: name });
    else if (isMyTurn && tapped?.end === own) hold(tapped === creature ? {} : { creature: tapped.id });
    else if (rebuild) table.perform(rebuild);
    else if (creature) table.explain(held.find((offer) => offer.verb === "attack" && !("target" in offer.args))?.why_not ?? game.legend.out_of_reach[pieceKind(name)]);
    else look(name);
  }

  return { marks, ways, tap, creature, card, held, target: targets.get(aimedAt), hasTargets: able.length > 0, isFatal: doomed.length > 0, letGo: () => hold({}), pick: (key) => hold(key === card?.key ? {} : { card: key }) };
}
