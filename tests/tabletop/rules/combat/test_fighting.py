"""Fights, wounds, Might, Fate and Courage."""

import pytest

from tabletop.rules.odds import need_to_wound
from tabletop.rules.setup import Special
from tests.tabletop.rules.table import (
    ANN,
    BO,
    BOW,
    HOLD,
    Refereed,
    Table,
    evil,
    good,
    piece,
    wall,
)

BANE = {"specials": (Special.BANE,)}
# Their fight is never fought, so that the round does not end with the one that is tested.
BYSTANDERS = good("man", 30, 30, points=1), evil("goblin", 31, 30, points=1)


def melee(*others, elf=(), orc=(), kind=Table, **options):
    orc = evil("orc", 11, 10, **{"wounds": 5} | dict(orc))
    return kind(good("elf", **{"wounds": 5} | dict(elf)), orc, *others, *BYSTANDERS, **options)


def winner(table):
    return table.told("fight_won")[-1]["side"]


@pytest.mark.rule("TAB-9")
def test_the_highest_single_die_wins_and_the_loser_backs_away_an_inch():
    table = melee(elf={"attacks": 2, "fight": 9}).fight(4, 4, 5, 4)
    assert (winner(table), table["elf"].wounds, table["elf"].foes) == ("evil", 4, [])
    assert table["elf"].at == pytest.approx((9, 10))


@pytest.mark.rule("TAB-9")
@pytest.mark.parametrize(
    ("fight", "tie", "side"),
    [(4, (), "good"), (2, (), "evil"), (3, (3,), "evil"), (3, (4,), "good")],
)
def test_a_tie_goes_to_the_higher_fight_and_then_to_a_die(fight, tie, side):
    assert winner(melee(elf={"fight": fight}).fight(5, 5, *tie, 1)) == side


@pytest.mark.rule("TAB-9")
def test_all_of_a_side_roll_together_with_the_best_fight_and_each_strikes_with_its_attacks():
    table = melee(good("king", 11, 11, fight=4, attacks=2)).fight(5, 1, 1, 5, 4, 4, 3)
    assert (winner(table), table["orc"].wounds) == ("good", 3)


@pytest.mark.rule("TAB-9")
def test_a_loser_with_no_room_is_struck_twice_and_stays_engaged():
    table = melee(elf={"attacks": 2}, terrain=[wall(11.6, 2)]).fight(6, 1, 1, 4, 4, 4, 3)
    assert (table["orc"].wounds, table["orc"].at) == (2, (11, 10))
    assert table["orc"].foes


@pytest.mark.rule("TAB-9")
def test_a_loser_backs_away_at_an_angle_if_only_that_gives_it_room():
    table = melee(terrain=[piece("block", 12.2, 2, depth=0.2)]).fight(6, 1, 4)
    assert (table["orc"].wounds, table["orc"].foes, table.told("trapped")) == (4, [], [])


@pytest.mark.rule("TAB-9")
def test_a_single_winner_shares_its_attacks_among_the_losers():
    table = melee(evil("imp", 9, 10), elf={"attacks": 3}).fight(6, 1, 1, 2, 2)
    assert table.refused("strike", target="imp", attacks=4) == "TAB-9"
    table.act("strike", 4, 4, 4, target="imp", attacks=1)
    assert ("imp" in table, table["orc"].wounds) == (False, 3)


@pytest.mark.rule("TAB-9")
def test_combats_are_split_until_one_side_of_each_is_a_single_model():
    chain = good("king", 12, 10), evil("imp", 13, 10), evil("wolf", 12, 11)
    table = melee(*chain).until("fight")
    fights = [{"elf", "orc"}, {"king", "imp", "wolf"}, {"man", "goblin"}]
    assert [set(fight.models) for fight in table.view().fights] == [
        {table[name].id for name in fight} for fight in fights
    ]


@pytest.mark.rule("TAB-3")
def test_the_side_with_priority_orders_the_fights():
    table = melee(priority=(1, 6)).until("fight")
    assert table.refusal(ANN, "fight", fight=0) == "TAB-3"
    table.act("fight", 6, 1, 4, by=BO, fight=1)
    assert ("man" in table, len(table.view().fights)) == (False, 1)


