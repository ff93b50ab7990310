"""What a move would come to, worked out from what its player knows."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from duel.rules.actions.attacks import Target
from duel.rules.creatures.damage import dead_creatures
from duel.rules.creatures.previews import board_with, once_turned_up
from duel.rules.creatures.strength import attack_sum, blow_of, reward_for, total_of
from duel.rules.events import Sum
from duel.rules.state import Board, Creature, Side


class Forecast(Struct):
    # Against a face-down creature it leaves out the colours, which may change it by 1.
    terms: Sum
    blow: int
    outcome: Literal["unknown", "nothing", "wounds", "kills", "damages", "breaks", "hurts", "wins"]
    # What the target has afterwards, and the experience gained.
    left: int = 0
    reward: int = 0


def forecast(board: Board, attacker: Creature, target: Target) -> Forecast:
    board, attacker = once_turned_up(board, attacker)
    known = target if isinstance(target, Creature) and not target.face_down else None
    terms = attack_sum(board, attacker, known)
    blow, rival = blow_of(terms), board.rival(board.owner(attacker))
    if isinstance(target, Creature) and not known:
        return Forecast(terms, blow, "unknown")
    if not blow:
        return Forecast(terms, blow, "nothing")
    if known:
        if blow >= total_of(board, known):
            return Forecast(terms, blow, "kills", reward=reward_for(board, known))
        wounded = replace(known, credits=known.credits - blow)
        return Forecast(terms, blow, "wounds", total_of(board, wounded))
    if target == "walls":
        left = max(0, rival.walls - blow)
        return Forecast(terms, blow, "damages" if left else "breaks", left)
    left = max(0, rival.king - blow)
    return Forecast(terms, blow, "hurts" if left else "wins", left)


def victims_of_playing(board: Board, side: Side, card: int) -> list[Creature]:
    """Those that live on a bonus which this card's colour would end."""
    if all(creature.credits for creature in board.creatures):
        return []
    newcomer = Creature(0, side.end, card, side.home, board.setup.cards[card].cost)
    return dead_creatures(board_with(board, [*board.creatures, newcomer]))
