"""Who wins (EXP-38, EXP-52)."""

from functools import partial

from explorer.rules import events
from explorer.rules.resources import kinds
from explorer.rules.state import Ending, Land, Party, Play, Result, Standing
from waystation.engine.matches import announce_the_end


def announce_last_round(play: Play, was_the_last: bool) -> None:
    """After fame has come or gone, say so if the game now ends with this round, or does not."""
    if play.world.playing and play.world.is_the_last_round != was_the_last:
        play.emit(events.GameGoesOn() if was_the_last else events.LastRound())


def _rank(land: Land, party: Party) -> tuple[int, int, int]:
    return party.fame, kinds(land, party.screen), len(party.screen)


def _standings(land: Land, parties: list[Party]) -> list[Standing]:
    """Screens are counted only to break a tie, and do not even order the other players."""
    most, rank = max(party.fame for party in parties), partial(_rank, land)
    level = sorted((p for p in parties if p.fame == most), key=rank, reverse=True)
    behind = sorted((p for p in parties if p.fame < most), key=lambda party: -party.fame)
    ahead = [Standing(p.seat, *(rank(p) if len(level) > 1 else (most,))) for p in level]
    return ahead + [Standing(party.seat, party.fame) for party in behind]


def _first_to_trade(land: Land, level: list[Party]) -> Party | None:
    """Nobody was first if any of them has no fame, or has it from the master."""
    if any(party.seat not in land.fame_order for party in level):
        return None
    return min(level, key=lambda party: land.fame_order.index(party.seat))


def finish(play: Play, how: Ending) -> None:
    land = play.world
    land.bag, land.drawn, land.called = land.bag + land.drawn, [], 0
    if how == "called_off":
        land.result = Result(how, None, [])
        return announce_the_end(play, how, None)
    best = max(_rank(land, party) for party in land.parties)
    level = [party for party in land.parties if _rank(land, party) == best]
    winner = level[0] if len(level) == 1 else _first_to_trade(land, level)
    standings = _standings(land, sorted(land.parties, key=lambda party: party is not winner))
    was_first = winner is not None and len(level) > 1
    land.result = Result(how, winner.seat if winner else None, standings, was_first)
    return announce_the_end(play, how, winner)
