"""The master's content, and the admin pages that edit it."""

import msgspec
import pytest
from django.core.management import call_command
from msgspec.structs import asdict, replace

from dungeon.forms import SettingsForm
from dungeon.models import Board, Card, City
from dungeon.rules.setup import DEFAULTS, Settings
from dungeon.starter import starter_setup
from tests.support.tables import Player, world
from waystation.engine.game import without
from waystation.tables.models import StarterMark, Table
from waystation.tables.stations import load_starter_content

NEW_CARD = {
    "name": "Грибной голем",
    "kind": "monster",
    "copies": 2,
    "hits": 3,
    "modifier": 1,
    "units": 1,
    "carry": 1,
    "tags": ["fungus"],
}


def add_card(client, effect=None, **fields):
    effects = {"effects-TOTAL_FORMS": int(bool(effect)), "effects-INITIAL_FORMS": 0}
    effects |= {
        f"effects-0-{name}": value
        for name, value in {"amount": 1, "turns": 1, **(effect or {})}.items()
    }
    return client.post("/admin/dungeon/card/add/", {**NEW_CARD, **fields, **effects})


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)


def test_the_starter_set_comes_out_of_the_database_as_it_went_in(dungeon):
    stored, starter = dungeon.setup({}), starter_setup()
    assert stored.cards_by_key == starter.cards_by_key
    assert (stored.tiles, stored.board, stored.cities) == (
        starter.tiles,
        starter.board,
        starter.cities,
    )
    for card in Card.objects.all():
        for row in (card, *card.effects.all()):
            row.full_clean()


def test_loading_the_starter_set_again_undoes_no_edit_and_no_deletion(dungeon):
    Card.objects.filter(key="minotaur").update(hits=9)
    Card.objects.filter(key="cave-rats").delete()
    City.objects.all().delete()
    load_starter_content()
    assert Card.objects.get(key="minotaur").hits == 9
    assert not Card.objects.filter(key="cave-rats").exists() and not City.objects.exists()


def test_a_directory_with_the_first_starter_gets_the_revised_set_beside_it(dungeon):
    marks = StarterMark.objects.filter(game="dungeon")
    marks.filter(key__contains="revised").delete()
    Card.objects.filter(key="minotaur").update(value=21)
    for _start in range(2):
        load_starter_content()
    first, revised = dungeon.setup({}), dungeon.setup({"set": "Revised starter set"})
    assert first.cards_by_key["minotaur"].value == 21
    assert (revised.cards_by_key, revised.tiles) == (starter_setup().cards_by_key, first.tiles)
    assert Board.objects.count() == 1


def test_a_table_that_was_saved_without_the_newer_settings_keeps_its_rulings():
    old = without(asdict(DEFAULTS), "class_gifts", "thief_takes_other")
    saved = msgspec.convert(old, Settings)
    assert not (saved.class_gifts or saved.thief_takes_other)
    assert DEFAULTS.class_gifts and DEFAULTS.thief_takes_other


def test_a_new_card_reaches_new_tables_and_leaves_open_ones_alone(admin_client, table, dungeon):
    assert add_card(admin_client, {"do": "find", "find_kind": "gem"}).status_code == 302
    golem = dungeon.setup({}).cards_by_key["грибной-голем"]
    assert (golem.hits, golem.tags, golem.effects[0].subject) == (3, ("fungus",), "gem")
    assert golem.key not in world(table).setup.cards_by_key


@pytest.mark.parametrize(
    ("fields", "effect", "cause"),
    [
        ({"slot": "feet"}, None, "Only gear and artifacts are worn"),
        ({"unique": "on"}, None, "at most one copy"),
        ({"name": "MINOTAUR"}, None, "Another card has this name"),
        ({"kind": "spell"}, None, "give it 0 copies"),
        ({"kind": "gem", "shackles": "on"}, None, "Only a creature"),
        ({"hits": 0}, None, "greater than or equal to 1"),
        ({}, {"do": "escape"}, "cannot have this effect"),
        ({}, {"do": "find"}, "Choose either a kind"),
        ({}, {"do": "ask_master"}, "needs a text"),
        ({}, {"do": "hurt", "amount": -1}, "at least 1"),
    ],
)
def test_a_card_that_could_not_be_played_is_refused(admin_client, dungeon, fields, effect, cause):
    assert cause in add_card(admin_client, effect, **fields).content.decode()
    assert not Card.objects.filter(name=NEW_CARD["name"]).exists()


@pytest.mark.rule("DUN-10")
@pytest.mark.parametrize(
    ("entrances", "cause"),
    [
        ("A1", "at least two"),
        ("A1 a1", "at least two"),
        ("A1 B2", "not on the edge"),
        ("A1 F1", "not a tile"),
        ("A1 ?", "not a tile"),
    ],
)
def test_a_board_needs_two_entrances_on_its_edge(admin_client, db, entrances, cause):
    form = {"name": "Small", "width": 5, "height": 4}
    assert (
        cause
        in admin_client.post(
            "/admin/dungeon/board/add/", {**form, "entrances": entrances}
        ).content.decode()
    )
    admin_client.post("/admin/dungeon/board/add/", {**form, "entrances": "a1, E4"})
    assert Board.objects.get().entrance_tiles() == (0, 19)


def test_the_master_opens_a_table_with_any_setting_changed(admin_client, dungeon):
    assert set(SettingsForm.base_fields) == {"set", "board", *Settings.__struct_fields__}
    form = {**SettingsForm().initial, "board": Board.objects.get().pk, "bots": 2, "real_dice": "on"}
    form |= {"token": "once", "turn_seconds": 30, "prize": 5, "prize_cap": 10}
    url = "/admin/open/dungeon/"
    assert admin_client.post(url, {**form, "hits": 0}).status_code == 200
    assert admin_client.post(url, {**form, "coin_cap": 5}).status_code == 302
    assert b"sent already" in admin_client.post(url, form).content
    opened = world(Table.objects.get(turn_seconds=30, prize=5, prize_cap=10))
    assert (
        opened.settings == replace(DEFAULTS, coin_cap=5)
        and opened.setup.real_dice
        and len(opened.heroes) == 2
    )


def test_the_admin_shows_a_live_board_and_its_packs(admin_client, table):
    Player(table, "<i>Ada").enter().find("piwafwi")
    page = admin_client.get(f"/admin/dungeon/livetable/{table.pk}/change/").content.decode()
    assert "Piwafwi" in page and "&lt;i&gt;Ada" in page and page.count('class="face-down"') == 61
