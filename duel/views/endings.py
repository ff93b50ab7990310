"""Why a duel ended, in words."""

from duel.rules.constants import MOST_SHUFFLES
from duel.rules.ending import rank
from duel.rules.state import Board
from waystation.engine.text import Text, _

ENDINGS = {
    "king": _("The King has fallen."),
    "no_opening": _(
        "In {shuffles} shuffles no creature came that could be paid for.", shuffles=MOST_SHUFFLES
    ),
    "turns": _("The last turn is over."),
    "master": _("The master has ended the duel."),
}
# In the order of `rank`.
TIE_BREAKS = (
    _("{ending} The King with more credits wins: {more} to {fewer}."),
    _("{ending} The Kings are level, so it goes by walls struck down: {more} to {fewer}."),
    _("{ending} Kings and walls struck are level, so it goes by experience: {more} to {fewer}."),
)


def _judgement(board: Board, ending: Text) -> Text:
    behind, ahead = sorted(map(rank, board.sides))
    for line, more, fewer in zip(TIE_BREAKS, ahead, behind, strict=True):
        if more != fewer:
            return line.filled({"ending": ending, "more": more, "fewer": fewer})
    return _("{ending} Kings, walls struck down and experience are all level.", ending=ending)


def why_it_ended(board: Board, viewer: int) -> Text | None:
    if not (result := board.result):
        return None
    if result.how == "conceded":
        loser = next(side for side in board.sides if side.seat != result.winner)
        is_own = loser.seat == viewer
        return _("You have conceded.") if is_own else _("{who} has conceded.", who=loser.name)
    if result.how in ("turns", "master"):
        return _judgement(board, ENDINGS[result.how])
    return ENDINGS.get(result.how)
