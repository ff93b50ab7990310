"""What the starter set must contain."""

import pytest

from tabletop.rules.setup import Ground, Kind, Side, Special
from tabletop.rules.warbands import faults_of
from tabletop.starter import starter_scenarios, starter_setup
from tests.tabletop.rules.table import ANN, Lobby

STARTER = starter_setup()
PROFILES = {profile.key: profile for profile in STARTER.profiles}


def having(special):
    return {key for key, profile in PROFILES.items() if special in profile.specials}


def test_there_are_twenty_profiles_with_archers_a_caster_and_a_flyer_on_each_side():
    assert len(PROFILES) == len(STARTER.profiles) >= 20
    for side in Side:
        own = [profile for profile in STARTER.profiles if profile.side is side]
        assert any(profile.bow for profile in own)
        assert any(profile.spells and profile.will for profile in own)
        assert any(Special.FLY in profile.specials for profile in own)


@pytest.mark.rule("TAB-20", "TAB-21")
def test_trolls_and_ents_throw_and_catch_and_ents_and_eagles_help_up():
    trolls = {key for key in PROFILES if "troll" in key}
    assert len(trolls) > 1
    assert having(Special.THROW) == having(Special.CATCH) == trolls | {"ent"}
    assert having(Special.HELP_UP) == {"ent", "giant-eagle"}
    assert {PROFILES[key].kind for key in having(Special.THROW)} == {Kind.MONSTER}


@pytest.mark.rule("TAB-32")
def test_the_hasharin_is_the_assassin():
    assert [PROFILES[key].name for key in having(Special.ASSASSIN)] == ["Hâsharin"]


def test_four_legal_warbands_of_six_to_twelve_have_every_special_rule_between_them():
    assert len(STARTER.warbands) == 4
    for warband in STARTER.warbands:
        assert 6 <= sum(warband.models.values()) <= 12
        assert faults_of(warband, STARTER.profiles, STARTER.settings.points_limit) == []
    fielded = {key for warband in STARTER.warbands for key in warband.models}
    assert all(having(special) & fielded for special in Special)


def test_three_scenarios_have_terrain_with_something_to_climb_and_to_hide_behind():
    scenarios = starter_scenarios()
    assert [bool(scenario.terrain) for scenario in scenarios] == [True] * 3
    man = min(profile.height for profile in STARTER.profiles if profile.is_hero)
    high = {piece.kind for one in scenarios for piece in one.terrain if piece.height > man}
    assert high & {Ground.WALL, Ground.HILL}
    assert high & {Ground.WALL, Ground.BLOCK}


@pytest.mark.rule("TAB-2")
@pytest.mark.parametrize("scenario", range(3))
@pytest.mark.parametrize("nth", range(2))
def test_every_warband_is_lined_up_where_it_could_be_deployed(scenario, nth):
    table = Lobby(starter_setup(scenario)).act("begin", by=ANN)
    for side in Side:
        table.act("muster", warband=[one.key for one in STARTER.warbands if one.side is side][nth])
    assert {table.ask(model.id, to=model.at).why_not for model in table.world.models} == {None}
