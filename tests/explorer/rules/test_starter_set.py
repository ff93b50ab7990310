"""The bag and the leaders that the game comes with."""

from collections import Counter

import pytest

from explorer.rules.setup import CUBES, Kind, Power, Settings
from tests.explorer.rules.table import STARTER

BAG = [tile for tile in STARTER.tiles for _copy in range(tile.copies)]


def test_the_bag_has_about_72_tiles_each_design_with_its_own_key_and_name():
    assert 68 <= len(BAG) <= 76
    assert len({t.key for t in BAG}) == len({t.name for t in BAG}) == len(STARTER.tiles)


def test_every_tile_has_four_edges_and_all_three_kinds_are_common():
    edges = Counter(edge for tile in BAG for edge in tile.edges)
    assert {len(tile.edges) for tile in BAG} == {4}
    assert set(edges) == set("pfr")
    assert min(edges.values()) >= edges.total() / 10


@pytest.mark.parametrize("resource", CUBES)
def test_there_are_at_least_four_sources_of_each_resource(resource):
    assert sum(tile.resource is resource for tile in BAG) >= 4


def test_no_tile_makes_trophies():
    assert {tile.resource for tile in BAG} == {None, *CUBES}


def test_there_are_six_dens_two_graveyards_and_one_lair():
    assert Counter(t.lair for t in BAG if t.lair) == {"goblin": 6, "spectre": 2, "dragon": 1}


@pytest.mark.rule("EXP-15")
def test_the_dragons_lair_makes_a_resource():
    assert [tile.resource for tile in BAG if tile.lair is Kind.DRAGON] == ["gold"]


def test_a_few_tiles_bear_signs_with_some_against_each_kind_and_none_on_a_lair():
    signed = [tile for tile in BAG if tile.signs]
    assert 3 <= len(signed) <= 10
    assert {kind for tile in signed for kind in tile.signs} == set(Kind)
    assert not any(tile.lair for tile in signed)


def test_the_twelve_leaders_are_in_order_and_use_every_power():
    names = "Scout Thief Merchant Hobbit Elf Dwarf Wizard Cleric Ranger Warrior Knight Creatures"
    assert [(one.number, one.name) for one in STARTER.leaders] == list(enumerate(names.split(), 1))
    assert {power for one in STARTER.leaders for power in one.base + one.special} == set(Power)


@pytest.mark.rule("EXP-42")
def test_every_special_power_includes_the_base_power_except_the_hobbits():
    lose_it = [one.name for one in STARTER.leaders if not set(one.base) <= set(one.powers(True))]
    assert lose_it == ["Hobbit"]


@pytest.mark.rule("EXP-1", "EXP-15", "EXP-38")
def test_the_settings_are_those_of_the_rules():
    assert STARTER.settings == Settings(
        starting_resources=4,
        start_in_pairs=True,
        hoard=3,
        most_trophies=1,
        fame_to_win=1,
        last_round=30,
    )
