"""What the view tells the screens beyond the position."""

import pytest
from msgspec.structs import replace

from tabletop.rules.setup import Goal
from tabletop.views.looks import look_of
from tests.tabletop.rules.table import (
    ANN,
    BOW,
    Lobby,
    Refereed,
    Table,
    evil,
    good,
    piece,
    setup_with,
)
from waystation.engine.refusals import Malformed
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


def test_a_round_is_the_last_from_the_moment_that_a_leader_falls():
    table = Table(good("elf"), evil("king", points=20), evil("orc", 30, 30), goal=Goal.SLAY)
    assert not table.view().is_last_round
    assert table.lose("king").view().is_last_round
    assert not table.end_round().view().is_last_round


def test_a_round_is_no_longer_the_last_once_a_breakthrough_is_undone():
    runners = [good(name, x, 2) for name, x in (("a", 5), ("b", 10), ("c", 15))]
    table = Table(*runners, evil("orc"), evil("imp", 30, 30), goal=Goal.BREAK_THROUGH)
    assert table.lose("imp").view().is_last_round
    assert not table.move("a", (5, 7)).view().is_last_round


def test_the_preview_of_a_chosen_path_says_whom_it_charges_and_what_it_gives_up():
    table = Table(good("elf", bow=BOW), evil("orc", 15, 10))
    assert table.ask("elf", path=[(14, 10)]).charges == table["orc"].id
    walk = table.ask("elf", path=[(10, 12), (12, 12)])
    assert (walk.charges, [*map(str, walk.notes)]) == (None, ["Too far to shoot afterwards."])
    assert table.ask("elf", path=[(10, 20)]).why_not.rule == "TAB-4"


@pytest.mark.parametrize("path", [[], [(10, 41)], [(10, float("nan"))], [(10, 11)] * 17])
def test_a_path_that_no_move_would_accept_has_no_preview(path):
    with pytest.raises(Malformed):
        Table(good("elf")).ask("elf", path=path)


def test_a_referee_names_the_player_of_each_side_that_may_have_met_the_goal():
    table = Refereed(last_round=1).end_round()
    said = {offer.args["side"]: offer.hint for offer in table.offered("goal")}
    assert said == {"neither": None, "good": "Ann", "evil": "Bo"}
