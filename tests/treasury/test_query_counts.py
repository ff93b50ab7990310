"""No page asks the database more as the event grows. benchmarks/desk.py times them at full size."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.support.large_event import fill, pages
from tests.support.tables import Player
from waystation.tables.moves import service


def test_query_counts_do_not_grow_with_the_event(admin_client, dungeon):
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


def test_a_characters_page_is_not_searched_for_among_all_of_an_events_rows(admin_client):
    fill(3)
    with CaptureQueriesContext(connection) as queries:
        admin_client.get(pages()["character"])
    with connection.cursor() as cursor:
        for query in list(queries):
            cursor.execute(f"{connection.ops.explain_query_prefix()} {query['sql']}")
            plan = str(cursor.fetchall())
            assert not re.search(r"INDEX \w+ \(event_id=\?\)", plan), query
