"""The bot, which is handed one seat's view and offers and nothing else."""

from random import Random

import pytest

from duel.bot.trials import TRIALS
from duel.game import DUEL
from tests.duel.rules.moments import MOMENTS
from tests.duel.rules.table import ANN, STARTER, Player, Table
from waystation.engine import referee
from waystation.engine.simulation import simulate


def let_the_bot_play(table):
    command = DUEL.bot(table.view(ANN), referee.offers(DUEL, table.world, ANN), Random(0))
    return table.do(ANN, command.verb, **command.args)


def test_the_bot_beats_a_random_player():
    report = simulate(TRIALS["against_random"], STARTER, games=8, seed=1)
    assert (report.finished, report.problems) == (8, [])
    assert report.wins[ANN] >= 6


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_bot_can_take_over_at_any_question_and_does_not_give_up(moment):
    table = let_the_bot_play(MOMENTS[moment]().will_roll(1))
    assert (table.result, table.told("left")) == (None, [])


def test_the_bot_strikes_down_an_unguarded_king():
    table = Table(". | . | . | g3 | .", bo=Player(walls=0))
    while table.asked == [ANN]:
        let_the_bot_play(table)
    assert table.result == ("king", ANN)
