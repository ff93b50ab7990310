"""Finding a path for a tap or a bot. Every path found here is still checked by `trace`."""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import groupby, repeat
from math import cos, dist, hypot, pi

from tabletop.rules.abilities import move_left, why_not_move
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.field.paths import CLEARANCE, Route, trace, why_not_charge
from tabletop.rules.field.sight import stays_unseen
from tabletop.rules.geometry import EPSILON, Point, Ray, bearing, ray_at, ray_between
from tabletop.rules.setup import Ground, Terrain
from tabletop.rules.state import Battle, Model
from waystation.engine.refusals import Reason
from waystation.engine.text import _

# How many waypoints surround a disc. Detours are at most 6% longer than the true arc.
CORNERS = 8
APPROACHES = 16
# Without a limit, the search would try every pair of corners for a surrounded model.
MOST_EDGES = 300
SWERVES = (0, 12, -12, 25, -25, 40, -40)
MOST_FANS = 14
RAYS = 90
# A tap this near to a base means that base.
SNAP = 0.3
TOO_FAR = Reason(_("It cannot get there in this move."), "TAB-4")
NO_WAY = Reason(_("It has no room to move that way."), "TAB-4")


def _corners(space: MoveSpace) -> Iterator[Point]:
    start = space.model.at
    zoned = {(x, y) for x, y, _radius in space.zones}
    for x, y, radius in space.zones + [base for base in space.bases if base[:2] not in zoned]:
        first, outer = bearing((x, y), start), (radius + CLEARANCE) / cos(pi / CORNERS)
        yield from (ray_at((x, y), first + 360 * n / CORNERS).at(outer) for n in range(CORNERS))
    for piece in space.barriers:
        yield from piece.corners(space.radius + CLEARANCE)
    for piece in space.rough:
        yield from piece.corners(CLEARANCE)


def _is_open(space: MoveSpace, point: Point) -> bool:
    at_x, at_y = point
    for x, y, radius in space.bases + space.zones:
        if -radius < x - at_x < radius and hypot(x - at_x, y - at_y) < radius:
            return False
    return space.is_on_the_field(point)


def search(
    space: MoveSpace,
    goals: list[Point],
    budget: float,
    allows: Callable[[Point, Point], bool] = lambda _start, _end: True,
) -> list[Point] | None:
    """A* search, which checks an edge only when it is the best one left."""
    start = space.model.at

    def estimate(point: Point) -> float:
        return min(map(dist, repeat(point), goals))

    points, estimates = [start, *goals], [0.0] * (1 + len(goals))
    queue = [(dist(start, goal), dist(start, goal), n, 0, False) for n, goal in enumerate(goals, 1)]
    queue.sort()
    costs, before, has_corners = {0: 0.0}, {0: 0}, space.flies
    for _edge in range(MOST_EDGES):
        while queue and queue[0][2] in costs:
            heappop(queue)
        if not queue or queue[0][0] > budget + EPSILON:
            return None
        hope, cost, there, here, is_checked = heappop(queue)
        leg = points[here], points[there]
        ray, length = ray_between(*leg)
        is_clear = is_checked or (space.is_clear(ray, length) and allows(*leg))
        extra = space.cost(ray, length) - length if is_clear and not is_checked else 0
        if not has_corners and (extra or not is_clear):
            has_corners = True
            for corner in _corners(space):
                if (away := dist(start, corner)) > budget:
                    continue
                if away + (left := estimate(corner)) <= budget and _is_open(space, corner):
                    heappush(queue, (away + left, away, len(points), 0, False))
                    points.append(corner)
                    estimates.append(left)
        if extra:
            heappush(queue, (hope + extra, cost + extra, there, here, True))
        elif is_clear:
            costs[there], before[there] = cost, here
            if there <= len(goals):
                return _way_back(points, before, there)
            for n, onwards in enumerate(map(dist, repeat(points[there]), points)):
                further = cost + onwards
                if further + estimates[n] <= budget + EPSILON and n not in costs:
                    heappush(queue, (further + estimates[n], further, n, there, False))
    return None


def _way_back(points: list[Point], before: dict[int, int], last: int) -> list[Point]:
    path = []
    while last:
        path.append(points[last])
        last = before[last]
    return path[::-1]


def into_contact(
    battle: Battle, model: Model, other: Model, unseen: bool = False
) -> list[Point] | None:
    """The shortest way to touch a friend or an enemy in this move."""
    left = move_left(battle, model)
    if battle.gap(model, other) > left + EPSILON:
        return None
    space = MoveSpace(battle, model, left, (other,) if other.side is not model.side else ())
    first = bearing(other.at, model.at)
    apart = battle.radius(model) + battle.radius(other) + CLEARANCE
    ring = (ray_at(other.at, first + 360 * n / APPROACHES).at(apart) for n in range(APPROACHES))
    goals = [point for point in ring if not space.why_not_stop(point)]
    if not goals:
        return None
    if unseen:
        return search(space, goals, left, partial(stays_unseen, battle, model))
    return search(space, goals, left)


def as_far_as_it_gets(space: MoveSpace, path: list[Point], budget: float) -> list[Point]:
    walked, legs = [space.model.at], []
    for point in path:
        ray, length = ray_between(walked[-1], point)
        reached = min(space.first_stop(ray, length)[0], space.affordable(ray, budget))
        legs.append((ray, reached if reached >= length - EPSILON else max(0, reached - CLEARANCE)))
        if reached < length - EPSILON:
            break
        budget -= space.cost(ray, length)
        walked.append(point)
    for nth, (ray, length) in reversed(list(enumerate(legs))):
        if stop := space.last_stop(ray, length):
            return [*walked[1 : nth + 1], ray.at(stop)]
    return []


