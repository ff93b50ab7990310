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
from tabletop.rules.field.group_moves import closing_in, nearest_first
from tabletop.rules.field.paths import Route, bar_to_charge, trace
from tabletop.rules.field.sight import watched_by
from tabletop.rules.geometry import HAIR, Point, bearing
from tabletop.rules.movement import throwing
from tabletop.rules.movement.crossing import crossing_odds, helpers_for
from tabletop.rules.movement.moving import bar_to_assassination, keeps_hidden
from tabletop.rules.mustering import bar_to_deploying
from tabletop.rules.names import name_of, names_of
from tabletop.rules.odds import Odds
from tabletop.rules.state import Battle, Model
from waystation.engine.refusals import Malformed, Reason
from waystation.engine.text import Text, _

# A finger this near to a base means that base.
SNAP = 0.3
TOO_FAR = Reason(_("It cannot get there in this move."), "TAB-4")
NO_WAY = Reason(_("It has no room to move that way."), "TAB-4")
PRICES = {"shot": _("Too far to shoot afterwards."), "hiding": _("It will be seen.")}
REMARKS = {
    "stays": _("No way to get nearer: {names}."),
    "rolls": _("Must roll 2+ to get across, and may fall: {names}."),
    "shot": _("Too far to shoot afterwards: {names}."),
    "hiding": _("Seen on the way: {names}."),
}


class Question(Struct, forbid_unknown_fields=True):
    model: int
    to: Point | None = None
    thrown: int | None = None
    spell: int | None = None
    # The others that go to `to` together with it.
    group: list[int] | None = None


class Target(Struct, omit_defaults=True):
    why_not: Reason | None = None
    odds: list[Odds] = []
    # Whether it can be reached unseen.
    by_stealth: bool = False


class Outlook(Struct, omit_defaults=True):
    targets: dict[str, Target]
    reach: list[list[Point]] = []
    reach_by_a_roll: list[list[Point]] = []
    # The ground that enemies watch, for an assassin.
    watched: list[list[Point]] = []
    range: float | None = None
    why_not: Reason | None = None


class Plan(Struct, omit_defaults=True):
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


class March(Struct):
    # By model, if every roll succeeds. One that stays has no line.
    lines: dict[str, list[Point]]
    rolling: list[int]
    notes: list[Text]


class Flight(Struct):
    # For each face of the die.
    landings: list[throwing.Landing]
    odds: list[Odds]


def _rounded(outlines: list[list[Point]]) -> list[list[Point]]:
    return [[(round(x, 2), round(y, 2)) for x, y in outline] for outline in outlines]


def charge_path(
    battle: Battle, model: Model, enemy: Model, unseen: bool = False
) -> list[Point] | Reason:
    if bar := abilities.bar_to_moving(battle, model) or bar_to_charge(battle, model, enemy):
        return bar
    if not (path := pathfinding.into_contact(battle, model, enemy, unseen)):
        return TOO_FAR
    route = trace(battle, model, path)
    return route if isinstance(route, Reason) else path


def _charge(battle: Battle, model: Model, enemy: Model) -> Target:
    if isinstance(path := charge_path(battle, model, enemy), Reason):
        return Target(path)
    by_stealth = model.unseen and not isinstance(charge_path(battle, model, enemy, True), Reason)
    return Target(by_stealth=by_stealth)


def _shot(battle: Battle, model: Model, enemy: Model) -> Target:
    if bar := shooting.bar_to_shot(battle, model, enemy):
        return Target(bar)
    things = len(shooting.obstacles(battle, model, enemy))
    return Target(odds=shooting.shot_odds(battle, model, enemy, things))


def _outlook(battle: Battle, model: Model) -> Outlook:
    enemies, field = battle.troops(model.side.other), battle.setup.scenario
    if battle.phase == "shoot":
        bow, bar = battle.profile(model).bow, abilities.bar_to_shooting(battle, model)
        targets = {str(enemy.id): _shot(battle, model, enemy) for enemy in enemies}
        return Outlook(targets, range=bow.range if bow else None, why_not=bar)
    watchers = enemies if abilities.is_an_assassin(battle, model) else []
    watched = [watched_by(battle, one, model, hypot(field.width, field.height)) for one in watchers]
    if battle.phase != "move" or (bar := abilities.bar_to_moving(battle, model)):
        return Outlook(
            {}, watched=_rounded(watched), why_not=bar if battle.phase == "move" else None
        )
    targets = {str(enemy.id): _charge(battle, model, enemy) for enemy in enemies}
    reaches = pathfinding.reach(battle, model), pathfinding.reach_by_a_roll(battle, model)
    return Outlook(targets, _rounded(reaches[0]), _rounded(reaches[1]), _rounded(watched))


