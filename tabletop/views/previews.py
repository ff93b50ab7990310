"""Previews for the model that a player has selected: its reach, targets, paths and odds."""

from collections import defaultdict
from math import hypot, isfinite
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tabletop.rules import abilities
from tabletop.rules.combat import assassination, magic, shooting
from tabletop.rules.constants import CROSSING_NEEDS
from tabletop.rules.field import pathfinding
from tabletop.rules.field.group_moves import group_routes
from tabletop.rules.field.pathfinding import charge_path, path_to
from tabletop.rules.field.paths import Route, trace
from tabletop.rules.field.sight import watched_by
from tabletop.rules.geometry import EPSILON, Point, bearing
from tabletop.rules.movement import throwing
from tabletop.rules.movement.crossing import crossing_odds, helpers_for
from tabletop.rules.movement.moving import keeps_hidden, path_param, why_not_assassinate
from tabletop.rules.mustering import why_not_deploy
from tabletop.rules.names import name_of, names_of
from tabletop.rules.odds import Odds
from tabletop.rules.refereed.facts import MOST_IN_THE_WAY, ShotFacts
from tabletop.rules.rolls import roll_odds
from tabletop.rules.setup import Side
from tabletop.rules.state import Battle, Model
from waystation.engine.refusals import Malformed, Reason
from waystation.engine.text import Text, _

WARNINGS = {"shot": _("Too far to shoot afterwards."), "hiding": _("It will be seen.")}
GROUP_WARNINGS = {
    "stays": _("No way to get nearer: {names}."),
    "jumps": _("Must roll {n}+ to get across: {names}.", n=CROSSING_NEEDS),
    "rolls": _("Must roll {n}+ to get across, and may fall: {names}.", n=CROSSING_NEEDS),
    "shot": _("Too far to shoot afterwards: {names}."),
    "hiding": _("Seen on the way: {names}."),
}


class PreviewRequest(Struct, forbid_unknown_fields=True):
    model: int
    to: Point | None = None
    thrown: int | None = None
    spell: int | None = None
    # The others that go to `to` together with it.
    group: list[int] | None = None
    # The target of a volley by its side.
    volley: int | None = None
    # A way that is already chosen, in place of `to`.
    path: list[Point] | None = None
    # A referee's answers about the shot that is being measured. Terrain and models count alike.
    moved: Literal["none", "half"] | None = None
    in_the_way: Annotated[int, Meta(ge=0, le=2 * MOST_IN_THE_WAY)] = 0


class ShotPreview(Struct):
    odds: list[Odds]


class TargetPreview(Struct, omit_defaults=True):
    why_not: Reason | None = None
    odds: list[Odds] = []
    # Whether it can be reached unseen.
    by_stealth: bool = False
    # That a shot wounds, with all of its rolls together.
    percent: int | None = None


class ModelPreview(Struct, omit_defaults=True):
    targets: dict[str, TargetPreview]
    reach: list[list[Point]] = []
    reach_by_a_roll: list[list[Point]] = []
    # The ground that enemies watch, for an assassin.
    watched: list[list[Point]] = []
    range: float | None = None
    why_not: Reason | None = None
    # A friend that it could walk up to, and be thrown by.
    thrower: int | None = None


class MovePreview(Struct, omit_defaults=True):
    # What to send, and the line to draw.
    path: list[Point]
    line: list[Point] = []
    cost: float = 0
    why_not: Reason | None = None
    charges: int | None = None
    by_stealth: bool = False
    odds: list[Odds] = []
    notes: list[Text] = []
    # It would give up its shot, or its hiding.
    is_costly: bool = False


class GroupPreview(Struct):
    # By model, if every roll succeeds. One that stays has no line.
    lines: dict[str, list[Point]]
    rolling: list[int]
    notes: list[Text]
    roll_needed: int = CROSSING_NEEDS


class ThrowPreview(Struct):
    # For each face of the die.
    landings: list[throwing.Landing]
    odds: list[Odds]


class VolleyPreview(Struct):
    archers: list[int]
    notes: list[Text]


def _rounded(outlines: list[list[Point]]) -> list[list[Point]]:
    return [[(round(x, 2), round(y, 2)) for x, y in outline] for outline in outlines]


