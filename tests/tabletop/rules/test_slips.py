"""Slips at a table with real dice or real miniatures, and how they are put right."""

from fractions import Fraction

import pytest

from tabletop.game import TABLETOP
from tabletop.rules.setup import Bow, Goal
from tests.tabletop.rules.moments import last_roll
from tests.tabletop.rules.table import ANN, BO, Refereed, Table, chance, evil, good
from waystation.engine.effects import Victory
from waystation.engine.refusals import Malformed
from waystation.engine.world import MASTER

ELVES = [good(f"elf{n}", 2 + 2 * n, 20) for n in range(4)]
ORCS = [evil(f"orc{n}", 2 + 2 * n, 30) for n in range(4)]


def last_lines(table):
    return [str(TABLETOP.tell(table.world, event).text) for event in table.last.events]


def say(table, anns, bos):
    return table.act("goal", by=ANN, side=anns).act("goal", by=BO, side=bos)


def asked_who_won(**options):
    """Ann is ahead on points."""
    return Refereed(*ELVES, *ORCS, last_round=1, **options).lose("orc3").end_round()


@pytest.mark.parametrize("kind", [Table, Refereed])
def test_the_first_sides_real_dice_are_shown_at_once(kind):
    table = kind(good("elf", attacks=2), evil("orc", 11, 10), real_dice=True).until("fight")
    fight = {"fight": 0} if kind is Table else {"good": ["elf"], "evil": ["orc"]}
    table.act("fight", **fight).act("roll", die=2, die2=5)
    assert last_lines(table) == ["Good rolls 2, 5 for the fight."]
    table = kind(real_dice=True).end_round().act("roll", die=4)
    assert last_lines(table) == ["Good rolls 4 for priority."]


@pytest.mark.parametrize("priority", [(6, 1), (1, 6)])
@pytest.mark.parametrize("fight", [2, 3, 4])
def test_a_fights_odds_take_in_the_first_sides_dice(priority, fight):
    band = good("elf", fight=fight, attacks=2), evil("orc", attacks=2)
    table = Refereed(*band, priority=priority, real_dice=True).until("fight")
    table.act("fight", good=["elf"], evil=["orc"]).act("roll", die=2, die2=4)

    def roll(twin, dice):
        twin.will_roll(*dice)
        while twin.stage in ("clash", "tie"):
            twin.act("roll")

    won = chance(table, roll, lambda twin: twin.told("fight_won") == [{"side": "good"}])
    assert table.odds[:2] == [won, 1 - won]


def test_digital_dice_are_shown_once_for_both_sides():
    table = Table(good("elf"), evil("orc", 11, 10)).fight(6, 1, 1, 6, 1)
    assert table.told("clashed") and table.told("priority")
    assert table.told("fight_dice") == table.told("priority_die") == []


@pytest.mark.rule("TAB-45")
def test_a_wrongly_named_fight_is_cancelled_until_a_die_has_been_typed():
    table = Refereed(*ELVES, *ORCS, real_dice=True).until("fight")
    models = table.copy().world.models
    table.act("fight", good=["elf0"], evil=["orc0", "orc1"])
    assert table.can_take_back and not table.copy().act("roll", die=1).offered("cancel")
    assert table.act("cancel").stage == "combats" and table.world.models == models


@pytest.mark.rule("TAB-45")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_whoever_types_the_dice_that_end_the_battle_confirms_them_first(kind):
    table = last_roll(kind)
    assert "king" not in table and table.can_take_back
    assert (table.stage, table.asked, table.effects) == ("last_roll", [BO], [])
    assert table.act("done").outcome == ("goal", BO, "goal")
    assert table.effects == [Victory([BO])] and not table.can_take_back


@pytest.mark.rule("TAB-39")
@pytest.mark.parametrize("anns", ["good", "neither"])
def test_answers_that_differ_are_asked_for_again(anns):
    table = say(asked_who_won(), anns, "evil")
    assert last_lines(table) == [f"The answers differ. Ann: “{anns.title()}”. Bo: “Evil”."]
    assert (table.outcome, table.asked) == (None, [ANN, BO])
    assert str(table.status(ANN)).startswith("Your answers differ, so look again.")
    assert say(table, "evil", "evil").effects == [Victory([BO])]


@pytest.mark.rule("TAB-39")
def test_a_player_who_admits_defeat_is_not_paid_for_the_rivals_slip():
    table = say(say(asked_who_won(), "evil", "neither"), "evil", "neither")
    assert (table.outcome, table.effects, table.asked) == (None, [], [MASTER])


@pytest.mark.rule("TAB-39")
@pytest.mark.parametrize(
    ("ruling", "result"), [("evil", (BO, "goal")), ("neither", (ANN, "points"))]
)
def test_the_master_decides_once_the_answers_have_differed_twice(ruling, result):
    table = say(say(asked_who_won(), "good", "evil"), "good", "evil")
    assert "the master is called" in str(table.status(ANN))
    assert table.master("goal", side=ruling).outcome == ("rounds", *result)


@pytest.mark.rule("TAB-39")
def test_a_player_may_give_way_while_the_master_is_called():
    table = say(say(asked_who_won(), "good", "evil"), "good", "evil")
    assert table.act("goal", by=ANN, side="neither").asked == [MASTER]
    assert table.act("goal", by=ANN, side="evil").outcome == ("rounds", BO, "goal")


@pytest.mark.rule("TAB-39")
def test_the_battle_goes_on_if_the_master_sees_no_breakthrough():
    table = Refereed(*ELVES, *ORCS, goal=Goal.BREAK_THROUGH).lose("orc3").end_round()
    say(say(table, "good", "neither"), "good", "neither").master("goal", 6, 1, side="neither")
    assert (table.outcome, table.world.round) == (None, 2)


@pytest.mark.rule("TAB-39")
def test_no_master_is_called_at_practice_and_a_bot_takes_a_persons_word():
    table = asked_who_won()
    table.world.setup.practice = True
    assert say(say(table, "good", "evil"), "good", "evil").outcome == ("rounds", ANN, "points")
    assert table.told("disagreed")
    table = asked_who_won(bot=True).act("goal", by=ANN, side="evil")
    assert table.effects == [Victory([BO], began_with_a_bot=True)]


def measuring():
    band = good("elf", shoot=3, bow=Bow("Bow", 18, 2)), evil("orc", defence=5), evil("imp")
    return Refereed(*band).until("shoot").act("shoot", model="elf", target="orc")


@pytest.mark.rule("TAB-8")
@pytest.mark.parametrize(
    ("moved", "terrain", "models", "need", "in_all"),
    [
        ("none", 0, [], "3+", "1/9"),
        ("half", 1, [], "4+", "1/24"),
        ("none", 1, ["imp"], "3+", "1/36"),
    ],
)
def test_a_shots_odds_follow_the_answers_before_they_are_sent(moved, terrain, models, need, in_all):
    table = measuring()
    odds = table.ask("elf", moved=moved, in_the_way=terrain + len(models)).odds
    assert (odds[0].need, Fraction(odds[-1].chance)) == (need, Fraction(in_all))
    assert table.confirm(moved=moved, terrain=terrain, models=models).view().odds == odds


@pytest.mark.parametrize(
    "about", [{"model": "orc"}, {"moved": "more"}, {"in_the_way": -1}, {"in_the_way": 11}]
)
def test_a_question_about_a_shot_that_is_not_being_measured_is_refused(about):
    with pytest.raises(Malformed):
        measuring().ask(**{"model": "elf", "moved": "half"} | about)
