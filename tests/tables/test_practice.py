"""A practice is closed only when its player says so, or has long been gone."""

import pytest
from django.test import Client

from tests.support.matches import do
from tests.support.tables import pass_time, world
from waystation.tables.models import Table
from waystation.tables.moves import service
from waystation.tables.realtime.states import read_state
from waystation.tables.stations import stations

pytestmark = pytest.mark.usefixtures("content")


def practise(phone, game="duel", **form):
    phone.post(f"/try/{game}/", form)
    return Table.objects.latest("pk")


def still_open():
    return list(Table.objects.filter(closed_at=None).order_by("pk"))


@pytest.mark.parametrize("game", stations)
def test_a_second_practice_asks_first(client, game):
    first = practise(client, game)
    page = client.post("/try/dungeon/", follow=True).text
    assert "You have a practice under way" in page and f'href="{first.join_path}"' in page
    assert still_open() == [first]
    second = practise(client, "dungeon", leaving=first.code)
    assert still_open() == [second] != [first]


def test_an_old_answer_does_not_close_a_newer_practice(client):
    first = practise(client)
    second = practise(client, leaving=first.code)
    practise(client, leaving=first.code)
    assert still_open() == [second]


def test_a_practice_that_was_left_is_closed_without_a_question(client):
    first = practise(client)
    client.post(f"{first.join_path}stand-up/")
    second = practise(client)
    assert still_open() == [second] != [first]


def test_a_friend_plays_on_when_the_host_starts_another_practice(client):
    first = practise(client)
    Client().post(first.join_path, {"name": "Friend"})
    do(first, 1, "begin")
    second = practise(client, leaving=first.code)
    assert still_open() == [first, second]
    assert [one.name for one in world(first).sitters if not one.bot] == ["Friend"]


def test_a_practice_is_abandoned_after_half_an_hour_with_nobody_connected(client):
    first = practise(client)
    pass_time(3600, connected=["Wanderer"])
    pass_time(1799)
    practise(Client())
    assert first in still_open()
    pass_time(2)
    practise(Client())
    assert first not in still_open()


def test_the_wall_clock_neither_closes_nor_deletes_a_practice(client):
    running, closed = practise(client), practise(Client())
    service.close_table(closed, "")
    Table.objects.update(moved_at="2001-01-01T00:00Z")
    Table.objects.filter(pk=closed.pk).update(closed_at="2001-01-01T00:00Z")
    practise(Client())
    assert running in still_open() and Table.objects.filter(pk=closed.pk).exists()
    pass_time(24 * 3600 + 1)
    practise(Client())
    assert not Table.objects.filter(code=closed.code).exists()


@pytest.mark.parametrize("game", stations)
def test_a_closed_practice_promises_no_winnings(client, game):
    table = practise(client, game)
    service.close_table(table, "")
    page = client.get(table.join_path).text
    assert "This table is closed." in page and "master" not in page.partition("<footer")[0]


def test_leaving_a_practice_delve_promises_no_winnings(client):
    table = practise(client, "dungeon")
    do(table, 1, "make_sheet", race="human", calling="warrior")
    do(table, 1, "enter", weapon="yes", armour="none", company="alone")
    (leave,) = (o for o in read_state(table.pk).view(1, "en")["offers"] if o["verb"] == "leave")
    assert "nothing is paid" in leave["confirm"] and "master" not in leave["confirm"]
