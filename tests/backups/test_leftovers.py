"""What a killed process leaves behind, and a restore that must not begin."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from unittest.mock import Mock

import pytest
from django.apps import apps
from filelock import FileLock

from tests.backups import released_event
from tests.support.server import ROOT
from waystation.backups import archive, restoring, rotation, saving, timer, worker
from waystation.core import datadir, temp_files
from waystation.core.problems import Problem

WRITE_AND_WAIT = """
import sys, pathlib
from waystation.core.datadir import whole_file
with whole_file(pathlib.Path(sys.argv[1])) as file:
    file.write(b"whole")
    print(flush=True)
    input()
"""


@contextmanager
def being_written(path):
    path.parent.mkdir(exist_ok=True)
    command = [sys.executable, "-c", WRITE_AND_WAIT, path]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as one:
        assert one.stdout.readline()
        yield one


def kill_while_writing(path):
    with being_written(path) as writer:
        writer.kill()
    assert left_in(path.parent)


def left_in(folder):
    return sorted(path.name for path in folder.glob("*.unfinished"))


@pytest.mark.django_db(transaction=True)
def test_a_backup_deletes_what_a_killed_one_left_and_no_file_of_the_users(data, tmp_path):
    kill_while_writing(tmp_path / "friday")
    (tmp_path / "novel.unfinished").touch()
    saving.save_as(tmp_path / "saturday")
    assert left_in(tmp_path) == ["novel.unfinished"]


def test_any_command_deletes_leftover_files_in_the_data_directory(data, db):
    kill_while_writing(data / "version")
    kill_while_writing(rotation.folder() / "timed")
    apps.get_app_config("backups").sweep()
    assert left_in(data) == left_in(rotation.folder()) == []


@pytest.mark.django_db(transaction=True)
def test_a_temporary_file_that_is_still_being_written_is_not_deleted(data):
    with being_written(rotation.folder() / "mine") as writer:
        rotation.save(rotation.Reason.ROUTINE)
        writer.communicate(b"\n")
    assert (rotation.folder() / "mine").read_bytes() == b"whole"


@pytest.mark.skipif(sys.platform == "win32", reason="An open file cannot be deleted there.")
def test_a_temporary_file_that_is_deleted_as_it_is_made_is_made_again(tmp_path, monkeypatch):
    def made_and_swept(*args, **kwargs):
        monkeypatch.undo()
        made = temp_files.tempfile.mkstemp(*args, **kwargs)
        temp_files.sweep(tmp_path)
        return made

    monkeypatch.setattr("tempfile.mkstemp", made_and_swept)
    with datadir.whole_file(tmp_path / "mine") as file:
        file.write(b"whole")
    assert (tmp_path / "mine").read_bytes() == b"whole"


@pytest.mark.parametrize("days", [-365, -1, 1, 365])
def test_after_the_clock_jumps_the_timer_cleans_up_and_saves_once(data, monkeypatch, days):
    monkeypatch.setattr(worker, "save_in_subprocess", save := Mock())
    kill_while_writing(rotation.folder() / "timed")
    timer.tick(600)
    os.utime(data / "backup-tried", (time.time() + days * 86400,) * 2)
    for _look in range(3):
        timer.tick(600)
    assert save.call_count == 1 and left_in(rotation.folder()) == []


def test_a_restore_names_the_running_server_before_it_reads_the_file(data, monkeypatch):
    monkeypatch.setattr(archive, "opened", opened := Mock())
    with FileLock(data / "server-1.lock"), pytest.raises(Problem, match="Stop it, then restore"):
        restoring.restore(released_event.BACKUP)
    assert not opened.called
