"""What a move would come to, worked out from what its player knows."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from duel.rules.actions.attacks import Target
from duel.rules.creatures.damage import lapsed
from duel.rules.creatures.strength import Sum, attack_sum, blow_of, reward_for, total_of
from duel.rules.state import Board, Creature


class Forecast(Struct):
    # Against a face-down creature it leaves out the colours, which may change it by 1.
    terms: Sum
    blow: int
    outcome: Literal["unknown", "nothing", "wounds", "kills", "damages", "breaks", "hurts", "wins"]
    # What the target has afterwards, and the experience gained.
    left: int = 0
    reward: int = 0


def _imagine(board: Board, creature: Creature, instead: Creature) -> Board:
    """A board to look at and not to play on: it shares everything else with the real one."""
    imagined = replace(board, creatures=[instead if c is creature else c for c in board.creatures])
    imagined.attach(board.setup)
    return imagined


def victims_of_turning_up(board: Board, creature: Creature) -> list[Creature]:
    """Those that live on a bonus which this creature's colour would end, once it shows."""
    return lapsed(_imagine(board, creature, replace(creature, face_down=False)))


def _turned_up(board: Board, creature: Creature) -> tuple[Board, Creature]:
    if not creature.face_down:
        return board, creature
    shown = replace(creature, face_down=False)
    imagined = _imagine(board, creature, shown)
    gone = lapsed(imagined)
    imagined.creatures = [other for other in imagined.creatures if other not in gone]
    return imagined, shown


def forecast(board: Board, attacker: Creature, target: Target) -> Forecast:
    board, attacker = _turned_up(board, attacker)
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


def victims_of_playing(board: Board, newcomer: Creature) -> list[Creature]:
    """Those that live on a bonus which this creature's colour would end."""
    if all(creature.credits for creature in board.creatures):
        return []
    imagined = _imagine(board, newcomer, newcomer)
    imagined.creatures.append(newcomer)
    return lapsed(imagined)
