"""Points and paths on a free field, and a trial that helps chance to find legal ones."""

from math import inf, nan
from random import Random

import pytest

from tests.engine.test_simulation import Whimsical, moves
from tests.engine.toy import seated
from waystation.engine.offers import Number, Offer, Path, Point
from waystation.engine.refusals import Malformed

SPOT = Point("to", "Where?", 10, 5)
WAY = Path("path", "Which way?", 10, 5, most=3)
BAD_POINTS = [None, 1, "12", [], [1], [1, 2, 3], [True, 1], [1, "2"], {"x": 1, "y": 2}, [[1, 2]]]
BAD_POINTS += [[-0.01, 0], [0, -0.01], [10.01, 5], [10, 5.01], [nan, 1], [1, inf], [10**400, 1]]


@pytest.mark.parametrize("value", [[0, 0], [10, 5], (2.5, 1)])
def test_a_point_on_the_field_or_its_edge_becomes_a_pair_of_floats(value):
    point = SPOT.accept(value)
    assert (point, list(map(type, point))) == (tuple(value), [float, float])


@pytest.mark.parametrize("value", BAD_POINTS, ids=lambda value: str(value)[:20])
def test_anything_else_is_malformed_alone_or_in_a_path(value):
    with pytest.raises(Malformed):
        SPOT.accept(value)
    with pytest.raises(Malformed):
        WAY.accept([[1, 1], value])


@pytest.mark.parametrize("count", [1, 3])
def test_a_path_has_from_one_point_to_its_most(count):
    assert WAY.accept([[n, 1] for n in range(count)]) == [(n, 1) for n in range(count)]


@pytest.mark.parametrize("value", [None, "ab", [], [1, 2], [[1, 1]] * 4])
def test_a_path_that_is_no_list_of_points_on_the_field_is_malformed(value):
    with pytest.raises(Malformed):
        WAY.accept(value)


def test_an_offer_accepts_its_own_plainest_and_random_points():
    offer, random = Offer("go", "Go", params=[SPOT, WAY]), Random(0)
    assert offer.accept(offer.plainest_command()) == {"to": (5, 2.5), "path": [(5, 2.5)]}
    assert len({offer.accept(offer.any_command(random))["to"] for _try in range(20)}) == 20


def test_by_default_a_trial_takes_any_use_of_an_offer():
    offer, random = Offer("stake", "Stake", params=[Number("coins", "Coins", 1, 3)]), Random(0)
    commands = [Whimsical(1).any_command(seated(1), 1, offer, random) for _try in range(30)]
    assert {command.args["coins"] for command in commands} == {1, 2, 3}


def test_chance_plays_the_trials_command_and_tries_another_offer_if_it_has_none():
    class Helped(Whimsical):
        def any_command(self, world, seat, offer, random):
            return offer.command(coins=2) if offer.verb == "stake" else None

    played = moves(Helped(1), seated(1, 2))
    assert {(move.verb, move.args["coins"]) for move in played} == {("stake", 2)}
