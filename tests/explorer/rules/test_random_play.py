"""The random-play test that every game passes."""

import pytest
from msgspec.structs import replace

from explorer.bot.trials import TRIALS, ExplorerTrial
from explorer.rules.setup import Settings
from tests.explorer.rules.table import STARTER, tile
from waystation.engine.simulation import simulate
from waystation.engine.testing import play_at_random

# Small and full of creatures, so that the long chains come up by themselves.
INFESTED = [
    replace(tile(ground, edges), copies=copies)
    for ground, edges, copies in [
        ("den", "rppp", 4),
        ("den", "pppp", 2),
        ("grave", "rppp", 2),
        ("lair", "rppp", 1),
        ("no-goblin", "pppp", 1),
        ("gold", "pppp", 2),
    ]
]
ODD = {
    "tiny bag": replace(STARTER, tiles=[tile("lair", "rppp"), tile("den", "rfff")]),
    "empty bag": replace(STARTER, tiles=[]),
    "no resources": replace(STARTER, settings=Settings(starting_resources=0, hoard=0)),
    "large hoard": replace(STARTER, tiles=INFESTED, settings=Settings(hoard=40)),
    "rich and infested": replace(STARTER, tiles=INFESTED, settings=Settings(starting_resources=9)),
    "one round": replace(STARTER, settings=Settings(last_round=1)),
}


@pytest.mark.parametrize("players", range(2, 7))
def test_random_play_breaks_nothing(players):
    play_at_random(ExplorerTrial(players=players), STARTER, seed=players, moves=150)


@pytest.mark.parametrize("setup", ODD)
def test_random_play_breaks_nothing_with_an_odd_setup(setup):
    play_at_random(ExplorerTrial(players=5), ODD[setup], seed=1, moves=150)


@pytest.mark.parametrize("setup", ODD)
def test_bots_finish_a_game_with_an_odd_setup(setup):
    report = simulate(ExplorerTrial({1: 0.5}, players=3), ODD[setup], games=1, seed=1)
    assert (report.finished, report.problems) == (1, [])


@pytest.mark.rule("EXP-38")
def test_bots_play_the_starter_set_to_a_win_by_fame():
    report = simulate(TRIALS["mixed"], STARTER, games=4, seed=1)
    assert (report.problems, report.tallies["ending"]) == ([], {"fame": 4})
