// Aiming in the move phase: one model, several together, a spell, or a throw. See aims.js.
import { choices, open, paramOf } from "../live/offers.js";
import { fill, gettext, ngettext } from "../live/ui.js";
import { inches } from "./lengths.js";
import { nameOf } from "./models.js";

const back = (want, wished = {}) => ({ label: gettext("Back"), act: () => want(wished) });

function together({ table, game, offer, wish, want, marks, march }) {
  const advance = offer("advance");
  const { group, to } = wish;
  for (const id of choices(advance, "models")) marks.set(id, { look: group.includes(id) ? "chosen" : "ready" });
  const going = (then, kind) => ({ offer: { ...advance, icon: null }, label: paramOf(advance, "then").options.find((option) => option.value === then).label, given: { models: group, to, then }, kind });
  const leavesNobody = choices(advance, "models").every((id) => group.includes(id) || game.models[id].has_moved);
  const count = march ? Object.keys(march.lines).length : group.length;
  const status = march
    ? ngettext("%(count)s model closes in. Tap elsewhere to change the goal.", "%(count)s models close in. Tap elsewhere to change the goal.", count)
    : ngettext("%(count)s model. Tap models to add or drop them, then where they go.", "%(count)s models. Tap models to add or drop them, then where they go.", count);
  return {
    status: fill(status, { count }),
    notes: march?.notes ?? [],
    isPlacing: true,
    buttons: [back(want), ...(march && count > 0 ? [leavesNobody && going("end"), going("go_on", "primary")] : [])],
    tap(point, tapped) {
      if (choices(advance, "models").includes(tapped?.id)) want({ to, group: group.includes(tapped.id) ? group.filter((id) => id !== tapped.id) : [...group, tapped.id] });
      else want({ group, to: point });
      return true;
    },
  };
}

function casting({ table, game, wish, model, want, marks, outlook }) {
  const cast = table.view.offers.find((one) => one.verb === "cast" && one.args.model === model.id && one.args.spell === wish.spell);
  const targets = outlook?.targets ?? {};
  const chances = targets[wish.target]?.odds ?? [];
  const will = Math.min(wish.will ?? 1, chances.length);
  for (const [id, { why_not }] of Object.entries(targets)) if (!why_not) marks.set(Number(id), { look: Number(id) === wish.target ? "target aimed" : "target" });
  const hasTargets = !outlook || Object.values(targets).some((target) => !target.why_not);
  const more = chances.length > 1 && { stepper: { label: gettext("Will"), value: will, most: chances.length }, act: (value) => want({ ...wish, will: value }) };
  return {
    status: will ? fill(gettext("%(spell)s on %(target)s"), { spell: cast.label, target: nameOf(game, game.models[wish.target]) }) : hasTargets ? gettext("Tap a lit model.") : gettext("It has no target in sight and range."),
    notes: [cast.hint, chances.length > 1 && gettext("Each Will point is one die, and is spent for good.")].filter(Boolean),
    odds: chances.filter((one) => one.dice === will),
    buttons: [back(want, { model: model.id }), more, will && { offer: cast, label: gettext("Cast"), given: { target: wish.target, will }, kind: "primary" }],
    tap(_point, tapped) {
      if (targets[tapped?.id]?.why_not) table.explain(targets[tapped.id].why_not);
      else if (tapped) want({ ...wish, target: tapped.id });
      return true;
    },
  };
}

function throwing({ game, offer, wish, model, want, marks, preview, isCurrent }) {
  const hurl = offer("throw", model.id);
  const friends = choices(hurl, "thrown");
  for (const id of friends) marks.set(id, { look: id === wish.thrown ? "chosen" : "ready" });
  for (const { hit } of preview?.landings ?? []) if (hit) marks.set(hit, { look: "target" });
  const aimAt = (to) => want({ ...wish, to });
  return {
    status: fill(preview ? gettext("The die picks the circle where %(name)s lands.") : gettext("Tap or drag where to throw %(name)s."), { name: nameOf(game, game.models[wish.thrown]) }),
    odds: preview?.odds,
    buttons: [back(want, { model: model.id }), isCurrent && preview && { offer: hurl, given: { thrown: wish.thrown, towards: wish.to }, kind: "primary" }],
    tap(point, tapped) {
      if (friends.includes(tapped?.id)) want({ ...wish, thrown: tapped.id });
      else if (tapped !== model) aimAt(tapped?.at ?? point);
      return true;
    },
    grab: (_point, grabbed) => grabbed === model && { move: aimAt, drop: aimAt, cancel() {} },
  };
}

