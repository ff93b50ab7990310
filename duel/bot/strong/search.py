"""A beam search for the best plans for a turn, each of which is then tried against a reply."""

from collections.abc import Callable
from operator import attrgetter

from msgspec import Struct

from duel.bot.strong.moves import Combination, Move, after, combinations, hazard_on_the_way
from duel.bot.strong.position import Position
from duel.bot.strong.scoring import WIN, score
from duel.rules.cards import Hazard
from duel.rules.constants import LUCKY_ROLL
from duel.rules.state import BATTLEFIELD

BEAM = 2
PLANS_TO_TRY = 5
# A search goes no deeper once it has scored so many positions.
MOST_POSITIONS, MOST_POSITIONS_OF_A_REPLY = 500, 150
# How much a plan is judged by the position after the reply, and not by its own.
TRUST_IN_THE_REPLY = 0.6
# So that of two plans that come to the same, the shorter is taken.
COST_OF_A_MOVE = 0.01
# A plan that is this far behind its best rival is not followed up.
HOPELESS = 1.5
LUCK = (7 - LUCKY_ROLL) / 6

MoveFilter = Callable[[Move], bool]


class Plan(Struct, gc=False):
    moves: Combination
    # Where it leads if every roll succeeds, and that position's score.
    position: Position
    score: float
    # The chance of that, and the scores of the other outcomes, each times its chance.
    chance: float = 1
    otherwise: float = 0
    value: float = 0

    def __post_init__(self) -> None:
        self.value = self.otherwise + self.chance * self.score - COST_OF_A_MOVE * len(self.moves)


def _needs_luck(position: Position, combination: Combination) -> bool:
    """After a spell, it goes by whether the spell has guided the creature."""
    first = combination[0]
    if first.verb == "cast" and len(combination) > 2:
        return _needs_luck(after(position, (first,)), combination[1:])
    unit = position.mover.unit(first.subject) if first.verb == "move" else None
    return unit is not None and hazard_on_the_way(unit, first.detail) is Hazard.CAVES


def _extended(plan: Plan, combination: Combination) -> Plan:
    position, chance, otherwise = after(plan.position, combination), plan.chance, plan.otherwise
    if _needs_luck(plan.position, combination):
        otherwise += chance * (1 - LUCK) * plan.score
        chance *= LUCK
    return Plan(plan.moves + combination, position, score(position), chance, otherwise)


def _plans(
    position: Position, beam: int, most: int, may_begin: MoveFilter | None = None
) -> list[Plan]:
    """The best first. One of them is to end the turn at once."""
    plans = frontier = [Plan((), position, score(position))]
    while frontier and len(plans) < most:
        found: dict[float, Plan] = {}
        for plan in frontier:
            for combination in combinations(plan.position):
                if plan.moves or not may_begin or may_begin(combination[0]):
                    # Those of one value are nearly always the same moves in another order.
                    longer = _extended(plan, combination)
                    found.setdefault(round(longer.value, 6), longer)
        best = sorted(found.values(), key=attrgetter("value"), reverse=True)
        least = max(plan.value for plan in frontier) - HOPELESS * (beam > 1)
        plans = plans + best
        frontier = [plan for plan in best[:beam] if plan.score < WIN and plan.value > least]
    return sorted(plans, key=attrgetter("value"), reverse=True)


def _score_after_the_reply(plan: Plan) -> float:
    if plan.score >= WIN or plan.position.is_last_turn:
        return plan.score
    return -_plans(plan.position.next_turn(), 1, MOST_POSITIONS_OF_A_REPLY)[0].value


def _is_invaded(position: Position) -> bool:
    mover = position.mover
    near = (mover.home, mover.castle) if mover.walls else (mover.home, mover.castle, BATTLEFIELD)
    return any(unit.field in near for unit in position.rival.units)


def best_plan(position: Position, may_begin: MoveFilter | None = None) -> Combination:
    """Only its first move is sure to be the best: the rest is searched again after it."""
    plans = _plans(position, BEAM, MOST_POSITIONS, may_begin)
    likely = [plan for plan in plans[:PLANS_TO_TRY] if plan.value > plans[0].value - 2 * HOPELESS]
    if len({plan.moves[:1] for plan in likely}) == 1 and not _is_invaded(position):
        return likely[0].moves
    best, most = likely[0], -2 * WIN
    for nth, plan in enumerate(plans[: 4 * PLANS_TO_TRY]):
        # Less likely plans are tried only while all so far have lost the King.
        if nth >= len(likely) and most > -WIN / 10:
            break
        correction = _score_after_the_reply(plan) - plan.score
        if (value := plan.value + TRUST_IN_THE_REPLY * plan.chance * correction) > most:
            best, most = plan, value
    return best.moves
