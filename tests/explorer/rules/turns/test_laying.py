"""Drawing tiles and laying them."""

import pytest

from explorer.game import EXPLORER
from tests.explorer.rules.table import ANN, BO, Table, drafter, elf, scout, tile
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command

ROOMY = """_ _ _ _
           _ V . _"""


@pytest.mark.rule("EXP-7")
def test_a_tile_goes_beside_any_tile_of_the_map_however_far_from_the_party():
    table = Table("_ _ _ _\n_ V . .", elf(), bag=[tile()]).show()
    assert table.lit("lay") == {"C1", "C3", "D1", "D3", "E2"}
    table.lay("E2")
    assert table.place("E2") in table.view().tiles
    assert (table.view().bag, table.question) == (0, (ANN, "walk"))


@pytest.mark.rule("EXP-7")
def test_a_tile_may_be_turned_any_way_to_bring_its_road_to_the_village():
    table = Table("_ _\n_ V", elf(), bag=[tile(edges="rfpp")]).show()
    assert [table.lit("lay", turns=n) for n in range(4)] == [{"B3"}, {"A2"}, {"B1"}, {"C2"}]
    table.lay("A2", turns=1)
    assert table.view().tiles[table.place("A2")].edges == "prfp"


@pytest.mark.rule("EXP-7")
@pytest.mark.parametrize(("edges", "fits"), [("fppr", True), ("pppr", False), ("fppp", False)])
def test_every_edge_that_touches_must_match(edges, fits):
    drawing = """. .
                   ^
                 V _"""
    table = Table(drawing, elf(), bag=[tile(edges=edges)]).show()
    assert ("B2" in table.lit("lay", turns=0)) is fits


@pytest.mark.rule("EXP-7")
@pytest.mark.parametrize("place", ["A2", "C2", "D1", "F2"], ids=["road", "taken", "corner", "far"])
def test_a_tile_is_refused_on_a_wrong_edge_on_another_tile_or_away_from_the_map(place):
    table = Table(ROOMY, elf(), bag=[tile()]).show()
    assert table.refusal(ANN, "lay", drawn=0, turns=0, place=place) == "EXP-7"


@pytest.mark.rule("EXP-7")
def test_the_tile_must_be_laid_before_the_party_moves():
    table = Table(ROOMY, elf(), bag=[tile()]).show()
    assert table.answers == {"lay"}


@pytest.mark.rule("EXP-8")
@pytest.mark.parametrize(("laid", "drawn"), [("wood", "gold"), ("wood", "wood"), ("den", "den")])
def test_two_sources_or_two_dens_may_share_a_corner_but_not_an_edge(laid, drawn):
    table = Table(f"_ _ _\nV . {laid}", elf(), bag=[tile(drawn)]).show()
    assert table.lit("lay") == {"B1", "B3"}
    assert table.refusal(ANN, "lay", drawn=0, turns=0, place="D2") == "EXP-8"


@pytest.mark.rule("EXP-8")
@pytest.mark.parametrize(("laid", "drawn"), [("wood", "den"), ("den", "lair"), ("grave", "grave")])
def test_tiles_that_are_not_both_sources_or_both_dens_may_be_neighbours(laid, drawn):
    assert "C1" in Table(f"V {laid}", elf(), bag=[tile(drawn)]).show().lit("lay")


@pytest.mark.rule("EXP-9")
def test_a_tile_that_fits_nowhere_goes_back_and_the_party_moves_with_no_new_draw():
    table = Table("V .", elf(), bag=[tile(edges="ffff"), tile()]).show()
    assert (len(table.told("drew")), len(table.told("fits_nowhere"))) == (1, 1)
    assert (table.view().bag, table.view().drawn, table.lit()) == (2, [], {"B1"})


