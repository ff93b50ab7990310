"""The SQL that saves moves, several at a time.

It is written by hand, because the ORM takes longer to build it than the rules take to move.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from django.db import connection

from waystation.tables.models import Move, Table

Row = dict[str, Any]
TABLES, MOVES = Table._meta.db_table, Move._meta.db_table
# With these begins each row that `advance` is given.
GUARD = ("id", "seat", "command_id")


def values(width: int, rows: int) -> str:
    """Both databases call its columns `column1` and so on."""
    return "VALUES " + ", ".join([f"({', '.join(['%s'] * width)})"] * rows)


def _typed(value: str, column: str) -> str:
    field: Any = Table._meta.get_field(column)
    is_strict = connection.vendor == "postgresql"
    return f"CAST({value} AS {field.db_type(connection)})" if is_strict else value


@lru_cache(maxsize=256)
def _update(columns: tuple[str, ...], rows: int, waits: bool) -> str:
    new = {column: f"new.column{number}" for number, column in enumerate(columns, 1)}
    setting = (f'"{name}" = {_typed(new[name], name)}' for name in columns[len(GUARD) :])
    is_free = "true"
    if not waits and connection.features.has_select_for_update_skip_locked:
        own = f"SELECT 1 FROM {TABLES} own WHERE own.id = {new['id']}"
        is_free = f"EXISTS ({own} FOR NO KEY UPDATE SKIP LOCKED)"
    return f"""UPDATE {TABLES} SET {", ".join(setting)} FROM ({values(len(columns), rows)}) new
        WHERE id = {new["id"]} AND version = {new["version"]} - 1 AND closed_at IS NULL
        AND {is_free} AND (
            SELECT 1 FROM {MOVES}
            WHERE table_id = {new["id"]} AND seat = {new["seat"]}
            AND command_id = {new["command_id"]}
        ) IS NULL
        RETURNING id"""


@lru_cache(maxsize=256)
def _insert(columns: tuple[str, ...], rows: int) -> str:
    names = ", ".join(f'"{column}"' for column in columns)
    return f"INSERT INTO {MOVES} ({names}) {values(len(columns), rows)}"


def _flat(rows: Sequence[Row]) -> list[Any]:
    return list(chain.from_iterable(row.values() for row in rows))


def advance(cursor: Any, rows: Sequence[Row], waits: bool) -> set[int]:
    """Take each table on by one version, unless it has moved, closed or had that command.

    Returns their ids. Unless it `waits`, it also leaves out a table that is locked.
    """
    cursor.execute(_update(tuple(rows[0]), len(rows), waits), _flat(rows))
    return {table_id for (table_id,) in cursor.fetchall()}


def append(cursor: Any, moves: Sequence[Row]) -> None:
    cursor.execute(_insert(tuple(moves[0]), len(moves)), _flat(moves))
