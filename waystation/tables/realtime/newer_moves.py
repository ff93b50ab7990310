"""Reading players' moves that another process has saved, for many tables in one query."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from waystation.tables.moves.statements import MOVES, TABLES, values
from waystation.tables.realtime.states import PastMove
from waystation.tables.storage import events_of

MOST_BEHIND = 8
PLAIN = ("version", "format", "snapshot", "rolled", "shuffled")
LISTS = ("questions", "answered", "timed_out")
COLUMNS = ", ".join([*(f"t.{one}" for one in PLAIN), *(f"CAST(t.{one} AS text)" for one in LISTS)])


class NewerMoves(NamedTuple):
    # Of the table's row.
    changes: dict[str, Any]
    # Oldest first.
    moves: list[PastMove]


def newer_moves(known: Mapping[int, int]) -> dict[int, NewerMoves]:
    """`known` has a version by table. A table that must be read afresh is left out.

    That is one far ahead, or one with a move of the host's, which may have changed anything.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            f"""SELECT t.id, m.seat, m.undoable, m.public, m.events, m.packed_events, {COLUMNS}
            FROM ({values(2, len(known))}) known
            JOIN {TABLES} t ON t.id = known.column1 AND t.version <= known.column2 + {MOST_BEHIND}
            JOIN {MOVES} m ON m.table_id = t.id AND m.version > known.column2
            AND m.version <= known.column2 + {MOST_BEHIND}
            ORDER BY m.version""",
            list(chain.from_iterable(known.items())),
        )
        rows = cursor.fetchall()
    moves, changes = defaultdict(list), {}
    for table_id, seat, undoable, public, text, packed, *row in rows:
        moves[table_id].append(
            PastMove(seat, bool(undoable), bool(public), events_of(text, packed))
        )
        lists = map(msgspec.json.decode, row[len(PLAIN) :])
        changes[table_id] = dict(zip(PLAIN + LISTS, [*row[: len(PLAIN)], *lists], strict=True))
    return {
        table_id: NewerMoves(changes[table_id], made)
        for table_id, made in moves.items()
        if all(move.seat >= 0 for move in made)
    }
