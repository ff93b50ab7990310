"""No page asks the database more as the event grows. benchmarks/desk.py times them at full size."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.large_event import fill, pages
from tests.support.tables import Player
from waystation.tables import service


def test_query_counts_do_not_grow(admin_client, dungeon):
    def counts(characters):
        fill(characters)
        Player(service.open_table(dungeon, dungeon.setup({})), f"Player {characters}").enter()
        found = {}
        for name, path in pages().items():
            with CaptureQueriesContext(connection) as queries:
                assert admin_client.get(path).status_code == 200, path
            found[name] = len(queries)
        return found

    assert counts(3) == counts(70)
