import time
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.test import Client, RequestFactory
from django.utils import timezone

from waystation.core import codes
from waystation.core.problems import Problem
from waystation.tables.models import Table
from waystation.tables.moves import seating, service
from waystation.tables.pages import joining
from waystation.treasury import characters
from waystation.web import limits


def phone(page="/"):
    browser = Client()
    browser.get(page)
    return browser


def by_script(table, **wish):
    return Client().post(f"/api/tables/{table.code}/seats/", wish, "application/json")


def wrong_badge():
    return codes.checked_code(10)


def test_a_hundred_players_join_from_one_address_within_a_minute(dungeon):
    setup = dungeon.setup({})
    tables = [service.open_table(dungeon, setup) for _ in range(13)]
    answers = [by_script(tables[n // 8], name=f"Player {n}").status_code for n in range(100)]
    assert answers == [201] * 100


def test_sixty_failures_stop_a_script_even_with_a_right_code(table):
    assert {by_script(table, badge=wrong_badge()).status_code for _ in range(60)} == {400}
    refused = by_script(table, badge=characters.find_or_create("Ada").badge)
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert "60 tries from this address have failed" in refused.json()["error"]


def test_one_phones_failures_use_up_nothing_of_its_neighbours(table, monkeypatch):
    monkeypatch.setattr(joining, "FAILURES_A_MINUTE", 2)
    monkeypatch.setattr(joining, "JOINS_A_MINUTE", 3)
    clumsy, neighbour = phone(table.join_path), phone(table.join_path)
    pages = [clumsy.post(table.join_path, {"badge": "typo"}).text for _ in range(5)]
    assert ["from this device have failed" in page for page in pages] == [False] * 2 + [True] * 3
    badge = characters.find_or_create("Ada").badge
    assert neighbour.post(table.join_path, {"badge": badge}).status_code == 302


def test_new_cookies_do_not_help_a_guesser_and_names_still_join(table, monkeypatch):
    monkeypatch.setattr(joining, "WRONG_CODES_A_MINUTE", 2)
    badge = characters.find_or_create("Ada").badge
    assert phone().get(f"/b/{wrong_badge()}/").status_code == 404
    assert phone().post(table.join_path, {"badge": wrong_badge()}).status_code == 400
    assert phone().get(f"/b/{badge}/").status_code == 429
    assert "have failed" in phone().post(table.join_path, {"badge": badge}).text
    assert phone().post(table.join_path, {"name": "Bo"}).status_code == 302


def test_a_right_badge_that_is_refused_a_seat_is_no_wrong_code(table, monkeypatch):
    monkeypatch.setattr(joining, "WRONG_CODES_A_MINUTE", 1)
    badge = characters.find_or_create("Ada").badge

    def refuse(*_args):
        raise Problem("Full.")

    monkeypatch.setattr(seating, "seat_character", refuse)
    assert [by_script(table, badge=badge).status_code for _ in range(2)] == [400, 400]


def test_a_crowd_scans_its_badges_from_one_address(db):
    badge = characters.find_or_create("Ada").badge
    assert {Client().get(f"/b/{badge}/").status_code for _ in range(130)} == {200}


def test_a_phone_that_is_refused_with_the_cookieless_gets_in_on_a_reload(db, monkeypatch):
    monkeypatch.setattr(joining, "FAILURES_A_MINUTE", 1)
    Client().get(f"/b/{wrong_badge()}/")
    newcomer, path = Client(), f"/b/{characters.find_or_create('Ada').badge}/"
    assert [newcomer.get(path).status_code for _ in range(2)] == [429, 200]


def test_every_practice_table_can_be_taken_from_one_address(dungeon):
    for _ in range(12):
        phone().post("/try/dungeon/")
    assert Table.objects.filter(practice=True, closed_at=None).count() == 12


def test_a_ration_bounds_each_browser_and_all_of_them_together():
    def is_allowed(cookie):
        try:
            limits.throttle(RequestFactory(HTTP_COOKIE=f"csrftoken={cookie}").get("/"), "thing", 1)
        except limits.TooOften:
            return False
        return True

    assert [is_allowed("one") for _ in range(30)] == [True] + [False] * 29
    assert [is_allowed(n) for n in range(20)] == [True] * 19 + [False]


@pytest.mark.parametrize("step", [-86400, 86400])
def test_a_count_lasts_one_minute_wherever_the_clock_is_set(monkeypatch, step):
    clock, now = SimpleNamespace(monotonic=lambda: 30.0), time.time()
    monkeypatch.setattr(limits, "time", clock)
    limits.count("somebody")
    monkeypatch.setattr(time, "time", lambda: now + step)
    clock.monotonic = lambda: 89.0
    assert limits.count("somebody") == 2
    clock.monotonic = lambda: 90.0
    assert limits.so_far("somebody") == 0


@pytest.fixture
def sign_in_at(admin_user, client, monkeypatch):
    """After ten wrong passwords at minute 0."""
    start = timezone.now()

    def sign_in(minute, password):
        for name in ("django.utils.timezone.now", "axes.handlers.proxy.now"):
            monkeypatch.setattr(name, lambda: start + timedelta(minutes=minute))
        return client.post("/admin/login/", {"username": "admin", "password": password}).status_code

    assert [sign_in(0, "guess") for _ in range(10)][-1] == 429
    return sign_in


def test_retrying_during_a_lock_out_does_not_restart_it(sign_in_at):
    assert [sign_in_at(3, "guess"), sign_in_at(4.9, "password")] == [429, 429]
    assert sign_in_at(5.1, "password") == 302


def test_a_lock_out_neither_ends_nor_lasts_a_day_when_the_clock_goes_back_a_day(sign_in_at):
    assert [sign_in_at(minute - 1440, "password") for minute in (0, 4.9, 5.1)] == [429, 429, 302]
