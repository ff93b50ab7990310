"""The dark call, which sends spectres and the dragon home."""

import pytest

from tests.explorer.rules.table import (
    ANN,
    BO,
    CY,
    Table,
    cleric,
    controller,
    elf,
    hobbit,
    warrior,
)

SCATTERED = "V grave . grave . lair . S S D G"


def calling(drawing, *rivals, at=None):
    return Table(drawing, controller(at, "stone"), *rivals).unleash("special")


@pytest.mark.rule("EXP-32", "EXP-50")
def test_the_dark_call_needs_the_special_power():
    table = Table(SCATTERED, controller(holds="stone")).unleash()
    assert table.refusal(ANN, "dark_call", creature=table.creature("J1"), tile="F1") == "EXP-32"


@pytest.mark.rule("EXP-32", "EXP-50")
def test_both_spectres_and_the_dragon_answer_for_one_move():
    table = calling(SCATTERED)
    table.call("H1", "D1")
    table.call("J1", "F1")
    table.call("I1", "B1")
    assert table.creatures == {"B1": "spectre", "D1": "spectre", "F1": "dragon", "K1": "goblin"}
    assert (table.question, table.moves_left) == ((ANN, "prowl"), 4)


@pytest.mark.rule("EXP-32")
def test_the_controller_need_not_call_every_creature_home():
    table = calling(SCATTERED)
    table.call("H1", "B1")
    table.answer("end_call")
    assert (set(table.creatures), table.moves_left) == ({"B1", "I1", "J1", "K1"}, 4)


@pytest.mark.rule("EXP-32")
@pytest.mark.parametrize(("origin", "to"), [("H1", "F1"), ("J1", "B1"), ("H1", "C1"), ("K1", "B1")])
def test_spectres_go_only_to_graveyards_the_dragon_to_its_lair_and_goblins_nowhere(origin, to):
    table = calling(SCATTERED)
    assert table.refusal(ANN, "dark_call", creature=table.creature(origin), tile=to) == "EXP-32"


@pytest.mark.rule("EXP-32", "EXP-28")
def test_a_spectre_that_holds_a_graveyard_must_be_called_away_before_another_comes():
    table = calling("V grave+S . grave . S")
    assert table.refusal(ANN, "dark_call", creature=table.creature("F1"), tile="B1") == "EXP-18"
    table.call("B1", "D1")
    table.call("F1", "B1")
    assert table.creatures == {"B1": "spectre", "D1": "spectre"}


@pytest.mark.rule("EXP-32", "EXP-19")
def test_a_creature_is_not_called_back_to_where_it_has_been_in_this_round():
    table = calling("V D lair . .")
    table.prowl("B1", "C1", "D1")
    assert not table.can(ANN, "dark_call")


@pytest.mark.rule("EXP-32", "EXP-26")
def test_a_party_in_the_lair_is_attacked_before_the_next_creature_answers():
    table = calling(SCATTERED, elf(at="F1", holds="wood stone iron gold"))
    table.call("J1", "F1")
    table.do(BO, "flee", tile="E1")
    assert (table.screen(BO), table.lying_on("F1")) == ("gold", "wood stone iron")
    assert table.question == (ANN, "dark_call")


@pytest.mark.rule("EXP-32", "EXP-21")
def test_the_controllers_own_party_in_a_graveyard_is_left_alone():
    table = calling(SCATTERED, at="B1")
    table.call("H1", "B1")
    assert (table.creatures["B1"], table.told("attacked")) == ("spectre", [])


@pytest.mark.rule("EXP-32", "EXP-33")
@pytest.mark.parametrize(
    ("immune", "home", "origin", "kind"),
    [
        (cleric(at="D1", holds="gold"), "D1", "H1", "spectre"),
        (hobbit(at="D1", holds="gold"), "D1", "H1", "spectre"),
        (warrior(at="F1", holds="gold", used="special"), "F1", "J1", "dragon"),
    ],
)
def test_a_creature_called_onto_an_immune_party_goes_next_door_and_attacks_there(
    immune, home, origin, kind
):
    table = calling(SCATTERED, immune, elf(at="E1", holds="wood"))
    table.call(origin, home)
    assert (table.mover, len(table.lit("send"))) == (ANN, 2)
    table.send("E1")
    assert (table.creatures["E1"], home in table.creatures) == (kind, False)
    assert (table.screen(BO), table.screen(CY), table.question) == ("gold", "", (CY, "flee"))


