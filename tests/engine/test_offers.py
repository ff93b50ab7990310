"""An offer checks the command that answers it."""

from enum import StrEnum
from random import Random

import pytest

from waystation.engine.offers import Command, Number, Offer, OneOf, Option, SomeOf, action, enabled
from waystation.engine.refusals import Malformed, Reason, Refusal, Unlisted
from waystation.engine.text import _

LOCKED = Reason(_("It is locked."), "X-1")
NO_DOOR = Reason(_("There is no such door."), "X-2")
DOORS = [Option(1, "One"), Option("two", "Two"), Option(3, "Three", why_not=LOCKED)]
DOOR = OneOf("door", "Door", DOORS, otherwise=NO_DOOR)
KNOCKS = Number("knocks", "Knocks", 1, 3)
KNOCK = Offer("knock", "Knock", {"house": 1}, [DOOR, KNOCKS])


def test_a_good_command_gives_its_parameters_without_the_fixed_arguments():
    assert KNOCK.accept(KNOCK.command(door="two", knocks=3)) == {"door": "two", "knocks": 3}


@pytest.mark.parametrize(("value", "rule"), [(3, "X-1"), (4, "X-2"), ("1", "X-2")])
def test_a_barred_or_unknown_choice_is_illegal_by_its_rule(value, rule):
    with pytest.raises(Refusal) as caught:
        DOOR.accept(value)
    assert (caught.value.code, caught.value.rule) == ("illegal", rule)


@pytest.mark.parametrize("param", [DOOR, KNOCKS])
@pytest.mark.parametrize("value", [None, True, 1.0, [1], {"door": 1}])
def test_a_value_of_the_wrong_type_is_malformed(param, value):
    with pytest.raises(Malformed):
        param.accept(value)


@pytest.mark.parametrize("value", [0, 4, "2"])
def test_a_number_keeps_within_both_limits(value):
    assert [KNOCKS.accept(1), KNOCKS.accept(3)] == [1, 3]
    with pytest.raises(Malformed):
        KNOCKS.accept(value)


def test_a_value_may_be_left_out_if_it_has_a_default_is_optional_or_is_the_only_one():
    assert OneOf("door", "Door", DOORS, default="two").accept(None) == "two"
    assert OneOf("door", "Door", DOORS[1:]).accept(None) == "two"
    assert Number("n", "N", 0, 3, default=0).accept(None) == 0
    assert Number("n", "N", 1, 3, optional=True).accept(None) is None


def test_a_barred_choice_is_never_the_default():
    assert OneOf("door", "Door", DOORS, default=3).default is None


def test_an_argument_that_the_offer_does_not_know_is_malformed():
    with pytest.raises(Malformed, match="kick"):
        KNOCK.accept(KNOCK.command(door=1, knocks=1, kick=1))


@pytest.mark.parametrize(("house", "matches"), [(1, True), (2, False), (True, False), ("1", False)])
def test_fixed_arguments_match_by_type_and_value(house, matches):
    assert KNOCK.matches(Command("knock", {"house": house})) is matches


def test_a_disabled_offer_hides_its_choices_and_refuses_with_its_reason():
    offer = action("knock", "Knock", print, DOOR, why_not=LOCKED).offer
    assert (offer.params, enabled([offer, KNOCK])) == ([], [KNOCK])
    with pytest.raises(Refusal, match="X-1"):
        offer.accept(offer.command(door=1))


def test_random_commands_reach_every_legal_value_and_no_other():
    random = Random(0)
    made = {tuple(KNOCK.accept(KNOCK.any_command(random)).values()) for _try in range(100)}
    assert made == {(door, knocks) for door in (1, "two") for knocks in (1, 2, 3)}


FRUIT = [Option("fig", "Fig", copies=2), Option(7, "Date"), Option("sloe", "Sloe", why_not=LOCKED)]
BASKET = SomeOf("fruit", "Fruit", FRUIT, 1, 2)


@pytest.mark.parametrize("picked", [["fig"], ["fig", "fig"], [7, "fig"]])
def test_several_picks_may_repeat_an_option_as_often_as_it_has_copies(picked):
    assert BASKET.accept(picked) == picked


@pytest.mark.parametrize(
    ("picked", "why"),
    [
        ([], "from 1 to 2"),
        (["fig", "fig", 7], "from 1 to 2"),
        ([7, 7], "Not all of that"),
        (["7"], "Not all of that"),
        (["fig", "sloe"], "X-1"),
    ],
)
def test_too_few_too_many_or_picks_that_are_not_to_be_had_are_illegal(picked, why):
    with pytest.raises(Refusal, match=why) as caught:
        BASKET.accept(picked)
    assert caught.value.code == "illegal"


def test_a_fixed_number_of_picks_is_asked_for_exactly():
    with pytest.raises(Refusal, match="exactly 2"):
        SomeOf("fruit", "Fruit", FRUIT, 2, 2).accept(["fig"])


@pytest.mark.parametrize("value", [None, "fig", {"fig": 1}, [True], [7.0], [None], [["fig"]]])
def test_picks_that_are_not_a_list_of_values_are_malformed(value):
    with pytest.raises(Malformed):
        BASKET.accept(value)


def test_picks_reach_the_rules_as_the_options_own_values():
    fruit = StrEnum("Fruit", ["FIG"])
    (picked,) = SomeOf("fruit", "Fruit", [Option(fruit.FIG, "Fig")], 1, 1).accept(["fig"])
    assert picked is fruit.FIG


