"""Goals, and who wins (TAB-15, TAB-39)."""

from math import dist

from tabletop.rules.constants import HOLDING_RANGE, MODELS_TO_BREAK_THROUGH
from tabletop.rules.geometry import EPSILON, Point
from tabletop.rules.setup import Goal, Side
from tabletop.rules.state import Army, Battle, Ending, Play, Result
from waystation.engine.matches import announce_the_end


def is_in_zone(battle: Battle, side: Side, point: Point, radius: float) -> bool:
    """Whether the whole base is in that side's zone."""
    field = battle.setup.scenario
    from_the_edge = field.height - point[1] if side is Side.GOOD else point[1]
    return from_the_edge + radius <= field.zone_depth + EPSILON


def score(battle: Battle, side: Side) -> int:
    """How far the side has got towards the goal. A referee sees only whether a leader is dead."""
    field, troops = battle.setup.scenario, battle.troops(side)
    if field.goal is Goal.SLAY:
        return battle.army(side.other).leader_lost
    if battle.setup.refereed:
        return 0
    if field.goal is Goal.HOLD:
        gaps = (dist(model.at, field.banner) - battle.radius(model) for model in troops)
        return sum(gap <= HOLDING_RANGE + EPSILON for gap in gaps)
    return sum(is_in_zone(battle, side.other, model.at, battle.radius(model)) for model in troops)


def why_it_ends(battle: Battle) -> Ending | None:
    enough = {Goal.SLAY: 1, Goal.BREAK_THROUGH: MODELS_TO_BREAK_THROUGH}.get(
        battle.setup.scenario.goal
    )
    if enough and any(score(battle, side) >= enough for side in Side):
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
    scores = (score(battle, side) for side in Side)
    if winner := battle.army(achiever) if achiever else _ahead(battle, *scores):
        return finish(play, Result(how, winner.seat, "goal"))
    winner = _ahead(battle, *(points_removed(battle, side) for side in Side))
    return finish(play, Result(how, winner.seat, "points") if winner else Result(how, None))
