"""A party's views outlast another party's move, and are never out of date."""

from random import Random

import pytest
from msgspec.structs import replace

from dungeon.bot.trials import CrowdTrial
from dungeon.game import DUNGEON
from dungeon.views import inputs
from tests.dungeon.rules.test_random_play import HARSH, STARTER
from waystation.engine import referee
from waystation.engine.bots import next_bot_move
from waystation.engine.dice import SeededDice
from waystation.engine.offers import enabled
from waystation.engine.simulation import seated_world
from waystation.engine.testing import check_kept_views
from waystation.engine.views import view_of
from waystation.engine.world import MASTER, SCREEN


def crowd_at_play(setup, seed, moves):
    """Yields the worlds before and after each move. People come and go, steal and join up."""
    random, dice, trial = Random(seed), SeededDice(seed), CrowdTrial()
    guests = trial.guests(setup, random)[:8]
    world, seats = seated_world(trial, setup, dice, guests), [guest.seat for guest in guests]
    for hero in world.heroes[::2]:
        hero.sheet.theft = 1
    world.freeze()
    for _move in range(moves):
        seat = random.choice([*seats * 3, MASTER])
        offers = [o for o in enabled(referee.offers(DUNGEON, world, seat)) if o.verb != "leave"]
        move = next_bot_move(DUNGEON, world, [seat], random) if seat != MASTER else None
        if offers and (not move or random.random() < 0.4):
            move = seat, random.choice(offers).any_command(random)
        if move:
            before, world = world, referee.apply(DUNGEON, world, *move, dice, 0).world
            if random.random() < 0.1:
                world.mark_absent(random.sample(seats, 2))
            check_kept_views(DUNGEON, before, world, [SCREEN, MASTER, *seats])
            yield before, world


@pytest.mark.parametrize("setup", [STARTER, replace(STARTER, settings=HARSH, real_dice=True)])
def test_in_a_crowd_most_offers_are_kept_and_each_view_equals_a_fresh_one(setup):
    kept = [
        view_of(DUNGEON, before, seat).offers is view_of(DUNGEON, after, seat).offers
        for before, after in crowd_at_play(setup, seed=0, moves=400)
        for seat in referee.asked(after)
    ]
    assert sum(kept) > len(kept) / 3


def test_the_check_notices_an_input_that_is_left_out(monkeypatch):
    monkeypatch.setattr(inputs, "may_be_within_a_step", lambda _delve, own, other: own is other)
    with pytest.raises(AssertionError, match="out of date"):
        list(crowd_at_play(STARTER, seed=0, moves=400))
