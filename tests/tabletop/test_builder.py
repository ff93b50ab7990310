"""A player's own warbands."""

import json

import pytest
from django.test import Client

from tabletop.models import Profile, Warband
from tabletop.rules.setup import Settings
from tabletop.starter import starter_setup
from tests.support.matches import do
from tests.support.tables import as_master, world
from waystation.engine import referee
from waystation.sets.choosing import usual_set
from waystation.tables.models import Table
from waystation.tables.moves import seating, service
from waystation.treasury import characters
from waystation.treasury.models import Character

LIST_PAGE = "/tabletop/warbands/"
READY = starter_setup().warbands
LIMIT = Settings().points_limit + 50
LEGAL = {"name": "Mob", "side": "evil", "models": {"goblin": 6, "orc-chieftain": 1}}


@pytest.fixture
def table(tabletop):
    return service.open_table(tabletop, tabletop.setup({"points_limit": LIMIT}))


@pytest.fixture
def phone(client, table):
    client.post(table.join_path, {"name": "Ada"})
    return client


def add(phone, **form):
    ada = Character.objects.get(name="Ada")
    return phone.post(LIST_PAGE, {"character": ada.pk, **(form or {"side": "evil"})})


def save(phone, path, **changes):
    return phone.post(path, {"warband": json.dumps(LEGAL | changes)})


def own_warbands():
    return {
        warband.name: {line.profile.key: line.count for line in warband.lines.all()}
        for warband in Warband.objects.exclude(character=None)
    }


def on_offer(table):
    (offer,) = referee.answers(world(table), 1)
    return {str(option.label): option.why_not for option in offer.params[0].options}


@pytest.mark.rule("TAB-2")
def test_a_warband_starts_as_a_copy_and_reaches_the_table_even_while_they_are_chosen(phone, table):
    seating.add_bots(table, 1)
    as_master(table, "begin")
    path, copy = add(phone, **{"from": READY[0].key}).url, f"{READY[0].name} 2"
    assert own_warbands() == {copy: READY[0].models} and on_offer(table)[copy] is None

    save(phone, path, models={"cave-troll": 30, "goblin": 0})
    assert own_warbands() == {"Mob": {"cave-troll": 30}} and on_offer(table)["Mob"].rule == "TAB-2"
    assert f"the limit is {LIMIT}" in phone.get(LIST_PAGE).content.decode()
    phone.post(path, {"delete": "yes"})
    assert own_warbands() == {} and len(on_offer(table)) == len(READY)

    save(phone, add(phone).url)
    do(table, 1, "muster", warband=str(Warband.objects.get(name="Mob").pk))
    assert len(world(table).models) == 7


def test_points_count_against_the_limit_of_the_phones_table_or_else_the_usual_one(phone, table):
    path = add(phone).url
    assert phone.get(path).context["builder"]["checks"][0]["most"] == LIMIT
    service.close_table(table, by="master")
    assert phone.get(path).context["builder"]["checks"][0]["most"] == Settings().points_limit


def test_a_warband_with_a_profile_that_is_newer_than_the_table_cannot_be_chosen(phone, table):
    Profile.objects.create(set=usual_set("tabletop"), name="Imp", side="evil")
    save(phone, add(phone).url, models={"imp": 3})
    seating.add_bots(table, 1)
    as_master(table, "begin")
    assert "this table does not have" in str(on_offer(table)["Mob"].message)


def test_only_a_phone_with_a_character_is_offered_the_builder_in_practice(phone):
    assert b"data-workshop" not in Client().post("/try/tabletop/", follow=True).content
    assert b"data-workshop" in phone.post("/try/tabletop/", follow=True).content
    practice = Table.objects.filter(practice=True).latest("pk")
    save(phone, add(phone).url)
    as_master(practice, "begin")
    assert on_offer(practice)["Mob"] is None


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"name": " "}, "at least one letter"),
        ({"side": "grey"}, "cannot be read"),
        ({"side": "good"}, "all Good or all Evil"),
        ({"models": {"nothing": 1}}, "has removed"),
        ({"models": {"goblin": 41}}, "cannot be read"),
        ({"models": {"goblin": -1}}, "cannot be read"),
        ({"name": "x" * 200_000}, "too large"),
    ],
    ids=range(7),
)
def test_a_bad_save_is_refused_and_changes_nothing(phone, changes, words):
    save(phone, path := add(phone).url)
    response = save(phone, path, **changes)
    assert response.status_code == 400 and words in response.json()["error"]
    assert own_warbands() == {"Mob": LEGAL["models"]}


def test_a_warband_cannot_start_from_one_that_is_gone(phone):
    assert b"Choose one of these" in add(phone, **{"from": "gone"}).content and not own_warbands()


def test_nobody_else_sees_or_changes_a_warband_or_a_ready_made_one(phone, table):
    save(phone, path := add(phone).url)
    rival = Client()
    rival.post(table.join_path, {"name": "Bo"})
    ready_made = f"{LIST_PAGE}{Warband.objects.filter(character=None).first().pk}/"
    for client, page in ((rival, path), (Client(), path), (phone, ready_made)):
        assert client.get(page).status_code == save(client, page).status_code == 404
    assert add(rival).status_code == 400 and b"Mob" not in rival.get(LIST_PAGE).content


def test_warbands_follow_a_merged_character_and_show_at_the_desk(phone, admin_client):
    save(phone, add(phone).url)
    survivor = characters.find_or_create("Adelheid")
    characters.merge(Character.objects.get(name="Ada"), survivor, "master")
    (profile,) = admin_client.get(survivor.get_absolute_url()).context["profiles"]
    assert profile.lines == [("Evil", "Mob")]
    assert b"Mob" in admin_client.get(profile.edit_url).content
    assert LIST_PAGE in phone.get("/me/").content.decode()


def test_what_the_master_deletes_leaves_the_table_too(phone, table, admin_client):
    save(phone, add(phone).url)
    path = f"/admin/tabletop/warband/{Warband.objects.get(name='Mob').pk}/delete/"
    admin_client.post(path, {"post": "yes"})
    assert world(table).find_sitter(1).dossier is None
