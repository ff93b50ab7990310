"""What a test does in a process that has the data open. It calls these by `Server.call`."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from unittest.mock import patch

from django.db import connection

from tests.backups.released_event import FAIR
from tests.support import matches
from tests.support.tables import world
from waystation.backups import archive, loading, restoring, saving
from waystation.core.commands import prepare_data
from waystation.sets.models import ContentSet
from waystation.tables.models import Table
from waystation.tables.stations import stations
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import ledger
from waystation.treasury.books.audit import audit
from waystation.treasury.public_urls import proof_of

FURTHER_MOVES = 5


def read_state():
    prepare_data()
    code = FAIR["certificate"].replace("-", "")
    return {
        "problems": audit(),
        "purse": ledger.purse(characters.find_or_create("Ада")),
        "proof": proof_of(code),
        "sets": [one.name for one in ContentSet.objects.filter(game="dungeon")],
    }


def play_on():
    for name in FAIR["tables"].keys() - {"dungeon"}:
        table, moves = Table.objects.get(code=FAIR["tables"][name]["code"]), count()
        now = matches.play_on(table, lambda _now, moves=moves: next(moves) == FURTHER_MOVES)
        assert now.playing and stations[table.game].game.check(now) == []
    assert world(Table.objects.get(code=FAIR["tables"]["dungeon"]["code"])).hero(1)
    return read_state()


def _issue():
    certificates.issue("Late sword", characters.find_or_create("Latecomer"), "master")
    connection.close()


def save_during_a_write(path):
    """Another connection commits between the first table's rows and the next's."""
    write_rows, tables = archive.write_rows, count()

    def interrupted(*args):
        if next(tables) == 1:
            with ThreadPoolExecutor() as other:
                other.submit(_issue).result()
        return write_rows(*args)

    with patch.object(archive, "write_rows", interrupted):
        saving.save_as(Path(path))
    return characters.find_or_create("Latecomer").certificates.count()


def restore_and_die(path, committed):
    """With no clearing up, as if killed: just before the commit, or just after it."""
    where = (restoring, "prepare_data") if committed else (loading, "emit_post_migrate_signal")
    with patch.object(*where, lambda *_args: print("{}", flush=True) or os._exit(0)):
        restoring.restore(Path(path))
    raise AssertionError("It was never stopped.")
