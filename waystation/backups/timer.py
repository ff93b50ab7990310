"""Backups on a timer. Of the servers that share a data directory, one at a time runs it."""

import logging
import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from filelock import FileLock

from waystation.backups import rotation, worker
from waystation.core import disk, temp_files
from waystation.core.problems import Problem

log = logging.getLogger(__name__)

# A backup must never take the room that the next move needs.
SPARE_MB = disk.LOW_BELOW_MB
POLL_SECONDS = 5


def _marker_file(name: str) -> Path:
    """An empty file, which every process can see and even a full disk has room for."""
    return Path(settings.DATA_DIR, f"backup-{name}")


def has_failed() -> bool:
    return _marker_file("failed").exists()


def start() -> None:
    if settings.BACKUP_MINUTES > 0:
        threading.Thread(target=_run_timer, name="backups", daemon=True).start()


def _run_timer() -> None:
    period = settings.BACKUP_MINUTES * 60
    translation.activate(settings.COMMAND_LANGUAGE)
    while True:
        time.sleep(min(period, POLL_SECONDS))
        # `Timeout` is an OSError: another server has the lock.
        with suppress(OSError), FileLock(settings.DATA_DIR / "backup-timer.lock", timeout=0):
            tick(period)


def tick(period: float) -> None:
    """The last try is on the disk, so a restart does not put the next one off."""
    tried = _marker_file("tried")
    if not tried.exists():
        tried.touch()
    # `abs`, in case the clock has been set back.
    if abs(time.time() - tried.stat().st_mtime) < period:
        return
    tried.touch()
    try:
        _check_room()
        worker.save_in_subprocess()
    except (Problem, OSError) as error:
        log.warning("No backup was made: %s", error)
        _marker_file("failed").touch()
    else:
        _marker_file("failed").unlink(missing_ok=True)


def _check_room() -> None:
    # What a killed backup has left may be the very thing that fills the disk.
    temp_files.sweep(rotation.folder())
    last_size = sum(backup.path.stat().st_size for backup in rotation.kept()[:1])
    if shutil.disk_usage(settings.DATA_DIR).free < last_size + SPARE_MB * 1024 * 1024:
        message = _("It would leave less than %(mb)s MB free on the disk.")
        raise Problem(message % {"mb": SPARE_MB})