// What a model can do besides walk.
function feats({ table, game, model, want, outlook }) {
  const own = table.view.offers.filter((one) => one.args?.model === model.id);
  const begin = (one, wished) => ({ offer: one, act: () => (one.why_not ? table.explain(one.why_not) : want({ model: model.id, ...wished })) });
  const thrower = game.models[outlook?.thrower];
  return [
    ...own.filter((one) => one.verb === "stand").map((one) => ({ offer: one, kind: "primary" })),
    ...own.filter((one) => one.verb === "cast").map((one) => begin(one, { spell: one.args.spell })),
    ...own.filter((one) => one.verb === "throw").map((one) => begin(one, { thrown: choices(one, "thrown")[0] })),
    thrower && { label: fill(gettext("Go to %(name)s"), { name: nameOf(game, thrower) }), icon: "throwing-ball", act: () => want({ model: model.id, to: thrower.at, isSure: true }) },
  ];
}

function walking(state) {
  const { table, game, offer, wish, model, want, marks, outlook, preview: plan, isCurrent } = state;
  const targets = outlook?.targets ?? {};
  for (const [id, { why_not, by_stealth }] of Object.entries(targets)) if (!why_not) marks.set(Number(id), { look: by_stealth ? "target stealth" : "target", note: by_stealth && gettext("unseen") });
  const isSettled = wish.isSure && isCurrent && plan;
  const given = plan && { model: model.id, path: plan.path };
  // A plain move is made at once, since it can be undone. One with a roll or a price is shown first.
  const needsAWord = isSettled && !plan.why_not && (plan.odds || plan.is_costly);
  const finish = () => {
    want({ model: model.id });
    if (plan.why_not) table.explain(plan.why_not);
    else table.send(offer("move"), given);
  };
  let status = outlook?.why_not?.message ?? fill(gettext("%(name)s has %(left)s left. Tap or drag to move."), { name: nameOf(game, model), left: inches(model.move_left) });
  if (outlook?.reach_by_a_roll) status += ` ${gettext("Striped ground needs a roll.")}`;
  if (outlook?.watched && !outlook.why_not) status += ` ${gettext("Enemies watch the red ground.")}`;
  if (plan) status = plan.why_not?.message ?? [inches(plan.cost ?? 0), ...(plan.notes ?? [])].join(" · ");
  const stab = plan?.by_stealth && { offer: offer("assassinate"), given, kind: "primary" };
  return {
    status,
    isPlacing: true,
    odds: needsAWord && plan.odds,
    goAhead: isSettled && !needsAWord && finish,
    buttons: needsAWord
      ? [back(want, { model: model.id }), { offer: offer("move"), label: plan.charges ? gettext("Charge") : gettext("Go"), given, kind: !stab && "primary" }, stab]
      : [back(want), ...feats(state)],
    tap(point, tapped) {
      if (tapped?.side === game.my_side) want(tapped === model ? {} : { model: tapped.id });
      else if (targets[tapped?.id]?.why_not) table.explain(targets[tapped.id].why_not);
      else want({ model: model.id, to: tapped?.at ?? point, isSure: true });
      return true;
    },
  };
}

export function moving(state) {
  const { table, game, offer, wish, model, want, marks } = state;
  const free = choices(offer("move"), "model");
  const grab = (_point, grabbed) =>
    free.includes(grabbed?.id) && { move: (to) => want({ model: grabbed.id, to }), drop: (to) => want({ model: grabbed.id, to, isSure: true }), cancel: () => wish.to && want({ model: grabbed.id }) };
  if (wish.group && offer("advance")) return together(state);
  if (model && "spell" in wish) return casting(state);
  if (model && game.models[wish.thrown]) return throwing(state);
  if (model) return { ...walking(state), grab };
  const fresh = free.filter((id) => !game.models[id].has_moved);
  for (const id of [...fresh, ...open(table.view.offers).filter((one) => one.verb === "throw").map((one) => one.args.model)]) marks.set(id, { look: "ready" });
  return {
    grab,
    isIdle: true,
    status: offer("done")?.confirm ? undefined : gettext("All have moved. Move further, or end your move."),
    buttons: [offer("advance") && { offer: offer("advance"), act: () => want({ group: fresh.length ? fresh : free }) }],
    tap: (_point, tapped) => tapped?.side === game.my_side && (want({ model: tapped.id }), true),
  };
}
