"""How a battle ends, and who is paid."""

import pytest

from tabletop.rules.setup import Goal
from tests.tabletop.rules.table import ANN, BO, FLYER, Refereed, Table, evil, good
from waystation.engine.effects import Victory
from waystation.engine.offers import Command
from waystation.engine.world import HOST

ELVES = [good(f"elf{n}", 2 + 2 * n, 20, points=9 - n) for n in range(4)]
ORCS = [evil(f"orc{n}", 2 + 2 * n, 30, points=9 - n) for n in range(4)]


def raid(y=2, third=(), more=(), **options):
    """Two of Ann's three models are in Bo's zone, and the third is at that y."""
    runners = good("one", 2, 2), good("two", 4, 2), good("three", 6, y, **dict(third))
    return Table(*runners, *ORCS, *more, goal=Goal.BREAK_THROUGH, **options)


@pytest.mark.rule("TAB-15")
def test_a_level_battle_is_a_draw_after_twelve_rounds():
    table = Table()
    for _round in range(11):
        assert table.end_round().outcome is None
    assert table.end_round().outcome == ("rounds", None, None)
    assert table.effects == [Victory([])]


@pytest.mark.rule("TAB-15")
def test_a_battle_ends_with_the_round_in_which_a_side_is_down_to_a_quarter():
    assert Table(*ELVES, *ORCS).lose("elf0", "elf1").end_round().outcome is None
    table = Table(*ELVES, *ORCS).lose("elf0", "elf1", "elf2")
    assert table.outcome is None
    assert table.end_round().outcome == ("quarter", BO, "points")
    assert table.effects == [Victory([BO])]


@pytest.mark.rule("TAB-15")
def test_the_points_removed_decide_a_battle_and_not_the_number_of_models():
    table = Table(*ELVES, *ORCS, last_round=1).lose("elf1", "orc0")
    assert table.end_round().outcome == ("rounds", ANN, "points")


@pytest.mark.rule("TAB-15", "TAB-39")
@pytest.mark.parametrize(("x", "verdict"), [(26.5, (ANN, "goal")), (26.49, (BO, "points"))])
def test_a_base_within_three_inches_of_the_banner_comes_before_points(x, verdict):
    table = Table(good("man", x, 10), *ELVES, last_round=1).lose("elf0")
    assert table.end_round().outcome == ("rounds", *verdict)


@pytest.mark.rule("TAB-15", "TAB-39")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_removing_the_enemy_leader_wins_the_battle(kind):
    table = kind(*ELVES, *ORCS, goal=Goal.SLAY).lose("orc1", "elf1", "elf2")
    assert table.end_round().outcome is None
    table = kind(*ELVES, *ORCS, goal=Goal.SLAY).lose("orc0", "elf1", "elf2")
    assert table.end_round().outcome == ("goal", ANN, "goal")


@pytest.mark.rule("TAB-39")
@pytest.mark.parametrize(("y", "outcome"), [(4.5, ("goal", ANN, "goal")), (4.51, None)])
def test_three_models_wholly_in_the_enemys_zone_break_through(y, outcome):
    assert raid(y).lose("orc3").end_round().outcome == outcome


@pytest.mark.rule("TAB-39")
def test_nobody_breaks_through_before_the_enemy_has_lost_a_quarter():
    table = raid(more=[evil("orc4", 20, 30)]).lose("orc3")
    assert table.end_round().outcome is None
    assert table.lose("orc4").end_round().outcome == ("goal", ANN, "goal")


@pytest.mark.rule("TAB-15", "TAB-39")
def test_points_decide_a_battle_in_which_nobody_has_broken_through():
    assert raid(last_round=1).lose("three").end_round().outcome == ("rounds", BO, "points")


@pytest.mark.rule("TAB-39")
def test_a_flyer_counts_neither_in_the_zone_nor_at_the_banner():
    assert raid(third=FLYER).lose("orc3").end_round().outcome is None
    table = Table(good("eagle", 30, 10, **FLYER), *ELVES, last_round=1).lose("elf0")
    assert table.end_round().outcome == ("rounds", BO, "points")


@pytest.mark.rule("TAB-39")
def test_an_older_table_keeps_the_goal_that_it_was_opened_with():
    table = raid(third=FLYER, revised=False)
    assert str(table.view().scenario.goal_line) == "End a round with 3 models in the enemy’s zone."
    assert table.end_round().outcome == ("goal", ANN, "goal")
    assert "quarter" in str(raid().view().scenario.goal_line)


@pytest.mark.rule("TAB-39")
def test_a_referee_asks_after_every_round_about_a_side_that_may_have_broken_through():
    table = Refereed(*ELVES, *ORCS, goal=Goal.BREAK_THROUGH).end_round()
    assert table.world.round == 2
    table.lose("elf3").end_round().skip().skip(faces=[6, 1]).end_round()
    assert [offer.args["side"] for offer in table.offered("goal")] == ["neither", "evil"]
    table.act("goal", side="evil").act("goal", side="evil")
    assert (table.world.round, table.outcome) == (3, ("goal", BO, "goal"))


@pytest.mark.rule("TAB-40")
def test_a_battle_with_a_bot_is_practice():
    assert Table(bot=True).act("concede", by=ANN).effects == [Victory([BO], True, True)]


@pytest.mark.rule("TAB-41")
def test_the_master_ends_a_battle_as_it_stands_or_calls_it_off():
    table = Table(*ELVES, *ORCS).lose("orc0")
    assert table.copy().master("end_game").effects == [Victory([ANN])]
    for ended in (table.copy().master("call_off"), table.apply(HOST, Command("close"))):
        assert (ended.outcome, ended.effects) == (("called_off", None, None), [])


@pytest.mark.rule("TAB-40")
def test_the_next_battle_begins_on_an_empty_field():
    table = Table().act("concede", by=BO).act("join", by=ANN).act("join", by=BO).act("begin", by=BO)
    assert (table.stage, table.world.models, table.world.round) == ("muster", [], 0)
