"""Keeping results: as a move is written, and from the logs of older tables."""

from collections.abc import Container, Iterator
from contextlib import suppress
from typing import Any

from django.db import transaction

from waystation.engine.lobby import Hall, Left
from waystation.engine.world import World
from waystation.results.models import Player, Result, UnreadTable
from waystation.tables.models import Move, Table
from waystation.tables.moves import writing
from waystation.tables.moves.pending import PendingMove
from waystation.tables.stations import stations
from waystation.tables.storage import Unreadable, events_of, live_versions, world_of


def _moves_with(table: Table, codes: Container[str], after: int = 0) -> Iterator[Move]:
    """Oldest first, those that stand and that have an event with one of these codes."""
    moves = table.moves.filter(version__gt=after).order_by("version")
    rows = moves.values_list("version", "events", "packed_events").iterator()
    if found := [row[0] for row in rows if any(e.code in codes for e in events_of(*row[1:]))]:
        live = set(live_versions(table, after))
        yield from (moves.defer("snapshot").get(version=one) for one in found if one in live)


def _world_before(table: Table, move: Move) -> World[Any]:
    return world_of(table, table.moves.get(version=move.parent))


def _left_early(table: Table, end: Move, hall: World[Any]) -> set[int]:
    """The world has forgotten whoever left while the others played on, but the log has not."""
    if not isinstance(hall, Hall) or hall.most_players == hall.fewest_players:
        return set()
    earlier = table.results.filter(move__version__lt=end.version)
    last_end = earlier.values_list("move__version", flat=True).first() or 0
    seats: set[int] = set()
    for move in _moves_with(table, {Left.code()}, after=last_end):
        if move.version >= end.version:
            break
        with suppress(Unreadable):
            then = _world_before(table, move)
            if isinstance(then, Hall) and then.games_begun == hall.games_begun:
                seats.update(player.seat for player in then.players)
    return seats


def _record(table: Table, move: Move, before: World[Any], after: World[Any]) -> None:
    events = events_of(move.events, move.packed_events)
    for ending in stations[table.game].endings.read(before, after, events):
        numbers = {*ending.seats, *_left_early(table, move, after)}
        players = [
            Player(
                seat=seat,
                has_won=seat.number in ending.winners,
                # A bot that stands in for a character plays in their name.
                is_bot=seat.bot and not seat.character_id,
            )
            for seat in table.seats.filter(number__in=numbers)
        ]
        result = Result.objects.create(
            table=table,
            move=move,
            at=move.at,
            how=ending.how,
            is_draw=ending.is_draw,
            with_a_bot=ending.with_a_bot,
            only_bots=all(player.is_bot for player in players),
            score=ending.score,
        )
        for player in players:
            player.result = result
        Player.objects.bulk_create(players)


def record_move(pending: PendingMove) -> None:
    if pending.before:
        moves = pending.table.moves.defer("snapshot")
        move = moves.get(version=pending.changes["version"])
        _record(pending.table, move, pending.before, pending.play.world)


def forget_after(table: Table, version: int) -> None:
    table.results.filter(move__version__gt=version).delete()


@transaction.atomic
def _read_old_table(table_id: int) -> None:
    table = writing.lock(table_id)
    deleted, _kinds = UnreadTable.objects.filter(pk=table_id).delete()
    if not deleted:
        return  # Another process has read it.
    known = set(table.results.values_list("move", flat=True))
    for move in _moves_with(table, stations[table.game].endings.codes):
        if move.pk not in known:
            with suppress(Unreadable):
                _record(table, move, _world_before(table, move), world_of(table, move))


def read_old_tables() -> None:
    """A table whose game is not loaded waits for a start at which it is."""
    unread = UnreadTable.objects.filter(table__game__in=stations)
    for table_id in list(unread.values_list("pk", flat=True)):
        _read_old_table(table_id)