@pytest.mark.rule("TAB-7")
def test_a_prone_winner_only_stands_up_and_a_prone_loser_is_trapped():
    table = melee(elf={"prone": True})
    won, lost = table.copy().fight(6, 1), table.fight(1, 6, 4, 4)
    assert (won["elf"].prone, won["orc"].wounds) == (False, 5)
    assert (lost["elf"].prone, lost["elf"].wounds) == (True, 3)


def refereed_fight(*others, **traits):
    table = melee(*others, kind=Refereed, **traits).until("fight")
    return table.act("fight", good=["elf"], evil=["orc"])


@pytest.mark.rule("TAB-7", "TAB-9")
def test_a_referee_asks_whether_a_standing_loser_has_room():
    table = refereed_fight().roll(6, 1)
    assert table.asked == [BO]
    assert table.copy().act("back_away").roll(4)["orc"].wounds == 4
    assert table.act("trapped", models=["orc"]).roll(4, 4)["orc"].wounds == 3
    assert refereed_fight(orc={"prone": True}).roll(6, 1).roll(4, 4)["orc"].wounds == 3


@pytest.mark.rule("TAB-9")
def test_a_referee_takes_no_unsplit_combat_and_no_model_twice():
    table = melee(kind=Refereed).until("fight")
    assert table.refused("fight", good=["elf", "man"], evil=["orc", "goblin"]) == "TAB-9"
    table = refereed_fight().roll(6, 1).act("back_away").roll(1)
    assert table.refused("fight", good=["elf"], evil=["goblin"]) == "TAB-9"


NEEDS = {-5: (3,), -2: (3,), -1: (4,), 0: (4,), 1: (5,), 2: (5,), 3: (6,), 4: (6,)}
NEEDS |= {5: (6, 4), 6: (6, 5), 7: (6, 6)}


@pytest.mark.rule("TAB-10")
@pytest.mark.parametrize(("lead", "need"), NEEDS.items())
def test_the_roll_to_wound_follows_defence_less_strength(lead, need):
    table = melee(elf={"strength": 6}, orc={"defence": 6 + lead, "wounds": 1}).until("fight")
    assert need_to_wound(6, 6 + lead) == need
    for nth, face in enumerate(need):
        assert "orc" in table.copy().fight(6, 1, *need[:nth], face - 1)
    assert "orc" not in table.fight(6, 1, *need)


@pytest.mark.rule("TAB-10")
def test_defence_eight_above_the_strength_cannot_be_wounded():
    assert melee(orc={"defence": 11}).fight(6, 1).told("too_tough")


@pytest.mark.rule("TAB-14")
def test_bane_of_kings_rolls_each_failure_again_once():
    assert melee(elf=BANE | {"attacks": 3}).fight(6, 1, 1, 1, 4, 3, 3, 4, 3)["orc"].wounds == 3


@pytest.mark.rule("TAB-14")
def test_bane_of_kings_rolls_a_failed_second_die_again_from_the_first():
    assert melee(elf=BANE, orc={"defence": 8}).fight(6, 1, 6, 3, 6, 4)["orc"].wounds == 4


@pytest.mark.rule("TAB-14")
def test_bane_of_kings_does_not_roll_a_shot_again():
    table = melee(good("king", 20, 20, bow=BOW, **BANE), evil("imp", 25, 20)).until("shoot")
    assert "imp" in table.act("shoot", 4, 3, model="king", target="imp")


@pytest.mark.rule("TAB-11")
def test_each_might_point_adds_one_to_a_die_and_the_other_side_may_answer():
    table = melee(elf={"might": 3}, orc={"might": 2}).fight(3, 4)
    assert (table.asked, table.might_offered) == ([ANN], [1, 2])
    table.act("might", model="elf", points=2)
    assert (table.asked, table.might_offered) == ([BO], [1, 2])
    table.act("might", model="orc", points=2).act("accept", 1)
    assert (winner(table), table["elf"].might, table["orc"].might) == ("evil", 1, 0)


@pytest.mark.rule("TAB-11")
@pytest.mark.parametrize(
    ("elf", "dice"),
    [({"might": 3}, (5, 4, 4)), ({"might": 1}, (2, 4, 1)), ({"might": 3, "fight": 2}, (5, 6, 1))],
    ids=["winning already", "too far behind", "no die goes above six"],
)
def test_might_is_not_asked_about_when_it_cannot_change_a_fight(elf, dice):
    assert melee(elf=elf).fight(*dice).stage == "fights"


