"""The odds that are shown are those that every fall of the dice gives."""

from fractions import Fraction

import pytest

from tabletop.rules import odds
from tabletop.rules.setup import Special
from tests.tabletop.rules.table import (
    ANN,
    ARCS,
    BO,
    BOW,
    ENT,
    HASHARIN,
    HOLD,
    TROLL,
    Refereed,
    Table,
    chance,
    evil,
    good,
    wall,
)

# Their fight keeps the round from ending, and so priority from being rolled.
BYSTANDERS = good("man", 30, 30, points=1), evil("goblin", 31, 30, points=1, facing=0)


def command(verb, **args):
    return lambda table, dice: table.act(verb, *dice, **args)


def dead(name):
    return lambda table: name not in table


def shares(shown):
    return [Fraction(one.chance) for one in shown]


def good_wins(table):
    return table.told("fight_won") == [{"side": "good"}]


def sparring(elf, orc):
    """Neither can be wounded."""
    pair = good("elf", defence=11, **elf), evil("orc", 11, 10, defence=11, **orc)
    return Table(*pair, *BYSTANDERS).until("fight")


@pytest.mark.rule("TAB-9")
def test_the_higher_fight_wins_two_dice_against_two_791_times_in_1296():
    table, figure = sparring({"attacks": 2, "fight": 4}, {"attacks": 2}), Fraction(791, 1296)
    assert odds.chance_to_win(2, 2, 1) == figure
    assert shares(table.view().fights[0].odds)[:2] == [figure, 1 - figure]
    assert chance(table, command("fight", fight=0), good_wins) == figure


@pytest.mark.rule("TAB-9", "TAB-22")
@pytest.mark.parametrize("elf", [{"attacks": 2}, {"fight": 2}, {"fight": 9, "winded": True}])
def test_any_fight_is_won_as_often_as_is_shown(elf):
    table = sparring(elf, {})
    shown = shares(table.view().fights[0].odds)
    assert chance(table, command("fight", fight=0), good_wins) == shown[0] == 1 - shown[1]


@pytest.mark.rule("TAB-10", "TAB-14")
@pytest.mark.parametrize("specials", [(), (Special.BANE,)])
@pytest.mark.parametrize("defence", [1, 4, 9])
def test_a_strike_wounds_as_often_as_is_shown(specials, defence):
    table = Table(good("elf", specials=specials), evil("orc", 11, 10, defence=defence), *BYSTANDERS)
    shown = shares(table.until("fight").view().fights[0].odds)[2]
    assert chance(table, lambda twin, dice: twin.fight(6, 1, *dice), dead("orc")) == shown


@pytest.mark.rule("TAB-7", "TAB-22")
@pytest.mark.parametrize("state", ["prone", "winded"])
def test_no_strike_is_listed_for_a_model_that_would_not_strike(state):
    table = Table(good("elf", **{state: True}), evil("orc", 11, 10), *BYSTANDERS).until("fight")
    assert [str(one.label) for one in table.view().fights[0].odds[2:]] == ["orc wounds elf"]
    assert chance(table, lambda twin, dice: twin.fight(6, 1, *dice), dead("orc")) == 0


@pytest.mark.rule("TAB-24")
@pytest.mark.parametrize("defence", [1, 6])
def test_a_thrown_model_that_hits_nothing_dies_eight_times_in_nine(defence):
    table = Table(good("ent", **ENT), good("dwarf", 8.5, 10, defence=defence))
    throw = command("throw", model="ent", thrown="dwarf", towards=(30, 10))
    assert odds.any_of(2, odds.chance_to_wound(8, defence)) == Fraction(8, 9)
    assert chance(table, throw, dead("dwarf")) == Fraction(8, 9)


@pytest.mark.rule("TAB-21")
def test_a_preview_names_a_thrower_only_to_infantry_that_can_walk_up_to_it():
    friends = good("dwarf", 14, 10), good("elf", 24, 10), good("oak", 10, 15, **ENT)
    table = Table(good("ent", **ENT), *friends)
    throwers = [table.ask(name).thrower for name in ("dwarf", "elf", "oak")]
    assert throwers == [table["ent"].id, None, None]


@pytest.mark.rule("TAB-21", "TAB-23")
def test_an_aimed_throw_lands_and_hits_as_is_shown():
    table = Table(good("ent", **ENT), good("dwarf", 8.5, 10, wounds=3), evil("orc", 22, 10))
    flight = table.ask("ent", thrown="dwarf", to=(30, 10))
    throw = command("throw", model="ent", thrown="dwarf", towards=(30, 10))
    for die, landing in enumerate(flight.landings, 1):
        assert throw(table.copy(), (die, 1, 1))["dwarf"].at == landing.at
    hits, wounds, _own = shares(flight.odds)
    assert (hits, chance(table, throw, dead("orc"))) == (Fraction(1, 2), hits * wounds)


