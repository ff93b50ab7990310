"""Writing a backup. Its shape comes from the applied migrations, never from today's models."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import JSONField, Model, TextField
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation import __version__
from waystation.backups import archive, databases
from waystation.backups.archive import Manifest, Row, TableInfo
from waystation.core import datadir, versions
from waystation.core.problems import Problem
from waystation.core.snapshots import read_snapshot
from waystation.jobs.progress import Tally

# Few, since a row can hold a picture.
ROWS_AT_ONCE = 50
# A restore must not sign in somebody who has signed out since.
LEFT_EMPTY = {"django_session"}


def applied_models(loader: MigrationLoader) -> databases.Models:
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    return databases.models_of(loader.project_state(applied)) if applied else {}


def _rows(model: type[Model]) -> Generator[Row, None, None]:
    if model._meta.db_table in LEFT_EMPTY:
        return
    # JSON goes as text, which keeps its null apart from SQL's.
    values = (
        Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname
        for field in model._meta.local_concrete_fields
    )
    yield from model._base_manager.order_by("pk").values_list(*values).iterator(ROWS_AT_ONCE)


def _write_table(zipped: ZipFile, model: type[Model], tally: Tally) -> TableInfo:
    columns = [str(field.column) for field in model._meta.local_concrete_fields]
    with closing(_rows(model)) as rows:
        checksum = archive.write_rows(zipped, model._meta.db_table, tally.counted(rows))
    return TableInfo(columns, checksum, databases.last_id(model))


def write(file: IO[bytes]) -> Manifest:
    with read_snapshot(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zipped:
        loader, made_at = MigrationLoader(connection), timezone.now()
        versions.refuse_newer_data(loader)
        models = applied_models(loader)
        tally = Tally(sum(model._base_manager.count() for model in models.values()))
        parts = {table: _write_table(zipped, models[table], tally) for table in sorted(models)}
        manifest = Manifest(
            archive.FORMAT,
            # Before an upgrade this is the old one, which can therefore restore the file.
            versions.data_version() or __version__,
            made_at,
            datadir.secret_key(settings.DATA_DIR),
            sorted(loader.applied_migrations),
            parts,
        )
        archive.write_manifest(zipped, manifest)
    return manifest


def cannot_write(path: Path, error: OSError) -> Problem:
    message = _("Cannot write a backup to %(place)s: %(cause)s.")
    return Problem(message % {"place": path, "cause": error.strerror})


def save_as(path: Path) -> Manifest:
    try:
        may_replace = path.is_file() and (path.stat().st_size == 0 or archive.is_backup(path))
        if path.exists() and not may_replace:
            message = _("%(file)s exists, and is not a backup. Choose another name.")
            raise Problem(message % {"file": path})
        with datadir.whole_file(path) as file:
            return write(file)
    except OSError as error:
        raise cannot_write(path, error) from error
