"""Starting, following and ending a run.

The server process that starts a run keeps a thread on it, which alone reports its progress. Every
process learns of it from the database, so any of them can show or cancel it.
"""

import logging
import time
from contextlib import suppress
from datetime import timedelta
from threading import Thread

import msgspec
from django.db import DatabaseError, IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.balance.jobs import Job, play
from waystation.balance.models import Run
from waystation.core.problems import Problem
from waystation.jobs.pools import BrokenOff, Pool
from waystation.jobs.progress import Progress, reporter
from waystation.jobs.worker import LOWEST_PRIORITY
from waystation.sets.models import ContentSet

HEARTBEAT_SECONDS = 1
# Longer than a write may wait for the database.
HEARTBEAT_TIMEOUT = timedelta(seconds=30)

logger = logging.getLogger(__name__)
pool = Pool(LOWEST_PRIORITY)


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


class _Unwanted(Exception):
    """The run has been cancelled."""


def _play(job: str) -> str:
    """In the worker. At its priority it must hold no lock, so it never opens the database."""
    wanted = msgspec.json.decode(job, type=Job)
    outcome = play(wanted, lambda played: reporter.report(played, wanted.games))
    return msgspec.json.encode(outcome).decode()


def follow(run: Run) -> None:
    """Play the run in a worker process, until it ends or is no longer wanted."""
    wanted, next_beat = _running().filter(pk=run.pk), 0.0

    def beat(progress: Progress) -> None:
        nonlocal next_beat
        if time.monotonic() >= next_beat:
            next_beat = time.monotonic() + HEARTBEAT_SECONDS
            # If the database is busy for a moment, the next beat will do.
            with suppress(DatabaseError):
                if not wanted.update(played=progress.done, heard_at=timezone.now()):
                    raise _Unwanted

    try:
        outcome = pool.run(_play, run.job, watch=beat)
    except (_Unwanted, BrokenOff):
        wanted.update(state=Run.State.DIED)
    else:
        wanted.update(state=Run.State.DONE, played=run.games, outcome=outcome)


def _follow_in_thread(run: Run) -> None:
    try:
        follow(run)
    except Exception:
        logger.exception("Balance run %s failed.", run.pk)
        _running().filter(pk=run.pk).update(state=Run.State.DIED)
    finally:
        connection.close()
