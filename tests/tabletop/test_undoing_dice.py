"""Undo at a table with real dice, through the write path."""

import pytest

from tests.support.matches import do
from tests.support.setups import skirmishes
from tests.support.tables import as_master, position, world
from waystation.engine.refusals import Refusal
from waystation.tables.models import Table
from waystation.tables.moves import service
from waystation.tables.pages.overview import open_tables, summaries
from waystation.tables.realtime.states import read_state

ADA, BO = 1, 2
GOBLIN, RANGER = 1, 3


@pytest.fixture
def table(db):
    """Ada has named a fight. She has priority, and it is the last round."""
    code = skirmishes.open_table(way="referee", real_dice=True, names=["Ada", "Bo"], last_round=1)
    skirmishes.referee_phase(code, "fight", {"goblin": 2, "ranger": 2})
    table = Table.objects.get(code=code)
    do(table, ADA, "fight", good=[RANGER], evil=[GOBLIN])
    return table


def may_undo(table, seat):
    return any(offer.verb == "undo" for offer in read_state(table.pk).unworded_view(seat).offers)


def test_a_mistyped_die_that_killed_a_model_is_taken_back_exactly(table):
    do(table, ADA, "roll", die=6)
    do(table, BO, "roll", die=1)
    do(table, BO, "back_away")
    before = position(table)
    do(table, ADA, "roll", die=6)
    assert not world(table).find(RANGER) and may_undo(table, ADA)
    do(table, ADA, "undo")
    assert position(table) == before
    notice = read_state(table.pk).events[-1]
    assert (notice.code, notice.audience, notice.data["events"]) == ("table.undone", None, 2)
    assert not may_undo(table, ADA)
    with pytest.raises(Refusal, match="moved on"):
        do(table, ADA, "undo")


def test_a_slip_that_is_seen_late_is_reached_through_ones_own_later_moves(table, client):
    do(table, ADA, "cancel")
    before = position(table)
    do(table, ADA, "fight", good=[RANGER], evil=[GOBLIN])
    for die in (6, 5):
        do(table, ADA, "roll", die=die)
        do(table, ADA, "undo")
    assert may_undo(table, ADA)
    do(table, ADA, "undo")
    assert position(table) == before
    assert b"so not counted: 2." in client.get(f"/t/{table.code}/dice/").content


def test_a_slip_that_the_rival_has_answered_is_reached_once_they_undo_too(table, client):
    before = position(table)
    do(table, ADA, "roll", die=6)
    do(table, BO, "roll", die=1)
    do(table, BO, "back_away")
    for _move in range(2):
        assert not may_undo(table, ADA)
        with pytest.raises(Refusal, match="moved on"):
            do(table, ADA, "undo")
        do(table, BO, "undo")
    assert (may_undo(table, ADA), may_undo(table, BO)) == (True, False)
    do(table, ADA, "undo")
    assert position(table) == before
    assert b"so not counted: 2." in client.get(f"/t/{table.code}/dice/").content
    do(table, ADA, "undo")
    assert not any(model.has_fought for model in world(table).models)


def test_a_die_that_the_table_rolled_stands(table):
    do(table, ADA, "roll")
    assert not may_undo(table, ADA)
    with pytest.raises(Refusal, match="whose dice were all typed in"):
        do(table, ADA, "undo")


def test_a_roll_stands_if_only_some_of_its_dice_were_typed(table):
    do(table, ADA, "cancel")
    do(table, ADA, "fight", good=[RANGER], evil=[GOBLIN, GOBLIN + 1])
    do(table, ADA, "roll", die=6)
    assert Table.objects.get(pk=table.pk).rolled == 1 and not may_undo(table, ADA)


def test_undo_is_no_longer_offered_once_the_rival_has_answered_with_no_event(table):
    do(table, ADA, "roll", die=1)
    do(table, BO, "roll", die=6)
    assert may_undo(table, BO)
    do(table, ADA, "back_away")
    assert (may_undo(table, ADA), may_undo(table, BO)) == (True, False)


def test_the_dice_page_counts_no_die_that_was_taken_back(table, client):
    do(table, ADA, "roll", die=6)
    do(table, ADA, "undo")
    do(table, ADA, "roll", die=5)
    do(table, BO, "roll")
    for is_closed in (False, True):
        if is_closed:
            service.close_table(table, "master")
        page = client.get(f"/t/{table.code}/dice/")
        assert [bar["count"] for bar in page.context["typed"]["bars"]] == [0, 0, 0, 0, 1, 0]
        assert page.context["digital"]["total"] == 1 and b"so not counted: 1." in page.content
    assert page.context["all_match"]


def test_the_masters_page_shows_a_table_whose_players_cannot_agree(table):
    do(table, ADA, "cancel")
    do(table, ADA, "done")
    for _asked in range(2):
        assert not summaries(open_tables())[0].waits_for_master
        do(table, ADA, "goal", side="evil")
        do(table, BO, "goal", side="good")
    assert summaries(open_tables())[0].waits_for_master
    as_master(table, "goal", side="good")
    assert world(table).result.winner == BO


def test_a_move_of_the_last_battle_is_not_offered_for_undo_in_the_next(table):
    as_master(table, "end_game")
    skirmishes.begin_with(table.code, ["Cy", "Di"])
    assert world(table).lanes and not may_undo(table, ADA)
