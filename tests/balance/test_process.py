"""The bots' own process, and the thread that follows it."""

import multiprocessing
import os
import sys
from threading import Thread

import pytest

from tests.support.server import wait_until
from waystation.balance import jobs, runs
from waystation.balance.models import Run
from waystation.sets.choosing import set_of
from waystation.tables.stations import stations

ENDLESS = 1_000_000


@pytest.fixture
def run(starter_sets, db):
    return runs.start(
        set_of("dungeon", None), jobs.create_job(stations["dungeon"], {}, "pairs", ENDLESS, 0)
    )


@pytest.fixture
def started():
    """The processes that have started since the test began, and are alive."""
    before = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - before


def test_a_run_whose_process_is_killed_says_so_at_once(run, started):
    Thread(target=lambda: wait_until(started, "the process").pop().kill()).start()
    runs.follow(run)
    assert Run.objects.get().state == Run.State.DIED and runs.active() is None


def test_cancelling_ends_the_process(run, started):
    runs.cancel(run.pk)
    runs.follow(run)
    assert not started() and Run.objects.get().state == Run.State.CANCELLED


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead.")
def test_the_worker_has_the_lowest_priority(started):
    assert runs.pool.run(os.nice, 0) == 19
    for process in started():
        process.kill()
        process.join()
