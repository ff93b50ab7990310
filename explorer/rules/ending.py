"""Who wins (EXP-38, EXP-52)."""

from explorer.rules.resources import kinds
from explorer.rules.state import Ending, Party, Play, Result, Standing
from waystation.engine.matches import announce_the_end


def _rank(party: Party) -> tuple[int, int, int]:
    return party.fame, kinds(party.screen), len(party.screen)


def _standings(parties: list[Party]) -> list[Standing]:
    """Screens are counted only to break a tie, and do not even order the other players."""
    most = max(party.fame for party in parties)
    level = sorted((p for p in parties if p.fame == most), key=_rank, reverse=True)
    behind = sorted((p for p in parties if p.fame < most), key=lambda party: -party.fame)
    ahead = [Standing(p.seat, *(_rank(p) if len(level) > 1 else (most,))) for p in level]
    return ahead + [Standing(party.seat, party.fame) for party in behind]


def finish(play: Play, how: Ending) -> None:
    land = play.world
    land.bag, land.drawn, land.called = land.bag + land.drawn, [], 0
    if how == "called_off":
        land.result = Result(how, None, [])
        return announce_the_end(play, how, None)
    best = max(map(_rank, land.parties))
    winner, *level = [party for party in land.parties if _rank(party) == best]
    land.result = Result(how, None if level else winner.seat, _standings(land.parties))
    return announce_the_end(play, how, None if level else winner)
