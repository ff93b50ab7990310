"""Explorer at a real table: the master's controls, the prize, and looking back."""

import pytest

from explorer.game import EXPLORER
from explorer.rules.creatures.encounters import Scatter
from explorer.rules.state import Laid
from tests.support.matches import do, play_on, press, prizes, seated
from tests.support.setups import mid_game
from tests.support.tables import as_master, backdate_questions, position, question, version, world
from waystation.engine import referee
from waystation.engine.codec import tag_of
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal
from waystation.tables.moves import commands, controls, rewinding, seating, service
from waystation.tables.moves.authorising import NotYours, Paused
from waystation.tables.moves.pending import Sender
from waystation.tables.storage import events_between
from waystation.treasury import characters
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Taking

NAMES = ["Ada", "Bo", "Cy"]


@pytest.fixture
def table(db):
    return seated("explorer", NAMES, {})


@pytest.fixture
def long_game(db):
    """Only a long game is sure to meet the dragon."""
    return seated("explorer", NAMES, {"fame_to_win": 9})


def in_an_auction(table):
    do(table, 1, "begin")
    do(table, 1, "bid", leader=world(table).face_up[0], bid=1)
    assert referee.asked(world(table)) == [2, 3]


def test_the_winners_prize_reaches_the_desk_and_a_rewind_takes_it_back(table, assistant):
    do(table, 1, "begin")
    begun = version(table)
    winner = NAMES[play_on(table).result.winner - 1]
    assert prizes() == [(winner, "prize", 9, [])]
    assert winner in assistant.get("/admin/desk/").content.decode()
    assert audit() == []

    rewinding.rewind(table, begun, "master", True, None)
    assert world(table).playing and not Taking.objects.filter(waiting=True).exists()
    assert audit() == []


def test_a_game_that_began_with_a_bot_pays_nothing(table):
    seating.add_bots(table, 1)
    do(table, 1, "begin")
    as_master(table, "set_fame", party=1, fame=3)
    as_master(table, "end_game")
    assert world(table).result.winner == 1 and prizes() == []


def test_a_win_because_the_others_left_is_flagged(table, assistant):
    do(table, 1, "begin")
    do(table, 1, "concede")
    press(assistant, table, "remove-3")
    assert prizes() == [("Bo", "prize", 9, ["conceded"])]


def test_closing_a_table_calls_its_game_off(table, assistant):
    do(table, 1, "begin")
    as_master(table, "set_fame", party=1, fame=3)
    press(assistant, table, "close")
    assert world(table).result.how == "called_off" and prizes() == []


def test_a_bot_takes_over_in_an_auction_and_the_character_is_paid(table, assistant):
    in_an_auction(table)
    press(assistant, table, "to_bot-2")
    as_master(table, "set_fame", party=2, fame=5)
    assert play_on(table).result.winner == 2
    assert prizes() == [("Bo", "prize", 9, [])]


@pytest.mark.parametrize(
    "verb", ["keep", "pass", "pay", "base", "lay", "move", "flee", "send", "hoard", "rest", "swap"]
)
def test_the_master_skips_or_removes_a_player_in_the_middle_of_any_choice(
    long_game, assistant, verb
):
    mid_game.jump_ahead(long_game.code, verb)
    asked = version(long_game)
    for button in ("skip-1", "remove-1"):
        before = position(long_game)
        press(assistant, long_game, button)
        assert position(long_game) != before and EXPLORER.check(land := world(long_game)) == []
        assert referee.asked(land) or land.result
        if button == "skip-1":
            rewinding.rewind(long_game, asked, "master", True, None)
    assert [party.name for party in land.parties] == ["Bo", "Cy"]


def test_the_clock_passes_for_every_absent_bidder(table):
    in_an_auction(table)
    controls.set_turn_clock(table, 15, "master")
    backdate_questions(table, table.clock() - 16)
    for _rival in range(2):
        service.meet_deadline(table.pk)
    assert table.moves.filter(verb="pass").count() == 2
    assert tag_of(world(table).step_before(1)) == "pay"


def test_a_pause_stops_the_players_and_a_seat_goes_to_another_phone(table, assistant):
    in_an_auction(table)
    press(assistant, table, "pause")
    with pytest.raises(Paused):
        do(table, 2, "pass")
    press(assistant, table, "resume")
    code = controls.offer_handover(table.seats.get(number=2), "master")
    controls.take_handover(table, code, "new phone")
    with pytest.raises(NotYours):
        commands.submit(table.pk, Sender(2, "Bo"), Command("pass"), "a", None)
    commands.submit(table.pk, Sender(2, "new phone"), Command("pass"), "a", None)
    assert referee.asked(world(table)) == [3]


