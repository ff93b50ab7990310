"""One tap to travel to a face-down tile and explore it."""

from functools import partial

import pytest

from tests.dungeon.rules.props import OGRE
from tests.dungeon.rules.table import ANN, BO, Table, warrior

pytestmark = pytest.mark.rule("DUN-92")
FAR = "E . . . ? ?"
at_once = partial(Table, in_turns=False, deck=[OGRE])


def test_a_party_that_arrives_explores_with_its_next_turn():
    table = at_once(FAR, warrior())
    turn = table.party(ANN).turn
    table.answer("head_for", [3], tile="E1")
    assert (table.position(), table.foes, table.party(ANN).turn) == ("E1", {OGRE: 3}, turn + 1)
    assert "stopped_short" not in [event.code for event in table.events]


def test_each_far_tile_is_marked_with_the_roll_that_reaches_it():
    table = at_once("E . . . ?\n# ? # # #", warrior())
    (offer,) = table.offers(ANN, "head_for")
    marks = {option.label: option.hint for option in offer.params[0].options}
    assert marks == {"B2": "1+", "E1": "3+"}


@pytest.mark.parametrize(("board", "reached"), [(FAR, "C1"), ("E . p . ? ?", "B1")])
def test_a_short_roll_goes_as_far_as_is_safe_and_the_party_chooses_again(board, reached):
    table = at_once(board, warrior()).answer("head_for", [2], tile="E1")
    assert (table.position(), table.drawn, table.step) == (reached, [], "turn")
    assert table.events[-1].code == "stopped_short"
    table.travel(2, "D1")
    assert table.drawn == []


def test_a_tile_that_another_party_has_turned_up_is_refused_and_costs_no_roll():
    table = at_once(FAR, warrior(), warrior(at="D1")).do(BO, "explore", tile="E1")
    assert table.refusal(ANN, "head_for", tile="E1") == "DUN-92"


@pytest.mark.parametrize(
    ("board", "options"),
    [("E ? . ?", {}), (FAR, {"in_turns": True}), (FAR, {"real_dice": True}), ("E . l . ?", {})],
    ids=["a tile is near", "in turns", "real dice", "the way is barred"],
)
def test_it_is_not_always_offered(board, options):
    assert not at_once(board, warrior(), **options).can(ANN, "head_for")
