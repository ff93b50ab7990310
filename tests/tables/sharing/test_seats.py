"""Making a shared tablet, sitting down on it, and moving between it and a phone."""

import re
from uuid import uuid4

import pytest
from django.test import Client

from tests.support.setups import shared_tablets
from tests.support.tables import Player, backdate_questions, pass_time, question, version, world
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal
from waystation.queues import tickets
from waystation.tables import devices, presence
from waystation.tables.models import Claim, Seat, Table
from waystation.tables.moves import commands, controls, rewinding, seating, service, sharing
from waystation.tables.moves.pending import Sender
from waystation.tables.realtime import sharers
from waystation.tables.realtime.states import read_state
from waystation.tables.stations import stations
from waystation.treasury import characters
from waystation.treasury.models import Character

pytestmark = pytest.mark.django_db


def role_at(client, table):
    found = re.search(r'data-role="(\w+)"', client.get(table.join_path).text)
    return found and found[1]


def tablet_at(table):
    tablet = Client()
    tablet.post(table.join_path, {"badge": sharing.offer_code(table)})
    return tablet


def ask(tablet, table, do, **fields):
    return tablet.post(f"{table.join_path}shared/", {"do": do, **fields}).json()


def sender_on_tablet(table, seat):
    others = frozenset(table.seats.exclude(number=seat).values_list("number", flat=True))
    return Sender(seat, table.seats.get(number=seat).device, shares_with=others)


def play(table, sender, verb, **args):
    commands.submit(table.pk, sender, Command(verb, args), uuid4().hex, None)


def test_an_assistants_code_makes_one_tablet_and_signs_it_out(table, assistant):
    page = assistant.post(table.get_absolute_url(), {"do": "share"}, follow=True).text
    code = re.search(r'<strong class="code">(.+?)<', page)[1]
    assistant.post(table.join_path, {"badge": code.lower()})
    assert role_at(assistant, table) == "shared" and "_auth_user_id" not in assistant.session
    second = Client()
    assert second.post(table.join_path, {"badge": code}).status_code == 400
    assert role_at(second, table) is None


def test_a_code_runs_out_and_is_good_at_its_own_table_only(table, client):
    code = sharing.offer_code(table)
    other = service.open_table(stations["duel"], stations["duel"].setup({}))
    assert client.post(other.join_path, {"badge": code}).status_code == 400
    pass_time(601)
    assert client.post(table.join_path, {"badge": code}).status_code == 400


def test_players_sit_down_by_badge_or_as_newcomers_and_it_keeps_no_character(table):
    tablet, ada = tablet_at(table), characters.create("Ada")
    assert ask(tablet, table, "sit", badge=f"http://10.0.0.1:8000/b/{ada.badge}/") == {"seat": 1}
    assert ask(tablet, table, "sit", name="Bo") == {"seat": 2}
    assert ask(tablet, table, "sit", badge=ada.badge) == {"seat": 1}
    assert ask(tablet, table, "stand", seat=2) == {}
    assert "already a character called Bo" in ask(tablet, table, "sit", name="Bo")["error"]
    assert "no character’s badge" in ask(tablet, table, "sit", badge="22222-22222")["error"]
    assert not Claim.objects.exists()


def test_it_cannot_touch_a_seat_that_a_phone_holds(table):
    tablet, ada = tablet_at(table), Player(table, "Ada")
    for wish in ("stand", "phone"):
        assert "no longer on this tablet" in ask(tablet, table, wish, seat=1)["error"]
    sender = Sender(ada.seat.number, Table.objects.get(pk=table.pk).shared_device)
    with pytest.raises(Refusal, match="no longer yours"):
        play(table, sender, "enter", weapon="yes", armour="none", company="alone")


def test_a_player_moves_from_a_phone_to_the_tablet_and_back_in_mid_delve(table, client):
    client.post(table.join_path, {"name": "Ada"})
    tablet = tablet_at(table)
    page = client.post(f"{table.join_path}to-shared/", follow=True).text
    assert "Your seat is on the table’s shared tablet now." in page and "Play as Ada" in page
    on_tablet = sender_on_tablet(table, 1)
    play(table, on_tablet, "make_sheet", race="human", calling="warrior")
    play(table, on_tablet, "enter", weapon="yes", armour="none", company="alone")
    assert "must leave" in ask(tablet, table, "stand", seat=1)["error"]
    assert ask(tablet, table, "phone", seat=1) == {"code": None}
    client.post(table.join_path, {"name": "Ada"})
    assert role_at(client, table) == "seat" and world(table).party_with(1)
    with pytest.raises(Refusal, match="no longer yours"):
        play(table, on_tablet, "wait")


