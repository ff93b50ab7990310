"""A player's own decks."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from duel.models import Card, Deck
from tests.support.tables import as_master, world
from waystation.engine import referee
from waystation.sets.choosing import usual_set
from waystation.tables.models import Table
from waystation.tables.moves import seating, service
from waystation.treasury import characters
from waystation.treasury.models import Character

LEGAL = {"name": "Wolves", "realm": "nature", "cards": {"credit": 30, "grey-wolf": 30}}


@pytest.fixture
def table(duel):
    return service.open_table(duel, duel.setup({}))


@pytest.fixture
def phone(client, table):
    client.post(table.join_path, {"name": "Ada"})
    return client


def add(phone, **form):
    ada = Character.objects.get(name="Ada")
    return phone.post("/duel/decks/", {"character": ada.pk, **form})


def save(phone, path, **changes):
    return phone.post(path, {"deck": json.dumps(LEGAL | changes)})


def own_decks():
    return {
        deck.name: {line.card.key: line.copies for line in deck.lines.all()}
        for deck in Deck.objects.exclude(character=None)
    }


def decks_on_offer(table):
    (offer,) = referee.answers(world(table), 1)
    return {str(option.label): option.why_not for option in offer.params[0].options}


def test_a_deck_starts_as_a_copy_and_reaches_the_table_even_while_decks_are_chosen(phone, table):
    seating.add_bots(table, 1)
    as_master(table, "begin")
    path = add(phone, **{"from": "earth"}).url
    assert sum(own_decks()["Halls of Stone 2"].values()) == 60
    assert decks_on_offer(table)["Halls of Stone 2"] is None

    save(phone, path, cards={"credit": 24, "grey-wolf": 36, "spark": 0})
    assert own_decks() == {"Wolves": {"credit": 24, "grey-wolf": 36}}
    assert decks_on_offer(table)["Wolves"].rule == "DUEL-2"
    assert b"Not legal yet" in phone.get("/duel/decks/").content
    phone.post(path, {"delete": "yes"})
    assert own_decks() == {} and len(decks_on_offer(table)) == 5


def test_a_deck_with_a_card_that_is_newer_than_the_table_cannot_be_chosen_there(phone, table):
    Card.objects.create(set=usual_set("duel"), name="Crown", kind="credit", cost=3)
    save(phone, add(phone).url, cards={"crown": 30, "grey-wolf": 30})
    seating.add_bots(table, 1)
    as_master(table, "begin")
    assert "this table does not have" in str(decks_on_offer(table)["Wolves"].message)


def test_a_deck_can_be_tried_out_against_a_bot(phone):
    practice = Table.objects.get(code=phone.post("/try/duel/").url.split("/")[2])
    save(phone, add(phone).url)
    as_master(practice, "begin")
    assert decks_on_offer(practice)["Wolves"] is None


def test_a_list_is_pasted_or_uploaded_whole_or_not_at_all_and_is_exported(phone):
    page = add(phone, list="30 Credit\n29 Grey Wolf\n1 <b>Grey Wulf").content.decode()
    assert "Line 3: there is no card called “&lt;b&gt;Grey Wulf”" in page and "29 Grey Wolf" in page
    assert own_decks() == {}
    upload = SimpleUploadedFile("deck.txt", "30 credit\r\nThe King’s Fool x30".encode("cp1252"))
    path = add(phone, list="", file=upload).url
    assert own_decks() == {"From a list": {"credit": 30, "the-kings-fool": 30}}
    save(phone, path, name='Волки "1"')
    response = phone.get(f"{path}list.txt")
    assert response.content.decode().endswith("\n30 Credit\n\n30 Grey Wolf\n")
    assert response["Content-Disposition"].startswith("attachment; filename*=utf-8")
    add(phone, list=response.content.decode())
    assert own_decks()['Волки "1" 2'] == LEGAL["cards"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"name": " "}, "at least one letter"),
        ({"name": "x" * 41}, "at most 40"),
        ({"realm": "moon"}, "has removed"),
        ({"cards": {"nothing": 1}}, "has removed"),
        ({"cards": {"credit": 61}}, "cannot be read"),
        ({"cards": {"credit": -1}}, "cannot be read"),
        ({"name": "x" * 200_000}, "at most 64 kB"),
    ],
    ids=range(7),
)
def test_a_bad_save_is_refused_and_changes_nothing(phone, changes, words):
    save(phone, path := add(phone).url)
    response = save(phone, path, **changes)
    assert response.status_code == 400 and words in response.json()["error"]
    assert own_decks() == {"Wolves": LEGAL["cards"]}


def test_nobody_else_sees_or_changes_a_deck_or_a_ready_made_one(phone, table):
    save(phone, path := add(phone).url)
    rival = Client()
    rival.post(table.join_path, {"name": "Bo"})
    ready_made = f"/duel/decks/{Deck.objects.filter(character=None).first().pk}/"
    for client, page in ((rival, path), (Client(), path), (phone, ready_made)):
        for response in (client.get(page), client.get(f"{page}list.txt"), save(client, page)):
            assert response.status_code == 404
    assert add(rival).status_code == 400 and b"Wolves" not in rival.get("/duel/decks/").content
    assert list(own_decks()) == ["Wolves"]


def test_a_character_keeps_twelve_decks_at_most(phone):
    assert [add(phone).status_code for _deck in range(13)] == [302] * 12 + [400]


def test_decks_follow_a_merged_character_and_show_at_the_desk(phone, admin_client):
    save(phone, add(phone).url)
    survivor = characters.find_or_create("Adelheid")
    characters.merge(Character.objects.get(name="Ada"), survivor, "master")
    assert [deck.name for deck in survivor.duel_decks.all()] == ["Wolves"]
    (profile,) = admin_client.get(survivor.get_absolute_url()).context["profiles"]
    assert b"Wolves" in admin_client.get(profile.edit_url).content
    assert b"/duel/decks/" in phone.get("/me/").content


def revision_on(phone, path):
    return phone.get(path).context["revision"]


def test_an_older_tab_neither_overwrites_nor_deletes_what_a_newer_one_saved(phone):
    path = add(phone).url
    old = {"revision": revision_on(phone, path)}
    newer = old | {"deck": json.dumps(LEGAL)}
    revision = phone.post(path, newer).json()["revision"]
    for change in ({"deck": json.dumps(LEGAL | {"name": "Stale"})}, {"delete": "yes"}):
        response = phone.post(path, old | change)
        assert response.status_code == 409 and "newer version" in response.json()["error"]
    assert own_decks() == {"Wolves": LEGAL["cards"]}
    # Its answer may have been lost.
    assert phone.post(path, newer).json()["revision"] == revision == revision_on(phone, path)


def test_the_page_of_a_deleted_deck_leads_back_to_the_list(phone):
    phone.post(path := add(phone).url, {"delete": "yes"})
    assert phone.get(path).url == "/duel/decks/"
    assert save(phone, path).status_code == 404


def test_a_lists_errors_stand_between_its_label_and_its_text(phone):
    page = add(phone, list="1 Grey Wulf").content.decode()
    assert page.index("One card a line") < page.index("Line 1:") < page.index("<textarea")