def test_random_picks_reach_every_legal_handful_even_if_the_limit_exceeds_the_options():
    random, basket = Random(0), SomeOf("fruit", "Fruit", FRUIT, 2, 9)
    made = {tuple(sorted(basket.any_value(random), key=str)) for _try in range(100)}
    assert made == {("fig", "fig"), (7, "fig"), (7, "fig", "fig")}


@pytest.mark.parametrize(
    ("param", "args"),
    [
        (OneOf("door", "Door", DOORS[::-1]), {"door": "two"}),
        (OneOf("door", "Door", DOORS, default="two"), {"door": "two"}),
        (SomeOf("fruit", "Fruit", FRUIT[::-1], 2, 3), {"fruit": [7, "fig"]}),
        (SomeOf("fruit", "Fruit", FRUIT, 0, 3), {"fruit": []}),
        (Number("n", "N", 2, 5), {"n": 2}),
        (Number("n", "N", -1, 5, default=0), {"n": 0}),
        (Number("n", "N", 1, 6, optional=True), {}),
    ],
)
def test_the_plainest_command_takes_the_default_or_else_the_first_or_least(param, args):
    offer = Offer("knock", "Knock", {"house": 1}, [param])
    assert offer.plainest_command() == Command("knock", {"house": 1, **args})
    assert offer.accept(offer.plainest_command()) == {param.name: args.get(param.name)}


def knocking(door, **extras):
    return action("knock", "Knock", print, door, **extras)


def explain(value):
    return Reason(_("Door {door} is bricked up.", door=value), "X-3")


def test_a_choice_that_is_not_listed_is_refused_with_its_value():
    with pytest.raises(Unlisted) as caught:
        knocking(OneOf("door", "Door", DOORS)).accept(Command("knock", {"door": 9}))
    assert (caught.value.code, caught.value.value, caught.value.rule) == ("illegal", 9, None)


def test_an_action_may_explain_why_that_very_value_is_not_listed():
    act = knocking(OneOf("door", "Door", DOORS), explain=explain)
    assert act.accept(Command("knock", {"door": 1})) == {"door": 1}
    with pytest.raises(Refusal, match=r"Door 9 is bricked up\. \(X-3\)"):
        act.accept(Command("knock", {"door": 9}))


@pytest.mark.parametrize(("value", "why"), [(3, "X-1"), (9, "X-2"), ([9], "must be one of")])
def test_an_action_does_not_explain_a_value_that_is_barred_or_malformed(value, why):
    with pytest.raises(Refusal, match=why):
        knocking(DOOR, explain=explain).accept(Command("knock", {"door": value}))


WARES = [Option("jug", "Jug", price=4), Option("cup", "Cup", copies=3, price=2)]
SHOPPING = SomeOf("wares", "Wares", WARES, 1, 3, budget=4, rule="X-4")


@pytest.mark.parametrize("picked", [["jug"], ["cup"], ["cup", "cup"]])
def test_picks_may_cost_up_to_the_budget(picked):
    assert SHOPPING.accept(picked) == picked


@pytest.mark.parametrize("picked", [["jug", "cup"], ["cup"] * 3])
def test_every_copy_counts_against_the_budget(picked):
    with pytest.raises(Refusal, match=r"That costs 6, and you have 4\. \(X-4\)"):
        SHOPPING.accept(picked)


def test_a_budget_of_0_is_a_limit_and_no_budget_is_none():
    assert SomeOf("wares", "Wares", WARES, 1, 3).accept(["jug", "cup"]) == ["jug", "cup"]
    with pytest.raises(Refusal, match="you have 0"):
        SomeOf("wares", "Wares", WARES, 0, 3, budget=0).accept(["cup"])


@pytest.mark.parametrize("picked", [[], ["cup"] * 4, ["jug", "jug"], ["pan"]])
def test_the_other_limits_on_picks_are_refused_by_the_same_rule(picked):
    with pytest.raises(Refusal) as caught:
        SHOPPING.accept(picked)
    assert (caught.value.code, caught.value.rule) == ("illegal", "X-4")


@pytest.mark.parametrize(("least", "handfuls"), [(1, {"jug", "cup", "cup cup"}), (2, {"cup cup"})])
def test_random_picks_keep_within_the_budget_and_the_plainest_are_the_cheapest(least, handfuls):
    random, shopping = Random(0), SomeOf("wares", "Wares", WARES, least, 3, budget=4)
    assert {" ".join(shopping.any_value(random)) for _try in range(100)} == handfuls
    assert shopping.plainest() == ["cup"] * least


@pytest.mark.parametrize(
    ("value", "code", "rule"),
    [
        (0, "illegal", "X-5"),
        (4, "illegal", "X-5"),
        ("2", "malformed", None),
        (True, "malformed", None),
    ],
)
def test_a_whole_number_past_a_rules_limit_is_illegal_and_anything_else_malformed(
    value, code, rule
):
    with pytest.raises(Refusal) as caught:
        Number("knocks", "Knocks", 1, 3, rule="X-5").accept(value)
    assert (caught.value.code, caught.value.rule) == (code, rule)


def test_the_reason_against_an_unlisted_value_is_not_sent_with_the_offer():
    act = action("knock", "Knock", print, KNOCKS, DOOR)
    assert act.offer.params[1] == OneOf("door", "Door", DOORS)
    with pytest.raises(Refusal) as refused:
        act.accept(Command("knock", {"door": 9, KNOCKS.name: KNOCKS.least}))
    assert refused.value.rule == "X-2"
