"""The controller moves the creatures, and they attack."""

import pytest

from explorer.game import EXPLORER
from tests.explorer.rules.table import (
    ANN,
    BO,
    CY,
    Player,
    Table,
    cleric,
    controller,
    dwarf,
    elf,
    hobbit,
    ranger,
    scout,
    tile,
    warrior,
)
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command
from waystation.engine.world import SCREEN

LAIRS = {"goblin": "den+G", "spectre": "grave+S", "dragon": "lair+D"}


def ways(table, origin):
    return table.lit("prowl", creature=table.creature(origin))


@pytest.mark.rule("EXP-17", "EXP-50")
def test_the_controller_may_move_the_creatures_before_their_own_turn():
    table = Table("V . . G", controller()).unleash()
    assert table.refusal(ANN, "move", tile="B1") == "EXP-11"
    table.prowl("D1", "C1")
    table.answer("rest")
    table.move("B1")
    table.answer("end_turn")
    assert (table.creatures, table.view().round) == ({"C1": "goblin"}, 2)


@pytest.mark.rule("EXP-17", "EXP-50")
def test_the_controller_may_move_the_creatures_after_their_own_turn():
    table = Table("V . . G", controller()).show()
    table.answer("party_first")
    assert table.refusal(ANN, "prowl", creature=table.creature("D1"), tile="C1") == "EXP-17"
    table.move("B1")
    table.answer("end_turn")
    assert table.question == (ANN, "prowl")


@pytest.mark.rule("EXP-17")
def test_in_a_round_where_nobody_holds_leader_12_the_creatures_stay_put():
    table = Table("V . . G", elf(), dwarf())
    table.skip_to_the_next_round()
    assert (table.told("roused"), table.creatures) == ([], {"D1": "goblin"})


@pytest.mark.rule("EXP-17")
@pytest.mark.parametrize(
    ("drawing", "rivals", "moves"),
    [
        ("V . G", 1, 3),
        ("V . G G G", 1, 3),
        ("V . G", 5, 7),
        ("V . G grave+S grave+S lair+D", 2, 6),
        ("V . G grave", 1, 3),
        ("V . den", 1, 2),
    ],
)
def test_there_is_a_move_for_each_player_and_each_kind_of_creature_in_play(drawing, rivals, moves):
    table = Table(drawing, controller(), *(Player(n + 1) for n in range(rivals))).unleash()
    assert table.moves_left == moves


@pytest.mark.rule("EXP-17")
def test_the_moves_are_shared_among_the_creatures_and_then_the_party_plays():
    table = Table("V G . . . . . G", controller()).unleash()
    table.prowl("B1", "C1", "D1")
    table.prowl("H1", "G1")
    assert (table.creatures, table.question) == ({"D1": "goblin", "G1": "goblin"}, (ANN, "walk"))


@pytest.mark.rule("EXP-17", "EXP-31")
def test_a_kind_that_appears_after_the_creatures_begin_adds_no_move():
    table = Table("V . . den", controller()).unleash()
    table.answer("stir")
    assert table.moves_left == 1


@pytest.mark.rule("EXP-17", "EXP-10")
def test_a_creature_that_the_controller_has_just_laid_counts_and_moves():
    table = Table("V . .", controller(), bag=[tile("grave")]).show()
    table.lay("D1")
    table.move("B1")
    table.answer("end_turn")
    assert (table.moves_left, ways(table, "D1")) == (3, {"C1"})


@pytest.mark.rule("EXP-18")
def test_one_move_takes_a_creature_one_tile_and_forests_do_not_hinder_it():
    table = Table("V G ^ . ^ . .\n_ _   .", controller()).unleash()
    goblin = table.creature("B1")
    assert {table.refusal(ANN, "prowl", creature=goblin, tile=t) for t in ("D1", "C2")} == {
        "EXP-18"
    }
    table.prowl("B1", "C1", "D1")
    assert (table.creatures, table.moves_left) == ({"D1": "goblin"}, 1)


@pytest.mark.rule("EXP-18")
@pytest.mark.parametrize("lair", LAIRS.values())
def test_no_ordinary_move_enters_another_creatures_tile(lair):
    table = Table(f"V . {lair} G", controller()).unleash()
    assert table.refusal(ANN, "prowl", creature=table.creature("C1"), tile="D1") == "EXP-18"


@pytest.mark.rule("EXP-1")
@pytest.mark.parametrize("lair", LAIRS.values())
def test_no_creature_enters_the_village(lair):
    table = Table(f"V {lair} .", controller()).unleash()
    assert table.refusal(ANN, "prowl", creature=table.creature("B1"), tile="A1") == "EXP-1"


@pytest.mark.rule("EXP-19")
def test_a_creature_does_not_return_to_a_tile_in_a_round_but_another_of_its_kind_may_go_there():
    table = Table("V G G . . .", controller(), elf(), dwarf()).unleash()
    table.prowl("C1", "D1")
    assert table.refusal(ANN, "prowl", creature=table.creature("D1"), tile="C1") == "EXP-19"
    table.prowl("D1", "E1")
    assert ways(table, "E1") == {"F1"}
    table.prowl("B1", "C1", "D1")
    assert table.creatures == {"D1": "goblin", "E1": "goblin"}


