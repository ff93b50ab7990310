"""The audit passes on true books, and fails on each kind of false one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.tables import Player
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import takings
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Taking

GOLD, RUBY = "WHERE name = 'Gold nugget'", "WHERE name = 'Blood ruby'"
CORRUPTIONS = [
    ("UPDATE treasury_posting SET amount = amount + 1 WHERE account = 'purse'", "does not balance"),
    ("DELETE FROM treasury_posting", "does not balance"),
    ("UPDATE treasury_settlement SET entry_id = NULL", "for nothing that was brought"),
    ("UPDATE treasury_settlement SET certificate_id = NULL", "not matched by its ledger entry"),
    (f"UPDATE treasury_taking SET waiting = TRUE, coins_left = price {RUBY}", "exactly once"),
    ("UPDATE treasury_taking SET waiting = TRUE WHERE name = 'Piwafwi'", "exactly once"),
    (f"DELETE FROM treasury_taking {GOLD}", "Gold nugget left table"),
    (f"UPDATE treasury_taking SET price = 9, coins_left = 9 {GOLD}", "Gold nugget left table"),
    (f"UPDATE treasury_taking SET place = 7 {GOLD}", "never left table"),
    (f"UPDATE treasury_taking SET source = 'NONE' {GOLD}", "comes from no table"),
    ("UPDATE treasury_certificate SET status = 'spent'", "does not agree with its history"),
    ("UPDATE treasury_certificate SET in_play_at = ''", "disagree on whether it is in play"),
    ("UPDATE treasury_certificate SET in_play_at = 'NONE'", "at no open table"),
    ("DELETE FROM tables_move WHERE version = 3", "gap in its log"),
    (
        """UPDATE tables_table SET snapshot = replace(snapshot, '"deck":[', '"deck":[0,')""",
        "made or lost",
    ),
]


@pytest.mark.parametrize(("corruption", "finding"), CORRUPTIONS)
def test_corrupt_data_fails_the_audit(
    table, django_capture_on_commit_callbacks, corruption, finding
):
    ada = Player(table, "Ada").enter().find("blood-ruby")
    ada.find("gold-nugget", 26).find("piwafwi", 27).do("walk_away")
    takings.pay(Taking.objects.get(name="Blood ruby").pk, 0, "master")
    with django_capture_on_commit_callbacks(execute=True):
        cloak = takings.certify(Taking.objects.get(name="Piwafwi").pk, 0, "master")
    certificates.attach_prop(cloak.pk, "master")
    ada.do("pack", item=-cloak.pk).enter()
    assert audit() == []

    connection.cursor().execute(corruption)
    assert any(finding in problem for problem in audit())


@pytest.mark.django_db(transaction=True)
def test_the_audit_takes_no_write_lock():
    with CaptureQueriesContext(connection) as queries:
        assert audit() == []
    began = [query["sql"] for query in queries if not query["sql"].startswith("SELECT")]
    assert began[0] == "BEGIN DEFERRED" or "READ ONLY" in began[1]