def test_it_gives_a_code_for_a_newcomer_but_not_for_a_registered_character(table, client):
    tablet = tablet_at(table)
    ask(tablet, table, "sit", badge=characters.create("Ada").badge)
    ask(tablet, table, "sit", name="Bo")
    assert ask(tablet, table, "phone", seat=1) == {"code": None}
    code = ask(tablet, table, "phone", seat=2)["code"]
    assert table.seats.get(number=2).is_on_shared_device
    client.post(table.join_path, {"badge": code})
    assert role_at(client, table) == "seat" and Claim.objects.get().character.name == "Bo"


def test_the_masters_code_brings_a_dead_phones_seat_to_the_tablet(table):
    tablet, ada = tablet_at(table), Player(table, "Ada").enter()
    code = controls.offer_handover(ada.seat, "master")
    assert ask(tablet, table, "sit", badge=code) == {"seat": 1}
    assert table.seats.get().is_on_shared_device and not Claim.objects.exists()


def test_a_tablet_that_is_taken_back_can_do_nothing_and_the_next_has_its_players(table, assistant):
    first = tablet_at(table)
    ask(first, table, "sit", name="Ada")
    sender = sender_on_tablet(table, 1)
    assistant.post(table.get_absolute_url(), {"do": "unshare"})
    assert role_at(first, table) is None
    assert "not the table’s shared tablet" in ask(first, table, "sit", name="Bo")["error"]
    with pytest.raises(Refusal, match="no longer yours"):
        play(table, sender, "make_sheet", race="human", calling="warrior")
    assert "waiting for a shared tablet" in assistant.get(table.get_absolute_url()).text
    assert ask(tablet_at(table), table, "stand", seat=1) == {}


def test_to_sign_in_on_the_tablet_takes_it_back(table, admin_user):
    tablet = tablet_at(table)
    page = tablet.post("/admin/login/?next=/admin/", {"username": "admin", "password": "password"})
    assert "no longer the shared tablet" in tablet.get(page.url).text
    assert not Table.objects.get(pk=table.pk).shared_device


def test_a_tablet_is_an_ordinary_device_once_its_table_closes(table):
    tablet = tablet_at(table)
    assert tablet.get("/").status_code == 302
    service.close_table(table, "master")
    assert tablet.get("/").status_code == 200 and role_at(tablet, table) is None


def test_a_rewind_brings_somebody_who_has_left_back_to_the_tablet(table):
    Player(table, "Ada").enter()
    shared_tablets.share(table.code)
    in_play = version(table)
    controls.remove(table.seats.get(), "master")
    shared_tablets.share(table.code)
    rewinding.rewind(table, in_play, "master", may_reverse=True)
    assert read_state(table.pk).seats_of(Table.objects.get(pk=table.pk).shared_device) == [1]


def test_a_partys_clock_waits_while_another_party_has_the_tablet(table):
    for name in ("Ada", "Bo"):
        Player(table, name).enter()
    shared_tablets.share(table.code)
    Player(table, "Cy").enter()
    backdate_questions(table)
    ada = Sender(1, table.seats.get(number=1).device)
    others = sharers.sharing_with(read_state(table.pk), ada)
    play(table, Sender(1, ada.device, shares_with=others), "wait")
    assert question(table, 2).since > 0 and question(table, 3).since == 0


def test_those_whom_the_crew_seated_wait_for_the_same_tablet(table):
    for name in ("Ada", "Bo"):
        seating.seat_character(table, characters.find_or_create(name), device=None)
    cy = Player(table, "Cy").seat
    state = read_state(table.pk)
    assert sharers.sharing_with(state, Sender(1, by="master")) == {2}
    for sender in (Sender(3, by="master"), Sender(3, cy.device)):
        assert not sharers.sharing_with(state, sender)


def test_only_those_in_play_are_kept_from_giving_way_to_newcomers(table):
    Player(table, "Ada").enter()
    Player(table, "Bo")
    shared_tablets.share(table.code)
    state = read_state(table.pk)
    pass_time(301)
    presence.mark_present(state.seat_ids[seat] for seat in sharers.kept_present(state))
    assert [seat.name for seat in presence.offline(presence.GIVES_WAY_AFTER)] == ["Bo"]


def test_a_group_that_is_called_from_the_line_sits_down_on_the_tablet_together(table):
    station = stations["duel"]
    table = service.open_table(station, station.setup({}))
    tablet, friends = tablet_at(table), [characters.create(name) for name in ("Ada", "Bo")]
    with tickets.changing(station):
        ticket = tickets.new_ticket(station)
        for friend in friends:
            tickets.add(station, friend, ticket)
    assert "put you in the line" in ask(tablet, table, "sit", name="Cy")["error"]
    assert not Character.objects.filter(name="Cy").exists()
    assert ask(tablet, table, "sit", badge=friends[0].badge) == {"seat": 1}
    assert Seat.objects.filter(device__startswith=devices.SHARED).count() == 2
