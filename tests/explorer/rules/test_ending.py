"""The end of the game, and who has won it."""

import pytest

from tests.explorer.rules.table import A_SET, ANN, BO, CY, Table, draft, dwarf, elf, knight
from waystation.engine.effects import Victory
from waystation.engine.world import MASTER


def played_out(*players, **settings):
    """Nobody collects anything or trades in the last round."""
    table = Table("V", *players, last_round=1, **settings)
    while table.view().playing:
        table.show().answer("end_turn")
    return table


@pytest.mark.rule("EXP-38")
def test_the_game_ends_with_the_round_in_which_somebody_gains_fame():
    table = Table("V", elf(holds=A_SET), dwarf()).show()
    table.answer("fame")
    assert (table.view().playing, table.mover, table.effects) == (True, BO, [])
    table.show().answer("end_turn")
    assert (table.view().playing, table.view().result.how) == (False, "fame")
    assert (table.view().result.winner, table.effects) == (ANN, [Victory([ANN])])


@pytest.mark.rule("EXP-38")
def test_a_later_player_may_still_catch_up_in_the_last_round():
    table = Table("V", elf(holds=A_SET), dwarf(holds=f"{A_SET} gold"))
    table.show().answer("fame")
    table.show().answer("fame")
    assert table.effects == [Victory([BO])]


@pytest.mark.rule("EXP-38")
@pytest.mark.parametrize(
    ("settings", "fame", "goes_on"),
    [({}, 0, False), ({"fame_to_win": 2}, 0, True), ({"fame_to_win": 2}, 1, False)],
)
def test_the_fame_that_ends_the_game_is_a_setting(settings, fame, goes_on):
    table = Table("V", elf(holds=A_SET, fame=fame), dwarf(), **settings)
    table.show().answer("fame")
    table.show().answer("end_turn")
    assert table.view().playing is goes_on


@pytest.mark.rule("EXP-38")
@pytest.mark.parametrize(("settings", "rounds"), [({}, 30), ({"last_round": 3}, 3)])
def test_a_game_in_which_nobody_has_enough_fame_ends_with_the_last_round(settings, rounds):
    table = Table("V", elf(), dwarf(), **settings)
    while table.view().playing:
        table.skip()
    assert (table.view().round, table.view().result.how) == (rounds, "rounds")


@pytest.mark.rule("EXP-38")
@pytest.mark.parametrize(
    ("ann", "bo"),
    [
        (elf(holds=A_SET), dwarf(fame=1)),
        (elf(holds="wood wood wood"), dwarf(holds="wood gold")),
        (elf(holds="wood gold"), dwarf(holds="iron iron herbs")),
        (elf(holds="wood wood gold gold"), dwarf(holds="wood iron trophy")),
    ],
    ids=["fame", "kinds", "resources", "trophies stand in"],
)
def test_most_fame_wins_then_most_kinds_then_most_resources(ann, bo):
    assert played_out(ann, bo).effects == [Victory([BO])]


def both_trade(**settings):
    """Bo holds the lower leader, and so trades before Ann."""
    table = draft(A_SET, A_SET, "", **settings)
    table.keep(9, 8, 10)
    for _player in range(2):
        table.answer("fame")
    return table


@pytest.mark.rule("EXP-38")
def test_of_those_who_are_level_in_all_else_the_first_to_gain_that_fame_wins():
    table = both_trade().answer("end_turn")
    result = table.view().result
    assert (table.effects, result.was_first) == ([Victory([BO])], True)
    assert [standing.seat for standing in result.standings] == [BO, ANN, CY]


@pytest.mark.rule("EXP-38")
def test_it_is_the_latest_fame_that_must_come_first():
    table = Table(
        "V", elf(holds=f"{A_SET} {A_SET}"), dwarf(holds=f"{A_SET} {A_SET}"), fame_to_win=2
    )
    table.answer("fame").answer("fame").keep(9, 10)
    table.answer("fame").answer("fame")
    assert (table.who("fame"), table.effects) == (["Ann", "Bo", "Bo", "Ann"], [Victory([BO])])


@pytest.mark.rule("EXP-38", "EXP-53")
def test_fame_that_the_master_has_set_came_neither_first_nor_last():
    table = both_trade()
    for seat in (ANN, BO):
        table.do(MASTER, "set_fame", party=seat, fame=2)
    assert table.answer("end_turn").effects == [Victory([])]


@pytest.mark.rule("EXP-38")
def test_level_players_who_never_traded_draw_and_nobody_gets_the_prize():
    table = played_out(elf(holds="wood", fame=1), dwarf(holds="gold", fame=1), knight(holds=A_SET))
    assert (table.view().result.winner, table.effects) == (None, [Victory([])])


@pytest.mark.rule("EXP-38", "EXP-2")
def test_only_those_who_are_level_on_the_most_fame_have_their_screens_counted():
    table = played_out(elf(holds=A_SET), dwarf(holds="gold gold", fame=1), knight(fame=1))
    standings = [(s.seat, s.fame, s.kinds, s.resources) for s in table.view().result.standings]
    assert standings == [(BO, 1, 1, 2), (CY, 1, 0, 0), (ANN, 0, None, None)]


@pytest.mark.rule("EXP-38", "EXP-52")
def test_a_leader_is_warned_before_leaving_and_the_others_are_told_that_the_game_goes_on():
    table = Table("V", elf(holds=A_SET), dwarf(), knight()).answer("fame")
    warnings = [str(table.offers(seat, "concede")[0].confirm) for seat in (ANN, BO)]
    assert ["you cannot win" in warning for warning in warnings] == [True, False]
    table.do(ANN, "concede")
    assert b"not the last round after all" in table.sent_to(BO)
    table.skip_to_the_next_round()
    assert table.view().playing


@pytest.mark.rule("EXP-38", "EXP-53")
@pytest.mark.parametrize(("last_round", "times"), [(30, 1), (1, 0)])
def test_the_masters_fame_begins_and_ends_a_last_round_aloud(last_round, times):
    table = Table("V", elf(), dwarf(), last_round=last_round)
    for fame in (1, 2, 0):
        table.do(MASTER, "set_fame", party=ANN, fame=fame)
    assert len(table.told("last_round")) == len(table.told("goes_on")) == times
