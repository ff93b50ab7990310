"""Shots and spells."""

import pytest

from tests.tabletop.rules.table import (
    BLAST,
    BO,
    BOW,
    HOLD,
    MEND,
    Refereed,
    Table,
    evil,
    good,
    piece,
    wall,
)

ORC = evil("orc", 20, 10)


def aiming(*others, kind=Table, terrain=(), **traits):
    """The elf has a clear shot at the decoy, so that the phase is never passed over."""
    elf, decoy = good("elf", bow=BOW, **traits), evil("decoy", 3, 10)
    return kind(elf, decoy, *others, terrain=terrain).until("shoot")


def shoot(table, *dice):
    return table.act("shoot", *dice, model="elf", target="orc")


def why_not_shoot(table):
    return table.refused("shoot", model="elf", target="orc")


@pytest.mark.rule("TAB-8")
@pytest.mark.parametrize(
    ("value", "moved", "need"), [(4, 0, 4), (4, 0.1, 5), (3, 3, 4), (6, 3, 6), (7, 0, 6)]
)
def test_a_shot_needs_the_shoot_value_or_one_more_after_moving_and_a_six_always_hits(
    value, moved, need
):
    table = aiming(ORC, good("man", 3, 15, bow=BOW), shoot=value, moved=moved)
    assert "orc" in shoot(table.copy(), need - 1)
    assert "orc" not in shoot(table, need, 4)


@pytest.mark.rule("TAB-8")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_nobody_shoots_after_more_than_half_a_move(kind):
    assert why_not_shoot(aiming(ORC, good("man", 3, 15, bow=BOW), kind=kind, moved=3.01)) == "TAB-8"


@pytest.mark.rule("TAB-8")
def test_an_archer_shoots_once_and_not_while_engaged():
    friend = good("man", 3, 15, bow=BOW)
    assert why_not_shoot(shoot(aiming(ORC, friend), 1)) == "TAB-8"
    assert why_not_shoot(aiming(ORC, friend, evil("goblin", 10, 11))) == "TAB-8"


@pytest.mark.rule("TAB-1", "TAB-8")
def test_range_is_measured_between_the_edges_of_the_bases():
    assert "orc" not in shoot(aiming(evil("orc", 23.5, 10, base=2)), 4, 4, 6, 1)
    assert why_not_shoot(aiming(evil("orc", 23.51, 10, base=2))) == "TAB-8"


@pytest.mark.rule("TAB-8")
def test_a_wall_hides_whoever_is_lower_than_it():
    assert why_not_shoot(aiming(ORC, terrain=[wall(15, 1.01)])) == "TAB-8"
    assert shoot(aiming(ORC, terrain=[wall(15, 0.99)]), 1, 6, 1).told("shot")


@pytest.mark.rule("TAB-8")
@pytest.mark.parametrize(("dice", "dies"), [((3,), False), ((4, 3), False), ((4, 4, 4), True)])
def test_each_thing_in_the_way_is_passed_on_a_four(dice, dies):
    table = aiming(ORC, terrain=[wall(14, 0.9), piece("difficult", 17, 0.9)])
    assert ("orc" not in shoot(table, 4, *dice, 6, 1)) == dies


@pytest.mark.rule("TAB-8")
def test_the_wall_that_an_archer_stands_by_is_not_in_its_way():
    assert "orc" not in shoot(aiming(ORC, terrain=[wall(10.6, 0.99)]), 4, 4, 6, 1)


@pytest.mark.rule("TAB-8")
def test_a_model_in_the_way_that_is_not_passed_is_hit_and_the_nearest_comes_first():
    table = shoot(aiming(ORC, evil("far", 17, 10), evil("near", 14, 10)), 4, 4, 3, 4, 6, 1)
    assert [name in table for name in ("near", "far", "orc")] == [True, False, True]


@pytest.mark.rule("TAB-8")
@pytest.mark.parametrize("friend", [good("man", 15, 10.4), good("man", 21, 10)])
def test_good_never_risks_a_friend_in_the_way_or_in_the_fight(friend):
    assert why_not_shoot(aiming(ORC, friend)) == "TAB-8"


@pytest.mark.rule("TAB-8")
def test_evil_may_shoot_at_the_risk_of_hitting_a_friend():
    table = Table(evil("orc", 20, 10, bow=BOW), good("elf"), evil("goblin", 9, 10)).until("shoot")
    table.act("shoot", 4, 3, 4, 6, 1, model="orc", target="elf")
    assert ("elf" in table, "goblin" in table) == (True, False)


@pytest.mark.rule("TAB-8")
def test_a_referee_asks_what_it_cannot_see_of_a_shot():
    table = shoot(aiming(ORC, good("man"), kind=Refereed))
    for said in ({"free": "no"}, {"sight": "no"}, {"range": "no"}, {"moved": "more"}):
        assert table.denial(**said) == "TAB-8"
    assert table.denial(models=["man"]) == "TAB-8"
    assert "orc" not in table.copy().confirm().roll(4).roll(4)
    assert table.copy().confirm(moved="half").roll(4).stage == "combats"
    table.confirm(terrain=1, models=["decoy"]).roll(4).roll(4).roll(3).roll(4)
    assert ("orc" in table, "decoy" in table) == (True, False)


