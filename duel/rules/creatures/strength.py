"""A creature's credits, and what its attack comes to (DUEL-17, DUEL-22 to DUEL-25, DUEL-35 on)."""

from enum import StrEnum

from duel.rules.cards import Hazard
from duel.rules.constants import (
    EXPERIENCE_A_CREDIT,
    EXPERIENCE_A_MARKED_CREDIT,
    MOST_CREDITS_ON_A_CREATURE,
)
from duel.rules.events import Sum, Term
from duel.rules.state import BATTLEFIELD, Board, Creature


class Bonus(StrEnum):
    HOME = "home"
    BATTLEFIELD = "battlefield"
    UNITY = "unity"


def bonus_of(board: Board, creature: Creature) -> Bonus | None:
    """However many sources meet, there is one bonus credit at most."""
    if creature.face_down or creature.credits >= MOST_CREDITS_ON_A_CREATURE:
        return None
    colour = board.colour(creature)
    if creature.field == BATTLEFIELD:
        if colour.roams:
            return Bonus.BATTLEFIELD
    elif board.sides[creature.field > BATTLEFIELD].realm == colour.key:
        return Bonus.HOME
    shown = (c for c in board.creatures if c.end == creature.end and not c.face_down)
    return Bonus.UNITY if all(board.colour(other) is colour for other in shown) else None


def total_of(board: Board, creature: Creature) -> int:
    return creature.credits + (bonus_of(board, creature) is not None)


def hazard_for(board: Board, creature: Creature, field: int) -> Hazard | None:
    """A realm's hazard is in the realm alone, not in its castle."""
    for side in board.sides:
        if field == side.home and side.realm != board.card(creature).colour and not creature.guided:
            return board.setup.realms_by_key[side.realm].hazard
    return None


def attack_sum(board: Board, attacker: Creature, target: Creature | None) -> Sum:
    """With no target it is an attack on walls or a King, which have no colour."""
    ours, theirs = board.colour(attacker), board.colour(target) if target else None
    terms = {
        Term.BONUS: bonus_of(board, attacker) is not None,
        Term.FURY: attacker.fury,
        Term.STRONGER: theirs is not None and ours.beats == theirs.key,
        Term.WEAKER: -(theirs is not None and theirs.beats == ours.key),
        Term.HEAT: -(hazard_for(board, attacker, attacker.field) is Hazard.HEAT),
    }
    return [(Term.CREDITS, attacker.credits), *((term, int(n)) for term, n in terms.items() if n)]


def blow_of(terms: Sum) -> int:
    return max(0, sum(amount for _term, amount in terms))


def reward_for(board: Board, creature: Creature) -> int:
    """DUEL-20, DUEL-24."""
    rate = EXPERIENCE_A_MARKED_CREDIT if board.card(creature).mark else EXPERIENCE_A_CREDIT
    return rate * total_of(board, creature)
