"""The strong bot, which searches, and sees no more than the gentle one."""

from random import Random

import pytest
from msgspec.structs import replace

from explorer.bot.trials import ALL_STRONG, TRIALS, ExplorerTrial
from explorer.game import EXPLORER
from explorer.rules.setup import CONTROLLERS_POWERS, CUBES, Power, Settings
from tests.explorer.rules.hidden import positions, with_other_secrets
from tests.explorer.rules.moments import MOMENTS
from tests.explorer.rules.table import (
    ANN,
    BO,
    STARTER,
    Table,
    controller,
    dwarf,
    elf,
    knight,
    tile,
    wizard,
)
from tests.explorer.rules.test_random_play import INFESTED
from tests.support.rules import positions_of
from waystation.engine import referee
from waystation.engine.simulation import simulate


def strong_move(world, seat):
    view, offers = EXPLORER.bots_view(world, seat), referee.offers(EXPLORER, world, seat)
    return EXPLORER.strong_bot(view, offers, Random(0))


def play_the_turn(table):
    while table.world.playing and table.world.round == 1 and table.asked == [ANN]:
        table.apply(ANN, strong_move(table.world, ANN))
    return table


def test_its_move_does_not_depend_on_anything_that_its_seat_cannot_see():
    random = Random(0)
    for world in positions(players=3, seed=1, moves=80):
        seat = random.choice(referee.asked(world))
        twin = with_other_secrets(world, seat, random)
        assert strong_move(world, seat) == strong_move(twin, seat)


@pytest.mark.parametrize("moment", MOMENTS)
def test_it_has_a_legal_answer_to_any_question(moment):
    table = MOMENTS[moment]()
    table.apply(table.mover, strong_move(table.world, table.mover))
    assert table.told("left") == []


def test_it_pays_a_spare_for_a_kind_that_it_lacks_and_never_for_nothing():
    far = play_the_turn(Table("V . . . gold", wizard(holds="herbs herbs")))
    near = play_the_turn(Table("V gold", wizard(holds="herbs herbs")))
    assert (far.screen(), near.screen()) == ("herbs gold", "herbs herbs gold")


def test_it_lays_a_source_where_it_can_collect_from_it():
    table = play_the_turn(Table("V . . . . .", dwarf(at="F1"), bag=[tile("gold")]))
    assert table.screen() == "gold"


def test_it_takes_the_way_that_passes_the_kind_that_it_lacks():
    table = Table("V .\n. herbs", knight(holds="wood"), lying={"B1": "wood", "A2": "iron"})
    assert play_the_turn(table).screen() == "wood iron herbs"


def test_it_keeps_a_full_set_out_of_the_creatures_reach():
    ann = dwarf(at="B1", holds="wood stone grain iron herbs")
    lying = {"A1": "gold", "C1": "gold"}
    table = Table("V . . lair+D", ann, controller(), lying=lying)
    assert play_the_turn(table).position() == "A1"


def test_it_sends_the_dragon_where_a_nearer_goblin_would_take_less():
    bo = elf(at="C1", holds="wood wood wood gold")
    table = Table("V G . . . . D lair", controller(), bo)
    assert play_the_turn(table).told("attacked")[0]["kind"] == "dragon"


def test_it_buys_the_dark_call_to_fall_on_a_rival_in_the_lair():
    bo = elf(at="B1", holds="wood gold")
    table = Table("V lair . . . . . D", controller(holds="stone stone"), bo)
    assert (play_the_turn(table).screen(BO), table.who("dark_call")) == ("", ["Ann"])


def test_it_plays_a_game_to_its_end_with_a_masters_own_leaders_and_tiles():
    random, powers = Random(1), [one for one in Power if one not in CONTROLLERS_POWERS]
    leaders = [
        replace(one, cost=random.choice(CUBES), special=(*one.special, *random.sample(powers, 4)))
        for one in STARTER.leaders
    ]
    setup = replace(STARTER, tiles=INFESTED, leaders=leaders, settings=Settings(last_round=6))
    report = simulate(ExplorerTrial({1: 0.3}, 3, ALL_STRONG), setup, games=1, seed=1)
    assert (report.finished, report.problems) == (1, [])


@pytest.mark.parametrize("name", ["against_greedy", "against_gentle"])
def test_in_a_trial_either_seat_may_begin(name):
    starts = [next(positions_of(TRIALS[name], STARTER, seed, 1)) for seed in range(8)]
    assert {world.first for world in starts} == {ANN, BO}
