from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from waystation.core import disk
from waystation.tables.pages import overview


@pytest.fixture
def leave_free(monkeypatch):
    def leave(mb):
        usage = SimpleNamespace(free=int(mb * disk.MB))
        monkeypatch.setattr("shutil.disk_usage", lambda _path: usage)

    return leave


@pytest.mark.parametrize(
    ("mb", "status", "warning"),
    [(0.5, 503, "disk is full"), (150, 200, "only 150 MB free"), (200, 200, None)],
)
def test_the_master_is_warned_before_the_health_check_fails(
    admin_client, leave_free, mb, status, warning
):
    leave_free(mb)
    assert admin_client.get("/healthz").status_code == status
    page = admin_client.get("/admin/").text
    assert warning in page if warning else "warning-disk" not in page


def test_the_health_check_only_reads_the_database_and_leaves_no_file(client, db, settings):
    before = sorted(settings.DATA_DIR.iterdir())
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/healthz").json() == {"ok": True}
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"]
    assert sorted(settings.DATA_DIR.iterdir()) == before


@pytest.mark.parametrize(("mb", "doubts_the_database"), [(0, False), (500, True)])
def test_the_outage_page_names_a_full_disk_when_that_is_the_cause(
    client, db, leave_free, monkeypatch, mb, doubts_the_database
):
    def fail():
        raise OperationalError

    leave_free(mb)
    monkeypatch.setattr(overview, "open_tables", fail)
    answer = client.get("/")
    assert (
        answer.status_code == 503 and ("start the database" in answer.text) == doubts_the_database
    )
