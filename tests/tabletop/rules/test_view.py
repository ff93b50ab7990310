"""What the view tells the screens beyond the position."""

import pytest
from msgspec.structs import replace

from tabletop.rules.setup import Goal
from tabletop.views.looks import look_of
from tests.tabletop.rules.table import ANN, Lobby, Table, evil, good, piece, setup_with
from waystation.engine.world import SCREEN


@pytest.mark.parametrize(
    ("kind", "name", "look"),
    [
        ("block", "The old Tower", "tower"),
        ("block", "Ruined house", "ruin"),
        ("block", "Сторожевая башня", "tower"),
        ("difficult", "Palude nera", "marsh"),
        ("wall", "Hecke", "hedge"),
        ("block", "Something else", "rock"),
        ("difficult", "Tower", "thicket"),
        ("gap", "Marsh", "chasm"),
    ],
)
def test_a_piece_looks_like_its_name_but_never_like_another_kind(kind, name, look):
    assert look_of(replace(piece(kind, 5), name=name), "highland") == look


@pytest.mark.parametrize(("goal", "count"), [(Goal.BREAK_THROUGH, 1), (Goal.HOLD, 0)])
def test_the_view_says_how_many_must_fall_before_a_breakthrough_counts(goal, count):
    table = Table(good("elf"), evil("orc"), evil("imp", 30, 30), goal=goal)
    table.world.setup.revised_rulings = True
    assert table.view().armies[0].to_remove == count
    assert table.lose("imp").view().armies[0].to_remove == 0


def test_only_an_idle_table_screen_is_sent_the_ready_made_warbands():
    table = Lobby(setup_with([good("elf")[0], evil("orc")[0]]))
    assert [one.side for one in table.view(SCREEN).ready_made] == ["good", "evil"]
    assert table.view(ANN).ready_made == table.act("begin", by=ANN).view(SCREEN).ready_made == []