@pytest.mark.rule("EXP-19", "EXP-30", "EXP-37")
def test_in_the_next_round_a_creature_may_go_back_and_attack_the_same_party_again():
    table = Table("V . G . .", controller(), elf(at="D1", holds="wood gold")).unleash()
    table.prowl("C1", "D1")
    table.flee("E1")
    table.skip_to_the_next_round()
    table.keep(12, 9)
    table.show().move("C1")
    table.answer("end_turn")
    table.unleash().prowl("D1", "C1")
    assert (table.who("attacked"), table.screen(BO)) == (["Bo", "Bo"], "")


@pytest.mark.rule("EXP-20")
@pytest.mark.parametrize("sign", LAIRS)
@pytest.mark.parametrize("kind", LAIRS)
def test_a_sign_keeps_out_its_own_kind_and_no_other(kind, sign):
    table = Table(f"V . {LAIRS[kind]} no-{sign}", controller()).unleash()
    assert ways(table, "C1") == ({"B1"} if kind == sign else {"B1", "D1"})


@pytest.mark.rule("EXP-20", "EXP-33", "EXP-16", "EXP-42", "EXP-46", "EXP-47", "EXP-48")
@pytest.mark.parametrize(
    ("leader", "power", "immune"),
    [
        (hobbit, "base", "goblin spectre dragon"),
        (hobbit, "special", ""),
        (cleric, "base", "spectre"),
        (cleric, "special", "spectre"),
        (warrior, "base", "goblin"),
        (warrior, "special", "goblin dragon"),
        (ranger, "base", ""),
        (ranger, "special", ""),
        (dwarf, "special", ""),
    ],
)
def test_after_its_turn_a_party_keeps_out_the_creatures_that_it_is_immune_to(leader, power, immune):
    for kind, lair in LAIRS.items():
        table = Table(f"V . {lair} .", controller(), leader(at="D1", used=power)).unleash()
        assert ("D1" not in ways(table, "C1")) is (kind in immune)
        assert table.party(BO).immune == immune.split()


@pytest.mark.rule("EXP-20")
def test_an_immune_party_shelters_everybody_on_its_tile():
    table = Table("V . G .", controller(), hobbit(at="D1"), elf(at="D1")).unleash()
    assert table.refusal(ANN, "prowl", creature=table.creature("C1"), tile="D1") == "EXP-20"


@pytest.mark.rule("EXP-16")
def test_immunity_begins_on_showing_the_leader_and_ends_with_the_round():
    table = Table("V", scout(), hobbit())
    assert table.party(BO).immune == []
    assert table.answer("end_turn").party(BO).immune == ["goblin", "spectre", "dragon"]
    table.skip_to_the_next_round()
    assert table.party(BO).immune == []


@pytest.mark.rule("EXP-21", "EXP-24")
def test_a_goblin_takes_one_resource_which_stays_on_the_tile_that_the_victim_leaves():
    table = Table("V G . gold .", controller(), elf(at="C1", holds="wood iron")).unleash()
    table.prowl("B1", "C1")
    assert (table.question, table.lit("flee")) == ((BO, "flee"), {"B1", "D1"})
    assert table.refusal(BO, "flee", tile="E1") == "EXP-21"
    table.flee("D1")
    assert (table.screen(BO), table.lying_on("C1"), table.screen(ANN)) == ("iron", "wood", "")
    assert (table.position(BO), table.question) == ("D1", (ANN, "walk"))


@pytest.mark.rule("EXP-25")
def test_a_spectre_takes_two_resources_which_stay_on_the_tile():
    table = Table("V grave+S .", controller(), elf(at="C1", holds="wood iron gold")).unleash()
    table.prowl("B1", "C1")
    assert (table.screen(BO), table.lying_on("C1")) == ("gold", "wood iron")


@pytest.mark.rule("EXP-26")
def test_the_dragon_takes_three_and_the_controller_picks_the_one_for_its_lair():
    bo = elf(at="C1", holds="wood stone iron gold")
    table = Table("V lair+D . .", controller(), bo, dwarf()).unleash()
    table.prowl("B1", "C1")
    assert {o.args["resource"] for o in table.offers(ANN, "hoard")} == {"wood", "stone", "iron"}
    table.do(ANN, "hoard", resource="stone")
    assert (table.lying_on("B1"), table.lying_on("C1")) == ("stone", "wood iron")
    assert (table.screen(BO), table.question) == ("gold", (BO, "flee"))


