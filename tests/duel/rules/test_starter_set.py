"""What the starter set must hold."""

import pytest

from duel.rules.cards import ON_ENEMIES, Do, Kind, Mark, Reach
from duel.rules.decks import colours_of, faults_of
from tests.duel.rules.table import STARTER

CREATURES, SPELLS, CREDITS = (
    [card for card in STARTER.cards if card.kind is kind]
    for kind in (Kind.CREATURE, Kind.SPELL, Kind.CREDIT)
)
REALMS = {"earth": "brown", "nature": "green", "desert": "yellow", "neutral": "purple"}


@pytest.mark.rule("DUEL-4")
def test_the_starter_set_has_four_realms_and_a_credit_card_is_worth_1():
    assert {realm.key: realm.hue for realm in STARTER.realms} == REALMS
    assert {card.cost for card in CREDITS} == {1}


@pytest.mark.rule("DUEL-4")
def test_the_starter_set_has_48_creatures_or_more_over_the_four_colours_costing_1_to_8():
    assert len(CREATURES) >= 48
    assert {card.colour for card in CREATURES} == set(REALMS)
    assert all(1 <= card.cost <= 8 for card in CREATURES)


@pytest.mark.rule("DUEL-4")
def test_the_starter_set_has_deities_and_heroes_who_all_carry_h():
    assert {card.mark for card in CREATURES if card.hero} == {Mark.H}
    assert any(card.mark is Mark.DEITY for card in CREATURES)


@pytest.mark.rule("DUEL-41")
def test_the_starter_set_has_16_spells_or_more_each_with_a_cost_and_an_effect():
    assert len(SPELLS) >= 16
    assert all(card.cost > 0 and card.effects for card in SPELLS)


@pytest.mark.rule("DUEL-44")
def test_no_gift_is_one_that_could_never_work():
    # Its only target is its bearer, who is no enemy and is unhurt.
    gifts = [effect for card in CREATURES for effect in card.effects if effect.reach is Reach.ONE]
    assert [effect for effect in gifts if effect.do in ON_ENEMIES | {Do.MEND}] == []


def test_no_two_cards_share_a_key_or_a_name():
    keys, names = ({getattr(card, what) for card in STARTER.cards} for what in ("key", "name"))
    assert len(keys) == len(names) == len(STARTER.cards)


@pytest.mark.rule("DUEL-1", "DUEL-2", "DUEL-3")
def test_each_realm_has_a_legal_ready_made_deck():
    assert {deck.realm for deck in STARTER.decks} == set(REALMS)
    assert [faults_of(deck, STARTER) for deck in STARTER.decks] == [[]] * 5


@pytest.mark.rule("DUEL-23")
def test_one_ready_made_deck_has_two_colours_and_defends_one_of_them():
    (deck,) = (deck for deck in STARTER.decks if len(colours_of(deck, STARTER)) == 2)
    assert deck.realm in colours_of(deck, STARTER)


def test_every_card_is_in_a_ready_made_deck():
    assert {key for deck in STARTER.decks for key in deck.cards} == set(STARTER.cards_by_key)