def _charge(battle: Battle, model: Model, enemy: Model) -> TargetPreview:
    if isinstance(path := charge_path(battle, model, enemy), Reason):
        return TargetPreview(path)
    by_stealth = model.unseen and not isinstance(charge_path(battle, model, enemy, True), Reason)
    return TargetPreview(by_stealth=by_stealth)


def _shot(battle: Battle, model: Model, enemy: Model) -> TargetPreview:
    if reason := shooting.why_not_shoot_at(battle, model, enemy):
        return TargetPreview(reason)
    things = len(shooting.obstacles(battle, model, enemy))
    odds = shooting.shot_odds(battle, model, enemy, things)
    return TargetPreview(odds=odds, percent=odds[-1].percent)


def _waiting_thrower(battle: Battle, model: Model) -> int | None:
    for friend in battle.troops(model.side):
        is_free = not (friend.moved or friend.stopped or abilities.why_not_throw(battle, friend))
        is_near = battle.gap(friend, model) <= abilities.move_left(battle, model)
        if is_free and is_near and friend is not model and not throwing.throwable(battle, friend):
            return None if abilities.why_not_be_thrown(battle, model) else friend.id
    return None


def _model(battle: Battle, model: Model) -> ModelPreview:
    enemies, field = battle.troops(model.side.other), battle.setup.scenario
    if battle.phase == "shoot":
        bow, reason = battle.profile(model).bow, abilities.why_not_shoot(battle, model)
        targets = {str(enemy.id): _shot(battle, model, enemy) for enemy in enemies}
        return ModelPreview(targets, range=bow.range if bow else None, why_not=reason)
    watchers = enemies if abilities.is_an_assassin(battle, model) else []
    watched = [watched_by(battle, one, model, hypot(field.width, field.height)) for one in watchers]
    reason = abilities.why_not_move(battle, model) if battle.phase == "move" else None
    if reason or battle.phase != "move":
        return ModelPreview({}, watched=_rounded(watched), why_not=reason)
    targets = {str(enemy.id): _charge(battle, model, enemy) for enemy in enemies}
    reaches = pathfinding.reach(battle, model), pathfinding.reach_by_a_roll(battle, model)
    reach, by_a_roll, watched = map(_rounded, (*reaches, watched))
    return ModelPreview(targets, reach, by_a_roll, watched, thrower=_waiting_thrower(battle, model))


def _spell(battle: Battle, caster: Model, nth: int) -> ModelPreview:
    spell = battle.profile(caster).spells[nth]
    chances = [roll_odds("cast", spell.value, will + 1) for will in range(caster.will)]
    targets = {
        str(one.id): TargetPreview(reason, [] if reason else chances)
        for one in battle.models
        for reason in [magic.why_not_cast_on(battle, caster, spell, one)]
    }
    return ModelPreview(targets, range=spell.range)


def _drawbacks(battle: Battle, model: Model, route: Route) -> list[str]:
    drawbacks, half = [], battle.profile(model).move / 2
    is_too_far = model.moved + route.whole_cost > half + EPSILON
    if is_too_far and not route.charged and shooting.has_a_shot(battle, model):
        drawbacks.append("shot")
    if model.unseen and not keeps_hidden(battle, model, route):
        drawbacks.append("hiding")
    return drawbacks


def _notes(battle: Battle, model: Model, route: Route) -> list[Text]:
    notes = [_("It stays unseen.")] if keeps_hidden(battle, model, route) else []
    if route.crossing:
        notes.append(_("A 1 fails.") if route.crossing.feat == "jump" else _("On a 1 it falls."))
        helpers = helpers_for(battle, model, route.crossing, model.at, route.points[-1])
        notes += [_("{model} can help it up.", model=name_of(battle, one)) for one in helpers[:1]]
    return notes


def _move(battle: Battle, model: Model, to: Point) -> MovePreview:
    if battle.phase == "deploy":
        return MovePreview([to], [to], why_not=why_not_deploy(battle, model, to))
    path = path_to(battle, model, to)
    return MovePreview([], why_not=path) if isinstance(path, Reason) else _walk(battle, model, path)


