"""A closer look at one model, for a finger that rests on it. A battle has no secrets."""

from collections import defaultdict
from math import dist, hypot, isfinite
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tabletop.rules import abilities
from tabletop.rules.combat import assassination, magic, shooting
from tabletop.rules.field import pathfinding
from tabletop.rules.field.group_moves import group_route, nearest_first
from tabletop.rules.field.paths import Route, trace, why_not_charge
from tabletop.rules.field.sight import watched_by
from tabletop.rules.geometry import EPSILON, Point, bearing
from tabletop.rules.movement import throwing
from tabletop.rules.movement.crossing import crossing_odds, helpers_for
from tabletop.rules.movement.moving import keeps_hidden, why_not_assassinate
from tabletop.rules.mustering import why_not_deploy
from tabletop.rules.names import name_of, names_of
from tabletop.rules.odds import Odds
from tabletop.rules.state import Battle, Model
from waystation.engine.refusals import Malformed, Reason
from waystation.engine.text import Text, _

# A finger this near to a base means that base.
SNAP = 0.3
TOO_FAR = Reason(_("It cannot get there in this move."), "TAB-4")
NO_WAY = Reason(_("It has no room to move that way."), "TAB-4")
WARNINGS = {"shot": _("Too far to shoot afterwards."), "hiding": _("It will be seen.")}
GROUP_WARNINGS = {
    "stays": _("No way to get nearer: {names}."),
    "rolls": _("Must roll 2+ to get across, and may fall: {names}."),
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


class TargetPreview(Struct, omit_defaults=True):
    why_not: Reason | None = None
    odds: list[Odds] = []
    # Whether it can be reached unseen.
    by_stealth: bool = False


class ModelPreview(Struct, omit_defaults=True):
    targets: dict[str, TargetPreview]
    reach: list[list[Point]] = []
    reach_by_a_roll: list[list[Point]] = []
    # The ground that enemies watch, for an assassin.
    watched: list[list[Point]] = []
    range: float | None = None
    why_not: Reason | None = None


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


class ThrowPreview(Struct):
    # For each face of the die.
    landings: list[throwing.Landing]
    odds: list[Odds]


def _rounded(outlines: list[list[Point]]) -> list[list[Point]]:
    return [[(round(x, 2), round(y, 2)) for x, y in outline] for outline in outlines]


def charge_path(
    battle: Battle, model: Model, enemy: Model, unseen: bool = False
) -> list[Point] | Reason:
    if reason := abilities.why_not_move(battle, model) or why_not_charge(battle, model, enemy):
        return reason
    if not (path := pathfinding.into_contact(battle, model, enemy, unseen)):
        return TOO_FAR
    route = trace(battle, model, path)
    return route if isinstance(route, Reason) else path


def _charge(battle: Battle, model: Model, enemy: Model) -> TargetPreview:
    if isinstance(path := charge_path(battle, model, enemy), Reason):
        return TargetPreview(path)
    by_stealth = model.unseen and not isinstance(charge_path(battle, model, enemy, True), Reason)
    return TargetPreview(by_stealth=by_stealth)


def _shot(battle: Battle, model: Model, enemy: Model) -> TargetPreview:
    if reason := shooting.why_not_shoot_at(battle, model, enemy):
        return TargetPreview(reason)
    things = len(shooting.obstacles(battle, model, enemy))
    return TargetPreview(odds=shooting.shot_odds(battle, model, enemy, things))


def _model(battle: Battle, model: Model) -> ModelPreview:
    enemies, field = battle.troops(model.side.other), battle.setup.scenario
    if battle.phase == "shoot":
        bow, reason = battle.profile(model).bow, abilities.why_not_shoot(battle, model)
        targets = {str(enemy.id): _shot(battle, model, enemy) for enemy in enemies}
        return ModelPreview(targets, range=bow.range if bow else None, why_not=reason)
    watchers = enemies if abilities.is_an_assassin(battle, model) else []
    watched = [watched_by(battle, one, model, hypot(field.width, field.height)) for one in watchers]
    if battle.phase != "move" or (reason := abilities.why_not_move(battle, model)):
        return ModelPreview(
            {}, watched=_rounded(watched), why_not=reason if battle.phase == "move" else None
        )
    targets = {str(enemy.id): _charge(battle, model, enemy) for enemy in enemies}
    reaches = pathfinding.reach(battle, model), pathfinding.reach_by_a_roll(battle, model)
    return ModelPreview(targets, _rounded(reaches[0]), _rounded(reaches[1]), _rounded(watched))


def _spell(battle: Battle, caster: Model, nth: int) -> ModelPreview:
    spell = battle.profile(caster).spells[nth]
    chances = [magic.will_odds("cast", spell.value, will + 1) for will in range(caster.will)]
    targets = {
        str(one.id): TargetPreview(reason, [] if reason else chances)
        for one in battle.models
        for reason in [magic.why_not_cast_on(battle, caster, spell, one)]
    }
    return ModelPreview(targets, range=spell.range)


def path_to(battle: Battle, model: Model, to: Point) -> list[Point] | Reason:
    """It snaps into contact with a base at that point, if it can."""
    if reason := abilities.why_not_move(battle, model):
        return reason
    others = [other for other in battle.models if other is not model]
    near = min(others, key=lambda other: dist(to, other.at) - battle.radius(other), default=None)
    if near and dist(to, near.at) <= battle.radius(near) + SNAP:
        if near.side is model.side:
            path = pathfinding.into_contact(battle, model, near)
            return path or pathfinding.towards(battle, model, to) or NO_WAY
        creeping = model.unseen and charge_path(battle, model, near, unseen=True)
        charge = creeping if isinstance(creeping, list) else charge_path(battle, model, near)
        is_only_far = battle.gap(model, near) > abilities.move_left(battle, model)
        if not is_only_far:
            return charge
    return pathfinding.towards(battle, model, to) or NO_WAY


def _drawbacks(battle: Battle, model: Model, route: Route) -> list[str]:
    drawbacks, half = [], battle.profile(model).move / 2
    has_a_shot = any(
        not shooting.why_not_shoot_at(battle, model, e) for e in battle.troops(model.side.other)
    )
    if has_a_shot and not route.charged and model.moved + route.whole_cost > half + EPSILON:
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
    route = path if isinstance(path, Reason) else trace(battle, model, path)
    if isinstance(route, Reason):
        return MovePreview([], why_not=route)
    assert isinstance(path, list)
    drawbacks = _drawbacks(battle, model, route)
    plan = MovePreview(path, route.points, route.whole_cost, is_costly=bool(drawbacks))
    plan.notes = [WARNINGS[drawback] for drawback in drawbacks] + _notes(battle, model, route)
    if route.crossing:
        plan.line, plan.odds = (
            [*route.points, route.crossing.beyond],
            [crossing_odds(route.crossing)],
        )
    if route.charged:
        plan.charges, plan.by_stealth = (
            route.charged[0].id,
            not why_not_assassinate(battle, model, route),
        )
        plan.odds = (
            assassination.assassination_odds(battle, model, route.charged[0]) * plan.by_stealth
        )
    return plan


def _group(battle: Battle, numbers: set[int], to: Point) -> GroupPreview:
    """It is rehearsed on a copy, since each model makes room for the next."""
    draft = replace(battle, models=[replace(one, foes=[*one.foes]) for one in battle.models])
    draft.attach(battle.setup)
    preview, remarks = GroupPreview({}, [], []), defaultdict[str, list[Model]](list)
    for model in map(draft.model, nearest_first(draft, numbers, to)):
        if not (route := group_route(draft, model, to)):
            remarks["stays"].append(model)
            continue
        for drawback in _drawbacks(draft, model, route):
            remarks[drawback].append(model)
        line = preview.lines[str(model.id)] = route.points
        if route.crossing:
            line.append(route.crossing.beyond)
            preview.rolling.append(model.id)
            remarks["rolls"].append(model)
        draft.place(model, line[-1])
    preview.notes = [
        Text(words.message, {"names": names_of(battle, remarks[key])})
        for key, words in GROUP_WARNINGS.items()
        if key in remarks
    ]
    return preview


def _throw(battle: Battle, thrower: Model, thrown: Model, to: Point) -> ThrowPreview:
    angle = bearing(thrower.at, to)
    landings = [throwing.landing(battle, thrower, thrown, angle, die) for die in range(1, 7)]
    return ThrowPreview(landings, throwing.flight_odds(battle, thrown, landings))


def answer(
    battle: Battle, about: dict[str, Any]
) -> ModelPreview | MovePreview | GroupPreview | ThrowPreview:
    try:
        question = msgspec.convert(about, PreviewRequest)
    except msgspec.ValidationError as error:
        raise Malformed(
            _("That question cannot be read: {cause}", cause=str(error)[:200])
        ) from error
    model, thrown, field = (
        battle.find(question.model),
        battle.find(question.thrown or 0),
        battle.setup.scenario,
    )
    group = {question.model, *(question.group or ())}
    is_known = all(map(battle.find, group)) and (thrown or not question.thrown)
    if not model or not is_known or battle.setup.refereed:
        raise Malformed(_("There is no such model on the field."))
    if thrown is model or not all(map(isfinite, question.to or ())):
        raise Malformed(_("That question makes no sense."))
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
