"""Which version of Waystation some data comes from."""

import re
from collections.abc import Iterable

from django.conf import settings
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from waystation import __version__
from waystation.core.datadir import whole_file
from waystation.core.problems import Problem

VERSION_FILE = "version"


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d{1,9}", version)[:3]]


def is_newer(version: str, migrations: Iterable[tuple[str, str]], loader: MigrationLoader) -> bool:
    """A version can change how games are saved and bring no migration, so both count."""
    known = set(loader.disk_migrations)
    known.update(*(migration.replaces for migration in loader.disk_migrations.values()))
    return _numbers(version) > _numbers(__version__) or not known.issuperset(migrations)


def data_version() -> str:
    """The version that last opened the data directory, if one has said so."""
    path = settings.DATA_DIR / VERSION_FILE
    return path.read_text(errors="replace").strip() if path.exists() else ""


def is_upgrade() -> bool:
    return data_version() not in ("", __version__)


def record_version() -> None:
    if data_version() != __version__:
        with whole_file(settings.DATA_DIR / VERSION_FILE) as file:
            file.write(__version__.encode())


def refuse_newer_data(loader: MigrationLoader) -> None:
    if is_newer(data_version(), loader.applied_migrations or (), loader):
        message = _(
            "The data in %(folder)s comes from a newer Waystation, and has been left as it is. "
            "Install the newer one, or restore a backup into an empty data directory. On "
            "PostgreSQL, that needs an empty database too."
        )
        raise Problem(message % {"folder": settings.DATA_DIR})
