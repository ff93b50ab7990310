"""Who wins (DUEL-39, DUEL-42)."""

from duel.rules.state import Board, Ending, Play, Result, Side
from waystation.engine.matches import announce_the_end
from waystation.engine.text import Text, _

ENDINGS = {
    "king": _("The King has fallen."),
    "no_opening": _("Three shuffles brought no creature that could be paid for."),
    "turns": _("The last turn is over."),
    "master": _("The master has ended the duel."),
}
# In the order of `_rank`.
TIE_BREAKS = (
    _("{ending} The King with more credits wins: {more} to {fewer}."),
    _("{ending} The Kings are level, so it goes by walls struck down: {more} to {fewer}."),
    _("{ending} Kings and walls struck are level, so it goes by experience: {more} to {fewer}."),
)


def finish(play: Play, how: Ending, winner: Side | None = None) -> None:
    board = play.world
    board.result, board.active = Result(how, winner.seat if winner else None), None
    announce_the_end(play, how, winner, ["no_opening"] if how == "no_opening" else [])


def _rank(side: Side) -> tuple[int, int, int]:
    return side.king, side.walls_struck, side.experience


def judge(play: Play, how: Ending) -> None:
    behind, ahead = sorted(play.world.sides, key=_rank)
    finish(play, how, ahead if _rank(ahead) > _rank(behind) else None)


def _judgement(board: Board, ending: Text) -> Text:
    behind, ahead = sorted(map(_rank, board.sides))
    for line, more, fewer in zip(TIE_BREAKS, ahead, behind, strict=True):
        if more != fewer:
            return Text(line.message, {"ending": ending, "more": more, "fewer": fewer})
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
