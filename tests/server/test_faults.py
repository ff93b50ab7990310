"""Nothing is lost and nothing is doubled, whatever happens to the server and its sockets.

`benchmarks/faults.py` is the same run, with as many kills as you like.
"""

from dataclasses import replace

import pytest

from tests.support.faults.phones import FAULTS
from tests.support.faults.running import FaultRun, kills
from tests.support.server import Server
from waystation.engine import referee
from waystation.engine.dice import KeyedDice
from waystation.engine.world import SCREEN


@pytest.fixture(scope="module")
def aftermath(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data")).prepared().start()
    fault_run = FaultRun([server])
    try:
        return fault_run, fault_run.run(kills(3))
    finally:
        server.stop()


def test_three_kills_and_bad_sockets_lose_nothing_and_double_nothing(aftermath):
    fault_run, evidence = aftermath
    assert evidence.problems() == []
    assert fault_run.kills == 3 and fault_run.faults().keys() >= set(FAULTS)
    assert len(evidence.tables) == 4 and all(len(table.log) >= 15 for table in evidence.tables)
    assert any(settled.coins for settled in evidence.settlements)
    assert any(settled.certificate for settled in evidence.settlements)


def with_log(table, log):
    """The table of a server that had applied just these moves, and kept perfect books of them."""
    game, world, dice = table.first.game, table.first.world, KeyedDice(*table.first.dice)
    for move in log:
        world = referee.apply(game, world, move.seat, move.command, dice, 0).world
    counters = (*table.first.dice[:2], dice.rolled, dice.shuffled)
    last = replace(table.last, version=log[-1].version, world=world, dice=counters)
    return replace(table, log=log, last=last)


def last_tap(table):
    return max(place for place, move in enumerate(table.log) if move.seat >= 0)


def forget_a_move(table):
    return with_log(table, table.log[: last_tap(table)])


def log_a_move_without_saving_it(table):
    return replace(table, last=replace(table.last, world=forget_a_move(table).last.world))


def save_a_move_without_logging_it(table):
    return replace(table, log=table.log[1:])


def apply_a_move_twice(table):
    again = table.log[last_tap(table)]._replace(version=table.last.version + 1)
    return replace(table, log=[*table.log, again], last=replace(table.last, version=again.version))


def call_a_saved_move_stale(table):
    move = table.log[last_tap(table)]
    return replace(table, answers=table.answers | {(move.seat, move.id): ["stale"]})


def leave_the_screen_behind(table):
    """Even a new socket is shown the old game, as from a stale cache."""
    old = {SCREEN: table.screens[SCREEN] | {"game": {}}}
    return replace(table, screens=table.screens | old, fresh=table.fresh | old)


@pytest.mark.parametrize(
    ("harm", "verdict"),
    [
        (forget_a_move, "lost"),
        (log_a_move_without_saving_it, "diverged"),
        (save_a_move_without_logging_it, "gap"),
        (apply_a_move_twice, "doubled"),
        (call_a_saved_move_stale, "denied"),
        (leave_the_screen_behind, "behind"),
    ],
)
def test_the_checks_catch_harm_to_any_table(aftermath, harm, verdict):
    _run, evidence = aftermath
    for table in evidence.tables:
        problems = replace(evidence, tables=[harm(table)]).problems()
        assert any(f"{table.last.game.name}: {verdict}:" in problem for problem in problems)


def test_the_checks_catch_a_payout_that_is_lost_or_doubled(aftermath):
    _run, evidence = aftermath
    first, *others = evidence.settlements
    for books, verdict in ((others, "lost:"), ([first, first, *others], "doubled:")):
        assert any(verdict in found for found in replace(evidence, settlements=books).problems())
