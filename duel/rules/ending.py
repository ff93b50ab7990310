"""Who wins (DUEL-39, DUEL-42)."""

from duel.rules.state import Ending, Play, Result, Side
from waystation.engine.matches import announce_the_end


def finish(play: Play, how: Ending, winner: Side | None = None) -> None:
    board = play.world
    board.result, board.active = Result(how, winner.seat if winner else None), None
    announce_the_end(play, how, winner, ["no_opening"] if how == "no_opening" else [])


def rank(side: Side) -> tuple[int, int, int]:
    return side.king, side.walls_struck, side.experience


def judge(play: Play, how: Ending) -> None:
    behind, ahead = sorted(play.world.sides, key=rank)
    finish(play, how, ahead if rank(ahead) > rank(behind) else None)
