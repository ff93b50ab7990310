import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.support.tables import world
from waystation.core import codes
from waystation.tables.models import Table
from waystation.tables.moves import practice
from waystation.tables.pages import first_password, joining
from waystation.treasury.models import Character


def is_seated(client, table):
    return b'data-role="seat"' in client.get(table.join_path).content


def test_a_typed_code_leads_to_its_table(client, table):
    assert client.get("/", {"code": f" {table.code.lower()} "}).url == table.join_path
    assert b"no table with the code" in client.get("/", {"code": "0000"}).content
    assert client.get("/t/0000/").status_code == 404


def test_a_seat_needs_no_account_and_belongs_to_the_device(client, table):
    assert not is_seated(client, table)
    for _tap in range(2):
        client.post(table.join_path, {"name": "  Ada   the\u200b Bold "})
    assert is_seated(client, table) and not is_seated(Client(), table)
    assert [hero.name for hero in world(table).heroes] == ["Ada the Bold"]


def test_a_name_is_not_enough_to_play_a_character_but_its_badge_is(client, table):
    client.post(table.join_path, {"name": "Дриззт"})
    other = Client()
    refused = other.post(table.join_path, {"name": "дриззт"})
    assert refused.status_code == 400 and b"use your badge code" in refused.content
    assert other.post(table.join_path, {"badge": "2222-2222"}).status_code == 400
    other.post(table.join_path, {"badge": codes.grouped(Character.objects.get().badge).lower()})
    assert is_seated(other, table) and not is_seated(client, table)
    assert client.post(table.join_path, {"name": "Дриззт"}).status_code == 400


def test_a_device_that_stood_up_is_offered_its_character_again(client, table):
    client.post(table.join_path, {"name": "<b>Ada</b>"})
    client.post(f"{table.join_path}stand-up/")
    assert b"Play as &lt;b&gt;Ada&lt;/b&gt;" in client.get(table.join_path).content
    client.post(table.join_path, {"name": "<b>Ada</b>"})
    assert is_seated(client, table) and Character.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "cannot be read"),
        (b'{"name": 7}', 400, "cannot be read"),
        (b'{"name": "\xff"}', 400, "cannot be read"),
        (b'{"name": "\\u0000 "}', 400, "at least one letter"),
        (b'{"name": "%s"}' % (b"x" * 41), 400, "at most 40"),
        (b" " * 5000, 413, "at most 4096"),
    ],
)
def test_a_bad_request_for_a_seat_names_its_cause_and_makes_nobody(
    client, table, body, status, cause
):
    answer = client.post(f"/api/tables/{table.code}/seats/", body, "application/json")
    assert answer.status_code == status and cause in answer.json()["error"]
    assert not Character.objects.exists()


def test_joining_too_often_is_refused(client, table, monkeypatch):
    monkeypatch.setattr(joining, "JOINS_A_MINUTE", 2)
    monkeypatch.setattr("waystation.web.limits.time.time", lambda: 1_800_000_000.0)
    url = f"/api/tables/{table.code}/seats/"
    answers = [client.post(url, {"name": name}, "application/json") for name in "ABC"]
    assert [answer.status_code for answer in answers] == [201, 201, 429]


def test_practice_seats_the_visitor_with_bots_and_makes_no_character(client, dungeon):
    for _again in range(2):
        client.post("/try/dungeon/")
    table = Table.objects.get(closed_at=None)
    assert is_seated(client, table) and not Character.objects.exists()
    assert [hero.bot for hero in world(table).heroes] == [False, True, True, True]
    assert table.code.encode() not in Client().get("/").content


def test_practice_tables_are_limited(dungeon, monkeypatch):
    monkeypatch.setattr(practice, "MOST_PRACTICE_TABLES", 1)
    Client().post("/try/dungeon/")
    assert b"practice tables are in use" in Client().post("/try/dungeon/", follow=True).content


def test_the_password_link_works_once(client, db):
    link = first_password.password_path()
    assert first_password.needs_a_password()
    form = client.get(link).url
    assert (
        b"too short" in client.post(form, {"new_password1": "oak", "new_password2": "oak"}).content
    )
    client.post(form, {"new_password1": "under the oak", "new_password2": "under the oak"})
    assert client.get("/admin/").status_code == 200 and not first_password.needs_a_password()
    assert b"has been used" in Client().get(link, follow=True).content


def test_a_master_who_can_no_longer_sign_in_is_offered_the_link_again(admin_user):
    assert not first_password.needs_a_password()
    User.objects.update(is_staff=False)
    assert first_password.needs_a_password()


def test_the_rules_page_has_every_rule(client, dungeon):
    page = client.get("/rules/dungeon/").content.decode()
    assert all(f'id="DUN-{number}"' in page for number in range(1, 69))