@pytest.mark.rule("TAB-11")
def test_a_hero_cannot_raise_a_friends_die():
    assert melee(good("king", 11, 11, might=1)).fight(4, 1, 5).stage == "strike"


@pytest.mark.rule("TAB-11")
def test_might_is_offered_for_each_further_wound_that_the_target_can_take():
    elf, dice = {"might": 3, "attacks": 2}, (6, 1, 1, 2, 3)
    table = melee(elf=elf).fight(*dice)
    assert table.might_offered == [1, 3]
    assert table.act("might", model="elf", points=3)["orc"].wounds == 3
    assert melee(elf=elf, orc={"wounds": 1}).fight(*dice).might_offered == [1]


@pytest.mark.rule("TAB-11")
def test_might_raises_a_shot_a_spell_and_a_jump():
    hero = good("elf", might=1, will=1, spells=(HOLD,), bow=BOW)
    table = Table(hero, evil("orc", 5, 10, wounds=2), *BYSTANDERS, terrain=[wall(11, 1)])
    spend = {"model": "elf", "points": 1}
    cast = table.copy().act("cast", 3, model="elf", spell=0, target="orc")
    assert cast.act("might", **spend)["orc"].held
    assert table.copy().move("elf", (13, 10), dice=[1]).act("might", **spend).told("crossed")
    table.until("shoot").act("shoot", 3, model="elf", target="orc")
    assert table.act("might", 4, **spend)["orc"].wounds == 1


@pytest.mark.rule("TAB-11")
@pytest.mark.parametrize(("die", "lives"), [(3, False), (4, True)])
def test_a_fate_point_stops_a_wound_on_a_four(die, lives):
    table = melee(orc={"fate": 1, "wounds": 1}).fight(6, 1, 4)
    assert table.asked == [BO]
    assert ("orc" in table.act("fate", die)) == lives


@pytest.mark.rule("TAB-11")
def test_fate_is_spent_point_by_point_or_kept():
    table = melee(elf={"attacks": 2}, orc={"fate": 3}).fight(6, 1, 1, 4, 4)
    table.act("fate", 3).act("fate", 4).act("suffer")
    assert (table["orc"].wounds, table["orc"].fate) == (4, 1)


@pytest.mark.rule("TAB-11")
def test_fate_is_not_asked_about_when_it_cannot_save_the_model():
    table = melee(elf={"attacks": 2}, orc={"fate": 1, "wounds": 1})
    assert "orc" not in table.fight(6, 1, 1, 4, 4)


def after_losing(count, *others, kind=Table, **elf):
    band = [good(f"man{n}", 2 + 2 * n, 20) for n in range(3)]
    table = kind(good("elf", **elf), *band, *others, priority=(1, 6))
    return table.lose(*[f"man{n}" for n in range(count)]).act("done")


@pytest.mark.rule("TAB-13")
def test_a_side_is_broken_when_it_has_lost_more_than_half():
    assert (after_losing(2).stage, after_losing(3).stage) == ("moving", "wavering")


@pytest.mark.rule("TAB-13")
@pytest.mark.parametrize(("dice", "stays"), [((3, 4), True), ((3, 3), False)])
def test_two_dice_and_courage_must_make_ten_or_the_model_is_removed(dice, stays):
    assert ("elf" in after_losing(3).act("test_courage", *dice)) == stays
    table = after_losing(3, kind=Refereed).act("test_courage", engaged=[])
    assert ("elf" in table.roll(*dice)) == stays


@pytest.mark.rule("TAB-13")
def test_an_engaged_model_takes_no_courage_test():
    assert after_losing(3, evil("orc", 11, 10), evil("imp")).stage == "fights"
    assert after_losing(3, kind=Refereed).act("test_courage", engaged=["elf"]).stage == "manoeuvres"


@pytest.mark.rule("TAB-11", "TAB-13")
def test_might_raises_either_die_of_a_courage_test():
    table = after_losing(3, might=3, courage=1).act("test_courage", 6, 1)
    assert table.might_offered == [2]
    assert table.act("might", model="elf", points=2)["elf"].might == 1
