"""An offer checks the command that answers it."""

from random import Random

import pytest

from waystation.engine.offers import Command, Number, Offer, OneOf, Option, action, enabled
from waystation.engine.refusals import Malformed, Reason, Refusal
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
