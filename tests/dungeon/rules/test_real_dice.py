"""Tables where the players roll real dice and type them in."""

import pytest

from tests.dungeon.rules.props import (
    GEM,
    RAT,
    monster,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    Table,
    meeting,
    rogue,
    warrior,
)
from waystation.engine.refusals import Malformed


@pytest.mark.rule("DUN-14", "DUN-57")
def test_travel_and_portal_rolls_are_typed_in():
    table = Table("E . p # p\n? ? ? ? ?", warrior(), real_dice=True)
    table.answer("travel", die=2)
    table.answer("go", tile="C1")
    table.answer("roll", die=6)
    assert table.position() == "E1"
    assert [(roll.face, roll.typed) for roll in table.last.rolls] == [(6, True)]


@pytest.mark.rule("DUN-21", "DUN-24")
def test_both_dice_of_a_blow_are_typed_in_round_after_round():
    wary = monster(hits=2, ignore_roll=4)
    table = meeting([wary], real_dice=True)
    table.answer("avoid", die=3)
    table.answer("strike", die=4, foe_die=3)
    table.answer("defend", die=3, foe_die=4)
    assert (table.foes, table.hits()) == ({wary: 1}, 2)
    table.answer("strike", die=2, foe_die=1)
    assert table.foes == {}


@pytest.mark.rule("DUN-27")
def test_the_one_roll_against_everyone_is_typed_in_once():
    hydra = monster(strikes_all=True, strikes_first=True)
    table = meeting([hydra], [warrior(), warrior()], real_dice=True)
    table.do(ANN, "defend", die=5, foe_die=5)
    with pytest.raises(Malformed):
        table.do(BO, "defend", die=4, foe_die=1)
    table.do(BO, "defend", die=4)
    assert (table.hits(ANN), table.hits(BO)) == (3, 2)


@pytest.mark.rule("DUN-40")
def test_a_theft_roll_is_typed_in():
    table = Table(CAVE, rogue(), warrior(holds=[GEM]), real_dice=True)
    table.answer("steal", victim=BO, what="purse", die=6)
    assert table.pack() == [GEM]


def test_a_die_that_is_left_out_is_rolled_by_the_table():
    table = meeting([RAT], real_dice=True)
    table.answer("strike", [1], die=2)
    assert [(roll.face, roll.typed) for roll in table.last.rolls] == [(2, True), (1, False)]


@pytest.mark.parametrize(("real_dice", "face"), [(True, 0), (True, 7), (True, "6"), (False, 6)])
def test_only_a_real_face_is_taken_and_only_on_a_table_with_real_dice(real_dice, face):
    table = meeting([RAT], real_dice=real_dice)
    with pytest.raises(Malformed):
        table.answer("strike", die=face)


@pytest.mark.rule("DUN-105")
def test_a_blow_can_be_taken_back_only_if_both_its_dice_were_typed():
    table = meeting([RAT], real_dice=True)
    assert table.copy().answer("strike", die=6, foe_die=1).can_take_back
    assert not table.answer("strike", [1], die=6).can_take_back
