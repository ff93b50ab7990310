"""The master's corrections."""

import pytest

from tests.duel.rules.table import ANN, BATTLEFIELD, BO, BOS_REALM, Player, Table, opened
from waystation.engine.refusals import Malformed, Refusal
from waystation.engine.world import MASTER

pytestmark = pytest.mark.rule("DUEL-46")


@pytest.mark.parametrize(
    ("what", "least", "most"),
    [("experience", 0, 9999), ("reserve", 0, 99), ("walls", 0, 5), ("king", 1, 3)],
)
def test_the_master_sets_a_players_counts_within_their_bounds(what, least, most):
    table = Table(bo=Player(reserve=2))
    for to in (least, most):
        table.do(MASTER, f"set_{what}", side=BO, to=to)
        assert getattr(table.bo, what) == to
    for to in (least - 1, most + 1):
        with pytest.raises(Malformed):
            table.do(MASTER, f"set_{what}", side=BO, to=to)
    assert (table.asked, table.told("corrected")) == ([ANN], [{"who": "Bo"}] * 2)


def test_a_creatures_credits_go_up_to_its_cost_and_cost_nobody_anything():
    table = Table(". | g4:1 | . | . | .")
    with pytest.raises(Malformed):
        table.do(MASTER, "set_credits", creature="g4", to=5)
    table.do(MASTER, "set_credits", creature="g4", to=4)
    assert (table.picture, table.ann.reserve, table.creature("g4").heals) == (
        ". | g4+ | . | . | .",
        0,
        0,
    )


def test_a_creature_set_to_0_lives_only_on_a_bonus():
    table = Table(". | g4 | . | G4 B1 | .")
    table.do(MASTER, "set_credits", creature="g4", to=0).do(
        MASTER, "set_credits", creature="G4", to=0
    )
    assert table.picture == ". | g4:0+ | . | B1+ | ."


def test_a_creature_that_the_master_moves_turns_up_meets_no_hazard_and_keeps_its_move():
    table = Table(". | y2? | . | . | .", bo=Player(realm="nature"))
    table.do(MASTER, "move_creature", creature="y2", field=BOS_REALM)
    assert table.picture == ". | . | . | y2+ | ."
    assert table.move("y2", BATTLEFIELD).picture == ". | . | y2+ | . | ."


def test_a_removed_creature_is_discarded_with_its_credits_and_nobody_gains():
    table = Table(". | . | . | G4 | .").do(MASTER, "remove_creature", creature="G4")
    assert (table.world.creatures, table.keys(table.bo.discards), table.bo.lost) == ([], ["g4"], 4)
    assert (table.ann.experience, table.bo.experience) == (20, 20)


@pytest.mark.rule("DUEL-11")
def test_credits_that_the_master_has_granted_never_become_cards():
    table = Table(ann=Player(walls=0)).do(MASTER, "set_reserve", side=ANN, to=5)
    table.answer("rebuild", credits=5).run_down_the_deck(table.ann).next_round()
    assert (table.ann.reserve, table.ann.deck) == (0, [])


def test_corrections_are_the_masters_alone_and_wait_for_the_first_turn():
    with pytest.raises(Refusal):
        Table().do(ANN, "set_experience", side=ANN, to=99)
    assert {offer.verb for offer in opened().offers(MASTER)} == {"end_game", "call_off"}
