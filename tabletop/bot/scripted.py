"""Players who follow one simple plan. The strong bot is measured against them."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist
from random import Random

from tabletop.bot import choosing
from tabletop.bot.marching import order_along
from tabletop.bot.tactics import Tactics
from tabletop.rules import abilities
from tabletop.rules.combat.shooting import has_a_shot
from tabletop.rules.ending import is_in_zone
from tabletop.rules.field.pathfinding import charge_path, towards
from tabletop.rules.geometry import Point
from tabletop.rules.movement.moving import Moving
from tabletop.rules.setup import Goal, Side
from tabletop.rules.state import Battle, Model
from waystation.engine import referee
from waystation.engine.offers import Command, Offer

# In inches. A model that has more than this left, as after a 6 for a climb, goes on.
WORTH_GOING_ON = 1


def _play(
    order_for: Callable[[Battle, Model], Command | None],
    view: tuple[Battle, int],
    offers: Sequence[Offer],
    random: Random,
) -> Command | None:
    """It moves each model in turn by the plan. It shoots and fights as the gentle bot does."""
    battle, seat = view
    step = referee.step_asking(battle, seat)
    if not isinstance(step, Moving):
        return choosing.choose(battle, seat, offers, random)
    if not (enemies := battle.troops(step.side.other)):
        return None

    def place_in_queue(model: Model) -> tuple[float, int]:
        """Those in front go first, to make room for the rest."""
        return min(dist(model.origin or model.at, enemy.at) for enemy in enemies), model.id

    queue = sorted(battle.troops(step.side), key=place_in_queue)
    first = next((n for n, model in enumerate(queue) if model.id == battle.last_ordered), 0)
    for model in queue[first:]:
        if abilities.can_stand_up(battle, model):
            return Command("stand", {"model": model.id})
        least = WORTH_GOING_ON if model.id == battle.last_ordered else 0
        if abilities.move_left(battle, model) > least and (order := order_for(battle, model)):
            return order
    return None


def _go(battle: Battle, model: Model, goal: Point) -> Command | None:
    return order_along(battle, "move", model, towards(battle, model, goal))


def _charge(battle: Battle, model: Model) -> Command | None:
    if spell := Tactics(battle, model.side).spell(model):
        return spell
    enemies = sorted(battle.troops(model.side.other), key=partial(battle.gap, model))
    for enemy in enemies:
        if battle.gap(model, enemy) > abilities.move_left(battle, model):
            break
        if order := order_along(battle, "move", model, charge_path(battle, model, enemy)):
            return order
    if model.origin or has_a_shot(battle, model):
        return None
    on_foot = (enemy for enemy in enemies if not abilities.is_airborne(battle, model, enemy))
    return _go(battle, model, next(on_foot, enemies[0]).at)


def _run(battle: Battle, model: Model) -> Command | None:
    field, radius = battle.setup.scenario, battle.radius(model)
    if field.goal is Goal.BREAK_THROUGH:
        is_there = is_in_zone(battle, model.side.other, model.at, radius)
        y = radius if model.side is Side.GOOD else field.height - radius
        return None if is_there else _go(battle, model, (model.at[0], y))
    if model.origin:
        return None
    if field.goal is Goal.HOLD:
        return _go(battle, model, field.banner) if dist(model.at, field.banner) > 2 else None
    enemies = [enemy.at for enemy in battle.troops(model.side.other)]
    if min(dist(model.at, at) for at in enemies) > 2 * battle.profile(model).move:
        return None
    corners = [(x, y) for x in (2, field.width - 2) for y in (2, field.height - 2)]

    def safety(corner: Point) -> float:
        return min(dist(corner, at) for at in enemies) - dist(corner, model.at) / 2

    return _go(battle, model, max(corners, key=safety))


# Each model charges the nearest enemy that it can, or else shoots, or else goes towards it.
# A caster first casts as the gentle bot would.
charger = partial(_play, _charge)
# It never charges. It runs for the enemy's zone or the banner, or else away.
runner = partial(_play, _run)