def _nearest_stop(space: MoveSpace, goal: Point) -> Point | None:
    first = bearing(goal, space.model.at)
    rings = (
        ray_at(goal, first + 45 * n).at(away)
        for away in (0.25, 0.6, 1.1, 1.7, 2.6)
        for n in (0, 1, -1, 2, -2, 3, -3, 4)
    )
    return next((point for point in (goal, *rings) if not space.why_not_stop(point)), None)


def towards(battle: Battle, model: Model, goal: Point) -> list[Point]:
    """A path to the goal, or else over the obstacle in the way, or else as near as it gets."""
    left, away = move_left(battle, model), dist(model.at, goal)
    space = MoveSpace(battle, model, min(away, left) + 2 + left / 2, all_terrain=True)
    goal = _nearest_stop(space, goal) or goal
    hills = [piece for piece in space.barriers if piece.kind is Ground.HILL]
    must_climb = any((hill.distance(model.at) < 0) != (hill.distance(goal) < 0) for hill in hills)
    around = None if must_climb else search(space, [goal], max(left, 1.5 * away + 3))
    if around and isinstance(trace(battle, model, around), Route):
        return around
    straight, length = ray_between(model.at, goal)
    for swerve in SWERVES if must_climb else SWERVES[:1]:
        route = trace(battle, model, [straight.turned(swerve).at(length)])
        if isinstance(route, Route) and route.crossing:
            return [route.crossing.beyond]
    return as_far_as_it_gets(space, around or [goal], left)


def reach(battle: Battle, model: Model) -> list[list[Point]]:
    """Outlines that together cover where it can go with no roll, straight or round one corner."""
    left = move_left(battle, model)
    space = MoveSpace(battle, model, left)

    def fan(start: Point, budget: float, rays: int) -> list[Point]:
        outline = []
        for n in range(rays):
            ray = ray_at(start, 360 * n / rays)
            outline.append(ray.at(space.first_stop(ray, space.affordable(ray, budget))[0]))
        return outline

    bends = []
    for corner in () if space.flies else _corners(space):
        ray, length = ray_between(model.at, corner)
        # A corner helps only if the way goes on past it.
        if length < left - 0.5 and space.is_clear(ray, length + 0.4):
            bends.append((space.cost(ray, length), corner))
    bends = sorted(bend for bend in bends if bend[0] < left)
    chosen = bends[:: 1 + len(bends) // (MOST_FANS + 1)]
    return [fan(model.at, left, RAYS), *(fan(corner, left - cost, 36) for cost, corner in chosen)]


def over_the_obstacle(space: MoveSpace, ray: Ray, left: float) -> Route | None:
    """The route across the first obstacle, if a roll can cross it in this move."""
    foot, piece = space.first_stop(ray, left - 2 * space.radius)
    if not isinstance(piece, Terrain) or piece.kind is Ground.BLOCK:
        return None
    route = trace(space.battle, space.model, [ray.at(foot + CLEARANCE)])
    return route if isinstance(route, Route) and route.crossing else None


def reach_by_a_roll(battle: Battle, model: Model) -> list[list[Point]]:
    """Outlines of the ground beyond what it can jump, climb or leap, as far as a 6 takes it."""
    left = move_left(battle, model)
    space = MoveSpace(battle, model, left)

    def stretch(angle: float) -> list[Point]:
        route = over_the_obstacle(space, ray_at(model.at, angle), left)
        if not route or not route.crossing:
            return []
        onwards = ray_at(route.crossing.beyond, angle)
        budget = space.affordable(onwards, left - route.whole_cost)
        return [route.points[-1], onwards.at(space.first_stop(onwards, budget)[0])]

    stretches = [stretch(360 * n / RAYS) for n in range(RAYS + 1)] if space.barriers else []
    runs = (list(run) for is_crossed, run in groupby(stretches, key=bool) if is_crossed)
    return [[near for near, _far in run] + [far for _near, far in reversed(run)] for run in runs]


def charge_path(
    battle: Battle, model: Model, enemy: Model, unseen: bool = False
) -> list[Point] | Reason:
    if reason := why_not_move(battle, model) or why_not_charge(battle, model, enemy):
        return reason
    if not (path := into_contact(battle, model, enemy, unseen)):
        return TOO_FAR
    route = trace(battle, model, path)
    return route if isinstance(route, Reason) else path


def path_to(battle: Battle, model: Model, to: Point) -> list[Point] | Reason:
    """If there is a base at that point, the path ends in contact with it where it can."""
    if reason := why_not_move(battle, model):
        return reason
    others = [other for other in battle.models if other is not model]
    near = min(others, key=lambda other: dist(to, other.at) - battle.radius(other), default=None)
    if near and dist(to, near.at) <= battle.radius(near) + SNAP:
        if near.side is model.side:
            return into_contact(battle, model, near) or towards(battle, model, to) or NO_WAY
        if battle.gap(model, near) <= move_left(battle, model):
            creeping = model.unseen and charge_path(battle, model, near, unseen=True)
            return creeping if isinstance(creeping, list) else charge_path(battle, model, near)
    return towards(battle, model, to) or NO_WAY
