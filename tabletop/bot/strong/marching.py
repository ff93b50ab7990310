"""Where the models go that do not charge: to the goal, at the enemy, or out of danger."""

from math import ceil, dist

from tabletop.bot.strong import shooting
from tabletop.bot.strong.orders import go_straight, go_together, go_towards, spots_around
from tabletop.bot.strong.position import Piece, Position, middle
from tabletop.bot.strong.worth import is_hunted, way_to_the_zone
from tabletop.rules import abilities
from tabletop.rules.combat.shooting import has_a_shot
from tabletop.rules.constants import CONTROL_ZONE, MODELS_TO_BREAK_THROUGH
from tabletop.rules.ending import still_to_remove, takes_ground
from tabletop.rules.field.group_moves import group_route
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.geometry import Point, ray_between
from tabletop.rules.setup import Goal, Side
from waystation.engine.offers import Command

# In points, for each inch that one model gains.
NEARER_THE_ENEMY, NEARER_THE_BANNER = 0.15, 0.6
WORTH_A_SHOT = 0.8
WORTH_AN_ORDER = 0.5
DANGER_TO_FLEE = 6
COSTLY = 30
# In inches.
FAR_BEYOND = 8
SHORTEST_MOVE = 1
NEAR_ENOUGH = 2
ROUNDS_TO_RUN = 2


def runners(position: Position) -> list[Piece]:
    """Those that should make for the enemy's zone, or stay in it."""
    battle, side = position.battle, position.side
    if position.field.goal is not Goal.BREAK_THROUGH:
        return []

    def rounds(piece: Piece) -> int:
        if not (way := way_to_the_zone(battle, piece.model)):
            return 0
        return 1 + ceil(max(0, way + 0.3 - piece.left) / piece.profile.move)

    able = [
        one
        for one in position.friends
        if takes_ground(battle, one.model) and not (one.model.foes and rounds(one))
    ]
    able.sort(key=lambda one: (rounds(one), one.profile.points))
    chosen = able[:MODELS_TO_BREAK_THROUGH]
    if len(chosen) < MODELS_TO_BREAK_THROUGH:
        return []
    # Once most of the enemy has gone past, nobody is left to stop them.
    ahead = 1 if side is Side.EVIL else -1
    line = middle(chosen)[1]
    guards = sum(ahead * (enemy.at[1] - line) > -NEAR_ENOUGH for enemy in position.enemies)
    is_soon = rounds(chosen[-1]) <= ROUNDS_TO_RUN and still_to_remove(battle, side) <= 1
    return chosen if is_soon or 4 * guards <= len(position.enemies) else []


def run(position: Position, piece: Piece) -> Command | None:
    field = position.field
    if not way_to_the_zone(position.battle, piece.model):
        return None
    depth = max(piece.radius, field.zone_depth - piece.radius - 1.2)
    y = depth if position.side is Side.GOOD else field.height - depth
    return go_towards(position, piece, (piece.at[0], y))


def shelter(position: Position, leader: Piece) -> Command | None:
    """The leader moves only if it is in danger, and then keeps near its friends."""
    if position.danger(leader, leader.at) < DANGER_TO_FLEE:
        return None
    friends = middle(position.friends)

    def drawback(spot: Point) -> float:
        return position.danger(leader, spot) + 0.3 * dist(spot, friends)

    to_beat = drawback(leader.at) - DANGER_TO_FLEE / 2
    drawbacks = sorted((drawback(spot), spot) for spot in spots_around(position, leader))
    return go_straight(position, leader, [spot for value, spot in drawbacks if value < to_beat])


def _quarry(position: Position, group: list[Piece]) -> Piece:
    battle, start = position.battle, middle(group)

    def drawback(enemy: Piece) -> float:
        is_aloft = all(abilities.is_airborne(battle, one.model, enemy.model) for one in group)
        matters = is_hunted(battle, enemy.model) or enemy.model.id in position.worth.raiders
        return dist(start, enemy.at) + 20 * is_aloft - 4 * matters

    return min(position.enemies, key=drawback)


def _end_of_march(piece: Piece, to: Point, short_by: float) -> Point:
    ray, away = ray_between(piece.at, to)
    return ray.at(max(0, min(piece.left, away - short_by)))


def _stays(position: Position, piece: Piece) -> bool:
    battle, worth = position.battle, position.worth
    least = worth.of_the_banner / 5 + WORTH_A_SHOT
    if shooting.hope_of_a_shot(position, piece) > least and has_a_shot(battle, piece.model):
        return True
    nearest = min(position.enemies, key=piece.gap)
    if piece.flies:
        # It would arrive alone, so it lets those on foot go first.
        on_foot = [one.gap(nearest) for one in position.friends if not one.flies]
        is_ahead = bool(on_foot) and piece.gap(nearest) < min(on_foot) + NEAR_ENOUGH
        return is_ahead or piece.gap(nearest) < piece.profile.move - NEAR_ENOUGH
    return not worth.banner and piece.gap(nearest) < NEAR_ENOUGH


