"""All that SQLite and PostgreSQL do differently, as far as backups go."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.migrations.state import ProjectState
from django.db.models import AutoField, Model

Models = dict[str, type[Model]]


def _is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def _ask(sql: str, *values: Any) -> Any:
    """The first value that the statement returns, if any."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)
        row = cursor.fetchone() if cursor.description else None
    return row[0] if row else None


def models_of(state: ProjectState) -> Models:
    """By table, as they were at that state of the migrations."""
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


@contextmanager
def one_moment() -> Iterator[None]:
    """Every read sees the same moment, and no writer waits."""
    if _is_sqlite():
        # `atomic` would take the write lock.
        _ask("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()
    else:
        with transaction.atomic():
            _ask("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


@contextmanager
def one_change() -> Iterator[None]:
    """A transaction in which migrations can run. SQLite's need its foreign keys off beforehand."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def settle_checks() -> None:
    """PostgreSQL alters no table that has checks of foreign keys waiting for the commit."""
    if not _is_sqlite():
        connection.check_constraints()


def drop(tables: Iterable[str]) -> None:
    for table in tables:
        name = connection.ops.quote_name(table)
        _ask(f"DROP TABLE IF EXISTS {name}" + ("" if _is_sqlite() else " CASCADE"))


def last_id(model: type[Model]) -> int | None:
    table, key = model._meta.db_table, model._meta.pk
    if not isinstance(key, AutoField):
        return None
    last: int | None = (
        _ask("SELECT seq FROM sqlite_sequence WHERE name = %s", table)
        if _is_sqlite()
        else _ask(
            "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", table, key.column
        )
    )
    return last or None


def set_last_id(model: type[Model], last: int) -> None:
    table = model._meta.db_table
    if _is_sqlite():
        _ask("DELETE FROM sqlite_sequence WHERE name = %s", table)
        _ask("INSERT INTO sqlite_sequence VALUES (%s, %s)", table, last)
    else:
        column = model._meta.pk.column
        _ask("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", table, column, last)


def has_other_users() -> bool:
    """Whether another Waystation, on whichever machine, is connected to PostgreSQL."""
    return not _is_sqlite() and bool(
        _ask(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
            "AND starts_with(application_name, 'waystation ') "
            "AND application_name <> current_setting('application_name')"
        )
    )


def damaged_file() -> Path | None:
    """SQLite's file, if it is there and is not sound."""
    if not _is_sqlite() or not (path := Path(connection.settings_dict["NAME"])).exists():
        return None
    try:
        with closing(sqlite3.connect(path)) as database:
            return None if database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",) else path
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return path
        # Django's connection will meet the same trouble, and name it.
        return None