@pytest.mark.rule("EXP-32", "EXP-18")
def test_a_repelled_creature_with_no_legal_tile_stays_where_it_was_and_the_move_is_spent():
    table = calling("V grave no-spectre . S", cleric(at="B1"))
    table.call("E1", "B1")
    assert (table.creatures, table.moves_left) == ({"E1": "spectre"}, 2)


@pytest.mark.rule("EXP-32", "EXP-18", "EXP-28")
def test_a_repelled_creature_pushes_a_goblin_on_to_attack_somebody_else():
    table = calling("V grave G . . S", cleric(at="B1"), elf(at="D1", holds="gold"))
    table.call("F1", "B1")
    assert (table.mover, table.lit("send")) == (ANN, {"B1", "D1"})
    table.send("D1")
    table.do(CY, "flee", tile="E1")
    assert (table.creatures, table.lying_on("D1")) == ({"C1": "spectre", "D1": "goblin"}, "gold")


@pytest.mark.rule("EXP-29")
@pytest.mark.parametrize(
    ("home", "away", "kind"), [("lair", "D", "dragon"), ("grave", "S", "spectre")]
)
def test_a_goblin_gives_way_to_a_spectre_or_dragon_that_is_called_home(home, away, kind):
    table = calling(f"V . {home}+G . . {away}", elf(at="D1", holds="gold"))
    goblin = table.creature("C1")
    table.call("F1", "C1")
    assert (table.mover, table.lit("send")) == (ANN, {"B1", "D1"})
    table.send("D1")
    assert (table.creatures, table.creature("D1")) == ({"C1": kind, "D1": "goblin"}, goblin)
    assert (table.lying_on("D1"), table.question) == ("gold", (BO, "flee"))


@pytest.mark.rule("EXP-29", "EXP-19")
def test_the_goblin_that_gives_way_does_not_go_back_to_where_it_has_been():
    table = calling("V G lair . . D")
    table.prowl("B1", "C1")
    table.call("F1", "C1")
    assert table.creatures == {"C1": "dragon", "D1": "goblin"}


@pytest.mark.rule("EXP-32")
def test_a_spectre_answers_one_call_only_once():
    table = calling(SCATTERED)
    table.call("H1", "B1")
    assert table.refusal(ANN, "dark_call", creature=table.creature("B1"), tile="D1") == "EXP-32"


@pytest.mark.rule("EXP-32", "EXP-30")
def test_a_creature_is_not_called_after_a_party_that_it_has_attacked():
    table = calling("V lair . D", elf(at="C1", holds="wood"))
    table.prowl("D1", "C1")
    table.flee("B1")
    assert not table.can(ANN, "dark_call")


@pytest.mark.rule("EXP-50")
@pytest.mark.parametrize("drawing", ["V . G", "V lair+D .", "V grave+S .", "V grave . G"])
def test_no_stone_is_taken_for_a_dark_call_that_no_creature_could_answer(drawing):
    table = Table(drawing, controller(holds="stone"))
    assert (table.refusal(ANN, "special"), table.screen()) == ("EXP-32", "stone")


@pytest.mark.rule("EXP-50")
def test_the_dark_call_may_be_bought_for_a_home_that_another_creature_must_leave_first():
    table = calling("V grave+S . grave+S .")
    table.prowl("D1", "E1")
    table.call("B1", "D1")
    assert table.creatures == {"D1": "spectre", "E1": "spectre"}


@pytest.mark.rule("EXP-50")
@pytest.mark.parametrize(
    ("home", "holds", "ends_with"),
    [
        ("gold-lair", "", "wood stone gold"),
        ("lair", "wood grain", "wood stone grain iron"),
        ("gold-lair", "wood stone grain iron", "wood wood stone grain iron herbs gold"),
    ],
)
def test_the_controller_takes_what_the_home_makes_and_two_kinds_it_lacks(home, holds, ends_with):
    table = Table(f"V {home} . D", controller(holds=f"stone {holds}")).unleash("special")
    table.call("D1", "B1")
    assert table.screen() == ends_with
    assert [told.audience for told in table.events if told.code == "tithed_with"] == [[ANN]]
