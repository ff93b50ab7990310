"""Trophies that are goblins again, and goblins that have no room."""

import pytest

from tests.explorer.rules.table import (
    ANN,
    BO,
    CY,
    Table,
    cleric,
    controller,
    dwarf,
    elf,
    hobbit,
)


@pytest.mark.rule("EXP-27")
def test_a_lost_trophy_is_a_goblin_that_the_controller_places_before_the_victim_flees():
    table = Table("V G . . .", controller(), elf(at="C1", holds="trophy")).unleash()
    table.prowl("B1", "C1")
    assert (table.mover, table.lit("send")) == (ANN, {"B1", "D1"})
    assert table.refusal(ANN, "send", tile="E1") == "EXP-28"
    table.send("D1")
    assert (table.creatures, table.lying_on("C1")) == ({"C1": "goblin", "D1": "goblin"}, "")
    assert (table.mover, table.lit("flee"), table.lit("appease")) == (BO, {"B1"}, {"D1"})


@pytest.mark.rule("EXP-27", "EXP-17")
def test_placing_a_revived_goblin_costs_no_move_and_the_controller_may_move_it_on():
    table = Table("V G . . .", controller(), elf(at="C1", holds="trophy")).unleash()
    table.prowl("B1", "C1")
    table.send("D1")
    table.flee("B1")
    assert table.moves_left == 2
    table.prowl("D1", "E1")
    assert table.creatures == {"C1": "goblin", "E1": "goblin"}


@pytest.mark.rule("EXP-27", "EXP-23")
def test_a_trophy_given_in_appeasing_may_block_the_free_step():
    table = Table("V G . .", elf(holds="gold trophy")).show()
    table.appease("B1", "trophy")
    assert table.creatures == {"B1": "goblin", "C1": "goblin"}
    assert (table.answers, table.lit("appease")) == ({"appease", "end_turn"}, {"C1"})


@pytest.mark.rule("EXP-27", "EXP-25")
def test_two_trophies_lost_to_a_spectre_are_two_goblins():
    table = Table("V grave+S . .", controller(), elf(at="C1", holds="trophy trophy")).unleash()
    table.prowl("B1", "C1")
    table.send("D1")
    assert table.creatures == {"B1": "goblin", "C1": "spectre", "D1": "goblin"}
    assert table.lit("appease") == {"B1", "D1"}


@pytest.mark.rule("EXP-27", "EXP-22", "EXP-46")
def test_a_trophy_goes_to_a_neighbouring_tile_even_if_its_taker_has_been_banished_meanwhile():
    rivals = elf(at="C1", holds="trophy trophy"), cleric(at="D1", holds="gold")
    table = Table("V grave+S . .", controller(), *rivals).unleash()
    table.prowl("B1", "C1")
    table.send("D1")
    assert table.position(CY) == "C1"
    assert table.creatures == {"B1": "goblin", "D1": "goblin"}
    assert (table.who("attacked"), table.question) == (["Bo", "Cy"], (BO, "flee"))


@pytest.mark.rule("EXP-27", "EXP-26")
def test_a_trophy_sent_to_the_lair_becomes_a_goblin_there_and_attacks():
    rivals = elf(at="E1", holds="wood gold trophy"), dwarf(at="B1", holds="iron")
    table = Table("V lair . D . .", controller(), *rivals).unleash()
    table.prowl("D1", "E1")
    table.answer("hoard", resource="trophy")
    assert table.creatures == {"B1": "goblin", "E1": "dragon"}
    table.do(CY, "flee", tile="A1")
    table.do(BO, "flee", tile="F1")
    assert (table.lying_on("B1"), table.lying_on("E1")) == ("iron", "wood gold")


@pytest.mark.rule("EXP-26", "EXP-27", "EXP-28", "EXP-22")
def test_a_trophy_carried_to_a_lair_that_holds_a_goblin_goes_next_door():
    drawing = """V . lair+G . D . .
                 _ _ .      _ _ ."""
    rivals = elf(at="F1", holds="gold trophy trophy"), dwarf(at="D1", holds="wood iron")
    table = Table(drawing, controller(), *rivals).unleash()
    sitting = table.creature("C1")
    table.prowl("E1", "F1")
    table.answer("hoard", resource="trophy")
    assert (table.mover, table.lit("send")) == (ANN, {"B1", "D1", "C2"})
    table.send("D1")
    table.do(CY, "appease", tile="C1", give=["iron"])
    table.do(CY, "flee", tile="C2")
    assert (table.mover, table.lit("send")) == (ANN, {"E1", "G1", "F2"})
    table.send("G1")
    table.do(BO, "flee", tile="F2")
    assert table.creatures == {"C1": "goblin", "D1": "goblin", "F1": "dragon", "G1": "goblin"}
    assert [table.lying_on(name) for name in ("C1", "D1", "F1")] == ["iron", "wood", "gold"]
    assert (table.creature("C1"), table.question, table.moves_left) == (sitting, (ANN, "prowl"), 4)


