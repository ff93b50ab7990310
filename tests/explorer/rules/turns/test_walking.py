"""Moving a party, and appeasing what stands in its way."""

import pytest

from tests.explorer.rules.table import (
    A_SET,
    ANN,
    BO,
    Table,
    controller,
    dwarf,
    elf,
    knight,
    merchant,
    ranger,
    wizard,
)


@pytest.mark.rule("EXP-11")
def test_a_party_goes_one_or_two_orthogonal_steps_over_laid_tiles():
    drawing = """V . . .
                 . . . .
                 . _ . ."""
    table = Table(drawing, dwarf()).show()
    assert table.lit() == {"B1", "C1", "A2", "B2", "A3"}
    assert [table.refusal(ANN, "move", tile=far) for far in ("D1", "C2", "B3")] == ["EXP-11"] * 3


@pytest.mark.rule("EXP-11")
def test_a_tile_that_touches_only_at_a_corner_is_out_of_reach():
    drawing = """. . _
                 . _ .
                 V . ."""
    assert Table(drawing, dwarf(at="B1")).show().lit() == {"A1", "A2"}


@pytest.mark.rule("EXP-11")
def test_a_party_must_move_before_it_collects_or_ends_its_turn():
    table = Table("V wood .", dwarf(at="B1", holds=A_SET)).show()
    assert table.answers == {"move"}
    assert table.refusal(ANN, "collect", tile="B1", resource="wood") == "EXP-11"
    assert [table.refusal(ANN, verb) for verb in ("end_turn", "fame")] == ["EXP-11"] * 2


@pytest.mark.rule("EXP-11")
def test_a_party_may_take_its_steps_one_at_a_time_but_never_back_to_where_it_began():
    table = Table("V . . .", dwarf()).show()
    table.move("B1")
    assert table.refusal(ANN, "move", tile="A1") == "EXP-11"
    assert (table.lit(), table.answers) == ({"C1"}, {"move", "end_turn"})
    table.move("C1")
    assert table.answers == {"end_turn"}


@pytest.mark.rule("EXP-11")
def test_a_party_with_no_legal_step_stays():
    table = Table("V", dwarf()).show()
    table.answer("end_turn")
    assert (table.position(), table.mover) == ("A1", BO)


@pytest.mark.rule("EXP-11", "EXP-14")
def test_a_party_whose_only_step_is_onto_a_creature_must_take_it():
    assert Table("V G .", dwarf(holds="wood")).show().answers == {"appease"}


@pytest.mark.rule("EXP-12")
def test_only_one_step_of_a_turn_may_cross_a_forest_edge():
    table = Table("V . . ^ . ^ .\n_ _ _   .", dwarf(at="C1")).show()
    assert table.lit() == {"A1", "B1", "D1", "D2"}
    assert table.refusal(ANN, "move", tile="E1") == "EXP-12"
    table.move("D1")
    assert table.refusal(ANN, "move", tile="E1") == "EXP-12"


@pytest.mark.rule("EXP-12")
@pytest.mark.parametrize("drawing", ["V . ^ . .", "V . . ^ ."])
def test_the_forest_edge_may_be_the_first_step_or_the_second(drawing):
    assert "D1" in Table(drawing, dwarf(at="B1")).show().lit()


@pytest.mark.rule("EXP-12")
def test_a_party_finds_the_way_round_a_second_forest_edge():
    drawing = """V . ^ .
                       ^
                 _ .   ."""
    table = Table(drawing, dwarf(at="B1")).show()
    table.move("C2")
    assert [table.name(place) for place in table.told("moved")[0]["path"]] == ["B1", "B2", "C2"]


@pytest.mark.rule("EXP-13")
def test_parties_and_cubes_share_a_tile():
    table = Table("V .", dwarf(), elf(at="B1"), knight(at="B1"), lying={"B1": "wood wood gold"})
    table.show().move("B1")
    assert {table.position(seat) for seat in table.seated} == {"B1"}
    assert table.lying_on("B1") == "wood wood gold"


@pytest.mark.rule("EXP-14")
def test_a_party_neither_enters_nor_passes_a_creature_without_appeasing_it():
    table = Table(". V G .", dwarf(holds="wood")).show()
    assert (table.lit(), table.lit("appease")) == ({"A1"}, {"C1"})
    assert [table.refusal(ANN, "move", tile=to) for to in ("C1", "D1")] == ["EXP-14"] * 2
    assert table.refusal(ANN, "appease", tile="A1", give=["wood"]) == "EXP-14"


