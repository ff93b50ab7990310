"""A move can be taken back only if it showed nobody anything."""

import pytest

from tests.duel.rules.moments import MOMENTS
from tests.duel.rules.table import ANN, BATTLEFIELD, BOS_REALM, Player, Table


@pytest.mark.parametrize(
    "move",
    [
        lambda table, name: table.move(name, BATTLEFIELD),
        lambda table, name: table.attack(name, "G7"),
        lambda table, name: table.sacrifice(name, 1),
    ],
    ids=["move", "attack", "sacrifice"],
)
def test_a_creatures_move_can_be_taken_back_unless_it_turned_the_creature_up(move):
    table = Table(". | g1 g2? G7 | . | . | .")
    assert move(table, "g1").can_take_back
    assert not move(table.next_round(), "g2").can_take_back


def test_healing_and_rebuilding_can_be_taken_back():
    table = Table(". | g2:1 | . | . | .", Player(reserve=2, walls=1))
    assert table.heal("g2", 1).can_take_back
    assert table.answer("rebuild", credits=1).can_take_back


def test_an_attack_on_a_face_down_creature_cannot_be_taken_back():
    assert not Table(". | . | . | g1 G7? | .").attack("g1", "G7").can_take_back


@pytest.mark.parametrize(("verb", "key"), [("play", "g1"), ("cast", "learn1"), ("immolate", "g1")])
def test_a_move_that_shows_a_card_cannot_be_taken_back(verb, key):
    assert not Table(ann=Player(key, reserve=1, lost=1)).answer(verb, card=key).can_take_back


def test_a_roll_in_the_caves_is_taken_back_only_if_it_was_typed():
    def into_the_caves(faces=(), **typed):
        table = Table(". | . | g1 | . | .", bo=Player(realm="earth"), real_dice=True)
        return table.answer("move", faces, creature="g1", field=BOS_REALM, **typed)

    assert into_the_caves(die=1).can_take_back
    assert not into_the_caves([1]).can_take_back


def test_a_typed_die_for_who_starts_stands_since_the_first_turn_draws_cards():
    assert not MOMENTS["toss"]().answer("roll", die=1).can_take_back


def test_the_winning_blow_and_conceding_cannot_be_taken_back():
    assert not Table(". | . | . | . | g2").attack("g2", "king").can_take_back
    assert not Table().do(ANN, "concede").can_take_back


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_answers_of_the_opening_and_the_end_of_a_turn_cannot_be_taken_back(moment):
    assert not MOMENTS[moment]().will_roll(1).skip(ANN).can_take_back