def _beyond(position: Position, start: Point, goal: Point, inches: float) -> Point:
    """Those who all make for one near point get in one another's way."""
    field, (ray, away) = position.field, ray_between(start, goal)
    x, y = ray.at(away + inches)
    return min(max(x, 1), field.width - 1), min(max(y, 1), field.height - 1)


def _goes_alone(position: Position, piece: Piece, to: Point) -> bool:
    """An order for a group looks for no way round, so it does not suit every model."""
    if position.worth.of_standing(piece.model, piece.at):
        return False
    is_costly = piece.profile.points > COSTLY
    if not is_costly and all(piece.gap(enemy) > piece.left for enemy in position.enemies):
        return False
    ray, away = ray_between(piece.at, to)
    most = min(away, piece.left)
    if MoveSpace(position.battle, piece.model, piece.left).is_clear(ray, most - 1):
        return False
    # A costly model goes first, or the others would be in its way.
    if is_costly or not (route := group_route(position.battle, piece.model, to)):
        return True
    return not route.crossing and away - dist(route.points[-1], to) < most / 2


def _go_alone(position: Position, piece: Piece, banner: Point | None) -> Command | None:
    order = go_towards(position, piece, banner or _quarry(position, [piece]).at)
    if order and dist(piece.at, order.args["path"][-1]) > SHORTEST_MOVE:
        return order
    return banner and _go_round(position, piece, banner)


def _has_set_out(position: Position, piece: Piece) -> bool:
    """Whether a costly model has gone ahead, and must not be left alone."""
    battle, model = position.battle, piece.model
    has_its_own_plan = is_hunted(battle, model) or abilities.is_an_assassin(battle, model)
    has_gone = bool(model.origin) and not model.foes
    return has_gone and piece.profile.points > COSTLY and not has_its_own_plan


def _go_round(position: Position, piece: Piece, banner: Point) -> Command | None:
    """To a side of the banner where the way in is less crowded."""

    def drawback(spot: Point) -> float:
        way_in = ray_between(spot, banner)[0].at(NEAR_ENOUGH)
        crowd = sum(dist(way_in, other.at) < other.radius + 1.5 for other in position.pieces)
        return dist(spot, banner) + 2 * crowd

    to_beat = drawback(piece.at) - 2
    drawbacks = sorted((drawback(spot), spot) for spot in spots_around(position, piece))
    return go_straight(position, piece, [spot for value, spot in drawbacks if value < to_beat])


def march(position: Position, idle: list[Piece]) -> Command | None:
    """It weighs the ground that they would gain against the rival's reply."""
    battle, worth = position.battle, position.worth
    group = [piece for piece in idle if not _stays(position, piece)]
    outside = [piece for piece in group if not worth.of_standing(piece.model, piece.at)]
    if not outside:
        return None
    start = middle(outside)
    banner = worth.banner if any(takes_ground(battle, one.model) for one in outside) else None
    if banner:
        goal, pace, room = banner, NEARER_THE_BANNER, 1.0
        to = _beyond(position, start, goal, NEAR_ENOUGH)
    else:
        quarry = _quarry(position, group := outside)
        goal, pace, room = quarry.at, NEARER_THE_ENEMY, quarry.radius + CONTROL_ZONE + 0.5
        to = _beyond(position, start, goal, FAR_BEYOND * (len(group) > 2))
    ends = {piece: _end_of_march(piece, goal, room) for piece in group}
    group = [
        piece
        for piece in group
        if not is_hunted(battle, piece.model)
        or position.danger(piece, ends[piece]) < DANGER_TO_FLEE
    ]
    gained = sum(dist(piece.at, goal) - dist(ends[piece], goal) for piece in group)
    standing, marching = (
        position.cost_of_the_reply(position.fights, moved)
        for moved in ({}, {piece.index: ends[piece] for piece in group})
    )
    is_worth_it = position.is_losing or pace * gained - (marching - standing) > WORTH_AN_ORDER
    if not group or not (is_worth_it or any(_has_set_out(position, p) for p in position.friends)):
        return None
    for piece in sorted(group, key=lambda piece: -piece.profile.points):
        if _goes_alone(position, piece, to) and (order := _go_alone(position, piece, banner)):
            return order
    return go_together(position, group, to)