def _spell(battle: Battle, caster: Model, nth: int) -> Outlook:
    spell = battle.profile(caster).spells[nth]
    chances = [magic.will_odds("cast", spell.value, will + 1) for will in range(caster.will)]
    targets = {
        str(one.id): Target(bar, [] if bar else chances)
        for one in battle.models
        for bar in [magic.bar_to_spell(battle, caster, spell, one)]
    }
    return Outlook(targets, range=spell.range)


def path_to(battle: Battle, model: Model, to: Point) -> list[Point] | Reason:
    """It snaps into contact with a base at that point, if it can."""
    if bar := abilities.bar_to_moving(battle, model):
        return bar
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


def _prices(battle: Battle, model: Model, route: Route) -> list[str]:
    prices, half = [], battle.profile(model).move / 2
    has_a_shot = any(
        not shooting.bar_to_shot(battle, model, e) for e in battle.troops(model.side.other)
    )
    if has_a_shot and not route.charged and model.moved + route.whole_cost > half + HAIR:
        prices.append("shot")
    if model.unseen and not keeps_hidden(battle, model, route):
        prices.append("hiding")
    return prices


def _notes(battle: Battle, model: Model, route: Route) -> list[Text]:
    notes = [_("It stays unseen.")] if keeps_hidden(battle, model, route) else []
    if route.crossing:
        notes.append(_("A 1 fails.") if route.crossing.feat == "jump" else _("On a 1 it falls."))
        helpers = helpers_for(battle, model, route.crossing, model.at, route.points[-1])
        notes += [_("{model} can help it up.", model=name_of(battle, one)) for one in helpers[:1]]
    return notes


def _plan(battle: Battle, model: Model, to: Point) -> Plan:
    if battle.phase == "deploy":
        return Plan([to], [to], why_not=bar_to_deploying(battle, model, to))
    path = path_to(battle, model, to)
    route = path if isinstance(path, Reason) else trace(battle, model, path)
    if isinstance(route, Reason):
        return Plan([], why_not=route)
    assert isinstance(path, list)
    prices = _prices(battle, model, route)
    plan = Plan(path, route.points, route.whole_cost, is_costly=bool(prices))
    plan.notes = [PRICES[price] for price in prices] + _notes(battle, model, route)
    if route.crossing:
        plan.line, plan.odds = (
            [*route.points, route.crossing.beyond],
            [crossing_odds(route.crossing)],
        )
    if route.charged:
        plan.charges, plan.by_stealth = (
            route.charged[0].id,
            not bar_to_assassination(battle, model, route),
        )
        plan.odds = (
            assassination.assassination_odds(battle, model, route.charged[0]) * plan.by_stealth
        )
    return plan


def _march(battle: Battle, numbers: set[int], to: Point) -> March:
    """It is rehearsed on a copy, since each model makes room for the next."""
    draft = replace(battle, models=[replace(one, foes=[*one.foes]) for one in battle.models])
    draft.attach(battle.setup)
    march, remarks = March({}, [], []), defaultdict[str, list[Model]](list)
    for model in map(draft.model, nearest_first(draft, numbers, to)):
        if not (route := closing_in(draft, model, to)):
            remarks["stays"].append(model)
            continue
        for price in _prices(draft, model, route):
            remarks[price].append(model)
        line = march.lines[str(model.id)] = route.points
        if route.crossing:
            line.append(route.crossing.beyond)
            march.rolling.append(model.id)
            remarks["rolls"].append(model)
        draft.place(model, line[-1])
    march.notes = [
        Text(words.message, {"names": names_of(battle, remarks[key])})
        for key, words in REMARKS.items()
        if key in remarks
    ]
    return march


def _flight(battle: Battle, thrower: Model, thrown: Model, to: Point) -> Flight:
    angle = bearing(thrower.at, to)
    landings = [throwing.landing(battle, thrower, thrown, angle, die) for die in range(1, 7)]
    return Flight(landings, throwing.flight_odds(battle, thrown, landings))


def answer(battle: Battle, about: dict[str, Any]) -> Outlook | Plan | March | Flight:
    try:
        question = msgspec.convert(about, Question)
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
            return _march(battle, group, to)
        return _flight(battle, model, thrown, to) if thrown else _plan(battle, model, to)
    if question.spell is None:
        return _outlook(battle, model)
    if not 0 <= question.spell < len(battle.profile(model).spells):
        raise Malformed(_("It knows no such spell."))
    return _spell(battle, model, question.spell)
