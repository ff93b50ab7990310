"""Locking a table, and the one function that writes a move."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.tables import packing
from waystation.tables.models import Move, Table
from waystation.tables.moves import payouts
from waystation.tables.moves.notifier import notifier
from waystation.tables.moves.pending import PendingMove, as_json
from waystation.tables.stations import stations

# Apps add to these when they are ready. They run in the move's transaction, and never at practice.
after_an_ending: list[Callable[[PendingMove], None]] = []
# These are handed the version that the table has gone back to.
after_going_back: list[Callable[[Table, int], None]] = []


def _for_writing() -> QuerySet[Table]:
    """SQLite ignores the row lock, and has let in one writer only since the transaction began."""
    return Table.objects.select_for_update(no_key=True)


def lock(table_id: int) -> Table:
    return _for_writing().get(pk=table_id)


def hold_open(table: Table) -> None:
    """Lock the table, bring this object up to date, and raise a `Problem` if it is closed."""
    table.refresh_from_db(from_queryset=_for_writing())
    raise_if_closed(table)


def raise_if_closed(table: Table) -> None:
    if table.closed_at:
        raise Problem(_("This table is closed."))


# Written by hand, because the ORM takes longer to build these two than the rules take to move.
@cache
def _update(columns: tuple[str, ...]) -> str:
    assignments = ", ".join(f'"{column}" = %s' for column in columns)
    return f"""UPDATE {Table._meta.db_table} SET {assignments}
        WHERE id = %s AND version = %s AND closed_at IS NULL AND NOT EXISTS (
            SELECT 1 FROM {Move._meta.db_table}
            WHERE table_id = %s AND seat = %s AND command_id = %s
        )"""


@cache
def _insert(columns: tuple[str, ...]) -> str:
    names, values = ", ".join(f'"{column}"' for column in columns), ", ".join(["%s"] * len(columns))
    return f"INSERT INTO {Move._meta.db_table} ({names}) VALUES ({values})"


def _write(pending: PendingMove) -> None:
    table, play, request, changes = pending.table, pending.play, pending.request, pending.changes
    seat, command_id = request.sender.seat, request.command_id or f"#{changes['version']}"
    now = connection.ops.adapt_datetimefield_value(changes["moved_at"])
    lists = {name: as_json(changes[name]) for name in ("questions", "answered", "timed_out")}
    row = changes | {"moved_at": now} | lists
    snapshot = packing.pack_snapshot(changes["snapshot"], table.snapshot, changes["version"])
    with connection.cursor() as cursor:
        guard: list[Any] = [table.pk, table.version, table.pk, seat, command_id]
        cursor.execute(_update(tuple(row)), [*row.values(), *guard])
        if not cursor.rowcount:
            raise Problem(_("Another move got in first. Try again."))
        if pending.reaches_out and pending.before:
            play.effects = payouts.carry_out(play.effects, table, play.world)
            payouts.track_certificates(table, pending.before, play.world)
        move = {
            "table_id": table.pk,
            "version": changes["version"],
            "parent": table.version if request.parent is None else request.parent,
            "seat": seat,
            "command_id": command_id,
            "verb": request.command.verb,
            "args": as_json(request.command.args),
            "events": "",
            "packed_events": packing.pack_events(pending.events),
            "effects": as_json(play.effects),
            "rolls": as_json(play.rolls),
            "public": pending.public,
            "undoable": request.undoable,
            "format": changes["format"],
            "snapshot": snapshot,
            "by": request.sender.by,
            "at": now,
        }
        cursor.execute(_insert(tuple(move)), list(move.values()))
    if not table.practice:
        _tell_apps(pending)


def _tell_apps(pending: PendingMove) -> None:
    if (parent := pending.request.parent) is not None:
        for went_back in after_going_back:
            went_back(pending.table, parent)
    codes = stations[pending.table.game].endings.codes
    if any(event.code in codes for event in pending.play.events):
        for ended in after_an_ending:
            ended(pending)


def write(pending: PendingMove) -> None:
    """In the caller's transaction. After a `Problem`, nothing has been written.

    That is raised if the table has moved on or closed meanwhile, or has that command.
    """
    if not pending.reaches_out:
        return _write(pending)
    with transaction.atomic():
        return _write(pending)


def save(pending: PendingMove) -> None:
    """Under the table's lock. Its object is brought up to date, and the screens are told."""
    write(pending)
    vars(pending.table).update(pending.changes)
    table_id, version = pending.table.pk, pending.table.version
    transaction.on_commit(lambda: notifier.publish(table_id, version), robust=True)
