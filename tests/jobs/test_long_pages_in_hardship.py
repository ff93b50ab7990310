"""Handing a page to a worker while the disk is full or the database is away."""

from io import BytesIO
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User
from django.core.handlers.asgi import ASGIRequest
from django.db import OperationalError
from django.utils.functional import SimpleLazyObject

from waystation.core.disk import MB
from waystation.jobs import long_pages, running

MASTER = User(pk=7, is_staff=True, is_superuser=True)


@pytest.fixture
def handed(monkeypatch, settings, tmp_path):
    """What a worker was given, and what was listed meanwhile. Nothing can be written."""
    settings.DATA_DIR, jobs = tmp_path / "not" / "there", []

    def run(_answer, _environ, body, _listening_on, watch):
        jobs.append((body, [job.title for job in running.jobs_of(MASTER.pk)]))
        assert not list(running.jobs_of(MASTER.pk + 1))
        return long_pages.Answer("200 OK", [], b"")

    monkeypatch.setattr(long_pages.pool, "run", run)
    monkeypatch.setattr(long_pages, "connection", SimpleNamespace(close=lambda: None))
    return jobs


def ask(method, body=b"", user=MASTER):
    scope = {"method": method, "path": "/", "headers": [(b"accept", b"text/html")]}
    request = ASGIRequest(scope, BytesIO(body))
    request.user = user
    view = long_pages.long_page("Printing…")(lambda _request: None)
    return long_pages.LongPages(view).process_view(request, view)


@pytest.mark.parametrize(("method", "body"), [("GET", b""), ("POST", b"action=print_badges")])
def test_a_full_disk_stops_neither_a_page_nor_its_bar(handed, method, body):
    assert ask(method, body).status_code == 200
    assert handed == [(body, ["Printing…"])]
    assert not list(running.jobs_of(MASTER.pk))


def test_an_upload_to_a_full_disk_is_told_why_it_was_not_saved(handed):
    response = ask("POST", bytes(2 * MB))
    assert (response.status_code, handed) == (503, [])
    assert "That was not saved" in response.text
    assert "The server’s disk is full" in response.text


def test_a_database_that_is_away_is_named(handed):
    def read_the_session():
        raise OperationalError

    response = ask("GET", user=SimpleLazyObject(read_the_session))
    assert response.status_code == 503
    assert "The server cannot keep its records" in response.text
