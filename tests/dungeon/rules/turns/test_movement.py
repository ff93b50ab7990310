"""Exploring, travelling, dead ends and new layers."""

import pytest

from dungeon.game import DUNGEON
from tests.dungeon.rules.props import (
    BOAT,
    FLOAT,
    GEM,
    ORE,
    RAT,
    SILK,
    SPORE_CHARM,
    STONE_RING,
    TRINKET,
    WINGS,
    does,
    event,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CY,
    WINS,
    Table,
    meeting,
    noble_drow,
    rows,
    warrior,
)
from waystation.engine.world import MASTER

POCKET = """E # . a ?
            ? ? # # #"""


@pytest.mark.rule("DUN-10", "DUN-12")
def test_only_the_four_tiles_beside_a_party_can_be_explored():
    table = Table("E ? ?\n? . ?\n? ? ?", warrior(at="B2"))
    assert table.lit("explore") == {"B1", "A2", "C2", "B3"}
    assert table.refusal(ANN, "explore", tile="C3") == "DUN-12"


@pytest.mark.rule("DUN-10")
def test_the_board_does_not_wrap_around():
    assert Table("? ? E\n? ? ?", warrior()).lit("explore") == {"B1", "C2"}


@pytest.mark.rule("DUN-10", "DUN-13")
def test_no_power_lets_a_party_enter_rock():
    table = meeting([], warrior(holds=[WINGS, BOAT, STONE_RING, SPORE_CHARM]), on="#")
    assert table.position() == "A1"
    assert table.told("barred")[0]["rule"] == "DUN-10"


@pytest.mark.rule("DUN-12")
def test_exploring_turns_up_one_tile_moves_onto_it_and_draws():
    table = Table("E ?o ?\n? ? ?", warrior(), deck=[TRINKET])
    table.explore("B1")
    assert table.board == rows("E o ?\n? ? ?")
    assert (table.position(), table.drawn) == ("B1", [TRINKET])
    assert table.refusal(ANN, "explore", tile="A1") == "DUN-12"


@pytest.mark.rule("DUN-13", "DUN-53")
def test_a_party_that_cannot_levitate_stops_at_the_acid_and_draws_nothing():
    table = Table("E ?a\n? ?", warrior(), warrior())
    table.explore("B1")
    assert table.board == rows("E a\n? ?")
    assert (table.position(), table.drawn, table.mover) == ("A1", [], BO)


@pytest.mark.rule("DUN-14", "DUN-15")
def test_one_roll_moves_the_whole_party_up_to_that_many_tiles_and_draws_nothing():
    table = Table("E . . . . ?", [warrior(), warrior()])
    table.do(ANN, "travel", [3])
    assert table.lit("go") == {"B1", "C1", "D1"}
    assert table.refusal(ANN, "go", tile="E1") == "DUN-14"
    table.do(ANN, "go", tile="D1")
    assert (table.position(ANN), table.position(BO), table.drawn) == ("D1", "D1", [])


@pytest.mark.rule("DUN-14")
def test_travel_goes_round_walls_and_never_over_a_face_down_tile():
    table = Table(
        """E # . .
           . . . #
           ? . a .""",
        warrior(),
    )
    table.answer("travel", [4])
    assert table.lit("go") == {"A2", "B2", "B3", "C2", "C1"}


@pytest.mark.rule("DUN-14")
def test_a_party_may_stay_after_rolling_and_cannot_roll_with_nowhere_to_go():
    table = Table("E . ?\n? ? ?\n? ? .", warrior(), warrior(at="C3"))
    table.do(ANN, "travel", [6])
    table.do(ANN, "stay")
    assert table.position() == "A1"
    assert table.refusal(BO, "travel") == "DUN-14"


@pytest.mark.rule("DUN-16", "DUN-29")
def test_a_party_that_walls_itself_in_is_warned_and_falls_one_turn_later():
    table = Table("E # . ?#\n? ? # #", [warrior(at="C1", holds=[GEM]), warrior()], warrior())
    table.explore("D1")
    assert len(table.told("stuck")) == 1
    table.do(CY, "wait")
    assert table.position(ANN) == "C1"
    table.do(ANN, "wait")
    assert [(table.position(s), table.hits(s)) for s in (ANN, BO)] == [(None, 1), (None, 1)]
    assert (table.discards, table.awards) == ([GEM], [])


@pytest.mark.rule("DUN-16")
@pytest.mark.parametrize("board", ["E . . #\n? # # #", "E # . .\n? # # ?"])
def test_a_route_to_an_entrance_or_a_face_down_tile_is_not_a_dead_end(board):
    table = Table(board, warrior(at="C1"))
    table.wait(3)
    assert (table.told("stuck"), table.position()) == ([], "C1")


