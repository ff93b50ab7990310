"""Who duels next."""

import pytest

from tests.duel.rules.table import ANN, BO, CY, DI, Lobby
from waystation.engine.effects import Victory

pytestmark = pytest.mark.rule("DUEL-45")


def duellists(table):
    return [side.seat for side in table.world.players]


@pytest.mark.parametrize("seat", [ANN, BO])
def test_a_duel_needs_two_and_either_can_begin(seat):
    table = Lobby().sit(ANN)
    assert table.refusal(ANN, "begin") == "DUEL-45"
    assert duellists(table.sit(BO).do(seat, "begin")) == [ANN, BO]


def test_the_two_who_have_waited_longest_duel_next():
    table = Lobby().sit(DI, BO, ANN, CY)
    assert table.offers(ANN, "begin") == []
    assert duellists(table.do(DI, "begin")) == [BO, DI]
    table.do(BO, "concede").do(BO, "join").do(CY, "begin")
    assert duellists(table) == [ANN, CY]


def test_people_come_before_bots_and_their_duel_pays():
    table = Lobby().sit(ANN, bot=True).sit(BO, CY).do(BO, "begin").do(BO, "concede")
    assert table.effects == [Victory([CY], conceded=True, began_with_a_bot=False)]


def test_a_duel_that_begins_with_a_bot_is_practice_even_if_a_person_takes_over():
    table = Lobby().sit(ANN).sit(BO, bot=True).do(ANN, "begin").sit(BO).do(BO, "concede")
    assert table.effects == [Victory([ANN], conceded=True, began_with_a_bot=True)]


def test_only_a_duel_between_bots_gives_way_to_a_person():
    table = Lobby().sit(ANN, BO, bot=True).do(ANN, "begin").sit(CY)
    assert (table.result, table.effects) == (("called_off", None), [])
    assert duellists(table.do(CY, "begin").sit(DI)) == [ANN, CY]