@pytest.mark.rule("EXP-27", "EXP-20")
def test_a_trophy_carried_to_a_lair_that_holds_an_immune_party_goes_next_door():
    rivals = elf(at="E1", holds="trophy"), hobbit(at="B1")
    table = Table("V lair . D .", controller(), *rivals).unleash()
    table.prowl("D1", "E1")
    assert table.creatures == {"C1": "goblin", "E1": "dragon"}


@pytest.mark.rule("EXP-27", "EXP-28")
def test_a_trophy_given_to_the_dragon_in_its_lair_becomes_a_goblin_next_door():
    table = Table("V lair+D .", elf(holds="wood gold trophy")).show()
    table.appease("B1", "wood gold trophy")
    assert (table.creatures, table.lying_on("B1")) == (
        {"B1": "dragon", "C1": "goblin"},
        "wood gold",
    )


def crowded_out_of(name, drawing, *rivals):
    """Ann has appeased the goblin on this tile with a trophy, which must find room."""
    table = Table(drawing, elf(holds="trophy"), *rivals).show()
    table.appease(name, "trophy")
    return table


@pytest.mark.rule("EXP-28")
def test_a_goblin_takes_a_free_neighbour_before_it_goes_through_an_occupied_tile():
    drawing = """V G G .
                 _ ."""
    assert set(crowded_out_of("B1", drawing).creatures) == {"B1", "C1", "B2"}


@pytest.mark.rule("EXP-28")
def test_a_goblin_with_no_free_neighbour_passes_occupied_tiles_as_the_controller_picks():
    drawing = """V G grave+S G . .
                 _ G
                 _ ."""
    table = crowded_out_of("B1", drawing, dwarf(at="E1", holds="gold"), hobbit())
    assert (table.mover, table.lit("send")) == (CY, {"E1", "B3"})
    assert table.refusal(CY, "send", tile="F1") == "EXP-28"
    table.send("E1")
    assert set(table.creatures) == {"B1", "C1", "D1", "E1", "B2"}
    assert (table.lying_on("E1"), table.question) == ("gold", (BO, "flee"))


@pytest.mark.rule("EXP-28", "EXP-20", "EXP-1")
def test_a_crowded_goblin_heeds_signs_immune_parties_and_the_village():
    drawing = """_ no-goblin
                 V G         G .
                 _ ."""
    table = crowded_out_of("B2", drawing, hobbit(at="B3"))
    assert set(table.creatures) == {"B2", "C2", "D2"}


@pytest.mark.rule("EXP-28")
def test_a_walled_in_goblin_goes_to_the_nearest_tile_that_it_may_enter():
    assert set(crowded_out_of("D1", ". . V G no-goblin no-goblin .").creatures) == {"B1", "D1"}


@pytest.mark.rule("EXP-28")
def test_a_goblin_with_no_place_on_the_whole_map_is_removed():
    table = crowded_out_of("C1", "G V G G no-goblin")
    assert (set(table.creatures), len(table.view().creatures)) == ({"A1", "C1", "D1"}, 3)
    assert (len(table.told("no_room")), table.screen(), table.lying_on("C1")) == (1, "", "")
    assert table.question == (ANN, "walk")


@pytest.mark.rule("EXP-27", "EXP-28")
def test_a_revived_goblins_attack_may_revive_another_trophy():
    rivals = dwarf(at="C1", holds="trophy"), cleric(at="D1", holds="gold")
    table = crowded_out_of("B1", "V G . . .", *rivals)
    assert set(table.creatures) == {"B1", "C1", "D1"}
    table.do(CY, "flee", tile="E1")
    assert table.question == (BO, "flee")
    table.appease("B1")
    assert (table.position(BO), table.question) == ("A1", (ANN, "walk"))
