"""What makes a deck legal, and choosing one."""

import msgspec
import pytest

from duel.rules.cards import Deck
from tests.duel.rules.table import ANN, BO, Lobby, setup_with


def bringing(cards, realm="nature"):
    deck = msgspec.to_builtins(Deck("mine", "Mine", realm, cards))
    return Lobby(setup_with(["g3d", "g7", "g8"])).sit(ANN, dossier=[deck]).sit(BO).do(ANN, "begin")


@pytest.mark.rule("DUEL-1", "DUEL-2", "DUEL-3", "DUEL-6")
@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        ({"credit": 30, "g1": 29}, "DUEL-1"),
        ({"credit": 30, "g1": 31}, "DUEL-1"),
        ({"credit": 24, "g1": 36}, "DUEL-2"),
        ({"credit3": 24, "g1": 36}, "DUEL-2"),
        ({"credit": 30, "g1": 24, "g2h": 6}, "DUEL-3"),
    ],
)
def test_a_deck_just_past_a_limit_cannot_be_chosen(cards, rule):
    assert bringing(cards).refusal(ANN, "choose_deck", deck="mine") == rule


@pytest.mark.rule("DUEL-1", "DUEL-2", "DUEL-3", "DUEL-4")
@pytest.mark.parametrize(
    "cards",
    [
        {"credit": 25, "g1": 30, "g2h": 5},
        {"credit": 20, "credit3": 5, "g1": 20, "b2": 15},
        {"credit": 25, "g2h": 5, "g3d": 30},
    ],
    ids=["at every limit", "large credits and mixed colours", "deities are no Heroes"],
)
def test_a_deck_within_the_limits_becomes_the_players_own(cards):
    table = bringing(cards).do(ANN, "choose_deck", deck="mine")
    assert table.keys(table.ann.deck) == sorted(k for k, n in cards.items() for _copy in range(n))
    assert table.ann.realm == "nature"


@pytest.mark.rule("DUEL-47")
@pytest.mark.parametrize(
    "cards",
    [{"credit": 60}, {"credit": 30, "dud": 25, "g2h": 5}, {"credit": 30, "g8": 30}],
    ids=["only credits", "only Heroes and spells", "too dear for seven credits"],
)
def test_a_deck_that_can_never_open_cannot_be_chosen(cards):
    assert bringing(cards).refusal(ANN, "choose_deck", deck="mine") == "DUEL-47"


@pytest.mark.rule("DUEL-47")
@pytest.mark.parametrize("cards", [{"credit": 59, "g7": 1}, {"credit": 58, "credit3": 1, "g8": 1}])
def test_a_deck_that_one_first_hand_could_open_can_be_chosen(cards):
    assert bringing(cards).do(ANN, "choose_deck", deck="mine").ann.deck_key == "mine"


@pytest.mark.rule("DUEL-47")
@pytest.mark.parametrize(("kept", "offered"), [(1, ["earth"]), (0, ["hoard"])])
def test_an_older_tables_ready_made_deck_is_barred_unless_it_has_no_other(kept, offered):
    setup = setup_with()
    setup.decks[kept:] = [Deck("hoard", "Hoard", "earth", {"credit": 60})]
    (offer,) = Lobby(setup).sit(ANN).sit(BO).do(ANN, "begin").offers(ANN, "choose_deck")
    assert offer.choices("deck") == offered


@pytest.mark.rule("DUEL-4")
@pytest.mark.parametrize(("card", "realm"), [("unheard-of", "nature"), ("g1", "moon")])
def test_a_card_or_a_realm_that_the_table_does_not_know_bars_the_deck(card, realm):
    table = bringing({"credit": 30, card: 30}, realm)
    assert table.refusal(ANN, "choose_deck", deck="mine") == "DUEL-4"


@pytest.mark.rule("DUEL-6")
def test_a_players_own_deck_is_offered_to_nobody_else():
    table = bringing({"credit": 30, "g1": 30})
    (anns,), (bos,) = (table.offers(seat, "choose_deck") for seat in (ANN, BO))
    assert set(anns.choices("deck")) - set(bos.choices("deck")) == {"mine"}


@pytest.mark.rule("DUEL-6")
def test_the_order_in_which_a_deck_is_listed_has_no_bearing_on_the_deal():
    tables = bringing({"credit": 30, "g1": 30}), bringing({"g1": 30, "credit": 30})
    one, other = (table.do(ANN, "choose_deck", deck="mine").ann.deck for table in tables)
    assert one == other


def test_a_skipped_player_gets_their_own_deck_only_if_it_is_legal():
    assert bringing({"credit": 30, "g1": 30}).skip(ANN).ann.deck_key == "mine"
    assert bringing({"credit": 30, "g1": 29}).skip(ANN).ann.deck_key == "earth"
