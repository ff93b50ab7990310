"""The bots' own process, and the thread that follows it."""

import os
import sys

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
def launched(monkeypatch):
    processes, launch = [], runs.launch
    monkeypatch.setattr(runs, "launch", lambda: processes.append(launch()) or processes[-1])
    yield processes
    for process in processes:
        process.kill()


def test_a_run_whose_process_is_killed_says_so_at_once(run, launched, monkeypatch):
    launch = runs.launch

    def launch_and_kill():
        (process := launch()).kill()
        return process

    monkeypatch.setattr(runs, "launch", launch_and_kill)
    runs.follow(run)
    assert Run.objects.get().state == Run.State.DIED and runs.active() is None


def test_cancelling_ends_the_process(run, launched):
    runs.cancel(run.pk)
    runs.follow(run)
    assert launched[0].returncode is not None and Run.objects.get().state == Run.State.CANCELLED


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead.")
def test_the_worker_has_the_lowest_priority_and_ends_when_its_server_has_gone(run, launched):
    process = runs.launch()
    process.stdout.close()
    wait_until(lambda: os.getpriority(os.PRIO_PROCESS, process.pid) >= 19, "a low priority")
    with process.stdin:
        process.stdin.write(run.job.encode())
    assert process.wait(timeout=300) == 1
