"""Cards that ask the master, and answers that come late."""

import pytest

from dungeon.game import DUNGEON
from tests.dungeon.rules.props import (
    BOLT,
    GEM,
    OGRE,
    QUIET,
    RAT,
    RIDDLE,
    TRINKET,
    monster,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    meeting,
    warrior,
)
from waystation.engine.world import HOST, MASTER


def unanswered(*parties, deck=(), **options):
    """Ann drew the riddle, and play has gone on without the master."""
    table = meeting([RIDDLE, *deck], *parties, **options)
    table.pass_time(45)
    return table


@pytest.mark.rule("DUN-76")
def test_the_table_waits_for_the_master_who_applies_the_outcome():
    table = meeting([RIDDLE, RAT], [warrior(), warrior()])
    assert table.mover == MASTER
    assert not table.can(ANN, "answer")
    table.rule_on_the_card("hurt", 2)
    assert (table.hits(ANN), table.world.questions, DUNGEON.deadline(table.world)) == (1, [], None)
    assert table.can(ANN, "strike")


@pytest.mark.rule("DUN-76")
@pytest.mark.parametrize(("settings", "seconds"), [({}, 45), ({"master_seconds": 5}, 5)])
def test_play_goes_on_when_the_wait_for_a_ruling_ends_and_the_master_can_still_rule(
    settings, seconds
):
    table = meeting([RIDDLE], warrior(), warrior(), **settings)
    table.pass_time(seconds - 1)
    assert table.mover == MASTER
    table.pass_time(1)
    assert table.mover == BO
    table.rule_on_the_card("poison")
    assert (table.sheet(ANN).poisoned, table.mover) == (True, BO)


@pytest.mark.rule("DUN-76")
def test_with_no_time_limit_the_table_waits_until_the_master_rules():
    table = meeting([RIDDLE], master_seconds=0)
    table.pass_time(10_000)
    assert table.mover == MASTER


@pytest.mark.rule("DUN-76")
def test_a_question_to_the_master_ends_when_its_player_leaves_the_board():
    table = unanswered()
    assert table.can(MASTER, "answer")
    table.do(ANN, "walk_away")
    table.enter(ANN)
    assert not table.can(MASTER, "answer")


@pytest.mark.rule("DUN-76", "DUN-29")
def test_a_late_ruling_can_make_a_player_fall_during_their_own_attack():
    table = unanswered(warrior(), warrior(), deck=[OGRE])
    table.wait()
    table.explore("C1")
    table.rule_on_the_card("hurt", 3)
    assert (table.position(), table.foes, table.mover) == (None, {}, BO)


@pytest.mark.rule("DUN-76", "DUN-25")
def test_a_card_awaiting_a_choice_passes_on_when_its_drawer_falls_to_a_late_ruling():
    table = unanswered([warrior(), warrior()], deck=[QUIET, monster(may_ignore=True)])
    table.explore("C1")
    table.rule_on_the_card("hurt", 3)
    assert table.can(BO, "ignore")


@pytest.mark.rule("DUN-76", "DUN-30")
def test_a_card_from_a_late_ruling_is_fitted_at_once_and_another_partys_fight_goes_on():
    table = unanswered(warrior(holds=[TRINKET] * 8), warrior(), deck=[OGRE, BOLT])
    table.explore("A2")
    table.rule_on_the_card("scroll")
    assert table.mover == ANN
    table.do(ANN, "discard", item=TRINKET)
    assert BOLT in table.pack(ANN)
    assert table.can(BO, "strike")


@pytest.mark.rule("DUN-76", "DUN-33")
def test_gems_from_a_late_ruling_are_offered_for_cashing_once():
    table = unanswered(warrior(), warrior(), deck=[GEM, GEM])
    table.rule_on_the_card("gem", 2)
    table.do(ANN, "keep")
    assert (table.pack(), table.mover) == ([GEM, GEM], BO)


@pytest.mark.rule("DUN-76", "DUN-17")
def test_the_cycle_and_the_masters_wait_run_out_together():
    table = meeting([RIDDLE], cycle_minutes=1)
    table.pass_time(60)
    assert (table.world.cycle, table.mover) == (2, ANN)


@pytest.mark.rule("DUN-76", "DUN-77")
def test_closing_the_table_ends_the_wait_for_a_ruling():
    table = meeting([RIDDLE])
    table.do(HOST, "close")
    assert (table.world.questions, DUNGEON.deadline(table.world)) == ([], None)
