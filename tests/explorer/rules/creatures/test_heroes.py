"""The Cleric and the Warrior, who attack the creatures."""

import pytest

from tests.explorer.rules.table import (
    ANN,
    BO,
    CY,
    DI,
    Table,
    cleric,
    controller,
    dwarf,
    elf,
    hobbit,
    knight,
    scout,
    warrior,
)


@pytest.mark.rule("EXP-46", "EXP-14")
def test_the_cleric_sends_a_spectre_to_the_free_graveyard_and_collects_as_usual():
    table = Table("V gold+S . grave", cleric()).show()
    table.move("B1")
    assert (table.creatures, table.answers) == ({"D1": "spectre"}, {"collect", "move"})
    table.collect("gold")
    assert (table.screen(), table.mover) == ("gold", BO)


@pytest.mark.rule("EXP-46")
def test_the_cleric_picks_between_two_free_graveyards():
    table = Table("V S . grave grave S", cleric()).show()
    table.move("B1")
    assert (table.mover, table.lit("send")) == (ANN, {"D1", "E1"})
    assert table.refusal(ANN, "send", tile="C1") == "EXP-46"
    table.send("E1")
    assert table.creatures == {"E1": "spectre", "F1": "spectre"}


@pytest.mark.rule("EXP-46")
@pytest.mark.parametrize(
    ("drawing", "bo_at"),
    [("V grave+S . .", "A1"), ("V S . grave+G", "A1"), ("V S . grave", "D1")],
    ids=["the cleric's own tile", "a goblin there", "a party there"],
)
def test_with_no_free_graveyard_the_spectre_leaves_the_map(drawing, bo_at):
    table = Table(drawing, cleric(), knight(at=bo_at)).show()
    table.move("B1")
    assert "spectre" not in table.creatures.values()
    assert len(table.told("vanished")) == 1


@pytest.mark.rule("EXP-46", "EXP-32")
def test_a_banished_spectre_does_not_answer_the_dark_call():
    table = Table("V grave . lair . D", controller(holds="stone")).unleash("special")
    assert table.refusal(ANN, "dark_call", creature=table.creature(None), tile="B1") == "EXP-32"
    table.call("F1", "D1")
    assert (table.creatures, table.step) == ({"D1": "dragon"}, "prowl")


@pytest.mark.rule("EXP-46")
def test_for_gold_the_cleric_takes_a_cube_of_choice_for_each_spectre():
    table = Table("V grave+S grave+S", cleric(holds="gold")).show("special")
    table.move("B1", "C1")
    table.answer("bounty", resource="iron")
    table.answer("bounty", resource="herbs")
    assert (table.screen(), table.mover) == ("iron herbs", BO)


@pytest.mark.rule("EXP-46")
def test_the_cleric_gets_no_cube_without_a_spectre():
    table = Table("V . grave+S", cleric(holds="gold")).show("special")
    table.move("B1")
    assert table.answers == {"move", "end_turn"}


@pytest.mark.rule("EXP-14", "EXP-46", "EXP-48")
@pytest.mark.parametrize(
    ("hero", "power", "appeases"),
    [
        (cleric, "base", {"B1", "C2"}),
        (cleric, "special", {"B1", "C2"}),
        (warrior, "base", {"A2", "C2"}),
        (warrior, "special", {"A2"}),
    ],
)
def test_a_hero_still_appeases_what_it_cannot_attack(hero, power, appeases):
    drawing = """_       G
                 grave+S V lair+D"""
    assert Table(drawing, hero(holds="iron gold")).show(power).lit("appease") == appeases


@pytest.mark.rule("EXP-48")
def test_the_warrior_takes_each_goblin_on_its_way_as_a_trophy_and_collects_as_usual():
    table = Table("V G gold+G", warrior()).show()
    table.move("B1", "C1")
    table.collect("gold")
    assert (table.screen(), table.creatures) == ("gold trophy trophy", {})


