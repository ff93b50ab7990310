"""The strong bot plays by the odds, from its own view."""

from random import Random

import pytest
from msgspec.structs import replace

from dungeon.bot.odds import Fight, Fighter, Foe
from dungeon.bot.trials import TRIALS, DungeonTrial
from dungeon.game import DUNGEON
from dungeon.starter import starter_setup
from tests.dungeon.rules.props import (
    BOLT,
    COINS,
    DRAUGHT,
    KOBOLD,
    MISSILE,
    OGRE,
    RAT,
    SILK,
    card,
    monster,
)
from tests.dungeon.rules.table import ANN, BO, LOSES, WINS, Table, mage, meeting, rogue, warrior
from waystation.engine import referee
from waystation.engine.simulation import simulate


def choice(table, seat=ANN):
    offers = referee.offers(DUNGEON, table.world, seat)
    return DUNGEON.strong_bot(DUNGEON.bots_view(table.world, seat), offers, Random(0))


def after_a_round(foe, who):
    table = meeting([foe], who)
    table.strike(*LOSES)
    table.defend(*WINS)
    return table


def test_the_odds_of_a_fight_to_the_first_blow_are_exact():
    fight = Fight([Fighter(0, 0, 1)], [Foe(1, 0, 1, False)], [0] * 12, may_retreat=False)
    lands = 15 / 36
    assert fight.fight_on(fight.start(1))[-1] == pytest.approx(1 / (2 - lands))


@pytest.mark.parametrize(
    ("foe", "verb"),
    [
        (monster(hits=4, modifier=1), "retreat"),
        (monster(modifier=-1, shackles=True), "fight"),
        (monster(hits=99, modifier=9), "retreat"),
    ],
)
def test_it_runs_from_a_fight_that_would_cost_its_haul_and_finishes_one_that_pays(foe, verb):
    assert choice(after_a_round(foe, warrior(carries=[SILK]))).verb == verb


@pytest.mark.parametrize(("wounds", "verb"), [(0, "fight"), (2, "use")])
def test_it_spends_a_scroll_only_when_that_is_worth_more_than_its_certificate(wounds, verb):
    assert (
        choice(
            meeting([RAT], warrior(holds=[BOLT], wounds=wounds, captives=[KOBOLD]), lantern=1)
        ).verb
        == verb
    )


def test_it_casts_and_drinks_when_its_life_depends_on_it():
    assert choice(meeting([RAT], mage(spells=[MISSILE], wounds=2))).verb == "cast"
    assert choice(meeting([OGRE], warrior(holds=[DRAUGHT], wounds=2))).verb == "use"


@pytest.mark.parametrize(("wounds", "verb"), [(0, "explore"), (2, "leave")])
def test_it_goes_home_when_the_haul_at_risk_outweighs_the_next_card(wounds, verb):
    ann = warrior(wounds=wounds, carries=[card("resource", "gold", value=30)])
    table = Table("E ? ?\n? ? ?", ann, deck=[COINS] * 6 + [RAT] * 6)
    assert choice(table).verb == verb


@pytest.mark.parametrize(("lasting", "verb"), [(False, "explore"), (True, "leave")])
def test_it_never_tells_somebody_who_has_come_to_practise_to_leave_at_once(lasting, verb):
    table = Table("E ? ?\n? ? ?", warrior(wounds=2, lasting=lasting), deck=[OGRE] * 12)
    assert choice(table).verb == verb


@pytest.mark.parametrize(
    ("foe", "verb"), [(OGRE, "avoid"), (monster(modifier=-3, shackles=True), "face")]
)
def test_a_rogue_picks_its_fights(foe, verb):
    assert choice(meeting([foe], rogue(), class_gifts=True)).verb == verb


def test_it_walks_away_rather_than_fall_when_no_way_leads_out():
    assert choice(Table("E # . ?\n? # # #", warrior(at="C1"), deck=[OGRE] * 6)).verb == "walk_away"


def test_changing_only_hidden_things_changes_neither_its_view_nor_its_move():
    one, other = (
        Table(f"E ?{sign} ?\n? ? ?", rogue(), warrior(holds=[held]), deck=deck)
        for sign, held, deck in ((".", BOLT, [RAT, COINS]), ("a", COINS, [BOLT, RAT]))
    )
    assert DUNGEON.bots_view(one.world, ANN) == DUNGEON.bots_view(other.world, ANN)
    assert choice(one) == choice(other)
    assert choice(one).args["victim"] == BO


class StrongMix(DungeonTrial):
    def players(self, random):
        return 3

    def bot_of(self, seat):
        return DUNGEON.strong_bot


@pytest.mark.parametrize(
    ("trial", "real_dice"), [(StrongMix(), True), (TRIALS["walking_away"], False)]
)
def test_strong_bots_play_a_short_delve_to_its_end(trial, real_dice):
    setup = replace(starter_setup(), real_dice=real_dice)
    setup.settings = replace(setup.settings, lantern=5)
    report = simulate(trial, setup, games=1, seed=1)
    assert (report.finished, report.problems) == (1, [])
