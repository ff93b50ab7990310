"""The profiles, scenarios and ready-made warbands that the master edits, and opening a table."""

import re

import pytest

from tabletop.models import Profile, Scenario, Terrain, Warband
from tabletop.rules.geometry import Rectangle
from tabletop.rules.setup import OPTIONAL_RULES, Bow, Settings, Special, Spell, SpellKind
from tabletop.scenario_checks import overlap, terrain_faults
from tabletop.starter import starter_scenarios, starter_setup
from tests.support.tables import world
from waystation.core.problems import Problem
from waystation.tables.fields import pictures
from waystation.tables.models import Table
from waystation.tables.moves import service
from waystation.tables.stations import load_starter_content

OPENING = "/admin/open/tabletop/"
SPELL = {"name": "Gust", "does": "blast", "value": 4, "range": 9, "strength": 3}
BOW = {"bow_name": "Sling", "bow_range": 8, "bow_strength": 2}
ROCK = {"name": "Rock", "kind": "block", "x": 9, "y": 9, "width": 4, "depth": 4, "height": 2}


def submit(client, path, inline=None, rows=(), **changes):
    """As a master would, who leaves alone whatever the page has filled in."""
    page = client.get(path).context
    forms = [page["adminform"].form] if inline else [page["form"], page["settings"]]
    form = {f.name: f.value() for one in forms for f in one if f.value() not in (None, False)}
    form |= {f.name: 0 for one in forms for f in one if str(f.value()) == "0"}
    if inline:
        form |= {f"{inline}-TOTAL_FORMS": len(rows), f"{inline}-INITIAL_FORMS": 0}
    for number, row in enumerate(rows):
        form |= {f"{inline}-{number}-{name}": value for name, value in row.items()}
    return client.post(path, {k: v for k, v in (form | changes).items() if v is not None})


def add_profile(client, *spells, **fields):
    fields = {"name": "Sprite", "side": "good"} | fields
    return submit(client, "/admin/tabletop/profile/add/", "spells", spells, **fields)


def add_scenario(client, *terrain, **fields):
    fields, pieces = {"name": "Ford", "goal": "hold"} | fields, [{"angle": 0} | p for p in terrain]
    return submit(client, "/admin/tabletop/scenario/add/", "terrain", pieces, **fields)


def open_table(client, **changes):
    chosen = {"turn_seconds": 0, "scenario": starter_scenarios()[1].key}
    return submit(client, OPENING, **chosen | changes)


def test_the_starter_set_comes_back_from_the_database_unchanged_and_passes_its_checks(tabletop):
    assert tabletop.setup({}) == starter_setup()
    for nth, scenario in enumerate(starter_scenarios()):
        for chosen in (scenario.key, Scenario.objects.get(key=scenario.key)):
            assert tabletop.setup({"scenario": chosen}) == starter_setup(nth)
        assert not list(terrain_faults(scenario.width, scenario.height, list(scenario.terrain)))
    for model in (Profile, Scenario, Terrain, Warband):
        for row in model.objects.all():
            row.full_clean()
    assert {row.icon for row in Profile.objects.all()} <= dict(pictures()).keys()


def test_the_master_adds_a_profile_and_a_scenario_for_later_tables(tabletop, admin_client):
    earlier = service.open_table(tabletop, tabletop.setup({}))
    add_profile(admin_client, SPELL, will=2, specials=["fly", "bane"], **BOW)
    marsh = ROCK | {"kind": "difficult", "height": 0}
    add_scenario(admin_client, ROCK, ROCK | {"x": 13}, marsh, objective_x=3, objective_y=12)
    load_starter_content()
    setup = tabletop.setup({"scenario": "ford"})
    sprite = setup.profiles[-1]
    assert (sprite.bow, sprite.specials) == (Bow("Sling", 8, 2), (Special.FLY, Special.BANE))
    assert sprite.spells == (Spell("Gust", SpellKind.BLAST, 4, 9, 3),)
    assert (setup.scenario.objective, len(setup.scenario.terrain)) == ((3, 12), 3)
    assert world(earlier).setup == starter_setup()


@pytest.mark.rule("TAB-1")
@pytest.mark.parametrize(
    ("spells", "fields", "words"),
    [
        ([], {"name": starter_setup().profiles[0].name.upper()}, "Another profile has this name"),
        ([], {"wounds": 0}, "greater than or equal to 1"),
        ([], {"shoot": 7}, "less than or equal to 6"),
        ([], {"base": "nan"}, "Enter a number"),
        ([], {"bow_range": 12}, "A bow needs a name, a range and a Strength"),
        ([], {"specials": ["swim"]}, "not one of the available choices"),
        ([SPELL], {}, "needs Will"),
        ([SPELL | {"value": 7}], {"will": 1}, "less than or equal to 6"),
    ],
)
def test_a_profile_that_makes_no_sense_is_refused(tabletop, admin_client, spells, fields, words):
    assert words in add_profile(admin_client, *spells, **fields).content.decode()
    assert tabletop.setup({}) == starter_setup()