@pytest.mark.rule("EXP-48", "EXP-36")
def test_a_trophy_just_taken_buys_fame_in_that_turn_only_where_the_master_allows_it():
    ann = warrior(holds="wood stone grain iron herbs")
    usual, lenient = Table("V G .", ann), Table("V G .", ann, trade_after_capture=True)
    for table in (usual, lenient):
        table.move("B1", "C1")
    assert (usual.refusal(ANN, "fame"), usual.view(ANN).me.has_a_set) == ("EXP-36", True)
    assert (lenient.answer("fame").party(ANN).fame, lenient.screen()) == (1, "")


@pytest.mark.rule("EXP-48")
def test_for_iron_the_warrior_may_take_a_third_step():
    assert Table("V . . . .", warrior(holds="iron")).show("special").lit() == {"B1", "C1", "D1"}


@pytest.mark.rule("EXP-48", "EXP-15")
def test_for_iron_the_warrior_drives_the_dragon_to_a_neighbouring_tile_and_robs_the_lair():
    drawing = """V lair+D . .
                 _ ."""
    table = Table(drawing, warrior(holds="iron"), lying={"B1": "wood gold gold"}).show("special")
    table.move("B1")
    assert (table.mover, table.lit("send")) == (ANN, {"C1", "B2"})
    table.send("B2")
    table.pick_up("gold")
    table.pick_up("gold")
    assert (table.creatures, table.screen()) == ({"B2": "dragon"}, "gold gold")


@pytest.mark.rule("EXP-48", "EXP-18", "EXP-20")
@pytest.mark.parametrize(("beside", "bo_at"), [("no-dragon", "A1"), ("grave+S", "A1"), (".", "C1")])
def test_a_driven_dragon_with_no_legal_tile_stays_where_it_was(beside, bo_at):
    table = Table(f"V lair+D {beside}", warrior(holds="iron"), hobbit(at=bo_at)).show("special")
    table.move("B1")
    assert (table.creatures["B1"], table.question) == ("dragon", (ANN, "walk"))


@pytest.mark.rule("EXP-18", "EXP-28")
def test_a_driven_dragon_pushes_a_goblin_out_which_attacks_where_it_lands():
    bo = elf(at="D1", holds="gold")
    table = Table("V lair+D G . .", warrior(holds="iron"), bo).show("special")
    table.move("B1")
    assert table.creatures == {"C1": "dragon", "D1": "goblin"}
    table.do(BO, "flee", tile="E1")
    assert (table.lying_on("D1"), table.question) == ("gold", (ANN, "walk"))


@pytest.mark.rule("EXP-35", "EXP-21")
@pytest.mark.parametrize("holder", [BO, CY, DI, None])
def test_until_leader_12_is_shown_its_choices_fall_to_the_player_on_the_victims_right(holder):
    rivals = {BO: elf, CY: dwarf, DI: knight} | ({holder: controller} if holder else {})
    bo, cy, di = rivals[BO](), rivals[CY](at="C1", holds="wood stone gold"), rivals[DI]()
    table = Table("V lair+D . .", warrior(holds="iron"), bo, cy, di).show("special")
    table.move("B1")
    assert (table.who("attacked"), table.question) == (["Cy"], (BO, "tribute"))


@pytest.mark.rule("EXP-35", "EXP-27")
def test_the_last_seat_is_on_the_right_of_the_first():
    table = Table("V . G .", elf(holds="trophy"), controller(), dwarf()).show()
    table.appease("C1", "trophy")
    assert (table.mover, table.lit("send")) == (CY, {"B1", "D1"})


@pytest.mark.rule("EXP-35", "EXP-16")
def test_a_hobbit_who_has_not_been_shown_is_not_immune_yet():
    table = Table("V G .", scout(holds="trophy"), hobbit(at="C1", holds="gold")).show()
    table.appease("B1", "trophy")
    assert (table.who("attacked"), table.lying_on("C1")) == (["Bo"], "gold")


@pytest.mark.rule("EXP-35")
def test_once_shown_the_controller_makes_the_choices_even_in_their_own_turn():
    table = Table("V . G .", controller(holds="trophy"), elf(), dwarf()).show()
    table.answer("party_first")
    table.appease("C1", "trophy")
    assert table.question == (ANN, "crowded")
