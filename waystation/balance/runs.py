"""Starting, following and ending a run.

The server process that starts a run keeps a thread on it, which alone reports its progress. Every
process learns of it from the database, so any of them can show or cancel it.
"""

import logging
from contextlib import suppress
from datetime import timedelta
from subprocess import Popen
from threading import Thread

import msgspec
from django.db import DatabaseError, IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.balance import worker
from waystation.balance.jobs import Job
from waystation.balance.models import Run
from waystation.core.problems import Problem
from waystation.sets.models import ContentSet

SECONDS_BETWEEN_BEATS = 1
# Longer than a write may wait for the database.
SILENCE_OF_THE_DEAD = timedelta(seconds=30)

logger = logging.getLogger(__name__)


def _running() -> QuerySet[Run]:
    return Run.objects.filter(state=Run.State.RUNNING)


def under_way() -> Run | None:
    """A run whose server has gone silent is marked as dead first."""
    silent = _running().filter(heard_at__lt=timezone.now() - SILENCE_OF_THE_DEAD)
    # Looking takes no write lock, and the page looks often.
    if silent.exists():
        silent.update(state=Run.State.DIED)
    return _running().defer("job").select_related("content_set").first()


def start(content_set: ContentSet, job: Job) -> Run:
    under_way()
    saved = msgspec.json.encode(job).decode()
    try:
        with transaction.atomic():
            run = Run.objects.create(
                content_set=content_set,
                trial=job.trial,
                games=job.games,
                seed=job.seed,
                settings=job.settings,
                job=saved,
            )
    except IntegrityError as error:
        message = _("The bots are already playing. Wait for that run to end, or cancel it.")
        raise Problem(message) from error
    transaction.on_commit(Thread(target=_follow_and_hang_up, args=[run], daemon=True).start)
    return run


def cancel(run_id: int) -> bool:
    return bool(_running().filter(pk=run_id).update(state=Run.State.CANCELLED))


class _Listener(Thread):
    """Pipes block, and on Windows they cannot be polled."""

    def __init__(self, process: Popen[bytes], job: str) -> None:
        super().__init__(daemon=True)
        self._process, self._job = process, job
        self.played, self.outcome = 0, ""

    def run(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdin as orders:
            orders.write(self._job.encode())
        for line in self._process.stdout:
            if line.strip().isdigit():
                self.played = int(line)
            elif line.endswith(b"}\n"):
                self.outcome = line.decode()


def follow(run: Run) -> None:
    """Play the run in a process of its own, until it ends or is no longer wanted."""
    wanted = _running().filter(pk=run.pk)
    with worker.launch() as process:
        listener = _Listener(process, run.job)
        listener.start()
        try:
            while listener.is_alive():
                # If the database is busy for a moment, the next beat will do.
                with suppress(DatabaseError):
                    if not wanted.update(played=listener.played, heard_at=timezone.now()):
                        return
                listener.join(SECONDS_BETWEEN_BEATS)
        finally:
            process.kill()
            listener.join()
    state = Run.State.DONE if listener.outcome else Run.State.DIED
    wanted.update(state=state, played=listener.played, outcome=listener.outcome)


def _follow_and_hang_up(run: Run) -> None:
    try:
        follow(run)
    except Exception:
        logger.exception("Balance run %s broke off.", run.pk)
        _running().filter(pk=run.pk).update(state=Run.State.DIED)
    finally:
        connection.close()
