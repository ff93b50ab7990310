"""The directory that holds the database and the secret key."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def open_data_directory() -> tuple[Path, str]:
    """The directory and its secret key, both made if they are missing."""
    chosen = os.environ.get("WAYSTATION_DATA")
    directory = Path(chosen).expanduser() if chosen else user_data_path("waystation", False)
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        return directory.resolve(), _secret_key(directory / "secret-key")
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {directory} as the data directory: {error.strerror}. "
            "Set WAYSTATION_DATA to a folder that you can write to."
        ) from error


def _secret_key(path: Path) -> str:
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or not path.read_text().strip():
            path.touch(mode=0o600)
            with path.open("w") as file:
                file.write(secrets.token_urlsafe(50))
                file.flush()
                os.fsync(file.fileno())
        return path.read_text().strip()