@pytest.mark.rule("EXP-23", "EXP-24", "EXP-25")
@pytest.mark.parametrize(
    ("lair", "give", "kept"),
    [("den+G", "gold", "wood stone iron"), ("grave+S", "stone gold", "wood iron")],
)
def test_appeasing_costs_what_an_attack_would_but_the_player_picks_it(lair, give, kept):
    table = Table(f"V {lair} .", dwarf(holds="wood stone iron gold")).show()
    table.refusal(ANN, "appease", tile="B1", give=give.split()[1:])
    table.refusal(ANN, "appease", tile="B1", give=["wood", *give.split()])
    table.appease("B1", give)
    assert (table.screen(), table.lying_on("B1"), table.told("emptied")) == (kept, give, [])


@pytest.mark.rule("EXP-23", "EXP-26")
def test_of_three_resources_given_to_the_dragon_one_goes_to_its_lair():
    table = Table("V D . lair", dwarf(holds="wood stone iron gold")).show()
    table.appease("B1", "stone iron gold")
    table.answer("hoard", resource="iron")
    assert (table.lying_on("B1"), table.lying_on("D1")) == ("stone gold", "iron")
    assert (table.screen(), table.question) == ("wood", (ANN, "walk"))


@pytest.mark.rule("EXP-23")
def test_appeasing_on_the_second_step_gains_a_third_tile_but_nothing_is_collected_there():
    table = Table("V . G gold .", dwarf(holds="wood"), lying={"D1": "iron"}).show()
    table.appease("C1", "wood")
    assert (table.answers, table.lit()) == ({"move", "end_turn"}, {"B1", "D1"})
    table.move("D1")
    assert (table.screen(), table.lying_on("D1"), table.mover) == ("", "iron", BO)


@pytest.mark.rule("EXP-23", "EXP-14")
def test_a_party_may_end_its_move_on_the_creature_that_it_has_appeased_and_takes_nothing():
    table = Table("V gold+G .", dwarf(holds="wood"))
    table.appease("B1", "wood")
    assert table.refusal(ANN, "collect", tile="B1", resource="gold") == "EXP-23"
    table.answer("end_turn")
    assert (table.position(), table.screen(), table.creatures) == ("B1", "", {"B1": "goblin"})


@pytest.mark.rule("EXP-23")
def test_the_free_step_comes_on_top_of_a_step_that_is_left():
    table = Table("V G gold . .", dwarf(holds="wood")).show()
    table.appease("B1", "wood")
    assert table.lit() == {"C1", "D1"}
    table.move("C1")
    assert table.refusal(ANN, "collect", tile="C1", resource="gold") == "EXP-23"
    table.answer("end_turn")
    assert (table.screen(), table.mover) == ("", BO)


@pytest.mark.rule("EXP-23", "EXP-14")
def test_the_free_step_never_leads_to_the_starting_tile_and_with_none_the_party_stays():
    table = Table("V G", dwarf(holds="wood")).show()
    table.appease("B1", "wood")
    assert (table.position(), table.lying_on("B1"), table.mover) == ("B1", "wood", BO)
    assert table.creatures == {"B1": "goblin"}


@pytest.mark.rule("EXP-23", "EXP-12")
def test_the_free_step_crosses_no_second_forest_edge():
    table = Table("V . ^ G ^ .", dwarf(at="B1", holds="wood")).show()
    table.appease("C1", "wood")
    assert (table.position(), table.mover) == ("C1", BO)


@pytest.mark.rule("EXP-23")
def test_a_free_step_onto_another_creature_costs_again_and_does_not_lead_back():
    table = Table("V . G G .", dwarf(holds="wood gold iron")).show()
    table.appease("C1", "wood")
    table.appease("D1", "gold")
    assert (table.lit(), table.lit("appease")) == ({"E1"}, set())
    table.move("E1")
    assert (table.screen(), table.position()) == ("iron", "E1")


@pytest.mark.rule("EXP-23", "EXP-34")
@pytest.mark.parametrize("held", ["", "gold"])
def test_a_party_too_poor_to_appease_gives_all_and_shows_its_empty_screen(held):
    table = Table("V grave+S .", dwarf(holds=held)).show()
    table.appease("B1", held)
    assert (table.lying_on("B1"), table.who("emptied"), table.lit()) == (held, ["Ann"], {"C1"})


