"""Paying for a costly creature partly with experience."""

import pytest

from tests.duel.rules.table import ANN, BO, Player, Table
from waystation.engine.refusals import Refusal

pytestmark = pytest.mark.rule("DUEL-51")
CREDITS = "dud " + "credit " * 6


def holding(card, price=15, **player):
    return Table(ann=Player(f"{card} dud", **{"deck": CREDITS} | player), credit_price=price)


def offer_to_play(table):
    return next(offer for offer in table.offers(ANN) if offer.verb == "play")


def test_the_credits_that_the_reserve_lacks_are_bought_from_the_deck():
    table = holding("g6", reserve=2, experience=70)
    assert str(offer_to_play(table).label) == "Play for 2 credits and 60 experience"
    table.play("g6")
    assert (table.ann.reserve, table.ann.experience, table.world.used.credits) == (0, 10, 6)
    assert table.keys(table.ann.deck).count("credit") == 2
    assert table.picture == ". | g6+ | . | . | ."
    assert table.told("bought") == [{"who": "Ann", "count": 4, "cost": 60}]


def test_nothing_is_bought_while_the_reserve_can_pay():
    table = holding("g5", reserve=5, experience=200).play("g5")
    assert (table.ann.experience, table.told("bought")) == (200, [])


def test_the_smallest_credit_cards_are_bought_and_all_their_worth_is_paid_for():
    table = holding("g5", reserve=2, experience=70, deck="credit3 credit credit3")
    table.play("g5")
    assert (table.ann.reserve, table.ann.experience) == (1, 10)


@pytest.mark.parametrize(
    ("card", "changes", "words"),
    [
        ("g4", {"experience": 200}, "It takes 4, and your reserve holds 0."),
        ("g5", {"experience": 74}, "would cost 75 experience, and you have 74"),
        ("g7", {"experience": 200}, "too few credits left to buy"),
        ("g5", {"experience": 200, "price": 0}, "It takes 5, and your reserve holds 0."),
    ],
)
def test_a_creature_that_cannot_be_bought_for_says_why(card, changes, words):
    with pytest.raises(Refusal) as refused:
        holding(card, **changes).play(card)
    assert words in str(refused.value.message)


@pytest.mark.rule("DUEL-16")
def test_bought_credits_count_towards_the_limit_of_a_turn():
    table = holding("g6", reserve=3, experience=200, walls=2).answer("rebuild", credits=3)
    with pytest.raises(Refusal) as refused:
        table.play("g6")
    assert refused.value.rule == "DUEL-16"


@pytest.mark.rule("DUEL-49")
@pytest.mark.parametrize(("experience", "asked"), [(85, ANN), (84, BO)])
def test_a_turn_does_not_end_by_itself_while_a_creature_might_be_bought_for(experience, asked):
    table = holding("breach1", experience=experience).cast("breach1")
    assert table.asked == [asked]


@pytest.mark.rule("DUEL-26")
def test_buying_recovers_no_lost_credit():
    table = holding("g5", lost=4, experience=75).play("g5")
    assert (table.ann.lost, table.keys(table.ann.deck).count("credit")) == (4, 1)
