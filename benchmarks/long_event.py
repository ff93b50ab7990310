"""The size of a long event, and its backup, restore, replay and rewind.

Usage: python -m benchmarks.long_event [MOVES]
"""

import json
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.support.serving import MANAGE, prepare_django, scratch_data

FRAMES = 100


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def bytes_of_the_log(database: Path) -> int:
    """Its pages in the file, with those of its indexes."""
    query = """SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name)
        WHERE tbl_name = 'tables_move'"""
    with closing(sqlite3.connect(database)) as opened:
        return int(opened.execute(query).fetchone()[0])


def measure(data: Path, moves: int) -> dict[str, float]:
    from django.db import connection
    from django.test import Client

    from benchmarks.support.long_log import make_log
    from waystation.tables.models import Move
    from waystation.tables.moves import rewinding

    table = next(one for one in make_log(moves) if one.game == "dungeon")
    client, path = Client(), f"{table.join_path}replay/"
    step = client.get(path, {"frame": 1}).json()["count"] // FRAMES
    frames = [seconds(partial(client.get, path, {"frame": 1 + n * step})) for n in range(FRAMES)]
    rewind = seconds(partial(rewinding.rewind, table, table.version - 1000, "master", True))
    count = Move.objects.count()
    connection.close()
    database, backup = data / "waystation.sqlite3", data / "event.waystation"
    run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
    return {
        "moves": count,
        "database_mb": database.stat().st_size / 2**20,
        "bytes_a_move": bytes_of_the_log(database) / count,
        "replay_frame_ms": 1000 * median(frames),
        "rewind_1000_s": rewind,
        "backup_s": seconds(partial(run, [*MANAGE, "backup", str(backup)])),
        "backup_mb": backup.stat().st_size / 2**20,
        # Over the same data, so it includes the backup that a restore makes first.
        "restore_s": seconds(partial(run, [*MANAGE, "restore", str(backup)])),
    }


if __name__ == "__main__":
    with scratch_data() as folder:
        prepare_django()
        figures = measure(folder, int(sys.argv[1]) if sys.argv[1:] else 207_000)
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))