@pytest.mark.rule("EXP-23", "EXP-36", "EXP-41")
def test_after_appeasing_there_is_no_fame_and_no_power_that_collects():
    table = Table("V G . .", merchant(holds=f"wood {A_SET}")).show()
    table.appease("B1", "wood")
    table.move("C1")
    assert table.refusal(ANN, "fame") == "EXP-23"
    assert table.refusal(ANN, "swap", give="wood", take="gold") == "EXP-23"


@pytest.mark.rule("EXP-21")
def test_the_controller_appeases_like_any_other():
    table = Table("V G .", controller(holds="gold")).show()
    table.answer("party_first")
    table.appease("B1", "gold")
    assert (table.screen(), table.lying_on("B1")) == ("", "gold")


@pytest.mark.rule("EXP-43")
@pytest.mark.parametrize(("power", "east"), [("base", "C1 D1"), ("special", "C1 D1 E1")])
def test_the_elf_ignores_forest_edges_and_for_wood_takes_a_third_step(power, east):
    table = Table("V . ^ . ^ . ^ . .", elf(at="B1", holds="wood")).show(power)
    assert table.lit() == {"A1", *east.split()}


@pytest.mark.rule("EXP-43", "EXP-11")
def test_a_third_step_does_not_lead_back_to_where_the_turn_began():
    table = Table("V .\n. .", elf(holds="wood")).show("special")
    table.move("B1")
    assert table.lit() == {"B2", "A2"}


@pytest.mark.rule("EXP-45")
def test_the_wizard_may_stay_put_and_still_collect_or_walk_like_any_other():
    table = Table("V gold . . .", wizard(at="B1")).show()
    assert table.lit() == {"A1", "C1", "D1"}
    table.collect("gold")
    assert (table.position(), table.screen(), table.mover) == ("B1", "gold", BO)


@pytest.mark.rule("EXP-45")
def test_for_herbs_the_wizard_goes_to_any_tile_with_no_creature_in_place_of_walking():
    table = Table("V G . ^ . ^ gold . G", wizard(holds="herbs")).show("special")
    assert table.lit() == {"C1", "D1", "E1", "F1"}
    table.move("E1")
    assert table.answers == {"collect"}
    table.collect("gold")
    assert table.screen() == "gold"


@pytest.mark.rule("EXP-45")
def test_a_wizard_who_has_begun_to_walk_cannot_leap_as_well():
    table = Table("V . . . .", wizard(holds="herbs")).show("special")
    table.move("B1")
    assert table.lit() == {"C1"}


@pytest.mark.rule("EXP-47", "EXP-14")
def test_the_ranger_passes_and_stops_on_creatures_for_nothing_and_collects_there():
    table = Table("V lair+D gold+S grave", ranger()).show()
    assert (table.lit(), table.lit("appease")) == ({"B1", "C1"}, set())
    table.move("C1")
    table.collect("gold")
    assert (table.screen(), table.creatures) == ("gold", {"B1": "dragon", "C1": "spectre"})


@pytest.mark.rule("EXP-47", "EXP-12")
def test_for_grain_the_ranger_takes_a_third_step_but_still_minds_the_forest():
    drawing = """V G . . .
                   ^
                 _ .
                   ^
                 _ ."""
    table = Table(drawing, ranger(holds="grain")).show("special")
    assert table.lit() == {"B1", "C1", "D1", "B2"}


@pytest.mark.rule("EXP-49")
@pytest.mark.parametrize(
    ("drawing", "reaches"),
    [
        ("V . = . = . = . = .", True),
        ("V .   . = . = . = .", False),
        ("V . = .   . = . = .", False),
        ("V . = . = .   . = .", False),
    ],
)
def test_the_knight_takes_a_third_step_only_if_all_three_are_by_road(drawing, reaches):
    lit = Table(drawing, knight(at="B1")).show().lit()
    assert lit == {"A1", "C1", "D1"} | ({"E1"} if reaches else set())


@pytest.mark.rule("EXP-49")
def test_a_road_gives_a_third_step_only_to_the_knight():
    assert Table("V = . = . = .", dwarf()).show().lit() == {"B1", "C1"}


@pytest.mark.rule("EXP-49")
def test_a_tap_two_tiles_away_takes_the_road_so_that_the_knight_keeps_its_third_step():
    drawing = """V .
                 . = . = ."""
    table = Table(drawing, knight()).show()
    table.move("B2")
    assert "C2" in table.lit()