@pytest.mark.rule("EXP-10")
@pytest.mark.parametrize(
    ("ground", "appears"),
    [
        ("den", {"C1": "goblin"}),
        ("grave", {"C1": "spectre"}),
        ("lair", {"C1": "dragon"}),
        (".", {}),
    ],
)
def test_a_lair_gets_its_creature_at_once(ground, appears):
    table = Table("V .", elf(), bag=[tile(ground)]).show()
    table.lay("C1")
    assert table.creatures == appears


@pytest.mark.rule("EXP-15")
@pytest.mark.parametrize(("settings", "size"), [({}, 3), ({"hoard": 5}, 5), ({"hoard": 0}, 0)])
def test_only_the_dragons_lair_is_laid_with_a_hoard(settings, size):
    table = Table("V .", scout(holds="wood"), bag=[tile("den"), tile("lair")], **settings)
    table.show("special").lay("C1", drawn=table.drawn.index("lair"))
    table.lay("D1")
    assert (len(table.lying_on("C1").split()), table.lying_on("D1")) == (size, "")


@pytest.mark.rule("EXP-38")
def test_with_the_bag_empty_no_tile_is_laid_and_the_turn_goes_on():
    table = Table("V .", elf(), bag=[tile()]).show()
    table.lay("C1")
    table.move("B1")
    table.answer("end_turn")
    assert table.show().question == (BO, "walk")


@pytest.mark.rule("EXP-39")
def test_the_scout_draws_two_tiles_lays_either_and_puts_the_other_back():
    table = Table("V .", scout(), bag=[tile("wood"), tile("gold"), tile()]).show()
    assert sorted(table.drawn) == ["gold", "wood"]
    table.lay("C1", drawn=table.drawn.index("wood"))
    assert table.view().tiles[table.place("C1")].resource == "wood"
    assert (table.view().bag, table.question) == (2, (ANN, "walk"))


@pytest.mark.rule("EXP-39", "EXP-9")
def test_the_scout_must_lay_the_one_of_two_tiles_that_fits():
    table = Table("V .", scout(), bag=[tile("wood", "ffff"), tile("gold")]).show()
    assert {table.drawn[offer.args["drawn"]] for offer in table.offers(ANN, "lay")} == {"gold"}
    assert table.refusal(ANN, "lay", drawn=table.drawn.index("wood"), turns=0) == "EXP-9"


@pytest.mark.rule("EXP-39")
def test_for_wood_the_scout_lays_both_and_the_second_may_need_the_first():
    bag = [tile("gold", "ffff"), tile(".", "pfpp")]
    table = Table("V .", scout(holds="wood"), bag=bag).show("special")
    table.lay("C1", drawn=table.drawn.index("."))
    assert table.lit("lay") == {"D1"}
    table.lay("D1")
    assert (table.screen(), table.view().bag, table.question) == ("gold", 0, (ANN, "walk"))


@pytest.mark.rule("EXP-39", "EXP-9")
def test_the_scouts_second_tile_goes_back_if_it_fits_nowhere():
    bag = [tile("gold", "ffff"), tile()]
    table = Table("V .", scout(holds="wood"), bag=bag).show("special")
    table.lay("C1", drawn=table.drawn.index("."))
    assert (table.view().bag, table.question) == (1, (ANN, "walk"))


@pytest.mark.rule("EXP-39")
@pytest.mark.parametrize("power", ["base", "special"])
def test_the_scout_draws_the_last_tile_alone(power):
    table = Table("V .", scout(holds="wood"), bag=[tile()]).show(power)
    table.lay("C1")
    assert (table.view().bag, table.question) == (0, (ANN, "walk"))


@pytest.mark.rule("EXP-7")
def test_any_tile_in_the_bag_may_be_drawn():
    table = Table("V .", drafter(), drafter(), bag=[tile("wood"), tile("den"), tile()])
    table.keep(9)
    plays = [
        referee.apply(
            EXPLORER, table.world, BO, Command("keep", {"leader": 10}), SeededDice(seed), 0
        )
        for seed in range(20)
    ]
    assert {design for play in plays for design in play.world.drawn} == {0, 1, 2}