def _walk(battle: Battle, model: Model, path: list[Point]) -> MovePreview:
    if isinstance(route := trace(battle, model, path), Reason):
        return MovePreview([], why_not=route)
    drawbacks = _drawbacks(battle, model, route)
    plan = MovePreview(path, route.points, route.whole_cost, is_costly=bool(drawbacks))
    plan.notes = [WARNINGS[drawback] for drawback in drawbacks] + _notes(battle, model, route)
    if route.crossing:
        plan.line = [*route.points, route.crossing.beyond]
        plan.odds = [crossing_odds(route.crossing)]
    if route.charged:
        victim = route.charged[0]
        plan.charges, plan.by_stealth = victim.id, not why_not_assassinate(battle, model, route)
        plan.odds = assassination.assassination_odds(battle, model, victim) * plan.by_stealth
    return plan


def _group(battle: Battle, numbers: set[int], to: Point) -> GroupPreview:
    preview, remarks = GroupPreview({}, [], []), defaultdict[str, list[Model]](list)
    for draft, model, route in group_routes(battle, numbers, to):
        if not route:
            remarks["stays"].append(model)
            continue
        for drawback in _drawbacks(draft, model, route):
            remarks[drawback].append(model)
        line = preview.lines[str(model.id)] = [*route.points]
        if route.crossing:
            line.append(route.crossing.beyond)
            preview.rolling.append(model.id)
            remarks["jumps" if route.crossing.feat == "jump" else "rolls"].append(model)
    preview.notes = [
        words.filled({"names": names_of(battle, remarks[key])})
        for key, words in GROUP_WARNINGS.items()
        if key in remarks
    ]
    return preview


def _throw(battle: Battle, thrower: Model, thrown: Model, to: Point) -> ThrowPreview:
    angle = bearing(thrower.at, to)
    landings = [throwing.landing(battle, thrower, thrown, angle, die) for die in range(1, 7)]
    return ThrowPreview(landings, throwing.flight_odds(battle, thrown, landings))


def _volley(battle: Battle, side: Side, target: Model) -> VolleyPreview:
    archers = shooting.volley_at(battle, battle.troops(side), target)
    words = _("All in turn, until it falls: {names}.", names=names_of(battle, archers))
    return VolleyPreview([archer.id for archer in archers], [words] if len(archers) > 1 else [])


def _real_shot(battle: Battle, model: int, moved: str, in_the_way: int) -> ShotPreview:
    step = next(iter(battle.top_steps), None)
    if not (isinstance(step, ShotFacts) and step.model == model):
        raise Malformed(_("That question makes no sense."))
    return ShotPreview(step.odds_if(battle, moved, in_the_way))


Preview = ModelPreview | MovePreview | GroupPreview | ThrowPreview | VolleyPreview | ShotPreview


def answer(battle: Battle, about: dict[str, Any]) -> Preview:
    try:
        question = msgspec.convert(about, PreviewRequest)
    except msgspec.ValidationError as error:
        message = _("That question cannot be read: {cause}", cause=str(error)[:200])
        raise Malformed(message) from error
    if question.moved:
        return _real_shot(battle, question.model, question.moved, question.in_the_way)
    model, thrown = battle.find(question.model), battle.find(question.thrown or 0)
    field, group = battle.setup.scenario, {question.model, *(question.group or ())}
    is_known = all(map(battle.find, group)) and (thrown or not question.thrown)
    if not model or not is_known or battle.setup.refereed:
        raise Malformed(_("There is no such model on the field."))
    if thrown is model or not all(map(isfinite, question.to or ())):
        raise Malformed(_("That question makes no sense."))
    if question.volley is not None:
        if not (target := battle.find(question.volley)) or target.side is model.side:
            raise Malformed(_("That question makes no sense."))
        return _volley(battle, model.side, target)
    if question.path is not None:
        return _walk(battle, model, path_param(battle).accept(question.path))
    if question.to:
        to = (min(max(question.to[0], 0), field.width), min(max(question.to[1], 0), field.height))
        if question.group is not None:
            return _group(battle, group, to)
        return _throw(battle, model, thrown, to) if thrown else _move(battle, model, to)
    if question.spell is None:
        return _model(battle, model)
    if not 0 <= question.spell < len(battle.profile(model).spells):
        raise Malformed(_("It knows no such spell."))
    return _spell(battle, model, question.spell)
