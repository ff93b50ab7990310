"""Filling the database from a backup, inside the caller's transaction."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Field, JSONField, Model

from waystation.backups import databases
from waystation.backups.archive import BYTES_AT_ONCE, Archive, damaged
from waystation.backups.saving import applied_models


def replace_everything(archive: Archive) -> None:
    """Build the tables as they were when the backup was made, fill them, and migrate forward."""
    _drop_tables()
    then = set(archive.manifest.migrations)
    models = databases.models_of(_migrate(lambda key: key in then))
    if models.keys() != archive.manifest.parts.keys():
        raise damaged(archive.path)
    for model in models.values():
        try:
            _fill(model, archive)
        except (KeyError, TypeError, ValueError, ValidationError, msgspec.DecodeError) as error:
            raise damaged(archive.path) from error
    connection.check_constraints()
    _migrate(lambda key: key not in then)
    emit_post_migrate_signal(0, False, connection.alias)


def _drop_tables() -> None:
    """Only ours: PostgreSQL's database may hold somebody else's too."""
    ours = {*applied_models(MigrationLoader(connection))}
    ours.update(connection.introspection.django_table_names())
    databases.drop({*ours, MigrationRecorder.Migration._meta.db_table})


def _migrate(is_wanted: Callable[[tuple[str, str]], bool]) -> ProjectState:
    executor = MigrationExecutor(connection, lambda *_progress: databases.run_deferred_checks())
    newest = executor.loader.graph.leaf_nodes()
    steps = executor.migration_plan(newest)
    plan = [(step, back) for step, back in steps if is_wanted((step.app_label, step.name))]
    return executor.migrate(newest, plan)


def _converter(field: "Field[Any, Any]") -> Callable[[Any], Any]:
    """From a backup's value to the database's. It is called for every cell."""
    if isinstance(field, JSONField):
        return lambda value: value
    # `connection` looks this up anew at each use.
    database = connections[DEFAULT_DB_ALIAS]
    return lambda value: field.get_db_prep_save(field.to_python(value), database)


def _fill(model: type[Model], archive: Archive) -> None:
    table, quoted = model._meta.db_table, connection.ops.quote_name
    part = archive.manifest.parts[table]
    by_column = {field.column: field for field in model._meta.local_concrete_fields}
    converters = [_converter(by_column[column]) for column in part.columns]
    insert = "INSERT INTO {} ({}) VALUES ({})".format(
        quoted(table), ", ".join(map(quoted, part.columns)), ", ".join(["%s"] * len(converters))
    )
    with connection.cursor() as cursor:
        # A migration may have put rows there, which the backup has too.
        cursor.execute(f"DELETE FROM {quoted(table)}")
        batch, size = [], 0
        for line in archive.lines(table):
            values = zip(converters, msgspec.json.decode(line), strict=True)
            batch.append([None if value is None else convert(value) for convert, value in values])
            if (size := size + len(line)) > BYTES_AT_ONCE:
                cursor.executemany(insert, batch)
                batch, size = [], 0
        cursor.executemany(insert, batch)
    if part.last_id:
        databases.set_last_id(model, part.last_id)
