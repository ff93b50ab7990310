"""Turning a choice into an order that the rules will accept, with little search for a path."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import dist

from tabletop.bot.marching import order_along
from tabletop.bot.strong.position import Piece, Position
from tabletop.rules.field import pathfinding
from tabletop.rules.field.group_moves import group_route, nearest_first
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.field.paths import CLEARANCE, why_not_charge
from tabletop.rules.field.sight import is_seen, stays_unseen
from tabletop.rules.geometry import Point, bearing, ray_at, ray_between
from tabletop.rules.state import Battle
from waystation.engine.offers import Command

# In degrees around the other's base, from the nearest point.
APPROACHES = (0, 30, -30, 60, -60, 90, -90, 125, -125, 180)
WIDE_APART = 120
# In inches to the side of the straight way.
BENDS = (0.7, -0.7, 1.5, -1.5, 2.4, -2.4)
ENDS_TO_BEND_FOR = 3


def _between(angle: float, other: float) -> float:
    return abs((angle - other + 180) % 360 - 180)


def _ways(start: Point, ends: Iterator[Point]) -> Iterator[list[Point]]:
    tried = []
    for end in ends:
        tried.append(end)
        yield [end]
    for end in sorted(tried, key=partial(dist, start))[:ENDS_TO_BEND_FOR]:
        ray, length = ray_between(start, end)
        x, y = ray.at(0.6 * length)
        yield from ([(x - aside * ray.dy, y + aside * ray.dx), end] for aside in BENDS)


def way_into_contact(
    battle: Battle, piece: Piece, other: Piece, unseen: bool = False, friends: Sequence[Point] = ()
) -> list[Point] | None:
    """Straight, or with one bend. The other may be a friend.

    It keeps away from the `friends` that come from those places, to leave them room and to trap.
    """
    model, start = piece.model, piece.at
    is_a_charge = other.model.side is not model.side
    if is_a_charge and why_not_charge(battle, model, other.model):
        return None
    space = MoveSpace(battle, model, piece.left, (other.model,) if is_a_charge else ())
    first, apart = bearing(other.at, start), piece.radius + other.radius + CLEARANCE
    angles = [first + angle for angle in APPROACHES]
    if taken := [bearing(other.at, at) for at in friends]:
        angles.sort(key=lambda angle: -min(WIDE_APART, *(_between(angle, one) for one in taken)))
    ring = (ray_at(other.at, angle).at(apart) for angle in angles)
    ends = (
        end
        for end in ring
        if dist(start, end) <= piece.left
        and not space.why_not_stop(end)
        and not (unseen and is_seen(battle, model, end))
    )
    for path in _ways(start, ends):
        legs = list(zip([start, *path], path, strict=False))
        rays = [ray_between(*leg) for leg in legs]
        if (
            sum(length for _ray, length in rays) <= piece.left
            and all(space.is_clear(*ray) for ray in rays)
            and sum(space.cost(*ray) for ray in rays) <= piece.left
            and not (unseen and not all(stays_unseen(battle, model, *leg) for leg in legs))
        ):
            return path
    return None


def first_in_reach(position: Position, piece: Piece, spots: Iterable[Point]) -> Point | None:
    """The first of these that it can get to with no bend and no roll."""
    space = MoveSpace(position.battle, piece.model, piece.left)
    for spot in spots:
        way = ray_between(piece.at, spot)
        if not space.why_not_stop(spot) and space.is_clear(*way) and space.cost(*way) <= piece.left:
            return spot
    return None


def go_straight(position: Position, piece: Piece, spots: list[Point]) -> Command | None:
    spot = first_in_reach(position, piece, spots)
    return spot and order_along(position.battle, "move", piece.model, [spot])


def go_towards(position: Position, piece: Piece, goal: Point) -> Command | None:
    path = pathfinding.towards(position.battle, piece.model, goal)
    return order_along(position.battle, "move", piece.model, path)


def go_together(position: Position, group: list[Piece], to: Point) -> Command | None:
    """The last order of a move."""
    battle = position.battle
    if len(group) == 1:
        return go_towards(position, group[0], to)
    numbers = nearest_first(battle, [piece.model.id for piece in group], to)
    # Those at the back are the likeliest to have room.
    if any(group_route(battle, battle.model(number), to) for number in reversed(numbers)):
        return Command("advance", {"models": numbers, "to": list(to), "then": "end"})
    return None


def spots_around(position: Position, piece: Piece) -> list[Point]:
    """Places on the field that are within its move."""
    field, edge = position.field, piece.radius
    rays = [ray_at(piece.at, angle) for angle in range(0, 360, 30)]
    spots = [ray.at(share * piece.left) for ray in rays for share in (0.98, 0.55)]
    return [
        (x, y) for x, y in spots if edge < x < field.width - edge and edge < y < field.height - edge
    ]
