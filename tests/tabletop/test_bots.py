"""The strong bot's choices in a few positions, and the scripted players."""

from random import Random

import pytest

from tabletop.bot import scripted
from tabletop.bot.trials import TRIALS
from tabletop.game import TABLETOP
from tabletop.rules.setup import Goal
from tests.tabletop.rules.table import (
    ANN,
    ARCS,
    BLAST,
    BO,
    BOW,
    FLYER,
    HASHARIN,
    TROLL,
    Table,
    evil,
    good,
)
from tests.tabletop.rules.test_random_play import setup
from waystation.engine import referee
from waystation.engine.offers import Command
from waystation.engine.simulation import simulate

SECOND = {"priority": (1, 6)}
# The first of the most expensive models leads, so these keep the others from being leaders.
LEADERS = good("queen", 2, 38, points=50), evil("king", 38, 38, points=50)


def choice(table, bot=TABLETOP.strong_bot):
    seat = table.mover
    offers = referee.offers(TABLETOP, table.world, seat)
    return bot(TABLETOP.bots_view(table.world, seat), offers, Random(0))


def after_its_move(table, bot=TABLETOP.strong_bot):
    """All of Ann's orders, for a position in which none of them rolls a die."""
    while table.asked == [ANN] and table.stage == "moving" and (order := choice(table, bot)):
        table.apply(ANN, Command(order.verb, order.args | going_on(order)))
    return table


def going_on(order):
    return {"then": "go_on"} if order.verb == "advance" else {}


def foes_of(table, name):
    return {table.world.profile(foe).key for foe in table.world.remaining(table[name].foes)}


def test_it_gangs_up_on_one_enemy_when_the_rival_has_moved():
    models = good("a", 10, 9), good("b", 10, 11), evil("x", 14, 9), evil("y", 14, 12)
    table = after_its_move(Table(*models, *LEADERS, goal=Goal.SLAY, **SECOND).act("done"))
    assert sorted(len(table[name].foes) for name in "xy") == [0, 2]


def test_it_leaves_a_fight_alone_that_the_rivals_reply_would_spoil():
    guards = [evil(f"guard{n}", 18.5, y, strength=6) for n, y in enumerate((8, 10, 12))]
    models = good("elf", fight=4), evil("bait", 15, 10), *guards, *LEADERS
    assert not after_its_move(Table(*models, goal=Goal.SLAY))["elf"].foes
    table = after_its_move(Table(*models, goal=Goal.SLAY, **SECOND).act("done"))
    assert foes_of(table, "elf") == {"bait"}


def test_it_goes_for_the_leader_where_that_is_the_goal():
    models = good("elf"), evil("orc", 13, 8, fight=1), evil("king", 14, 12, points=11), LEADERS[0]
    table = after_its_move(Table(*models, goal=Goal.SLAY, **SECOND).act("done"))
    assert foes_of(table, "elf") == {"king"}


def test_it_breaks_through_when_that_wins():
    elves = [good(f"elf{n}", 2 + 3 * n, 9, fight=6) for n in range(3)]
    orcs = [evil(f"orc{n}", 2 + 3 * n, 13) for n in range(4)]
    table = Table(*elves, *orcs, goal=Goal.BREAK_THROUGH, **SECOND).lose("orc3").act("done")
    assert after_its_move(table).end_round().outcome == ("goal", ANN, "goal")


def test_it_assassinates_whom_it_can_reach_unseen():
    order = choice(Table(good("knife", **HASHARIN), evil("king", 14, 10, facing=0), **ARCS))
    assert order.verb == "assassinate"


def test_it_throws_a_cheap_friend_at_a_costly_enemy_and_not_at_a_cheap_one():
    def verb(points):
        troll, imp = good("troll", **TROLL), good("imp", 10, 11.5, points=2)
        return choice(Table(troll, imp, evil("orc", 18.5, 10, points=points))).verb

    assert (verb(60), verb(3)) == ("throw", "advance")


def test_it_aims_spells_and_shots_at_the_enemy_that_is_worth_most():
    enemies = evil("orc", 18, 7), evil("lord", 19, 12, points=40)
    mage = Table(good("mage", spells=(BLAST,), will=3), *enemies)
    archer = Table(good("elf", bow=BOW), *enemies).until("shoot")
    for table in (mage, archer):
        assert choice(table).args["target"] == table["lord"].id


@pytest.mark.parametrize(("points", "spends"), [(1, False), (60, True)])
def test_it_keeps_might_for_a_fight_that_matters(points, spends):
    table = Table(good("hero", might=1, fight=4, defence=10), evil("orc", 11, 10, points=points))
    assert bool(choice(table.fight(3, 4))) == spends


def test_the_rivals_own_warbands_change_nothing_in_its_move():
    table = Table(good("a", 10, 9), good("b", 10, 11), evil("x", 14, 9))
    before = choice(table)
    own = [{"key": "secret", "name": "Secret", "side": "evil", "models": {"x": 9}}]
    assert before and choice(table.sit(BO, dossier=own)) == before


def test_the_charger_charges_the_nearest_that_it_can_and_the_runner_nobody():
    enemies = evil("bat", 10, 13, **FLYER), evil("troll", 14.5, 10, **TROLL), evil("imp", 4, 10)
    table = Table(good("elf"), *enemies, goal=Goal.BREAK_THROUGH)
    assert foes_of(after_its_move(table.copy(), scripted.charger), "elf") == {"troll"}
    assert after_its_move(table, scripted.runner)["elf"].at == pytest.approx((10, 4), abs=0.01)


@pytest.mark.parametrize(
    ("trial", "goal", "options"),
    [
        ("strong", Goal.SLAY, {"real_dice": True}),
        ("against_gentle", Goal.HOLD, {"way": "referee"}),
        ("against_charger", Goal.HOLD, {}),
        ("against_runner", Goal.BREAK_THROUGH, {}),
    ],
)
def test_a_short_battle_with_a_strong_bot_is_played_to_its_end(trial, goal, options):
    report = simulate(TRIALS[trial], setup(goal, last_round=4, **ARCS | options), 1, seed=1)
    assert (report.finished, report.problems) == (1, [])
