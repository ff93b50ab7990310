"""Writing many rows, all or none, while holding the write lock only for a moment.

SQLite has one writer, so every table waits while the ORM builds rows inside a transaction. Here
they go to temporary tables first, which takes no lock, and the transaction only copies them over.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any, Self, TypeAlias, TypeVar
from uuid import uuid4

from django.db import (
    DEFAULT_DB_ALIAS,
    Error,
    IntegrityError,
    connection,
    connections,
    models,
    transaction,
)
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)
AnyField: TypeAlias = "Field[Any, Any]"


class Outdated(Exception):
    """What the rows were worked out from has changed meanwhile. Nothing has been written."""


class RowWriter:
    """It saves each row at once."""

    def together(self) -> AbstractContextManager[None]:
        """What is read and written in this block is one change."""
        return transaction.atomic()

    def locked(self, model: type[Row], pk: int) -> Row:
        return model._default_manager.select_for_update(no_key=True).get(pk=pk)

    def add(self, *rows: Model) -> None:
        for row in rows:
            row.save()

    def change(self, row: Model, *fields: str) -> None:
        row.save(update_fields=fields)

    def then(self, function: Callable[[Any], None], argument: object) -> None:
        """Call it in the transaction, once the rows so far are written."""
        function(argument)


AT_ONCE = RowWriter()


def _run(sql: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)
        return list(cursor.fetchall()) if cursor.description else []


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _column(model: type[Model], name: str) -> str:
    field: Any = model._meta.pk if name == "pk" else model._meta.get_field(name)
    return f'"{field.column}"'


def _columns(fields: Iterable[AnyField]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


def _stored_value(row: Model, field: AnyField) -> Any:
    value = field.pre_save(row, row._state.adding)
    if isinstance(value, models.Expression):
        return field.db_default
    if value is None and field.is_relation:
        # The row that it links to had no id when the link was made.
        return getattr(getattr(row, field.name), "pk", None)
    return value


def give_ids(rows: Sequence[Model]) -> None:
    """To those of one model that have none. No other row will get the same, saved or not."""
    if not (new := [row for row in rows if row.pk is None]):
        return
    table, key = new[0]._meta.db_table, new[0]._meta.pk.column
    ids: Iterable[int]
    if connection.vendor == "sqlite":
        with transaction.atomic():
            counted = _run("DELETE FROM sqlite_sequence WHERE name = %s RETURNING seq", table)
            last = counted[0][0] if counted else 0
            _run("INSERT INTO sqlite_sequence VALUES (%s, %s)", table, last + len(new))
        ids = range(last + 1, last + 1 + len(new))
    else:
        sql = "SELECT nextval(pg_get_serial_sequence(%s, %s)) FROM generate_series(1, %s)"
        ids = sorted(pk for (pk,) in _run(sql, table, key, len(new)))
    for row, pk in zip(new, ids, strict=True):
        row.pk = pk


class BulkWriter(RowWriter):
    """Use it in a `with` block: `watch`, read, say what to write, and `write` in `atomic`.

    Rows are written as they are. No model's `save` is called, and no signal is sent.
    """

    def __init__(self) -> None:
        self._temporary: list[str] = []
        self._copies: dict[type[Model], str] = {}
        self._watched: dict[type[Model], Sequence[str]] = {}
        self._read: dict[type[Model], dict[int, Any]] = defaultdict(dict)
        self._added: dict[type[Model], list[Model]] = defaultdict(list)
        self._changed: dict[tuple[type[Model], tuple[str, ...]], dict[int, Model]] = {}
        self._comparisons: list[str] = []
        self._statements: list[str] = []
        self._calls: dict[tuple[Callable[[Any], None], object], None] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        # A transaction or a connection that has failed takes its temporary tables with it.
        with suppress(Error):
            while self._temporary:
                _run(f"DROP TABLE IF EXISTS {self._temporary.pop()}")

    def _new_table(self, select: str, *values: object) -> str:
        name = f"bulk_{uuid4().hex}"
        _run(f"CREATE TEMPORARY TABLE {name} AS {select}", *values)
        self._temporary.append(name)
        return name

    def _filled(self, model: type[Model], columns: str, rows: list[list[Any]]) -> str:
        name = self._new_table(f"SELECT {columns} FROM {_table(model)} WHERE false")
        marks = ", ".join(["%s"] * len(rows[0]))
        with connection.cursor() as cursor:
            cursor.executemany(f"INSERT INTO {name} VALUES ({marks})", rows)
        return name

    def _staged(self, rows: Sequence[Model], fields: Sequence[AnyField]) -> str:
        database = connections[DEFAULT_DB_ALIAS]  # `connection` looks it up anew at each use.
        values = [[f.get_db_prep_save(_stored_value(r, f), database) for f in fields] for r in rows]
        return self._filled(type(rows[0]), _columns(fields), values)

    def _among(self, model: type[Model], field: str, ids: Sequence[int]) -> str:
        """A condition on the model's rows."""
        column = _column(model, field)
        return f"{column} IN (SELECT * FROM {self._filled(model, column, [[i] for i in ids])})"

    def watch(self, model: type[Model], fields: Sequence[str] = (), **only: object) -> None:
        """Before reading the rows, copy them for `require_unchanged`: these fields, or all."""
        self._watched[model] = fields or [one.name for one in model._meta.concrete_fields]
        where = " AND ".join(["true", *(f"{_column(model, name)} = %s" for name in only)])
        select = f"SELECT * FROM {_table(model)} WHERE {where}"
        self._copies[model] = self._new_table(select, *only.values())

    def require_unchanged(self, model: type[Model], field: str, ids: Sequence[int]) -> None:
        """The rows with one of these ids in that field, if the model is watched."""
        if not ids or model not in self._copies:
            return
        among, key = self._among(model, field, ids), _column(model, "pk")
        then = self._new_table(f"SELECT * FROM {self._copies[model]} WHERE {among}")
        same = " AND ".join(
            f"(was.{column} = now.{column} OR was.{column} IS NULL AND now.{column} IS NULL)"
            for column in (_column(model, name) for name in self._watched[model])
        )
        lock = "FOR NO KEY UPDATE" if connection.features.has_select_for_no_key_update else ""
        for rows in (
            f"SELECT 1 FROM {_table(model)} WHERE {among} {lock}",
            f"SELECT 1 FROM {then} was CROSS JOIN {_table(model)} now "
            f"WHERE now.{key} = was.{key} AND {same}",
        ):
            count = f"SELECT count(*) FROM ({rows}) found"
            self._comparisons.append(f"SELECT ({count}) = (SELECT count(*) FROM {then})")

    def together(self) -> AbstractContextManager[None]:
        return nullcontext()

    def locked(self, model: type[Row], pk: int) -> Row:
        """The same object each time. `write` locks its row, and checks it."""
        if model not in self._copies:
            self.watch(model)
        if pk not in self._read[model]:
            self._read[model][pk] = model._default_manager.get(pk=pk)
        row: Row = self._read[model][pk]
        return row

    def add(self, *rows: Model) -> None:
        for row in rows:
            self._added[type(row)].append(row)

    def change(self, row: Model, *fields: str) -> None:
        self._changed.setdefault((type(row), fields), {})[row.pk] = row

    def then(self, function: Callable[[Any], None], argument: object) -> None:
        """The same call is made only once."""
        self._calls[function, argument] = None

    def delete(self, model: type[Model], field: str, ids: Sequence[int]) -> None:
        """Before all else: the rows with one of these ids in that field, and all of theirs."""
        if ids:
            self._delete_where(model, self._among(model, field, ids))

    def _delete_where(self, model: type[Model], condition: str) -> None:
        doomed = f"SELECT {_column(model, 'pk')} FROM {_table(model)} WHERE {condition}"
        for link in model._meta.get_fields(include_hidden=True):
            if isinstance(link, models.ManyToOneRel):
                other: Any = link.related_model
                column = _column(other, link.field.name)
                if link.on_delete is models.CASCADE and other is not model:
                    self._delete_where(other, f"{column} IN ({doomed})")
                elif link.on_delete is models.SET_NULL:
                    update = f"UPDATE {_table(other)} SET {column} = NULL"
                    self._statements.append(f"{update} WHERE {column} IN ({doomed})")
        self._statements.append(f"DELETE FROM {_table(model)} WHERE {condition}")

    def _stage(self) -> None:
        for model, read in self._read.items():
            self.require_unchanged(model, "pk", list(read))
        for added in self._added.values():
            give_ids(added)
        for (model, names), changed in self._changed.items():
            fields = [one for one in model._meta.concrete_fields if one.name in names]
            staged = self._staged(list(changed.values()), [model._meta.pk, *fields])
            setting = ", ".join(f'"{one.column}" = staged."{one.column}"' for one in fields)
            table, key = _table(model), _column(model, "pk")
            where = f"{table}.{key} = staged.{key}"
            self._statements.append(
                f"UPDATE {table} SET {setting} FROM {staged} staged WHERE {where}"
            )
        for model, added in self._added.items():
            fields = list(model._meta.concrete_fields)
            into = f"{_table(model)} ({_columns(fields)})"
            self._statements.append(
                f"INSERT INTO {into} SELECT * FROM {self._staged(added, fields)}"
            )

    @contextmanager
    def atomic(self) -> Iterator[None]:
        """It does the slow part first, and then begins the transaction. Raises `Outdated`."""
        self._stage()
        try:
            with transaction.atomic():
                yield
        except IntegrityError as error:
            raise Outdated from error

    def write(self) -> None:
        if not all(_run(comparison)[0][0] for comparison in self._comparisons):
            raise Outdated
        for statement in self._statements:
            _run(statement)
        for function, argument in self._calls:
            function(argument)
