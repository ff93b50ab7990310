"""Sitting down, beginning a game, and giving up."""

import pytest
from msgspec.structs import replace

from explorer.game import EXPLORER
from explorer.rules.setup import Settings
from tests.explorer.rules.table import (
    A_SET,
    ANN,
    BO,
    CY,
    DI,
    ED,
    FAY,
    GUS,
    STARTER,
    Lobby,
    Table,
    begun,
    dwarf,
    elf,
    knight,
)
from waystation.engine.effects import Victory
from waystation.engine.world import HOST, MASTER


def seating(*people, bots=()):
    table = Lobby()
    for seat in sorted([*people, *bots]):
        table.sit(seat, bot=seat in bots)
    return table


@pytest.mark.rule("EXP-1")
def test_one_player_cannot_begin():
    assert seating(ANN).refusal(ANN, "begin") == "EXP-1"


@pytest.mark.rule("EXP-1", "EXP-51")
def test_any_player_begins_and_all_start_on_the_village_which_is_a_crossroads():
    table = seating(ANN, BO, CY)
    table.do(CY, "begin")
    ((place, village),) = table.view().tiles.items()
    assert [(party.tile, party.fame) for party in table.view().parties] == [(place, 0)] * 3
    assert (village.edges, table.question) == ("rrrr", (ANN, "choose"))


