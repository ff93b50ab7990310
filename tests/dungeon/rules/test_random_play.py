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


class NamingTrial(DungeonTrial):
    """Any card may be named, and one of which no copy is free is then refused (DUN-100)."""

    def any_command(self, world, seat, offer, random):
        if offer.verb != "name_card":
            return offer.any_command(random)
        free = {world.card(card).key for card in world.deck + world.discards}
        keys = [key for key in offer.choices("card") if key in free]
        return offer.command(card=random.choice(keys)) if keys else None


REAL_BOARDS = {
    "starter": replace(STARTER, settings=replace(STARTER.settings, play="referee")),
    "real dice": replace(STARTER, real_dice=True, settings=replace(HARSH, play="referee")),
    "in turns": replace(STARTER, settings=Settings(in_turns=True, play="referee")),
}


@pytest.mark.parametrize("setup", REAL_BOARDS)
def test_random_play_on_a_real_board_breaks_nothing(setup):
    play_at_random(NamingTrial(), REAL_BOARDS[setup], seed=0, moves=70)


def test_parties_on_a_real_board_may_move_and_undo_in_any_order():
    setup = replace(REAL_BOARDS["starter"], real_dice=True)
    counts = Interleaving(setup, seed=0, trial=NamingTrial()).play()
    assert counts["undos"] and counts["drew"] and counts["strike"]


@pytest.mark.rule("DUN-106")
def test_bots_play_their_delves_to_the_end_on_tiles_that_they_make_up():
    report = simulate(DungeonTrial(), REAL_BOARDS["starter"], games=3, seed=1)
    assert (report.finished, report.problems) == (3, [])
    assert "step:which_draw" not in report.unreached


@pytest.mark.parametrize(
    ("setup", "met"), [("starter", "rewinds"), ("harsh", "fell"), ("cramped", "new_layer")]
)
def test_eight_parties_may_move_in_any_order(setup, met):
    games = (Interleaving(SETUPS[setup], seed).play() for seed in range(10))
    assert any(counts["saves"] and counts["undos"] and counts[met] for counts in games)


def test_bots_play_their_delves_to_the_end():
    report = simulate(DungeonTrial(), STARTER, games=5, seed=1)
    assert (report.finished, report.problems) == (5, [])