@pytest.mark.rule("TAB-34", "TAB-35")
@pytest.mark.parametrize(("wounds", "figure"), [(1, "31/36"), (2, "7/12"), (3, "11/36")])
def test_an_assassin_with_bane_kills_as_the_figures_say(wounds, figure):
    band = good("knife", **HASHARIN), evil("king", 14, 10, facing=0, wounds=wounds)
    table = Table(*band, good("man", 2, 2), **ARCS)
    stab = command("assassinate", model="knife", path=[(13, 10)])
    real = Refereed(*band, **ARCS).act("assassinate", model="knife", target="king")
    assert odds.chance_to_assassinate(wounds, True) == Fraction(figure)
    assert shares(table.ask("knife", to=(14, 10)).odds)[-1] == real.odds[-1] == Fraction(figure)
    assert chance(table, stab, dead("king")) == Fraction(figure)


@pytest.mark.rule("TAB-8")
@pytest.mark.parametrize(
    ("moved", "terrain", "defence"), [(0, [], 3), (1, [wall(15, 0.9)], 5), (0, [], 8)]
)
def test_a_shot_kills_as_often_as_is_shown(moved, terrain, defence):
    pair = good("elf", bow=BOW, moved=moved), evil("orc", 20, 10, defence=defence)
    table = Table(*pair, *BYSTANDERS, terrain=terrain).until("shoot")
    shown = shares(table.ask("elf").targets[str(table["orc"].id)].odds)
    assert chance(table, command("shoot", model="elf", target="orc"), dead("orc")) == shown[-1]


@pytest.mark.rule("TAB-12")
@pytest.mark.parametrize("will", [1, 2])
def test_a_spell_is_cast_and_resisted_as_often_as_is_shown(will):
    mage = good("mage", will=2, spells=(HOLD,))
    table = Table(mage, evil("orc", 15, 10, will=2))
    cast = command("cast", model="mage", spell=0, target="orc", will=will)
    shown = shares(table.ask("mage", spell=0).targets[str(table["orc"].id)].odds)
    assert chance(table, cast, lambda twin: twin.asked == [BO]) == shown[will - 1]
    cast(table, [5] * will)
    resisted = chance(table, command("resist", will=will), lambda twin: not twin["orc"].held)
    assert resisted == table.odds[will - 1]


@pytest.mark.rule("TAB-13")
@pytest.mark.parametrize("courage", [1, 4, 8])
def test_courage_holds_as_often_as_is_shown(courage):
    band = good("elf", courage=courage), good("one", 2, 2), good("two", 4, 2)
    table = Table(*band, priority=(1, 6)).lose("one", "two").act("done")
    assert table.odds == [1 - chance(table, command("test_courage"), dead("elf"))]


@pytest.mark.rule("TAB-5", "TAB-11", "TAB-26")
def test_a_jump_a_catch_and_fate_succeed_as_often_as_is_shown():
    table = Table(good("elf"), terrain=[wall(11, 1)])
    jump = command("move", model="elf", path=[(13, 10)])
    crossed = chance(table, jump, lambda twin: twin["elf"].at[0] > 12)
    assert shares(table.ask("elf", to=(13, 10)).odds) == [crossed]

    table = Refereed(good("elf", fate=1), good("troll", **TROLL))
    table.act("fall", model="elf", half_inches=3).act("catch", model="troll")
    assert table.odds == [chance(table, command("roll"), lambda twin: not twin["elf"].prone)]
    table.roll(1).roll(6).act("fate")
    assert table.odds == [1 - chance(table, command("roll"), dead("elf"))]


@pytest.mark.rule("TAB-3")
@pytest.mark.parametrize("first", [(6, 1), (1, 6)])
def test_priority_is_won_as_often_as_is_shown(first):
    table = Table(priority=first, real_dice=True).end_round()

    def both(twin, dice):
        twin.act("roll", *dice[:1]).act("roll", *dice[1:])

    assert table.odds == [chance(table, both, lambda twin: twin.asked == [ANN])]
    table.act("roll", die=4)
    assert table.odds == [chance(table, command("roll"), lambda twin: twin.asked == [BO])]


def test_only_a_certain_or_impossible_result_is_shown_as_100_or_0_percent():
    chances = [Fraction(0), Fraction(1, 1000), Fraction(999, 1000), Fraction(1)]
    assert [odds.odds("", "", one).percent for one in chances] == [0, 1, 99, 100]
