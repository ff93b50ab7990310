// What the player is doing on the field. Each question has its own way of aiming, and all share one wish.
// An aim has `marks` for models, `tap` and `grab` for the field, and a `status`, `notes`, `odds` and `buttons` for the dock.
import { choices } from "../live/offers.js";
import { fill, gettext, useEffect, useState } from "../live/ui.js";
import { useAnswer } from "./answers.js";
import { apart, bearing, inches } from "./lengths.js";
import { nameOf } from "./models.js";
import { moving } from "./moving.js";
import { handleOf } from "./overlays.js";

function placing({ table, game, offer, wish, model, want, marks }) {
  const [deploy, face] = [offer("deploy"), offer("face")];
  const isMine = (one) => choices(deploy ?? face, "model").includes(one?.id);
  const canTurn = choices(face, "model").includes(model?.id);
  for (const id of model ? [] : choices(deploy ?? face, "model")) marks.set(id, { look: "ready" });
  const turnTo = (point) => table.send(face, { model: model.id, angle: bearing(model.at, point) });
  const turning = { move: (point) => want({ model: model.id, facing: bearing(model.at, point) }), drop: turnTo, cancel: () => want({ model: model.id }) };
  const carrying = ({ id }) => ({ move: (to) => want({ model: id, to }), drop: (to) => table.send(deploy, { model: id, to }), cancel: () => want({ model: id }) });
  let status;
  if (model) status = deploy ? (canTurn ? gettext("Tap where it goes, or drag the handle to turn it.") : gettext("Tap where it goes.")) : gettext("Tap where it looks, or drag the handle.");
  return {
    canTurn,
    status,
    facing: wish.facing,
    isPlacing: Boolean(model),
    buttons: [{ offer: offer("face_enemy") }, { offer: offer("done"), kind: "primary" }],
    tap(point, tapped) {
      if (isMine(tapped)) want(tapped === model ? {} : { model: tapped.id });
      else if (model && deploy) table.send(deploy, { model: model.id, to: point });
      else if (canTurn) turnTo(tapped?.at ?? point);
      else return false;
      return true;
    },
    grab(point, grabbed, thumb) {
      if (canTurn && apart(point, handleOf(game, model, model.facing)) <= Math.max(thumb, 0.8)) return turning;
      return deploy && isMine(grabbed) ? carrying(grabbed) : null;
    },
  };
}

function shooting({ table, game, offer, wish, model, want, marks, outlook, volley }) {
  const shoot = offer("shoot");
  const targets = outlook?.targets ?? {};
  const aimedAt = targets[wish.target] && !targets[wish.target].why_not && game.models[wish.target];
  for (const id of choices(shoot, "model")) marks.set(id, { look: "ready" });
  for (const [id, { why_not, percent }] of Object.entries(targets)) if (!why_not) marks.set(Number(id), { look: Number(id) === wish.target ? "target aimed" : "target", note: `${percent}%` });
  // The buttons wait for the answer, so that none moves from under a thumb.
  const fire = aimedAt && (volley || !offer("volley")) && { offer: shoot, given: { model: model.id, target: aimedAt.id }, kind: "primary" };
  const count = volley?.archers?.length;
  const all = fire && count > 1 && { offer: { ...offer("volley"), icon: null }, label: fill(gettext("All %(count)s"), { count }), given: { target: aimedAt.id } };
  return {
    notes: all ? volley.notes : undefined,
    status: outlook?.why_not?.message ?? (aimedAt ? fill(gettext("%(model)s at %(target)s"), { model: nameOf(game, model), target: nameOf(game, aimedAt) }) : fill(gettext("%(model)s: tap a lit enemy."), { model: nameOf(game, model) })),
    odds: aimedAt && targets[wish.target].odds,
    buttons: [{ offer: offer("done"), kind: "aside" }, all, fire],
    tap(_point, tapped) {
      if (tapped?.side === game.my_side) want({ model: tapped.id });
      else if (targets[tapped?.id]?.why_not) table.explain(targets[tapped.id].why_not);
      else if (tapped) want({ model: model.id, target: tapped.id });
      return Boolean(tapped);
    },
  };
}

