"""Real worker processes."""

import multiprocessing
import os
import time

import pytest
from django.utils import translation

from waystation.core.problems import Problem
from waystation.jobs.pools import BrokenOff, Pool
from waystation.jobs.progress import Progress, counted
from waystation.treasury.names import clean_name


@pytest.fixture(scope="module")
def pool():
    before = set(multiprocessing.active_children())
    yield Pool(niceness=5)
    for process in set(multiprocessing.active_children()) - before:
        process.kill()


def count_and_hang():
    list(counted(range(7)))
    time.sleep(600)


def test_one_process_does_job_after_job_and_words_a_problem_in_the_callers_language(pool):
    first = pool.run(os.getpid)
    with translation.override("de"), pytest.raises(Problem) as here:
        clean_name("")
    with translation.override("de"), pytest.raises(Problem) as there:
        pool.run(clean_name, "")
    with pytest.raises(Problem) as in_english:
        pool.run(clean_name, "")
    assert str(here.value) == str(there.value) != str(in_english.value)
    assert pool.run(os.getpid) == first != os.getpid()


def test_a_watcher_sees_the_progress_and_can_end_the_job(pool):
    def stop_at_the_end(progress):
        if progress == Progress(7, 7):
            raise InterruptedError

    process = pool.run(os.getpid)
    with pytest.raises(InterruptedError):
        pool.run(count_and_hang, watch=stop_at_the_end)
    assert process not in [child.pid for child in multiprocessing.active_children()]


def test_a_process_that_dies_is_reported_and_replaced(pool):
    with pytest.raises(BrokenOff, match="broke off"):
        pool.run(os._exit, 1)
    assert pool.run(abs, -2) == 2


def test_a_job_that_waits_for_a_place_is_watched_too(pool):
    """Or its bar would go, as when a backup is asked for during a routine one."""
    looks = []

    def give_up(progress):
        looks.append(progress)
        raise InterruptedError

    def ask_for_another(_progress):
        pool.run(os.getpid, watch=give_up)

    with pytest.raises(InterruptedError):
        pool.run(count_and_hang, watch=ask_for_another)
    assert looks == [Progress()]
