"""In each game with a lobby, nobody wins by being away."""

import pytest

from tests.support.matches import do, play_on, prizes, seated
from tests.support.tables import pass_time, version, world
from waystation.engine.matches import Match
from waystation.engine.refusals import Refusal
from waystation.tables.models import Table
from waystation.tables.moves import controls, rewinding, seating, service
from waystation.tables.realtime.states import read_state
from waystation.tables.stations import stations

WITH_A_LOBBY = [name for name, station in stations.items() if isinstance(station.game, Match)]

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.rule("DUEL-48", "EXP-54", "TAB-42"),
    pytest.mark.parametrize("game", WITH_A_LOBBY),
]
ADA, BO = 1, 2


def view(table, seat):
    return read_state(table.pk).view(seat, "en")


def verbs(table, seat):
    return [offer["verb"] for offer in view(table, seat)["offers"] if "why_not" not in offer]


def players(table):
    return [player.name for player in world(table).players]


def queue(table):
    return [sitter.name for sitter in world(table).sitters if sitter.ready]


def begun(game):
    table = seated(game, ["Ada", "Bo"], {})
    do(table, ADA, "begin")
    return table


def past_the_opening(table):
    play_on(table, until=lambda now: not now.is_setting_up and not now.yet_to_move)


def test_whoever_is_offline_is_shown_and_passed_over_and_keeps_their_place(game):
    table = seated(game, ["Ada", "Bo", "Cy"], {})
    pass_time(11, connected=["Ada", "Cy"])
    shown = view(table, ADA)
    assert shown["table"]["absent"] == [
        {"seat": BO, "name": "Bo", "why": "offline", "playing": False}
    ]
    assert [one["absent"] for one in shown["game"]["sitters"]] == [False, True, False]
    do(table, ADA, "begin")
    assert (players(table), queue(table)) == (["Ada", "Cy"], ["Bo"])


def test_a_game_waits_for_a_second_player_to_come_back(game):
    table = seated(game, ["Ada", "Bo"], {})
    pass_time(10, connected=["Ada"])
    assert "begin" in verbs(table, ADA)
    pass_time(1, connected=["Ada"])
    with pytest.raises(Refusal, match=r"(two|2) players"):
        do(table, ADA, "begin")
    pass_time(1, connected=["Ada", "Bo"])
    do(table, ADA, "begin")
    assert players(table) == ["Ada", "Bo"]


def test_a_game_is_called_off_if_the_rival_has_made_no_move(game):
    table = begun(game)
    pass_time(11, connected=["Ada"])
    do(table, ADA, "call_off")
    result = world(table).result
    assert (result.how, result.winner, prizes(), queue(table)) == ("called_off", None, [], ["Ada"])


def test_the_clocks_answers_are_not_the_rivals_own_moves(game):
    table = begun(game)
    controls.set_turn_clock(table, 15, "master")
    while world(table).is_setting_up:
        pass_time(15, connected=["Ada", "Bo"])
        service.meet_deadline(table.pk)
    do(table, ADA, "call_off")
    assert (world(table).result.winner, prizes()) == (None, [])


def test_nobody_can_call_off_a_game_because_they_have_not_moved_themselves(game):
    table = begun(game)
    play_on(table, until=lambda now: len(now.yet_to_move) == 1)
    (idle,) = world(table).yet_to_move
    assert ["call_off" in verbs(table, seat) for seat in (idle, ADA + BO - idle)] == [False, True]


def test_conceding_to_somebody_who_never_came_pays_them_nothing(game):
    table = begun(game)
    pass_time(11, connected=["Ada"])
    do(table, ADA, "concede")
    assert (world(table).result.how, prizes(), queue(table)) == ("called_off", [], [])


def test_a_game_that_is_under_way_stands_and_a_prize_won_while_away_is_flagged(game):
    table = begun(game)
    past_the_opening(table)
    pass_time(11, connected=["Ada"])
    with pytest.raises(Refusal):
        do(table, ADA, "call_off")
    do(table, ADA, "concede")
    ((name, _kind, _price, flags),) = prizes()
    assert (name, sorted(flags)) == ("Bo", ["away", "conceded"])


def test_a_rewind_to_the_beginning_lets_it_be_called_off_again(game):
    table = begun(game)
    beginning = version(table)
    past_the_opening(table)
    assert "call_off" not in verbs(table, ADA)
    rewinding.rewind(table, beginning, "master", True)
    assert "call_off" in verbs(table, ADA)


def test_a_game_saved_without_a_record_of_who_moved_is_called_off_in_its_opening(game):
    table = begun(game)
    saved = Table.objects.get().snapshot
    Table.objects.update(snapshot=saved.replace('"yet_to_move":[1,2],', ""))
    assert "call_off" not in verbs(table, ADA)
    pass_time(11, connected=["Ada"])
    assert "call_off" in verbs(table, ADA)


def test_timing_out_ends_with_the_game(game):
    table = begun(game)
    controls.set_turn_clock(table, 15, "master")
    pass_time(15, connected=["Ada", "Bo"])
    service.meet_deadline(table.pk)
    assert Table.objects.get().timed_out
    do(table, 0, "call_off")
    assert view(table, ADA)["table"]["absent"] == []


def test_calling_off_costs_a_connected_rival_nothing(game):
    table = begun(game)
    for seat in (ADA, BO):
        do(table, seat, "call_off")
        assert queue(table) == ["Ada", "Bo"]
        do(table, seat, "begin")


def test_the_masters_calling_off_keeps_the_place_of_whoever_came_and_says_who_lost_theirs(game):
    table = begun(game)
    pass_time(11, connected=["Ada"])
    do(table, 0, "call_off")
    state = read_state(table.pk)
    told = [event["text"] for event in state.told(state.events, BO, "en")]
    assert queue(table) == ["Ada"] and "Bo was away, and so is no longer in the queue." in told


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_queue_can_call_off_an_abandoned_game_unless_a_prize_is_at_stake(game, has_begun):
    table = begun(game)
    if has_begun:
        past_the_opening(table)
    cy = seating.add_seat(table, "Cy").number
    pass_time(11, connected=["Ada"])
    assert "call_off" not in verbs(table, cy)
    pass_time(11)
    assert ("call_off" in verbs(table, cy)) != has_begun


def test_the_queue_can_call_off_an_absent_players_game_with_a_bot(game):
    table = seated(game, ["Ada"], {})
    seating.add_bots(table, 1)
    do(table, ADA, "begin")
    past_the_opening(table)
    cy = seating.add_seat(table, "Cy").number
    pass_time(11)
    do(table, cy, "call_off")
    assert (players(table), queue(table)) == ([], ["Cy"])


def test_a_seat_that_waits_for_its_new_phone_is_offline(game):
    table = seated(game, ["Ada", "Bo", "Cy"], {})
    pass_time(11, connected=["Ada", "Cy"])
    controls.offer_handover(table.seats.get(number=BO), "master")
    do(table, ADA, "begin")
    assert (players(table), queue(table)) == (["Ada", "Cy"], ["Bo"])


def test_the_end_of_a_pause_gives_whole_clocks_again(game):
    table = begun(game)
    controls.set_turn_clock(table, 15, "master")
    pass_time(15, connected=["Ada", "Bo"])
    service.meet_deadline(table.pk)
    assert Table.objects.get().timed_out
    for paused in (True, False):
        controls.set_paused(table, paused, "master")
    assert Table.objects.get().timed_out == []