function fighting({ table, game, offer, wish, want, marks }) {
  const nth = wish.fight ?? table.suggestion?.args.fight ?? 0;
  const chosen = table.view.offers.find((one) => one.verb === "fight" && one.args.fight === nth);
  game.fights.forEach((fight, place) => fight.models.forEach((id) => marks.set(id, { look: place === nth ? "target aimed" : "ready" })));
  return {
    status: game.fights.length > 1 ? fill(gettext("Fight %(nth)s of %(count)s: %(fighters)s"), { nth: nth + 1, count: game.fights.length, fighters: chosen?.hint }) : chosen?.hint,
    odds: game.fights[nth].odds,
    fight: game.fights[nth].models,
    buttons: [game.fights.length > 1 && { sign: "→", label: gettext("Another fight"), act: () => want({ fight: (nth + 1) % game.fights.length }) }, { offer: offer("fight_all") }, { offer: chosen, kind: "primary" }],
    tap(_point, tapped) {
      const fight = game.fights.findIndex(({ models }) => models.includes(tapped?.id));
      if (fight >= 0) want({ fight });
      return fight >= 0;
    },
  };
}

const WAYS = { deploy: placing, turning: placing, moving, shooting, fights: fighting };

// `onLook` is called with a model when a tap on it can do nothing else.
export function useAim(table, onLook) {
  const { game, offers, prompt, asked } = table.view;
  const [held, setHeld] = useState({});
  const offer = (verb, id) => offers.find((one) => one.verb === verb && (id === undefined || one.args?.model === id));
  const way = asked && !game.refereed && WAYS[game.stage];
  // A model stays in hand while it is placed or turned, and after a 6 that lets it go on.
  const isKept = way === placing || table.events.at(-1)?.code === "goes_on";
  const wish = held.prompt === prompt ? held : isKept && held.round === game.round && held.stage === game.stage ? { model: held.model } : {};
  const want = (wished) => setHeld({ prompt, round: game.round, stage: game.stage, ...wished });
  const model = way ? game.models[wish.model ?? (way === shooting && (table.suggestion?.args.model ?? choices(offer("shoot"), "model")[0]))] : undefined;
  const [outlook] = useAnswer(table, model && { model: model.id, spell: wish.spell });
  const [preview, isCurrent] = useAnswer(table, model && wish.to && { model: model.id, to: wish.to, thrown: wish.thrown });
  const [march, isMarchCurrent] = useAnswer(table, way && wish.to && wish.group?.length > 0 && { model: wish.group[0], group: wish.group.slice(1), to: wish.to });
  const [volley, isVolleyCurrent] = useAnswer(table, model && wish.target && offer("volley") && { model: model.id, volley: wish.target });
  const marks = new Map();
  const aim = way ? way({ table, game, offer, wish, model, want, marks, outlook, preview, isCurrent, march: isMarchCurrent && march, volley: isVolleyCurrent && (volley ?? {}) }) : {};
  useEffect(() => void (aim.goAhead && !table.busy && aim.goAhead()));

  if (!way) for (const id of game.subjects.length < 5 ? game.subjects : []) marks.set(id, { look: "subject" });
  if (model) marks.set(model.id, { look: "chosen" });
  const tap = (point, tapped) => table.busy || aim.tap?.(point, tapped) || (tapped ? onLook(tapped) : aboutTerrain(table, point));
  return { ...aim, isAiming: Boolean(way), isCarried: Boolean(wish.to), marks, model, march, outlook, plan: wish.thrown ? null : preview, flight: wish.thrown && preview, thrown: game.models[wish.thrown], tap, grab: table.busy ? null : aim.grab };
}

function aboutTerrain(table, [x, y]) {
  const piece = table.view.game.scenario.terrain.findLast((one) => {
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((one.angle * Math.PI) / 180));
    return Math.abs((x - one.x) * cos + (y - one.y) * sin) <= one.width / 2 + 0.3 && Math.abs((y - one.y) * cos - (x - one.x) * sin) <= one.depth / 2 + 0.3;
  });
  if (piece) table.explain({ title: `${piece.name}:`, message: [piece.about, piece.height && inches(piece.height)].filter(Boolean).join(", ") });
}
