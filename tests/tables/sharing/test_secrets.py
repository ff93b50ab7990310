"""Whom a shared tablet calls, which must tell it no secret."""

import pytest

from dungeon.rules.items.packs import MakeRoom
from dungeon.rules.state import Item
from tests.support.setups import mid_game, shared_tablets, skirmishes
from tests.support.tables import Player, world
from waystation.engine.offers import Command
from waystation.engine.world import SCREEN
from waystation.tables.models import Table
from waystation.tables.moves import commands, controls, seating
from waystation.tables.moves.pending import Sender
from waystation.tables.realtime import sharers
from waystation.tables.realtime.states import read_state
from waystation.treasury import characters

pytestmark = pytest.mark.django_db


def called(sharing):
    return [player["name"] for player in sharing["players"] if player["asked"]]


def test_only_their_own_party_is_told_who_has_to_sort_a_pack(table):
    Player(table, "Ada").enter(company="gather")
    Player(table, "Bo").enter(company=world(table).parties[0].id)
    Player(table, "Cy").enter()
    delve = world(table)
    helmet = next(card for card in delve.setup.cards if card.slot == "head")
    delve.hero(2).items += [Item(900 + n, helmet.key) for n in range(2)]
    party = delve.parties[0].id
    delve.stack_for(party).append(MakeRoom(party, seat=2))
    table.refresh_from_db()
    mid_game.replace_world(table, delve)
    shared_tablets.share(table.code)
    state = read_state(table.pk)
    assert set(state.table.asked) == {2, 3}
    assert called(sharers.on_shared_device(state, 1)) == ["Bo", "Cy"]
    for outsider in (SCREEN, 3):
        assert called(sharers.on_shared_device(state, outsider)) == ["Ada", "Cy"]


def test_companions_have_one_mark_and_nobody_is_called_in_a_pause(table):
    Player(table, "Ada").enter(company="gather")
    Player(table, "Bo").enter(company=world(table).parties[0].id)
    Player(table, "Cy").enter()
    Player(table, "Di")
    shared_tablets.share(table.code)
    controls.set_paused(table, True, "master")
    sharing = sharers.on_shared_device(read_state(table.pk), SCREEN)
    assert [player["mark"] for player in sharing["players"]] == [0, 0, 2, None]
    assert called(sharing) == []


def test_the_sides_of_a_skirmish_differ_in_colour_before_and_after_they_are_chosen(content):
    code = skirmishes.open_table(names=["Ada", "Bo"])
    shared_tablets.share(code)

    def marks():
        sharing = sharers.on_shared_device(read_state(Table.objects.get(code=code).pk), SCREEN)
        return [player["mark"] for player in sharing["players"]]

    shared_tablets.as_master(code, "begin")
    assert marks() == [0, 3]
    for seat, warband in ((1, "trolls"), (2, "forest")):
        muster = Command("muster", {"warband": warband})
        commands.submit(Table.objects.get(code=code).pk, Sender(seat), muster, warband, None)
    assert marks() == [2, 1]


def test_the_crews_tablet_follows_only_those_with_no_phone(table):
    Player(table, "Ada").enter()
    Player(table, "Bo").enter()
    seating.seat_character(table, characters.find_or_create("Bo"), device=None)
    sharing = sharers.for_crew(read_state(table.pk))
    assert called(sharing) == ["Bo"] and len(sharing["players"]) == 2
