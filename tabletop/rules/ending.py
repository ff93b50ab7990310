"""Goals, and who wins (TAB-15, TAB-39)."""

from math import ceil, dist

from tabletop.rules.constants import HOLDING_RANGE, MODELS_TO_BREAK_THROUGH
from tabletop.rules.geometry import EPSILON, Point
from tabletop.rules.setup import Goal, Side, Special
from tabletop.rules.state import Army, Battle, Ending, Model, Play, Result
from waystation.engine.matches import announce_the_end


def is_in_zone(battle: Battle, side: Side, point: Point, radius: float) -> bool:
    """Whether the whole base is in that side's zone."""
    field = battle.setup.scenario
    from_the_edge = field.height - point[1] if side is Side.GOOD else point[1]
    return from_the_edge + radius <= field.zone_depth + EPSILON


def takes_ground(battle: Battle, model: Model) -> bool:
    """Nobody could stop a flyer, so it counts neither at the banner nor in a zone."""
    return not (battle.setup.revised_rulings and battle.has(model, Special.FLY))


def still_to_remove(battle: Battle, side: Side) -> int:
    """How many more enemies must be gone before this side can break through."""
    enemy = battle.army(side.other)
    return max(0, ceil(enemy.size / 4) - len(enemy.lost)) * battle.setup.revised_rulings


def score(battle: Battle, side: Side) -> int:
    """How far the side has got towards the goal. A referee sees only whether a leader is dead."""
    field = battle.setup.scenario
    if field.goal is Goal.SLAY:
        return battle.army(side.other).leader_lost
    if battle.setup.refereed:
        return 0
    troops = [model for model in battle.troops(side) if takes_ground(battle, model)]
    if field.goal is Goal.HOLD:
        gaps = (dist(model.at, field.banner) - battle.radius(model) for model in troops)
        return sum(gap <= HOLDING_RANGE + EPSILON for gap in gaps)
    return sum(is_in_zone(battle, side.other, model.at, battle.radius(model)) for model in troops)


def _has_met_the_goal(battle: Battle, side: Side) -> bool:
    """The banner never ends a battle."""
    goal = battle.setup.scenario.goal
    if goal is Goal.BREAK_THROUGH:
        return score(battle, side) >= MODELS_TO_BREAK_THROUGH and not still_to_remove(battle, side)
    return goal is Goal.SLAY and score(battle, side) > 0


def _score_that_counts(battle: Battle, side: Side) -> int:
    """Otherwise the last survivor of a side that had only run would win by standing in the zone."""
    setup = battle.setup
    is_all_or_nothing = setup.revised_rulings and setup.scenario.goal is Goal.BREAK_THROUGH
    return 0 if is_all_or_nothing and not _has_met_the_goal(battle, side) else score(battle, side)


def why_it_ends(battle: Battle) -> Ending | None:
    if any(_has_met_the_goal(battle, side) for side in Side):
        return "goal"
    if any(4 * len(battle.troops(side)) <= battle.army(side).size for side in Side):
        return "quarter"
    return "rounds" if battle.round >= battle.setup.settings.last_round else None


def points_removed(battle: Battle, side: Side) -> int:
    """The points of the enemy models that this side has removed."""
    return sum(battle.setup.profiles[profile].points for profile in battle.army(side.other).lost)


def finish(play: Play, result: Result) -> None:
    play.world.result = result
    announce_the_end(play, result.how, play.world.army_at(result.winner or 0))


def _ahead(battle: Battle, good: int, evil: int) -> Army | None:
    return None if good == evil else battle.army(Side.GOOD if good > evil else Side.EVIL)


def judge(play: Play, how: Ending, achiever: Side | None = None) -> None:
    """`achiever` is the side that the players of a refereed game say has met the goal."""
    battle = play.world
    if not all(army.side for army in battle.armies):
        return finish(play, Result(how, None))
    scores = (_score_that_counts(battle, side) for side in Side)
    if winner := battle.army(achiever) if achiever else _ahead(battle, *scores):
        return finish(play, Result(how, winner.seat, "goal"))
    winner = _ahead(battle, *(points_removed(battle, side) for side in Side))
    return finish(play, Result(how, winner.seat, "points") if winner else Result(how, None))
