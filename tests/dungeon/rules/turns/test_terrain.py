"""Who can cross what, and which cards work where."""

import pytest

from dungeon.rules.cards import Tag
from tests.dungeon.rules.props import (
    ANTIDOTE,
    AXE,
    BOAT,
    BOLT,
    BOOTS,
    COINS,
    CROWN,
    DOOM,
    DRAUGHT,
    GEM,
    KOBOLD,
    MOSS,
    OGRE,
    ORE,
    PIT,
    QUIET,
    RAT,
    SPORE_CHARM,
    STONE_RING,
    TRINKET,
    VENOM,
    WAND,
    WINGS,
    monster,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    Table,
    meeting,
    rows,
    warrior,
)
from waystation.engine.world import MASTER, SCREEN


def beast(tag):
    return monster(key=tag.value, tags=(tag,))


LAND, WATER, FLYING, WORM = RAT, beast(Tag.WATER), beast(Tag.FLYING), beast(Tag.WORM)
FUNGUS, UNDEAD, GHOST = beast(Tag.FUNGUS), beast(Tag.UNDEAD), beast(Tag.GHOST)
MAGICAL = beast(Tag.MAGICAL)
MONSTERS = {LAND, WATER, FLYING, WORM, FUNGUS, UNDEAD, GHOST, MAGICAL}
TREASURES = {TRINKET, COINS, GEM, BOLT, WAND, DRAUGHT, VENOM, ANTIDOTE}
EVERY_SORT = MONSTERS | TREASURES | {ORE, MOSS, KOBOLD, PIT, QUIET}


def case(rule, *values):
    return pytest.param(rule, *values, id=rule)


@pytest.mark.rule(
    "DUN-52",
    "DUN-53",
    "DUN-54",
    "DUN-55",
    "DUN-57",
    "DUN-58",
    "DUN-59",
    "DUN-60",
    "DUN-61",
    "DUN-63",
    "DUN-65",
)
@pytest.mark.parametrize(
    ("rule", "sign", "ruled_out"),
    [
        case("DUN-12", ".", set()),
        case("DUN-53", "a", TREASURES | {WATER}),
        case("DUN-54", "m", {WATER, ORE}),
        case("DUN-55", "l", {ORE, LAND, WORM, FUNGUS, UNDEAD, MAGICAL}),
        case("DUN-56", "s1", set()),
        case("DUN-57", "p", TREASURES | {ORE, MOSS}),
        case("DUN-58", "h", set()),
        case("DUN-59", "o", {ORE}),
        case("DUN-60", "d", {MAGICAL}),
        case("DUN-61", "r", {ORE}),
        case("DUN-63", "A", MONSTERS - {FUNGUS, UNDEAD, GHOST}),
        case("DUN-65", "b", MONSTERS - {FLYING, WORM}),
    ],
)
def test_each_terrain_discards_just_its_own_cards_with_no_redraw_and_says_why(
    rule, sign, ruled_out
):
    for drawn in EVERY_SORT:
        table = meeting([drawn], warrior(holds=[WINGS, SPORE_CHARM]), on=sign)
        reasons = [told["rule"] for told in table.told("does_not_work")]
        assert reasons == [rule] * (drawn in ruled_out), drawn.key
        assert table.drawn == [drawn]
        if drawn in ruled_out:
            assert table.discards == [drawn]
            assert b"does not work here" in table.sent_to(SCREEN)


@pytest.mark.rule("DUN-53", "DUN-54", "DUN-55", "DUN-62")
@pytest.mark.parametrize(
    ("rule", "sign", "means"),
    [
        case("DUN-53", "a", {WINGS}),
        case("DUN-54", "m", {WINGS, STONE_RING}),
        case("DUN-55", "l", {WINGS, BOAT}),
        case("DUN-62", "A", {SPORE_CHARM}),
    ],
)
def test_each_hazard_is_crossed_only_by_its_own_means(rule, sign, means):
    for item in (TRINKET, WINGS, STONE_RING, BOAT, SPORE_CHARM):
        exploring = meeting([], warrior(holds=[item]), on=sign)
        assert exploring.position() == ("B1" if item in means else "A1"), item.key
        assert [told["rule"] for told in exploring.told("barred")] == [rule] * (item not in means)
        travelling = Table(f"E {sign} .\n? ? ?", warrior(holds=[item]))
        assert travelling.can(ANN, "travel") == (item in means), item.key


