"""Checking a path that a player has drawn, and working out its cost (TAB-4, TAB-5, TAB-7)."""

from math import dist
from typing import Literal

from msgspec import Struct

from tabletop.rules import abilities
from tabletop.rules.field.move_space import TOO_NEAR, MoveSpace
from tabletop.rules.field.sight import why_not_see
from tabletop.rules.geometry import EPSILON, Point, Ray, ray_between
from tabletop.rules.setup import Ground, Terrain
from tabletop.rules.state import TOUCH, Battle, Model
from waystation.engine.refusals import Reason
from waystation.engine.text import _

CrossingKind = Literal["jump", "climb", "leap"]
# A base that has crossed something stands this far clear of it.
CLEARANCE = 0.005

IMPASSABLE = Reason(_("Nothing gets through that terrain."), "TAB-4")
TOO_WIDE = Reason(_("That gap is more than twice as wide as the model is high."), "TAB-37")
ONE_OBSTACLE = Reason(_("A path ends with the obstacle that needs a roll."), "TAB-37")
ONLY_CRAWLING = Reason(_("A prone model cannot jump or climb."), "TAB-7")


class Crossing(Struct):
    feat: CrossingKind
    upward: bool
    # How far it would fall.
    height: float
    beyond: Point = (0.0, 0.0)
    cost: float = 0.0


class Route(Struct):
    # From where it stands to where it stops or, with a crossing, to the obstacle's foot.
    points: list[Point]
    cost: float
    charged: tuple[Model, ...] = ()
    crossing: Crossing | None = None

    @property
    def whole_cost(self) -> float:
        return self.cost + (self.crossing.cost if self.crossing else 0)


def jump_or_climb(battle: Battle, model: Model, height: float) -> CrossingKind:
    return "jump" if height <= battle.profile(model).height + EPSILON else "climb"


def touched_at(battle: Battle, model: Model, point: Point) -> tuple[Model, ...]:
    reach = battle.radius(model) + TOUCH
    profiles = battle.setup.profiles
    return tuple(
        one
        for one in battle.models
        if one.side is not model.side
        and dist(point, one.at) <= reach + profiles[one.profile].base / 2
    )


def why_not_charge(battle: Battle, model: Model, target: Model) -> Reason | None:
    reason = abilities.why_not_engage(battle, model, target)
    return reason or why_not_see(battle, model, target, "TAB-4", eye=model.origin)


def _crossing(space: MoveSpace, piece: Terrain, ray: Ray) -> Crossing | Reason:
    """`ray` starts at the piece's foot."""
    battle, model = space.battle, space.model
    if piece.kind is Ground.BLOCK or model.prone:
        return ONLY_CRAWLING if model.prone else IMPASSABLE
    length = space.straddles(piece, ray)[0][1] + CLEARANCE
    feat: CrossingKind = (
        "leap" if piece.kind is Ground.GAP else jump_or_climb(battle, model, piece.height)
    )
    widest = 2 * battle.profile(model).height + EPSILON
    if feat == "leap" and (gap := piece.span(ray)) and gap[1] - gap[0] > widest:
        return TOO_WIDE
    others = space.barriers
    space.barriers = [other for other in others if other is not piece]
    cause = space.first_stop(ray, length)[1]
    space.barriers = others
    if isinstance(cause, Terrain):
        return ONE_OBSTACLE
    if reason := cause or space.why_not_stop(ray.at(length)):
        return reason
    upward = feat != "leap" and piece.distance((ray.x, ray.y)) > 0
    cost = length + piece.height * (feat == "climb")
    return Crossing(feat, upward, piece.height, ray.at(length), cost)


def _walk(space: MoveSpace, path: list[Point]) -> Route | Reason:
    route = Route([space.model.at], 0)
    for nth, point in enumerate(path, 1):
        ray, length = ray_between(route.points[-1], point)
        reached, cause = space.first_stop(ray, length)
        if isinstance(cause, Reason):
            return cause
        if cause:
            if nth < len(path):
                return IMPASSABLE if cause.kind is Ground.BLOCK else ONE_OBSTACLE
            reached = max(0, reached - CLEARANCE)
            point = ray.at(reached)
            crossing = _crossing(space, cause, Ray(*point, ray.dx, ray.dy))
            if isinstance(crossing, Reason):
                return crossing
            route.crossing = crossing
        route.points.append(point)
        route.cost += space.cost(ray, reached)
    return space.why_not_stop(route.points[-1]) or route


def _over_a_guarded_obstacle(space: MoveSpace, path: list[Point]) -> Route | Reason:
    """Without this, an enemy that stands behind a wall could never be reached (TAB-37)."""
    battle, zones = space.battle, space.zones
    space.zones = []
    route = _walk(space, path)
    if isinstance(route, Reason) or not route.crossing:
        return TOO_NEAR
    ends = (route.points[-1], route.crossing.beyond)
    enemies = battle.troops(space.model.side.other)
    targets = {enemy.at for enemy in enemies if not why_not_charge(battle, space.model, enemy)}
    space.zones = [
        (x, y, radius)
        for x, y, radius in zones
        if (x, y) not in targets or all(dist(end, (x, y)) >= radius for end in ends)
    ]
    return _walk(space, path)


def trace(battle: Battle, model: Model, path: list[Point]) -> Route | Reason:
    """A path that ends in contact with an enemy is a charge."""
    if reason := abilities.why_not_move(battle, model):
        return reason
    reach = sum(map(dist, [model.at, *path], path)) + 2 * battle.profile(model).height + 6
    charged = touched_at(battle, model, path[-1])
    for target in charged:
        if reason := why_not_charge(battle, model, target):
            return reason
    route = _walk(MoveSpace(battle, model, reach, charged), path)
    if charged and isinstance(route, Route) and route.crossing:
        # It stops beyond the obstacle, so this is no charge yet.
        route, charged = _walk(MoveSpace(battle, model, reach), path), ()
    if route is TOO_NEAR:
        route, charged = _over_a_guarded_obstacle(MoveSpace(battle, model, reach), path), ()
    if isinstance(route, Reason):
        return route
    route.charged, cost, left = charged, route.whole_cost, abilities.move_left(battle, model)
    if cost > left + EPSILON:
        words = _("That takes {cost:.1f}″, and it has {left:.1f}″ left.", cost=cost, left=left)
        return Reason(words, "TAB-7" if model.prone else "TAB-4")
    return route