@pytest.mark.parametrize(
    ("terrain", "fields", "words"),
    [
        ([], {"zone_depth": 11.5}, "Both zones must fit"),
        ([ROCK], {"width": ""}, "This field is required"),
        ([], {"objective_x": 3}, "needs both distances"),
        ([], {"objective_x": 3, "objective_y": 25}, "must stand on the field"),
        ([], {"objective_x": 3, "objective_y": 3, "goal": "slay"}, "no banner"),
        ([ROCK | {"x": 2, "angle": 45}], {}, "“Rock” (2, 9) reaches over the edge"),
        ([ROCK, ROCK | {"x": 12.9, "kind": "gap"}], {}, "overlaps “Rock” (12.9, 9)"),
        ([ROCK | {"height": 0}], {}, "Only difficult ground can be flat"),
        ([ROCK | {"y": ""}], {}, "This field is required"),
    ],
)
def test_a_scenario_that_makes_no_sense_is_refused(tabletop, admin_client, terrain, fields, words):
    assert words in add_scenario(admin_client, *terrain, **fields).content.decode()
    assert not Scenario.objects.filter(name="Ford").exists()


def test_pieces_of_terrain_overlap_only_where_they_share_ground():
    bar = Rectangle(x=0, y=0, width=10, depth=1, angle=45)
    assert overlap(bar, Rectangle(x=0, y=0, width=10, depth=1, angle=-45))
    assert overlap(bar, Rectangle(x=1, y=1, width=0.2, depth=0.2))
    assert not overlap(bar, Rectangle(x=2, y=-2, width=2, depth=2))


@pytest.mark.rule("TAB-2")
def test_the_master_cannot_mix_the_sides_in_a_warband(tabletop, admin_client):
    line = {"profile": Profile.objects.filter(side="evil").first().pk, "count": 2}
    path = "/admin/tabletop/warband/add/"
    refused = submit(admin_client, path, "lines", [line], name="Mob", side="good")
    assert b"all Good or all Evil" in refused.content
    submit(admin_client, path, "lines", [line], name="Mob", side="evil")
    assert tabletop.setup({}).warbands[-1].name == "Mob"


@pytest.mark.rule("TAB-2")
def test_a_table_needs_a_legal_ready_made_warband_for_each_side(tabletop, admin_client):
    page = open_table(admin_client, points_limit=1).content.decode()
    assert "Good has no legal ready-made warband of up to 1 points" in page
    Profile.objects.filter(side="evil").update(points=999)
    assert b"and the limit is" in admin_client.get("/admin/tabletop/warband/").content
    with pytest.raises(Problem, match="Evil has no legal"):
        tabletop.setup({})


def test_a_zone_with_no_room_is_refused_unless_the_miniatures_are_real(tabletop, admin_client):
    add_scenario(admin_client, ROCK | {"x": 12, "y": 2.5, "width": 24, "depth": 5})
    with pytest.raises(Problem, match="warband of Evil fits"):
        tabletop.setup({"scenario": "ford"})
    assert tabletop.setup({"scenario": "ford", "way": "referee"}).refereed


def test_settings_with_an_unknown_value_are_refused(tabletop):
    for chosen, words in [
        ({"scenario": "moon"}, "called “moon”"),
        ({"way": "x"}, "cannot be read"),
    ]:
        with pytest.raises(Problem, match=words):
            tabletop.setup(chosen)
    Scenario.objects.all().delete()
    with pytest.raises(Problem, match="Add one under Skirmish"):
        tabletop.setup({})


@pytest.mark.rule("TAB-16", "TAB-30")
def test_the_optional_rules_are_switched_in_plain_view(tabletop, admin_client):
    in_view, folded = admin_client.get(OPENING).content.decode().rsplit("<details", 1)
    assert {"way", "scenario", *OPTIONAL_RULES} <= set(re.findall(r'name="(\w+)"', in_view))
    assert 'name="points_limit"' in folded and "can throw a friend" in in_view
    open_table(admin_client, way="referee", flying=None, facing_by="gaze")
    wanted = Settings(way="referee", flying=False, facing_by="gaze")
    assert world(Table.objects.get()).setup == starter_setup(1, wanted)


@pytest.mark.rule("TAB-32")
def test_assassinate_without_sight_arc_is_refused_with_the_reason(tabletop, admin_client):
    in_view, _folded = (
        open_table(admin_client, sight_arc=None).content.decode().rsplit("<details", 1)
    )
    assert "only together with Sight arc" in in_view and "TAB-32" in in_view
    assert not Table.objects.exists()
    with pytest.raises(Problem, match="TAB-32"):
        tabletop.setup({"sight_arc": False})
    assert not tabletop.setup({"sight_arc": False, "assassinate": False}).settings.sight_arc
