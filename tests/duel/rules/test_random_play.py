"""The random-play test that every game passes."""

import pytest
from msgspec.structs import replace

from duel.bot.trials import DuelTrial
from duel.rules.decks import faults_of
from duel.rules.setup import Settings
from tests.duel.rules.odd_cards import odd_setup
from tests.duel.rules.table import ANN, STARTER
from waystation.engine.simulation import simulate
from waystation.engine.testing import play_at_random

ODD = {
    "real dice": replace(STARTER, real_dice=True),
    "large credits and every effect": odd_setup(),
    "no walls": odd_setup(walls=0),
    "thin walls": replace(STARTER, settings=Settings(walls=1)),
    "decks that run out": odd_setup(cards_a_turn=20, last_turn=8),
    "one turn": replace(STARTER, settings=Settings(last_turn=1)),
}


@pytest.mark.parametrize("seed", range(2))
def test_random_play_breaks_nothing(seed):
    play_at_random(DuelTrial(), STARTER, seed=seed, moves=100)


@pytest.mark.parametrize("setup", ODD)
def test_random_play_breaks_nothing_with_an_odd_setup(setup):
    assert not any(faults_of(deck, ODD[setup]) for deck in ODD[setup].decks)
    play_at_random(DuelTrial(), ODD[setup], seed=1, moves=70)


@pytest.mark.parametrize("setup", ODD)
def test_bots_finish_a_game_with_an_odd_setup(setup):
    report = simulate(DuelTrial({ANN: 0.3}), ODD[setup], games=1, seed=1)
    assert (report.finished, report.problems) == (1, [])