@pytest.mark.rule("EXP-1")
@pytest.mark.parametrize(
    ("settings", "count"), [({}, 4), ({"starting_resources": 5}, 5), ({"start_in_pairs": False}, 4)]
)
def test_each_party_starts_with_random_resources_of_the_six_kinds(settings, count):
    setup = replace(STARTER, settings=Settings(**settings))
    screens = [party.screen for seed in range(5) for party in begun(seed, 6, setup).parties]
    assert {len(screen) for screen in screens} == {count}
    assert {cube for screen in screens for cube in screen} == set(A_SET.split())
    kinds = {len(set(screen)) for screen in screens}
    assert kinds == {(count + 1) // 2} if setup.settings.start_in_pairs else len(kinds) > 1


@pytest.mark.rule("EXP-1", "EXP-51")
def test_a_seventh_person_watches_and_has_a_place_in_the_next_game():
    table = seating(ANN, BO, CY, DI, ED, FAY, GUS)
    table.do(ANN, "begin")
    assert table.seated == [ANN, BO, CY, DI, ED, FAY]
    table.do(MASTER, "end_game")
    for seat in table.seated:
        table.do(seat, "join")
    table.do(ANN, "begin")
    assert table.seated == [ANN, BO, CY, DI, ED, GUS]


@pytest.mark.rule("EXP-51")
def test_people_get_places_in_a_game_before_bots():
    table = seating(CY, DI, ED, FAY, GUS, bots=[ANN, BO])
    table.do(GUS, "begin")
    assert table.seated == [ANN, CY, DI, ED, FAY, GUS]


@pytest.mark.rule("EXP-51")
def test_whoever_sits_down_during_a_game_waits_for_the_next():
    table = seating(ANN, BO)
    table.do(ANN, "begin")
    table.sit(CY)
    assert (table.seated, table.view(CY).me, table.can(CY, "begin")) == ([ANN, BO], None, False)
    table.do(BO, "concede")
    table.do(ANN, "join")
    table.do(CY, "begin")
    assert table.seated == [ANN, CY]


@pytest.mark.rule("EXP-51")
def test_a_person_may_sit_out_and_watch():
    table = seating(ANN, BO, CY)
    table.do(ANN, "sit_out")
    assert not table.can(ANN, "begin")
    table.do(BO, "begin")
    assert (table.seated, table.mover) == ([BO, CY], BO)


@pytest.mark.rule("EXP-51")
def test_a_new_game_starts_from_a_bare_map_and_a_full_bag():
    table = Table("V gold den+G", elf(at="B1", holds="iron", fame=1), dwarf())
    table.do(BO, "concede")
    for seat in (ANN, BO):
        table.do(seat, "join")
    table.do(BO, "begin")
    view = table.view()
    assert (len(view.tiles), view.bag, view.creatures, view.result, view.round) == (
        1,
        2,
        {},
        None,
        1,
    )
    assert (table.position(), table.screen(), table.party(ANN).fame) == ("A1", "", 0)


@pytest.mark.rule("EXP-51")
@pytest.mark.parametrize(("verb", "practice"), [("begin", True), ("begin_without_bots", False)])
def test_a_game_that_begins_with_a_bot_is_practice(verb, practice):
    table = seating(ANN, BO, bots=[CY])
    table.do(ANN, verb)
    table.do(MASTER, "set_fame", party=ANN, fame=1)
    table.do(MASTER, "end_game")
    assert table.effects == [Victory([ANN], began_with_a_bot=practice)]


@pytest.mark.rule("EXP-51")
def test_a_bot_that_takes_over_a_seat_does_not_make_the_game_practice_and_the_seat_is_paid():
    table = Table("V", elf(fame=2), dwarf())
    table.sit(ANN, BO, bot=True)
    table.sit(CY)
    table.skip_to_the_next_round()
    assert table.effects == [Victory([ANN])]


@pytest.mark.rule("EXP-51")
def test_a_game_among_bots_alone_is_called_off_when_a_person_sits_down():
    table = seating(bots=[ANN, BO])
    table.do(ANN, "begin")
    table.sit(CY)
    assert (table.view().result.how, table.effects) == ("called_off", [])
    assert (table.can(ANN, "begin"), table.can(CY, "begin")) == (False, True)


@pytest.mark.rule("EXP-51", "EXP-52")
@pytest.mark.parametrize("is_waiting", [True, False])
def test_bots_that_are_left_to_themselves_play_on_only_if_nobody_is_waiting(is_waiting):
    table = seating(ANN, bots=[BO, CY])
    table.do(ANN, "begin")
    table.sit(DI)
    if not is_waiting:
        table.do(DI, "sit_out")
    table.do(ANN, "concede")
    assert (table.view().playing, table.effects) == (not is_waiting, [])


@pytest.mark.rule("EXP-52")
def test_a_player_who_leaves_takes_party_and_resources_along_and_the_others_play_on():
    table = Table("V .", elf(), dwarf(at="B1", holds="gold", fame=2), knight())
    table.do(BO, "concede")
    assert (table.seated, table.lying_on("B1"), table.view(BO).me) == ([ANN, CY], "", None)
    table.skip_to_the_next_round()
    assert (table.who("called"), table.view().playing, len(table.hand)) == (["Ann", "Cy"], True, 4)


@pytest.mark.rule("EXP-52")
def test_the_last_player_left_wins_by_concession_however_far_behind():
    table = Table("V", elf(fame=1), dwarf())
    table.do(ANN, "concede")
    assert (table.view().result.how, table.effects) == ("conceded", [Victory([BO], conceded=True)])
    assert not table.can(BO, "concede")


@pytest.mark.rule("EXP-52", "EXP-37")
def test_if_the_next_first_player_has_left_the_player_on_their_left_deals():
    table = Table("V", knight(), elf(), dwarf())
    table.do(ANN, "concede")
    assert (table.view().round, table.question) == (2, (BO, "choose"))


@pytest.mark.rule("EXP-52")
def test_a_seat_is_freed_only_once_it_is_out_of_the_game():
    table = Table("V", elf(), dwarf(), knight())
    assert table.refusal(HOST, "dismiss", seat=BO) == "EXP-52"
    table.do(HOST, "remove", seat=BO)
    table.do(HOST, "dismiss", seat=BO)
    assert [EXPLORER.has_seat(table.world, seat) for seat in (ANN, BO)] == [True, False]