@pytest.mark.rule("EXP-26", "EXP-34")
@pytest.mark.parametrize(
    ("held", "lair", "left"), [("", "", ""), ("gold", "gold", ""), ("gold gold", "gold", "gold")]
)
def test_a_dragon_that_takes_fewer_than_three_still_carries_one_to_its_lair(held, lair, left):
    table = Table("V lair+D . .", controller(), elf(at="C1", holds=held)).unleash()
    table.prowl("B1", "C1")
    assert (table.lying_on("B1"), table.lying_on("C1")) == (lair, left)
    assert (table.who("emptied"), table.question) == (["Bo"], (BO, "flee"))


@pytest.mark.rule("EXP-34")
@pytest.mark.parametrize(("held", "shown"), [("gold", True), ("iron gold", False)])
def test_an_empty_screen_is_shown_to_all_only_by_a_party_that_owed_more_than_it_had(held, shown):
    table = Table("V grave+S .", controller(), elf(at="C1", holds=held), dwarf()).unleash()
    table.prowl("B1", "C1")
    assert table.screen(BO) == ""
    assert [b'"emptied"' in table.sent_to(viewer) for viewer in (CY, SCREEN)] == [shown] * 2


@pytest.mark.rule("EXP-21")
def test_the_controller_draws_blind_so_any_resource_may_be_lost():
    table = Table("V G .", controller(), elf(at="C1", holds="wood iron gold")).unleash()
    prowl = Command("prowl", {"creature": table.creature("B1"), "tile": table.place("C1")})
    plays = [referee.apply(EXPLORER, table.world, ANN, prowl, SeededDice(n), 0) for n in range(20)]
    lost = {cube for play in plays for cube in play.world.tiles[table.place("C1")].cubes}
    assert lost == {"wood", "iron", "gold"}


@pytest.mark.rule("EXP-21")
def test_every_opponent_on_the_tile_loses_and_then_each_flees_but_the_controller_is_left_alone():
    players = controller("C1", "gold"), elf("C1", "wood"), dwarf("C1", "iron")
    table = Table("V G . .", *players).unleash()
    table.prowl("B1", "C1")
    assert (table.lying_on("C1"), table.screen(ANN)) == ("wood iron", "gold")
    table.do(BO, "flee", tile="B1")
    table.do(CY, "flee", tile="D1")
    assert [table.position(seat) for seat in (ANN, BO, CY)] == ["C1", "B1", "D1"]


@pytest.mark.rule("EXP-30")
@pytest.mark.parametrize("cy_at", ["B1", "D1"])
def test_a_creature_may_not_follow_a_party_that_it_has_attacked_whoever_else_is_there(cy_at):
    rivals = elf(at="C1", holds="wood wood"), dwarf(at=cy_at, holds="iron")
    table = Table("V . . .\n_ _ G .", controller(), *rivals).unleash()
    table.prowl("C2", "C1")
    table.flee("D1")
    assert table.refusal(ANN, "prowl", creature=table.creature("C1"), tile="D1") == "EXP-30"
    table.prowl("C1", "B1")
    assert table.who("attacked") == (["Bo", "Cy"] if cy_at == "B1" else ["Bo"])


@pytest.mark.rule("EXP-30")
def test_a_second_creature_may_attack_a_party_in_the_same_round():
    table = Table("V G . . G", controller(), elf(at="C1", holds="wood gold")).unleash()
    table.prowl("B1", "C1")
    table.flee("D1")
    table.prowl("E1", "D1")
    assert (table.who("attacked"), table.screen(BO)) == (["Bo", "Bo"], "")


@pytest.mark.rule("EXP-31", "EXP-50")
def test_one_move_stirs_a_goblin_in_every_den_with_no_creature():
    table = Table("V den . den+G . den+S grave den", controller()).unleash()
    table.answer("stir")
    assert table.creatures == {"B1": "goblin", "D1": "goblin", "F1": "spectre", "H1": "goblin"}
    assert table.moves_left == 3
    assert table.refusal(ANN, "stir") == "EXP-31"


@pytest.mark.rule("EXP-31")
def test_a_stirred_goblin_attacks_an_opponent_in_its_den():
    table = Table("V den . den", controller("D1", "gold"), elf("B1", "wood")).unleash()
    table.answer("stir")
    table.do(BO, "flee", tile="A1")
    assert (table.lying_on("B1"), table.screen(ANN)) == ("wood", "gold")
    assert table.creatures == {"B1": "goblin", "D1": "goblin"}


@pytest.mark.rule("EXP-31", "EXP-33")
def test_a_den_with_a_party_immune_to_goblins_gets_none():
    rivals = hobbit(at="B1"), warrior(at="D1"), cleric(at="F1")
    table = Table("V den . den . den", controller(), *rivals).unleash()
    table.answer("stir")
    assert table.creatures == {"F1": "goblin"}


@pytest.mark.rule("EXP-31", "EXP-19")
def test_a_den_that_its_goblin_has_left_may_be_stirred_again_with_either_power():
    table = Table("V den+G . . lair D", controller(holds="stone")).unleash("special")
    table.prowl("B1", "C1")
    table.answer("stir")
    assert table.creatures == {"B1": "goblin", "C1": "goblin", "F1": "dragon"}
