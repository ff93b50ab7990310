"""What a player may still do in this turn and in this duel, and why not."""

from duel.rules.constants import CREDITS_A_TURN, MOST_IN_A_REALM
from duel.rules.state import Board, Side
from waystation.engine.refusals import Reason
from waystation.engine.text import _

REALM_IS_FULL = Reason(
    _("Your realm already holds {most} of your creatures.", most=MOST_IN_A_REALM), "DUEL-28"
)
OVERSPENT = Reason(
    _("You may spend at most {most} credits in a turn.", most=CREDITS_A_TURN), "DUEL-16"
)
ONE_SACRIFICE = Reason(_("You have made your one sacrifice of this turn."), "DUEL-15")
SNARED = Reason(_("It is snared, and can do nothing in this turn."), "DUEL-43")


def spendable(board: Board, side: Side) -> int:
    return min(side.reserve, CREDITS_A_TURN - board.used.credits)


def why_not_spend(board: Board, side: Side, count: int, rule: str) -> Reason | None:
    if count > (held := side.reserve):
        words = _("It takes {count}, and your reserve holds {held}.", count=count, held=held)
        return Reason(words, rule)
    return OVERSPENT if count > spendable(board, side) else None


def spend(board: Board, side: Side, count: int) -> None:
    side.reserve -= count
    board.used.credits += count


def is_full(board: Board, side: Side) -> bool:
    return len(board.troops(side, side.home)) >= MOST_IN_A_REALM


def is_besieged(board: Board, side: Side) -> bool:
    """Whether an enemy is inside the castle."""
    return bool(board.troops(board.rival(side), side.castle))
