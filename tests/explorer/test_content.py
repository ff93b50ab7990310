"""The leaders and tiles that the master edits."""

import pytest

from explorer.bot.trials import TRIALS
from explorer.models import Leader, Tile
from explorer.rules.names import CREATURES, LAIRS, RESOURCES
from explorer.rules.setup import Kind, Power, Resource, Settings
from explorer.starter import starter_setup
from tests.support.tables import world
from waystation.core.problems import Problem
from waystation.engine.simulation import simulate
from waystation.sets.choosing import usual_set
from waystation.sets.kits import new_set
from waystation.tables.fields import pictures
from waystation.tables.models import Table
from waystation.tables.moves import service
from waystation.tables.stations import load_starter_content

HOBBIT = {"name": "Halfling", "icon": "hood", "cost": "gold", "base": ["goblin_proof"]}
OPENING = {"turn_seconds": 0, "prize": 0, "prize_cap": 30, "bots": 0}


def new_tile(**fields):
    edges = {"north": "r", "east": "f", "south": "p", "west": "p"}
    return {"name": "Ford", "copies": 2, **edges, **fields}


def hobbits_page(action):
    return f"/admin/explorer/leader/{Leader.objects.get(number=4).pk}/{action}/"


def errors_of(response):
    return " ".join(str(error) for error in response.context["errors"])


def test_the_starter_set_comes_back_from_the_database_unchanged(explorer):
    assert explorer.setup({}) == starter_setup()


def test_an_edit_reaches_later_tables_only_and_outlasts_a_restart(explorer, admin_client):
    earlier = service.open_table(explorer, explorer.setup({}))
    admin_client.post(hobbits_page("change"), HOBBIT | {"special": ["third_step"]})
    admin_client.post("/admin/explorer/tile/add/", new_tile(resource="iron", signs=["dragon"]))
    Tile.objects.filter(key="heath").delete()
    load_starter_content()

    setup = explorer.setup({})
    halfling, ford = setup.leader(4), setup.tiles[-1]
    assert (halfling.name, halfling.cost) == ("Halfling", Resource.GOLD)
    assert halfling.powers(special=True) == (Power.GOBLIN_PROOF, Power.THIRD_STEP)
    assert (ford.key, ford.edges, ford.copies) == ("ford", "rfpp", 2)
    assert (ford.resource, ford.signs) == (Resource.IRON, (Kind.DRAGON,))
    assert "heath" not in [tile.key for tile in setup.tiles]
    assert world(earlier).setup == starter_setup()
    assert simulate(TRIALS["mixed"], setup, 1, 0).problems == []


@pytest.mark.parametrize(
    ("powers", "words"),
    [
        ({"base": ["stir"]}, "Only leader 12"),
        ({"base": ["capture"]}, "must be immune to it too"),
        ({"special": ["capture"], "special_replaces": "on"}, "must be immune to it too"),
        ({"special": ["bounty"]}, "needs the power to banish"),
        ({"base": ["fly"]}, "valid choice"),
        ({"cost": "trophy"}, "valid choice"),
    ],
)
def test_a_leader_that_makes_no_sense_is_refused(explorer, admin_client, powers, words):
    assert words in errors_of(admin_client.post(hobbits_page("change"), HOBBIT | powers))
    assert explorer.setup({}) == starter_setup()


def test_the_starter_content_passes_the_admins_own_checks(explorer):
    rows = [*Leader.objects.all(), *Tile.objects.all()]
    for row in rows:
        row.full_clean()
    icons = [label.icon for names in (RESOURCES, CREATURES, LAIRS) for label in names.values()]
    assert {*icons, *(row.icon for row in rows[:12])} <= set(dict(pictures()))


def test_there_are_always_twelve_leaders(explorer, admin_client):
    assert admin_client.post("/admin/explorer/leader/add/", HOBBIT).status_code == 403
    assert admin_client.post(hobbits_page("delete"), {"post": "y"}).status_code == 403


def test_a_lair_with_a_sign_against_its_own_creature_is_refused(explorer, admin_client):
    form = new_tile(lair="goblin", signs=["goblin"])
    assert "its own kind" in errors_of(admin_client.post("/admin/explorer/tile/add/", form))


def test_a_set_is_copied_and_a_table_picks_one(explorer, admin_client):
    copy = new_set("Moors", usual_set("explorer"))
    assert b"wood 5, stone 5" in admin_client.get(copy.get_absolute_url()).content
    Tile.objects.filter(set=copy).exclude(name="Heath").delete()
    settings = {"fame_to_win": 3, "last_round": 9, "starting_resources": 0, "hoard": 1}
    settings |= {"start_in_pairs": True, "most_trophies": 2}
    page = admin_client.get("/admin/open/explorer/")
    assert b"Real dice" not in page.content
    form = OPENING | settings | {"token": page.context["form"]["token"].value(), "set": copy.pk}
    admin_client.post("/admin/open/explorer/", form)
    land = world(Table.objects.get())
    assert (len(land.bag), land.setup.settings) == (3, Settings(**settings))
    assert Tile.objects.exclude(set=copy).count() == len(starter_setup().tiles)


@pytest.mark.parametrize(("copies", "count"), [(0, 0), (99, 3762)])
def test_a_set_with_too_few_or_too_many_tiles_opens_no_table(explorer, copies, count):
    Tile.objects.update(copies=copies)
    with pytest.raises(
        Problem, match=f"has {count} tiles, counting copies. A table needs from 1 to 300"
    ):
        explorer.setup({})


@pytest.mark.parametrize(
    ("settings", "minutes"),
    [({}, 18), ({"fame_to_win": 2}, 43), ({"fame_to_win": 2, "last_round": 3}, 12)],
)
def test_a_queue_is_told_of_a_longer_game_for_more_fame_up_to_the_last_round(
    explorer, settings, minutes
):
    assert explorer.expected_minutes(explorer.setup(settings)) == minutes