@pytest.mark.parametrize("verb", ["outbid", "flee", "hoard", "appease"])
def test_a_rewind_into_a_half_finished_choice_restores_it_exactly(long_game, verb):
    mid_game.jump_ahead(long_game.code, verb)
    then, before, round_then = version(long_game), position(long_game), world(long_game).round
    play_on(long_game, until=lambda land: land.round > round_then)
    rewinding.rewind(long_game, then, "master", True, None)
    assert position(long_game) == before


def test_a_step_is_taken_back_but_a_drawn_tile_is_not(table):
    do(table, 1, "begin")
    # A Scout's turn may take several moves to lay.
    land = play_on(table, until=lambda land: len(land.drawn) == 1 and land.called > 1)
    sender = Sender(referee.asked(land)[0])
    with pytest.raises(Refusal):
        commands.submit(table.pk, sender, Command("undo"), "a", None)
    before = position(table)
    play_on(table, until=lambda land: tag_of(land.stack[-1]) == "walk")
    commands.submit(table.pk, sender, Command("undo"), "b", None)
    assert position(table) == before


@pytest.mark.rule("EXP-57")
def test_a_flight_is_taken_back_and_the_other_victims_prompt_stays_good(table):
    do(table, 1, "begin")
    land = world(table)
    land.tiles |= {place: Laid(None, "rrrr") for place in ("1,0", "2,0")}
    land.party(2).tile = land.party(3).tile = "1,0"
    land.stack.append(Scatter("1,0", [2, 3]))
    table.refresh_from_db()
    mid_game.replace_world(table, land)
    service.host(table, Command("news", {"news": None}))
    prompt = world(table).prompt_of(3)
    do(table, 2, "flee", tile="2,0")
    do(table, 2, "undo")
    land = world(table)
    assert (referee.asked(land), land.party(2).tile) == ([2, 3], "1,0")
    assert land.prompt_of(3) == prompt


def test_somebody_who_sits_down_during_a_game_keeps_their_seat_through_a_rewind(table):
    in_an_auction(table)
    then = version(table)
    seating.seat_character(table, characters.find_or_create("Di"), device="Di")
    do(table, 2, "pass")
    rewinding.rewind(table, then, "master", True, None)
    land = world(table)
    assert [sitter.name for sitter in land.sitters] == [*NAMES, "Di"]
    assert len(land.parties) == 3 and referee.asked(land) == [2, 3]


def test_the_admin_shows_the_map_and_every_screen(table, assistant, client):
    mid_game.jump_ahead(table.code, "prowl", from_round=3)
    land, path = world(table), f"/admin/explorer/livetable/{table.pk}/change/"
    response = assistant.get(path)
    cells = [cell for row in response.context["rows"] for cell in row if cell]
    assert len(cells) == len(land.tiles)
    assert sorted(name for cell in cells for name in cell["parties"]) == NAMES
    held = [sum(count for _name, count in s["held"]) for s in response.context["screens"]]
    assert held == [len(party.screen) for party in land.parties]
    assert b"12 Creatures" in response.content and b"The village" in response.content
    assert client.get(path).status_code == 302
    assert assistant.get(path.replace("explorer", "dungeon")).status_code == 404


def test_a_skipped_players_leader_cannot_be_told_from_the_hand(table, assistant):
    ranks = set()
    for _game in range(6):
        as_master(table, "begin")
        hand = sorted(world(table).hand)
        press(assistant, table, "skip-1")
        ranks.add(hand.index(world(table).party(1).leader))
        as_master(table, "call_off")
        for seat in (1, 2, 3):
            do(table, seat, "join")
    assert len(ranks) > 2


def test_players_are_warned_that_a_bot_costs_the_prize_and_of_what_leaving_does(table):
    def question(verb):
        return next(
            str(o.confirm) for o in referee.offers(EXPLORER, world(table), 1) if o.verb == verb
        )

    assert "prize" not in question("begin")
    seating.add_bots(table, 1)
    assert "pays no prize" in question("begin") and "prize" not in question("begin_without_bots")
    do(table, 1, "begin_without_bots")
    assert "play on without you" in question("concede")
    do(table, 3, "concede")
    assert "your rival wins" in question("concede")


@pytest.mark.rule("EXP-38")
def test_the_last_round_is_announced_once(table):
    do(table, 1, "begin")
    assert not play_on(table, until=lambda land: land.round == 2).is_the_last_round
    assert play_on(table).is_the_last_round
    told = events_between(table, 0, version(table))
    assert [event.code for event in told].count("last_round") == 1


@pytest.mark.rule("EXP-54")
def test_two_who_are_playing_cannot_call_off_because_a_third_never_came(db):
    table = seated("explorer", ["Ada", "Bo", "Cy"], {})
    do(table, 1, "begin")
    while (land := world(table)).is_setting_up or land.yet_to_move != [3]:
        if (seat := referee.asked(land)[0]) == 3:
            service.skip(table, 3, question(table, 3).number, "master")
        else:
            command = referee.default_answer(land, seat)
            do(table, seat, command.verb, **command.args)
    with pytest.raises(Refusal):
        do(table, 1, "call_off")
