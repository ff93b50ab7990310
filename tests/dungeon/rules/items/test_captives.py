"""Taking captives, and the caravan."""

import pytest

from tests.dungeon.rules.props import (
    BAT,
    DAGGER,
    DOOM,
    KOBOLD,
    OGRE,
    ORE,
    QUIET,
    RAT,
    TROLL,
    does,
    monster,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    CY,
    LOSES,
    WINS,
    Table,
    meeting,
    warrior,
)

GOBLIN = monster(key="goblin", shackles=True)


@pytest.mark.rule("DUN-36")
@pytest.mark.parametrize(
    ("choice", "captives", "discards"), [("capture", [KOBOLD], []), ("let_go", [], [KOBOLD])]
)
def test_a_card_with_shackles_may_be_taken_captive(choice, captives, discards):
    table = meeting([KOBOLD])
    table.answer(choice)
    assert (table.captives(), table.discards) == (captives, discards)


@pytest.mark.rule("DUN-36")
def test_a_monster_with_shackles_is_beaten_first():
    table = meeting([GOBLIN])
    assert table.refusal(ANN, "capture") == "DUN-36"
    table.strike(*WINS)
    table.answer("capture")
    assert table.captives() == [GOBLIN]


@pytest.mark.rule("DUN-36")
def test_a_monster_without_shackles_is_not_taken():
    table = meeting([RAT])
    table.strike(*WINS)
    assert table.refusal(ANN, "capture") == "DUN-36"


@pytest.mark.rule("DUN-36")
def test_a_monster_that_is_found_as_loot_cannot_be_taken_captive():
    table = meeting([monster(does("find", subject="goblin")), GOBLIN])
    table.strike(*WINS)
    assert not table.can(ANN, "capture")


@pytest.mark.rule("DUN-37", "DUN-34")
def test_captives_follow_and_carry_and_one_set_free_drops_its_load():
    table = meeting([ORE], warrior(captives=[KOBOLD, KOBOLD]))
    table.do(ANN, "pick_up", load=ORE)
    table.travel(1, "A1")
    assert (table.captives(), table.carried()) == ([KOBOLD, KOBOLD], {ORE: 5})
    table.do(ANN, "release", captive=KOBOLD)
    assert (table.carried(), table.lying_on("A1")) == ({ORE: 4}, {ORE: 1})


@pytest.mark.rule("DUN-37")
def test_captives_take_no_place_in_the_party_hold_no_weapon_and_can_change_leaders():
    table = Table(CAVE, [warrior(captives=[KOBOLD] * 3, holds=[DAGGER]), warrior()], warrior())
    table.do(ANN, "invite", party=table.party(CY).id)
    table.do(CY, "accept")
    assert table.offers(ANN, "give")[0].choices("to") == [BO, CY]
    table.do(ANN, "give_captive", captive=KOBOLD, to=CY)
    assert (table.captives(ANN), table.captives(CY)) == ([KOBOLD] * 2, [KOBOLD])


@pytest.mark.rule("DUN-37")
def test_captives_go_free_when_their_leader_falls():
    table = meeting([DOOM], [warrior(captives=[KOBOLD]), warrior()])
    assert (table.captives(BO), table.awards) == ([], [])
    assert KOBOLD in table.discards


@pytest.mark.rule("DUN-38")
@pytest.mark.parametrize(("anns", "bos", "cards"), [(0, 0, 2), (1, 0, 3), (4, 0, 3), (2, 2, 3)])
def test_a_caravan_of_any_size_draws_one_card_in_all(anns, bos, cards):
    party = [warrior(captives=[KOBOLD] * anns), warrior(captives=[KOBOLD] * bos)]
    assert len(meeting([], party).drawn) == cards


@pytest.mark.rule("DUN-38")
@pytest.mark.parametrize("guard", [ANN, BO])
def test_the_leader_or_a_guard_fights_the_caravans_monster(guard):
    table = meeting([QUIET, QUIET, BAT], [warrior(), warrior(captives=[KOBOLD])])
    table.do(BO, "guard", guard=guard)
    assert table.can(guard, "defend")


@pytest.mark.rule("DUN-38")
def test_a_lone_leader_fights_both_monsters():
    table = meeting([OGRE, TROLL], warrior(captives=[KOBOLD]))
    table.strike(*LOSES, foe=TROLL)
    table.defend(*LOSES)
    table.defend(*LOSES)
    assert table.hits() == 1
