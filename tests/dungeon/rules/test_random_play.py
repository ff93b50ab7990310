"""The random-play test that every game passes."""

import pytest
from msgspec.structs import replace

from dungeon.bot.trials import DungeonTrial
from dungeon.rules.setup import Board, Settings
from dungeon.starter import starter_setup
from tests.dungeon.rules.interleaving import Interleaving
from waystation.engine.simulation import simulate
from waystation.engine.testing import play_at_random

HARSH = Settings(
    hits=1,
    heavy_armour=1,
    focus_gives="health",
    spell_uses=3,
    cycle_minutes=1,
    fallen_need_healing=False,
    theft_total=3,
    thefts_to_train=1,
    brought_can_be_stolen=True,
    retreat=False,
    recovery="entering",
    master_seconds=0,
    lantern=3,
    class_gifts=True,
    thief_takes_other=True,
    keep_money=True,
)
STARTER = starter_setup()
SETUPS = {
    "starter": STARTER,
    "real dice": replace(STARTER, real_dice=True),
    "harsh": replace(STARTER, settings=HARSH),
    "in turns": replace(STARTER, settings=Settings(in_turns=True, keep_money=True, lantern=0)),
    "cramped": replace(STARTER, board=Board(3, 3, (0, 8)), cards=STARTER.cards[::8]),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("setup", SETUPS)
def test_random_play_breaks_nothing(setup, seed):
    play_at_random(DungeonTrial(), SETUPS[setup], seed, moves=200)


@pytest.mark.parametrize(
    ("setup", "met"), [("starter", "rewinds"), ("harsh", "fell"), ("cramped", "new_layer")]
)
def test_eight_parties_may_move_in_any_order(setup, met):
    games = (Interleaving(SETUPS[setup], seed).play() for seed in range(10))
    assert any(counts["saves"] and counts["undos"] and counts[met] for counts in games)


def test_bots_play_their_delves_to_the_end():
    report = simulate(DungeonTrial(), STARTER, games=5, seed=1)
    assert (report.finished, report.problems) == (5, [])
