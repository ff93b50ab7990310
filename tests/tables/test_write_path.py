import pytest
from django.utils import timezone

from tests.support.tables import Player, as_master, pass_time, world
from waystation.core.problems import Problem
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal
from waystation.tables.models import Table
from waystation.tables.moves import commands, seating, service, writing
from waystation.tables.moves.authorising import Closed, NotYours
from waystation.tables.moves.notifier import notifier
from waystation.tables.moves.pending import MoveRequest, Sender
from waystation.tables.realtime.newer_moves import newer_moves
from waystation.tables.realtime.states import read_state
from waystation.tables.storage import snapshot_after, world_of
from waystation.treasury.books import takings
from waystation.treasury.models import Taking


@pytest.fixture
def table(dungeon):
    return service.open_table(dungeon, dungeon.setup({"keep_money": True}))


def row(table):
    return Table.objects.values().get(pk=table.pk)


def test_a_move_saves_the_snapshot_and_appends_itself_with_its_dice(table):
    ada = Player(table, "Ada").enter().find("minotaur", dice=[[5], [2]])
    before = row(table)
    ada.do("strike")
    after, move = row(table), table.moves.latest("version")
    assert (after["version"], after["rolled"]) == (before["version"] + 1, 2)
    assert (move.verb, move.seat, move.rolls) == ("strike", 1, "[[5,false],[2,false]]")
    assert snapshot_after(table, move.version) == after["snapshot"]
    with pytest.raises(TypeError, match="never edited"):
        move.save()


def test_a_refused_command_changes_nothing(table):
    ada = Player(table, "Ada").enter()
    before = row(table), table.moves.count()
    with pytest.raises(Refusal):
        ada.do("explore", tile=0)
    assert (row(table), table.moves.count()) == before


def test_a_move_whose_payout_fails_is_not_half_done(table, monkeypatch):
    ada = Player(table, "Ada").enter().find("blood-ruby")
    before, receive = row(table), takings.receive

    def receive_and_fail(*args):
        receive(*args)
        raise OSError("The disk is full.")

    monkeypatch.setattr(takings, "receive", receive_and_fail)
    with pytest.raises(OSError, match="disk"):
        ada.do("cash")
    assert row(table) == before and not Taking.objects.exists()


def test_screens_are_told_only_after_the_commit(
    table, monkeypatch, django_capture_on_commit_callbacks
):
    ada, published = Player(table, "Ada"), []
    monkeypatch.setattr(notifier, "publish", lambda *what: published.append(what))
    with django_capture_on_commit_callbacks(execute=True):
        ada.enter()
        assert published == []
    assert published == [(table.pk, row(table)["version"])]


def test_a_repeated_command_pays_once(table):
    Player(table, "Ada").enter().find("blood-ruby")
    for _ in range(2):
        commands.submit(table.pk, Sender(1, "Ada"), Command("cash"), "the-same", None)
    assert [taking.coins_left for taking in Taking.objects.all()] == [10]


def test_a_device_that_has_lost_its_seat_cannot_move(table):
    ada = Player(table, "Ada").enter()
    seating.seat_character(table, ada.character, "another phone")
    with pytest.raises(NotYours):
        ada.do("wait")


@pytest.mark.rule("DUN-77")
def test_closing_sends_every_haul_to_the_desk_and_frees_the_characters(table, dungeon):
    ada = Player(table, "Ada").enter().find("piwafwi")
    service.close_table(table, "master")
    assert [taking.name for taking in ada.character.takings.all()] == ["Piwafwi"]
    with pytest.raises(Closed):
        as_master(table, "new_cycle")
    with pytest.raises(Problem, match="closed"):
        service.close_table(table, "master")
    assert Player(service.open_table(dungeon, dungeon.setup({})), "Ada").hero.name == "Ada"


def test_a_character_is_at_one_table_at_a_time(table, dungeon):
    other = service.open_table(dungeon, dungeon.setup({}))
    ada = Player(table, "Ada").enter()
    with pytest.raises(Problem, match=f"playing at table {table.code}"):
        Player(other, "Ada")
    ada.do("leave")
    Player(other, "Ada")
    assert [len(world(t).heroes) for t in (table, other)] == [0, 1]


def test_a_full_table_frees_an_idle_seat_but_never_one_in_play(table, dungeon, monkeypatch):
    monkeypatch.setattr(dungeon, "most_seats", 2)
    Player(table, "Ada").enter()
    Player(table, "Idle")
    pass_time(301)
    Player(table, "Cy").enter()
    assert [hero.name for hero in world(table).heroes] == ["Ada", "Cy"]
    with pytest.raises(Problem, match="full"):
        Player(table, "Dee")


def test_a_table_that_closes_while_it_is_being_read_is_read_as_closed(table, monkeypatch):
    Player(table, "Ada")
    still_open = Table.objects.get(pk=table.pk)
    service.close_table(table, "master")
    monkeypatch.setattr(Table.objects, "get", lambda pk: still_open)
    assert read_state(table.pk).table.closed_at


def from_memory(table, player, verb, command_id):
    state, seat = read_state(table.pk), player.seat.number
    request = MoveRequest(Sender(seat), Command(verb), command_id)
    prompt = state.world.prompt_of(seat)
    return commands.from_memory(state.table, state.world, state.devices, request, prompt)


def test_of_moves_written_together_only_those_of_unchanged_tables_are_saved(dungeon):
    tables = [service.open_table(dungeon, dungeon.setup({})) for _table in range(5)]
    players = [Player(table, f"Ada {table.code}").enter() for table in tables]
    commands.submit(tables[3].pk, Sender(1), Command("wait"), "tap", None)
    moves = [from_memory(player.table, player, "wait", "tap") for player in players]
    players[1].do("wait")
    Table.objects.filter(pk=tables[2].pk).update(closed_at=timezone.now())
    before = [row(table) for table in tables]
    assert writing.write_plain(moves) == [moves[0], moves[4]]
    assert [row(table) == was for table, was in zip(tables, before, strict=True)] == [0, 1, 1, 1, 0]
    for move in (moves[0], moves[4]):
        assert snapshot_after(move.table, move.changes["version"]) == row(move.table)["snapshot"]


def test_following_another_processs_moves_gives_the_state_that_reading_afresh_does(dungeon, table):
    other = service.open_table(dungeon, dungeon.setup({}))
    ada, bo = Player(table, "Ada").enter().find("piwafwi"), Player(table, "Bo").enter()
    Table.objects.update(turn_seconds=60)
    old, known = read_state(table.pk), {one.pk: row(one)["version"] for one in (table, other)}
    bo.do("wait")
    ada.do("discard", item=ada.hero.items[0].id)
    Player(other, "Cy")
    ((table_id, newer),) = newer_moves(known).items()
    after = old.table.with_changes(newer.changes)
    followed = old.after_moves(after, world_of(after, setup=old.world.setup), newer.moves)
    fresh = read_state(table_id, known[table_id])
    assert followed.events == fresh.events and followed.may_undo(1)
    for viewer in (-1, 0, 1, 2):
        assert followed.view(viewer, "en") == fresh.view(viewer, "en")
    assert {**vars(after), "_state": 0, "moved_at": 0} == {
        **vars(fresh.table),
        "_state": 0,
        "moved_at": 0,
    }