@pytest.mark.rule("DUN-52")
@pytest.mark.parametrize(
    ("sign", "anns", "bos", "ends_on"),
    [
        ("a", WINGS, TRINKET, "A1"),
        ("l", WINGS, TRINKET, "A1"),
        ("m", WINGS, STONE_RING, "B1"),
        ("l", TRINKET, BOAT, "B1"),
    ],
)
def test_every_member_needs_a_way_across_a_hazard_but_one_boat_carries_all(
    sign, anns, bos, ends_on
):
    assert meeting([], [warrior(holds=[anns]), warrior(holds=[bos])], on=sign).position() == ends_on


@pytest.mark.rule("DUN-52")
@pytest.mark.parametrize(
    ("sign", "means", "barred"),
    [("l", [BOAT], []), ("l", [WINGS], ["DUN-52"]), ("a", [WINGS, BOAT], ["DUN-52"])],
)
def test_captives_cross_only_by_boat(sign, means, barred):
    table = meeting([], warrior(holds=means, captives=[KOBOLD]), on=sign)
    assert [told["rule"] for told in table.told("barred")] == barred


@pytest.mark.rule("DUN-58")
@pytest.mark.parametrize(
    ("sign", "found", "units"), [("h", MOSS, 2), (".", MOSS, 1), ("h", DRAUGHT, 1)]
)
def test_alchemy_counts_double_at_hot_springs(sign, found, units):
    table = meeting([found], warrior(hits=5, wounds=4), on=sign)
    while table.can(ANN, "use"):
        table.do(ANN, "use", item=found)
    assert (table.hits(), table.discards) == (1 + units, [found])


@pytest.mark.rule("DUN-61")
def test_ruins_yield_one_more_treasure_and_the_cards_between_are_discarded_unplayed():
    table = meeting([TRINKET, DOOM, OGRE, MOSS, BOOTS, AXE], on="r")
    assert (table.pack(), table.discards, table.hits()) == ([TRINKET, BOOTS], [DOOM, OGRE, MOSS], 3)


@pytest.mark.rule("DUN-61", "DUN-18")
def test_in_ruins_everyone_draws_before_each_treasure_is_doubled():
    table = meeting([TRINKET, BOLT, BOOTS, AXE], [warrior(), warrior()], on="r")
    assert (table.pack(ANN), table.pack(BO)) == ([TRINKET, BOOTS], [BOLT, AXE])


@pytest.mark.rule("DUN-61")
@pytest.mark.parametrize(("found", "pack"), [(CROWN, [CROWN]), (MOSS, [MOSS]), (WAND, [WAND, AXE])])
def test_ruins_do_not_double_a_special_artifact_or_alchemy(found, pack):
    assert meeting([found, AXE], on="r").pack() == pack


@pytest.mark.rule("DUN-61")
def test_the_search_of_the_ruins_stops_after_one_pass():
    table = meeting([TRINKET, PIT, RAT], on="r")
    assert (table.pack(), table.discards) == ([TRINKET], [PIT, RAT])
    assert len(table.told("ruins_bare")) == 1


@pytest.mark.rule("DUN-62")
def test_araumycos_replaces_a_cross_of_tiles_without_chaining_and_spares_entrances():
    table = Table(
        """? ?  ?  ?
           E ?A ?A ?
           ? ?o ?  ?""",
        warrior(),
    )
    table.explore("B2")
    assert table.board == rows(
        """? A ? ?
           E A A ?
           ? A ? ?"""
    )
    assert (table.position(), table.drawn) == ("A2", [])


@pytest.mark.rule("DUN-62")
def test_a_party_steps_off_a_tile_that_araumycos_covered_and_cannot_step_back():
    table = Table("E . ?A\n? ? ?", warrior(at="B1"))
    table.explore("C1")
    assert (table.board[0], table.position()) == (["E", "A", "A"], "B1")
    table.travel(1, "A1")
    assert table.refusal(ANN, "travel") == "DUN-14"


@pytest.mark.rule("DUN-64", "DUN-15")
def test_every_stop_on_araumycos_draws_but_passing_and_waiting_do_not():
    table = Table("E A A . ?\n? ? ? ? ?", warrior(holds=[SPORE_CHARM]))
    draws = []
    for tile in ("D1", "B1", "C1", "B1"):
        table.travel(3, tile)
        table.wait()
        draws.append(len(table.drawn))
    assert draws == [0, 1, 2, 3]


@pytest.mark.rule("DUN-64")
def test_araumycos_draws_again_for_another_party_and_in_another_layer():
    table = Table("E A\n? ?", warrior(holds=[SPORE_CHARM]), warrior(holds=[SPORE_CHARM]))
    table.travel(1, "B1")
    table.travel(1, "B1")
    assert len(table.drawn) == 2
    table.do(MASTER, "new_cycle")
    table.travel(1, "A1")
    table.wait()
    assert len(table.drawn) == 2
    table.travel(1, "B1")
    assert len(table.drawn) == 3
