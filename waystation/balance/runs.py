"""Starting, following and ending a run.

The server process that starts a run keeps a thread on it, which alone reports its progress. Every
process learns of it from the database, so any of them can show or cancel it.
"""

import logging
from contextlib import suppress
from datetime import timedelta
from functools import partial
from subprocess import Popen
from threading import Thread

import msgspec
from django.db import DatabaseError, IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.balance.jobs import Job
from waystation.balance.models import Run
from waystation.core import workers
from waystation.core.problems import Problem
from waystation.sets.models import ContentSet

HEARTBEAT_SECONDS = 1
# Longer than a write may wait for the database.
HEARTBEAT_TIMEOUT = timedelta(seconds=30)

logger = logging.getLogger(__name__)
launch = partial(workers.launch, "waystation.balance.worker", idle=True)


def _running() -> QuerySet[Run]:
    return Run.objects.filter(state=Run.State.RUNNING)


def mark_dead_runs() -> None:
    silent = _running().filter(heard_at__lt=timezone.now() - HEARTBEAT_TIMEOUT)
    # Reading takes no write lock, and the page asks often.
    if silent.exists():
        silent.update(state=Run.State.DIED)


def active() -> Run | None:
    mark_dead_runs()
    return _running().defer("job").select_related("content_set").first()


def start(content_set: ContentSet, job: Job) -> Run:
    mark_dead_runs()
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
    transaction.on_commit(Thread(target=_follow_in_thread, args=[run], daemon=True).start)
    return run


def cancel(run_id: int) -> bool:
    return bool(_running().filter(pk=run_id).update(state=Run.State.CANCELLED))


class _OutputReader(Thread):
    """A thread, since pipes block and on Windows cannot be polled."""

    def __init__(self, process: Popen[bytes], job: str) -> None:
        super().__init__(daemon=True)
        self._process, self._job = process, job
        self.played, self.outcome = 0, ""

    def run(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdin as pipe:
            pipe.write(self._job.encode())
        for line in self._process.stdout:
            if line.strip().isdigit():
                self.played = int(line)
            elif line.endswith(b"}\n"):
                self.outcome = line.decode()


def follow(run: Run) -> None:
    """Play the run in a process of its own, until it ends or is no longer wanted."""
    wanted = _running().filter(pk=run.pk)
    with launch() as process:
        reader = _OutputReader(process, run.job)
        reader.start()
        try:
            while reader.is_alive():
                # If the database is busy for a moment, the next beat will do.
                with suppress(DatabaseError):
                    if not wanted.update(played=reader.played, heard_at=timezone.now()):
                        return
                reader.join(HEARTBEAT_SECONDS)
        finally:
            process.kill()
            reader.join()
    state = Run.State.DONE if reader.outcome else Run.State.DIED
    wanted.update(state=state, played=reader.played, outcome=reader.outcome)


def _follow_in_thread(run: Run) -> None:
    try:
        follow(run)
    except Exception:
        logger.exception("Balance run %s failed.", run.pk)
        _running().filter(pk=run.pk).update(state=Run.State.DIED)
    finally:
        connection.close()