def casting(*others, spell=BLAST, kind=Table, **traits):
    return kind(good("mage", spells=(spell,), **{"will": 3} | traits), *others)


def cast(table, *dice, on="orc", will=None):
    return table.act("cast", *dice, model="mage", spell=0, target=on, will=will or len(dice))


def why_not_cast(table, on="orc", will=1):
    return table.refused("cast", model="mage", spell=0, target=on, will=will)


@pytest.mark.rule("TAB-12")
@pytest.mark.parametrize(("dice", "works"), [((3, 3), False), ((1, 4), True), ((4,), True)])
def test_each_will_point_is_a_die_and_one_must_reach_the_value(dice, works):
    table = cast(casting(ORC, spell=HOLD), *dice)
    assert (table["orc"].held, table["mage"].will) == (works, 3 - len(dice))


@pytest.mark.rule("TAB-12")
def test_a_hero_casts_one_spell_a_round_with_no_more_will_than_is_left():
    table = casting(ORC)
    assert why_not_cast(table, will=4) == "TAB-12"
    assert why_not_cast(cast(table, 1)) == "TAB-12"
    assert why_not_cast(cast(table.end_round(), 1, 1).end_round()) == "TAB-12"


@pytest.mark.rule("TAB-12")
def test_a_spell_needs_a_target_in_range_and_sight_and_an_unengaged_caster():
    assert cast(casting(evil("orc", 23, 10), spell=HOLD), 4)["orc"].held
    assert why_not_cast(casting(evil("orc", 23.01, 10))) == "TAB-12"
    assert why_not_cast(casting(ORC, evil("goblin", 9, 10), good("man", 5, 5))) == "TAB-12"
    hidden = Table(good("mage", will=1, spells=(BLAST,)), ORC, terrain=[wall(15, 2)])
    assert why_not_cast(hidden) == "TAB-12"


@pytest.mark.rule("TAB-12")
@pytest.mark.parametrize(("dice", "is_held"), [((4, 4), True), ((1, 5), False)])
def test_the_target_resists_a_spell_by_matching_the_highest_die(dice, is_held):
    table = cast(casting(evil("orc", 20, 10, will=3), spell=HOLD), 4, 5)
    assert table.asked == [BO]
    table.act("resist", *dice, will=2)
    assert (table["orc"].held, table["orc"].will) == (is_held, 1)


@pytest.mark.rule("TAB-12", "TAB-38")
def test_a_referee_asks_what_it_cannot_see_of_a_spell():
    table = cast(casting(ORC, spell=HOLD, kind=Refereed), will=2)
    assert {table.denial(**{fact: "no"}) for fact in ("free", "sight", "range")} == {"TAB-12"}
    assert table.copy().act("cancel")["mage"].will == 3
    assert table.confirm().roll(1, 4)["orc"].held


@pytest.mark.rule("TAB-38")
@pytest.mark.parametrize(("die", "wounds"), [(2, 2), (3, 1)])
def test_a_blast_knocks_down_and_strikes_once(die, wounds):
    orc = cast(casting(evil("orc", 20, 10, wounds=2)), 4, die, will=1)["orc"]
    assert (orc.prone, orc.wounds) == (True, wounds)


@pytest.mark.rule("TAB-38")
def test_a_held_enemy_cannot_move_cast_or_shoot_until_the_next_round():
    orc = evil("orc", 20, 10, bow=BOW, spells=(HOLD,), will=1)
    table = cast(casting(orc, evil("goblin", 15, 15, bow=BOW), spell=HOLD), 4).act("suffer")
    assert table.act("done").refused_move("orc", (21, 10)) == "TAB-38"
    assert table.refused("cast", model="orc", spell=0, target="mage") == "TAB-38"
    assert table.until("shoot").refused("shoot", model="orc", target="mage") == "TAB-38"
    assert table.end_round(1, 6).move("orc", (21, 10))["orc"].at == (21, 10)


@pytest.mark.rule("TAB-38")
def test_only_a_wounded_friend_is_mended_and_it_does_not_resist():
    table = casting(good("king", 14, 10, wounds=3, will=1), ORC, spell=MEND)
    assert why_not_cast(table, on="king") == "TAB-38"
    table["king"].wounds = 1
    assert why_not_cast(table, on="orc") == why_not_cast(table, on="mage") == "TAB-38"
    assert cast(table, 4, on="king")["king"].wounds == 2


@pytest.mark.rule("TAB-38")
def test_a_blast_is_not_for_friends():
    assert why_not_cast(casting(good("king", 14, 10), ORC), on="king") == "TAB-38"
