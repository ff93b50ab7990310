"""Duel at a real table: the master's controls, the prize, and looking back."""

import pytest

from duel.game import DUEL
from tests.support.matches import do, play_on, press, prizes, seated
from tests.support.setups import mid_game
from tests.support.tables import as_master, position, version, world
from waystation.engine import referee
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal
from waystation.tables.moves import commands, rewinding
from waystation.tables.moves.pending import Sender
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Taking

NAMES = ["Ada", "Bo"]


@pytest.fixture
def table(duel):
    return seated("duel", NAMES, {"walls": 1})


def test_the_winners_prize_reaches_the_desk_and_a_rewind_takes_it_back(table):
    do(table, 1, "begin")
    begun = version(table)
    assert prizes() == [] and (result := play_on(table).result).how == "king"
    assert prizes() == [(NAMES[result.winner - 1], "prize", 9, [])] and audit() == []
    rewinding.rewind(table, begun, "master", True, None)
    assert world(table).playing and not Taking.objects.filter(waiting=True).exists()


def test_a_bot_takes_over_in_the_opening_and_the_character_is_paid(table, assistant):
    mid_game.jump_ahead(table.code, "open")
    press(assistant, table, "to_bot-1")
    play_on(table, until=lambda board: board.active is not None)
    as_master(table, "set_king", side=2, to=1)
    as_master(table, "end_game")
    assert prizes() == [("Ada", "prize", 9, [])]


@pytest.mark.parametrize("verb", ["choose_deck", "open", "start", "attack"])
def test_the_master_skips_or_removes_a_player_at_any_point(table, assistant, verb):
    mid_game.jump_ahead(table.code, verb)
    press(assistant, table, "skip-1")
    assert referee.asked(world(table)) == [2] and DUEL.check(world(table)) == []
    press(assistant, table, "remove-1")
    assert prizes() == [("Bo", "prize", 9, ["conceded"])]


def test_a_sacrifice_is_taken_back_exactly_but_a_played_card_is_not(table):
    mid_game.jump_ahead(table.code, "play", from_round=4)
    board = world(table)
    card = next(o for o in referee.answers(board, 1) if o.verb == "play").args["card"]
    do(table, 1, "play", card=card)
    with pytest.raises(Refusal):
        commands.submit(table.pk, Sender(1), Command("undo"), "a", None)
    before = position(table)
    do(table, 1, "sacrifice", creature=world(table).creatures[-1].id, credits=1)
    commands.submit(table.pk, Sender(1), Command("undo"), "b", None)
    assert position(table) == before


def test_the_admin_shows_the_fields_and_both_hands(table, assistant):
    mid_game.jump_ahead(table.code, "start")
    board = world(table)
    page = assistant.get(f"/admin/duel/livetable/{table.pk}/change/").content.decode()
    held = [card for side in board.sides for card in side.hand]
    for card in held + [creature.card for creature in board.creatures]:
        assert board.setup.cards[card].name in page
    assert page.count("face down") == len(board.creatures)


@pytest.mark.rule("DUEL-47")
def test_a_prize_won_because_the_rival_could_not_open_is_flagged(db, monkeypatch):
    table = seated("duel", ["Ada", "Bo"], {})
    monkeypatch.setattr("duel.rules.opening._deal", lambda _play, side: side.name == "Bo")
    do(table, 1, "begin")
    assert play_on(table).result.how == "no_opening"
    assert prizes() == [("Bo", "prize", 9, ["no_opening"])]
