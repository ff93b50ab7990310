"""How the creatures would stand after a change, without making it."""

from msgspec.structs import replace

from duel.rules.creatures.damage import dead_creatures
from duel.rules.creatures.strength import total_of
from duel.rules.state import Board, Creature


def board_with(board: Board, creatures: list[Creature]) -> Board:
    """A copy with other creatures. It shares the rest, so it must not be played on."""
    copy = replace(board, creatures=creatures)
    copy.attach(board.setup)
    return copy


def victims_of_turning_up(board: Board, creature: Creature) -> list[Creature]:
    """Those that live on a bonus which this creature's colour would end, once it shows."""
    shown = [replace(c, face_down=False) if c is creature else c for c in board.creatures]
    return dead_creatures(board_with(board, shown))


def once_turned_up(board: Board, creature: Creature) -> tuple[Board, Creature]:
    if not creature.face_down:
        return board, creature
    gone = [creature, *victims_of_turning_up(board, creature)]
    shown = replace(creature, face_down=False)
    return board_with(board, [shown, *(c for c in board.creatures if c not in gone)]), shown


def would_live_on_its_bonus(board: Board, creature: Creature) -> bool:
    """Whether it would live if it had no credits of its own (DUEL-19)."""
    board, creature = once_turned_up(board, creature)
    return total_of(board, replace(creature, credits=0)) > 0