@pytest.mark.rule("DUN-16")
def test_a_stuck_party_frees_itself_with_a_scroll():
    table = Table(POCKET, warrior(at="C1", holds=[FLOAT]))
    table.wait()
    assert table.view().parties[0].stuck
    table.do(ANN, "use", item=FLOAT)
    table.travel(1, "D1")
    assert table.position() == "D1"
    assert not table.view().parties[0].stuck


@pytest.mark.rule("DUN-16")
def test_a_stuck_party_gets_its_last_turn_even_if_it_was_to_miss_one():
    table = Table("E # . ?\n? # # #", warrior(at="C1"), deck=[event(does("delay"))])
    table.explore("D1")
    assert table.told("stuck")
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-16", "DUN-17")
def test_a_stuck_partys_time_runs_out_before_the_layer_is_changed():
    table = Table("E ?a # .", warrior(at="D1"), noble_drow())
    table.wait()
    table.do(BO, "wait")
    table.world.cells[table.tile("B1")].face_up = True
    table.do(ANN, "wait")
    assert [e.code for e in table.last.events] == ["waited", "perished", "fell", "new_layer"]


@pytest.mark.rule("DUN-17")
def test_the_last_tile_brings_a_new_layer_but_entrances_and_occupied_tiles_stay():
    table = Table("E o h b ?r ?o", warrior(at="D1"), warrior())
    table.explore("E1")
    table.wait()
    assert table.world.layer == 1
    table.explore("F1")
    assert (table.world.layer, table.board) == (2, rows("E ? ? ? ? o"))
    table.explore("B1")
    assert table.board[0][1] == "r", "the scripted shuffle reverses the tiles"


@pytest.mark.rule("DUN-17")
@pytest.mark.parametrize(
    ("between", "layer"), [("#", 2), ("a", 2), ("m", 2), ("l", 2), ("A", 2), ("b", 1)]
)
def test_tiles_behind_a_hazard_do_not_delay_a_new_layer(between, layer):
    table = Table(f"E {between} ?", noble_drow())
    table.wait()
    assert table.world.layer == layer


@pytest.mark.rule("DUN-17", "DUN-56")
def test_a_tile_within_reach_of_a_shaft_delays_a_new_layer():
    table = Table("E s2\n# #\n# ?", warrior())
    table.wait()
    assert table.world.layer == 1


@pytest.mark.rule("DUN-17")
def test_a_new_layer_discards_loose_resources_and_spares_carried_ones():
    table = meeting([ORE], warrior(carries=[SILK]))
    table.do(MASTER, "new_cycle")
    assert (table.lying_on("B1"), table.carried(), table.discards) == ({}, {SILK: 2}, [ORE])


@pytest.mark.rule("DUN-17", "DUN-62")
def test_a_new_layer_brings_back_what_araumycos_replaced():
    table = Table("E o ?A ?\n? ? ? ?", warrior(at="B1"))
    table.explore("C1")
    assert table.board[0][1] == "A"
    table.do(MASTER, "new_cycle")
    assert table.board == rows("E o ? ?\n? ? ? ?")
    assert not any(cell.overgrown for cell in table.world.cells)


@pytest.mark.rule("DUN-17")
def test_the_cycle_runs_out_on_the_masters_timer_and_starts_again():
    table = Table("E . ?", warrior(), cycle_minutes=10)
    table.pass_time(599)
    assert table.board == rows("E . ?")
    table.pass_time(1)
    assert (table.world.cycle, table.board) == (2, rows("E ? ?"))
    assert DUNGEON.deadline(table.world) == 1200


@pytest.mark.rule("DUN-17")
def test_with_no_timer_only_the_master_ends_a_cycle():
    table = Table("E . ?", warrior())
    assert DUNGEON.deadline(table.world) is None
    assert not table.can(ANN, "new_cycle")
    table.do(MASTER, "new_cycle")
    assert (table.world.cycle, table.board, table.mover) == (2, rows("E ? ?"), ANN)


@pytest.mark.rule("DUN-17")
@pytest.mark.parametrize("end", [lambda t: t.do(MASTER, "new_cycle"), lambda t: t.pass_time(60)])
def test_a_new_cycle_waits_for_the_fight_to_end(end):
    table = meeting([RAT], cycle_minutes=1)
    end(table)
    assert (table.world.cycle, table.foes) == (1, {RAT: 1})
    assert table.refusal(MASTER, "new_cycle") == "DUN-17"
    table.strike(*WINS)
    assert (table.world.cycle, table.world.layer) == (2, 2)


@pytest.mark.rule("DUN-14", "DUN-17")
def test_a_new_cycle_between_the_roll_and_the_move_ends_the_turn():
    table = Table("E . . ?", warrior(), warrior())
    table.do(ANN, "travel", [2])
    table.do(MASTER, "new_cycle")
    assert (table.position(), table.mover) == ("A1", BO)
