"""A refereed table through the write path: opening it, undo, the desk and the master's pages."""

import json
from io import StringIO
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.urls import reverse

from dungeon.rules.card_numbers import code_of
from tests.support.scanners import KEYBOARDS, scan
from tests.support.tables import Player, position, version, world
from waystation.core.commands import PublicCommand
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal
from waystation.results.models import Result
from waystation.tables.models import Table
from waystation.tables.moves import commands, rewinding, service
from waystation.tables.moves.pending import Sender
from waystation.tables.realtime.states import read_state
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Taking


@pytest.fixture
def board(dungeon):
    setup = dungeon.setup({"play": "referee", "prize_tiles": 1})
    setup.real_dice = True
    return service.open_table(dungeon, setup, prize=5, prize_cap=30)


def exploring(table, name):
    player = Player(table, name).do("enter", weapon="yes", armour="none", company="alone")
    return player.do("explore", terrain="tunnel")


def offered(player):
    view = read_state(player.table.pk).view(player.seat.number, "en")
    return {offer["verb"] for offer in view["offers"]}


@pytest.mark.parametrize(("more", "refereed"), [(["--setting", "play=referee"], True), ([], False)])
def test_a_setting_opens_a_refereed_table(monkeypatch, content, more, refereed):
    monkeypatch.setattr(PublicCommand, "prepare", lambda self: None)
    call_command("open_table", "dungeon", *more, "--json", stdout=(out := StringIO()))
    table = Table.objects.get(code=json.loads(out.getvalue())["code"])
    assert read_state(table.pk).view(-1, "en")["game"]["refereed"] is refereed


@pytest.mark.rule("DUN-97", "DUN-105")
def test_a_card_is_scanned_in_any_layout_and_each_undo_restores_the_table(board):
    ada = exploring(board, "Ada")
    before, code = position(board), code_of(world(board).card_named("piwafwi"))
    for layout, caps in KEYBOARDS:
        ada.do("name_card", card=scan(code, layout, caps))
        assert [item.key for item in ada.hero.items] == ["piwafwi"]
        ada.undo()
        assert position(board) == before


@pytest.mark.rule("DUN-99")
def test_the_desk_says_why_it_holds_what_a_player_named_and_not_what_the_crew_did(
    admin_client, board
):
    ada, bo = exploring(board, "Ada"), exploring(board, "Bo")
    ada.do("name_card", card="blood-ruby").do("confirm")
    naming = Command("name_card", {"card": "gold-nugget"})
    commands.submit(board.pk, Sender(bo.seat.number, by="master"), naming, uuid4().hex, None)
    bo.do("confirm")
    ada.do("travel").do("go", terrain="entrance").do("leave")
    assert [(one.name, one.flags[1:]) for one in Taking.objects.order_by("pk")] == [
        ("Blood ruby", ["named_card"]),
        ("Gold nugget", []),
        ("Prize", ["named_tiles"]),
    ]
    page = admin_client.get(reverse("desk")).content.decode()
    assert "From a card that a player named" in page and "tiles that a player named" in page


@pytest.mark.rule("DUN-105")
def test_a_slip_is_undone_across_another_partys_moves_with_nothing_paid_and_nobody_fallen(board):
    ada, bo = exploring(board, "Ada"), exploring(board, "Bo")
    start = version(board)
    ada.do("name_card", card="blood-ruby")
    bo.do("name_card", card="cave-rats")
    assert "undo" in offered(ada)
    ada.undo()
    assert not Taking.objects.exists()
    ada.do("name_card", card="gold-nugget")
    for _round in range(3):
        bo.do("strike", die=1, foe_die=6).do("defend", die=1, foe_die=6)
    ada.do("confirm")
    assert {"confirm", "undo"} <= offered(bo)
    bo.undo()
    assert (bo.hero.sheet.health, Result.objects.count()) == (1, 0)
    with pytest.raises(Refusal):
        ada.undo()
    bo.do("defend", die=1, foe_die=6).do("confirm")
    assert (bo.hero.ending, Result.objects.count(), audit()) == ("fell", 1, [])
    rewinding.rewind(Table.objects.get(pk=board.pk), start, "master", may_reverse=True)
    assert (Result.objects.count(), world(board).on_trust, audit()) == (0, [], [])


@pytest.mark.rule("DUN-105")
def test_a_wrong_card_is_taken_back_after_its_players_own_dice_and_another_partys_moves(board):
    ada, bo = exploring(board, "Ada"), exploring(board, "Bo")
    before = ada.hero, world(board).parties[0].drawn
    ada.do("name_card", card="orc-deserter").do("strike", die=1, foe_die=6)
    bo.do("name_card", card="cave-rats")
    ada.do("defend", die=1, foe_die=6)
    assert ada.hero != before[0]
    for _move in range(3):
        assert "undo" in offered(ada)
        ada.undo()
    assert (ada.hero, world(board).parties[0].drawn) == before and "name_card" in offered(ada)
    assert len(world(board).parties[1].foes) == 1


def test_a_refereed_table_is_inspected_replayed_and_closed(admin_client, client, board):
    exploring(board, "Ada").do("name_card", card="piwafwi").do("explore", terrain="ruins")
    page = admin_client.get(reverse("admin:dungeon_livetable_change", args=[board.pk]))
    assert "Piwafwi" in page.content.decode() and "The board" not in page.content.decode()
    path = f"/t/{board.code}/replay/"
    last = client.get(path, {"frame": client.get(path, {"frame": 1}).json()["count"]}).json()
    assert last["view"]["game"]["parties"][0]["terrain"] == "ruins"
    service.close_table(Table.objects.get(pk=board.pk), "master")
    assert "named_card" in Taking.objects.get(kind="item").flags
