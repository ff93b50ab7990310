"""Who wins (DUEL-39, DUEL-42)."""

from duel.rules.state import Ending, Play, Result, Side
from waystation.engine.effects import Victory


def finish(play: Play, how: Ending, winner: Side | None = None) -> None:
    board = play.world
    board.stack.clear()
    board.result, board.active = Result(how, winner.seat if winner else None), None
    if how == "called_off":
        play.tell("called_off")
        return
    if winner:
        play.tell("won", who=winner.name, seat=winner.seat)
    else:
        play.tell("drawn")
    winners = [winner.seat] if winner else []
    play.effects.append(Victory(winners, how == "conceded", board.began_with_a_bot))


def _rank(side: Side) -> tuple[int, int, int]:
    return side.king, side.walls_struck, side.experience


def judge(play: Play, how: Ending) -> None:
    behind, ahead = sorted(play.world.sides, key=_rank)
    finish(play, how, ahead if _rank(ahead) > _rank(behind) else None)
