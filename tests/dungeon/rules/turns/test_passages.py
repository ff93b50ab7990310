"""Shafts, portals and dead zones."""

import pytest

from dungeon.rules.sheets import Focus
from tests.dungeon.rules.props import (
    BOLT,
    DAGGER,
    DRAUGHT,
    FLOAT,
    MISSILE,
    OGRE,
    RAT,
    TRINKET,
    WAND,
    WINGS,
    card,
    does,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    LOSES,
    WINS,
    Table,
    mage,
    meeting,
    noble_drow,
    rows,
    warrior,
)
from waystation.engine.world import MASTER

SHAFT = """# . #
           # . #
           # # #
           E s2 .
           ? . #
           # ? #
           # ? #"""
PORTALS = """E p # p . p
             ? ? ? ? ? ?"""


@pytest.mark.rule("DUN-56")
def test_a_shaft_leads_up_or_down_its_depth_or_less_in_one_step():
    table = Table(SHAFT, warrior(at="B4"))
    table.answer("travel", [1])
    assert table.lit("go") == {"A4", "C4", "B2", "B5"}


@pytest.mark.rule("DUN-56")
def test_a_shafts_face_down_landing_is_explored_and_the_party_may_climb_back():
    table = Table(SHAFT.replace("? . #", "? # #"), warrior(at="B4"), deck=[TRINKET])
    assert table.lit("explore") == {"B6"}
    table.explore("B6")
    assert (table.position(), table.pack()) == ("B6", [TRINKET])
    table.travel(1, "B4")
    assert table.position() == "B4"


@pytest.mark.rule("DUN-56")
def test_only_a_party_that_came_by_the_shaft_goes_back_by_it():
    table = Table(SHAFT, warrior(), warrior(at="B2"))
    table.travel(2, "B2")
    table.do(BO, "travel", [1])
    assert table.lit("go") == {"B1"}
    table.answer("stay")
    table.do(ANN, "travel", [1])
    assert table.lit("go") == {"B1", "B4"}


@pytest.mark.rule("DUN-57")
@pytest.mark.parametrize(("die", "ends_on"), [(5, "B1"), (6, "D1")])
def test_a_six_throws_a_party_that_stops_on_a_portal_to_the_nearest(die, ends_on):
    table = Table(PORTALS, warrior())
    table.travel(1, "B1")
    table.answer("roll", [die])
    assert (table.position(), table.drawn) == (ends_on, [])
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-57")
def test_the_party_chooses_between_equally_near_portals():
    table = Table(PORTALS.replace("? ? ? ? ? ?", "? ? ? ? ? p"), warrior(at="E1"))
    table.travel(1, "D1")
    table.answer("roll", [6])
    assert table.lit("go") == {"B1", "F1"}
    assert table.refusal(ANN, "go", tile="F2") == "DUN-57"
    table.answer("go", tile="B1")
    assert table.position() == "B1"


@pytest.mark.rule("DUN-57")
def test_passing_over_a_portal_or_waiting_on_one_takes_no_roll():
    table = Table("E p . p ?", warrior(), warrior(at="D1"))
    table.travel(2, "C1")
    table.do(BO, "wait")
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-57")
def test_a_portal_takes_no_roll_when_no_other_is_face_up():
    table = Table("E p ?p", warrior())
    table.travel(1, "B1")
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-57", "DUN-66")
@pytest.mark.parametrize("retreats", [False, True])
def test_the_portal_roll_comes_after_the_cards_if_the_party_is_still_there(retreats):
    table = Table("E ?p ? p\n? ? ? ?", warrior(), deck=[RAT])
    table.explore()
    table.strike(*(LOSES if retreats else WINS))
    if retreats:
        table.defend(*WINS)
        table.answer("retreat")
        table.defend(*WINS)
    assert table.can(ANN, "roll") is not retreats


@pytest.mark.rule("DUN-60")
def test_during_the_silence_every_portal_is_a_dead_zone():
    table = Table("E p ?p ?", warrior(at="B1"), deck=[TRINKET])
    table.do(MASTER, "begin_silence")
    table.explore("C1")
    assert (table.board, table.pack()) == (rows("E d d ?"), [TRINKET])
    assert table.can(ANN, "wait")
    table.do(MASTER, "end_silence")
    assert table.board == rows("E p p ?")


@pytest.mark.rule("DUN-57", "DUN-60")
@pytest.mark.parametrize("rolled", [False, True])
@pytest.mark.parametrize("switch", ["begin_silence", "new_cycle"])
def test_a_portal_throw_is_dropped_if_the_other_portals_go_before_the_choice(rolled, switch):
    table = Table(PORTALS, warrior(at="E1"), warrior())
    table.travel(1, "D1")
    if rolled:
        table.answer("roll", [6])
    table.do(MASTER, switch)
    assert (table.position(), table.mover) == ("D1", BO)


@pytest.mark.rule("DUN-60")
def test_spells_scrolls_and_artifacts_fail_in_a_dead_zone_but_potions_and_gear_work():
    ring = card("artifact", "ring", does("defence"))
    ann = mage(wounds=1, spells=[MISSILE], holds=[BOLT, WAND, DRAUGHT, DAGGER, ring])
    table = meeting([OGRE], ann, on="p")
    assert table.view(ANN).me.defence == 1
    table.do(MASTER, "begin_silence")
    assert table.refusal(ANN, "cast", spell=MISSILE) == "DUN-60"
    assert table.refusal(ANN, "use", item=BOLT) == "DUN-60"
    assert table.refusal(ANN, "use", item=WAND) == "DUN-60"
    table.do(ANN, "use", item=DRAUGHT)
    assert (table.hits(), table.view(ANN).me.attack, table.view(ANN).me.defence) == (3, 1, 0)


@pytest.mark.rule("DUN-60", "DUN-6")
def test_a_staff_is_no_weapon_in_a_dead_zone():
    table = meeting(
        [OGRE], [mage(focus=Focus.STAFF), mage(weapon=False, focus=Focus.STAFF)], on="p"
    )
    table.do(MASTER, "begin_silence")
    table.strike(*WINS)
    assert table.foes == {OGRE: 2}
    assert table.refusal(BO, "strike") == "DUN-4"


@pytest.mark.rule("DUN-60", "DUN-9", "DUN-52")
@pytest.mark.parametrize("who", [noble_drow(), warrior(holds=[WINGS]), warrior(holds=[FLOAT])])
def test_nobody_levitates_out_of_a_dead_zone(who):
    table = Table("E p a\n? ? ?", who)
    if table.can(ANN, "use"):
        table.do(ANN, "use", item=FLOAT)
    table.answer("travel", [2])
    assert table.lit("go") == {"B1", "C1"}
    table.do(MASTER, "begin_silence")
    assert table.lit("go") == {"B1"}
