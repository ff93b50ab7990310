"""What makes a deck legal (DUEL-1 to DUEL-4)."""

from collections.abc import Mapping

from duel.rules.cards import Card, Deck, Kind
from duel.rules.setup import DuelSetup
from waystation.engine.refusals import Reason
from waystation.engine.text import _

DECK_SIZE = 60
FEWEST_CREDITS = 25
MOST_HEROES = 5


def faults_of_counts(
    copies: Mapping[str, int], cards: Mapping[str, Card], strangers: int = 0
) -> list[Reason]:
    """`strangers` are cards that a list names but nobody knows. They count towards its size."""
    size = sum(copies.values()) + strangers
    credits = sum(count for key, count in copies.items() if cards[key].kind is Kind.CREDIT)
    heroes = sum(count for key, count in copies.items() if cards[key].hero)
    faults = []
    if size != DECK_SIZE:
        words = _("A deck has exactly {n} cards. This one has {count}.", n=DECK_SIZE, count=size)
        faults.append(Reason(words, "DUEL-1"))
    if credits < FEWEST_CREDITS:
        words = _(
            "A deck needs at least {n} credit cards. This one has {count}.",
            n=FEWEST_CREDITS,
            count=credits,
        )
        faults.append(Reason(words, "DUEL-2"))
    if heroes > MOST_HEROES:
        words = _(
            "A deck has at most {n} Heroes. This one has {count}.", n=MOST_HEROES, count=heroes
        )
        faults.append(Reason(words, "DUEL-3"))
    return faults


def faults_of(deck: Deck, setup: DuelSetup) -> list[Reason]:
    if deck.realm not in setup.realms_by_key or deck.cards.keys() - setup.cards_by_key.keys():
        return [
            Reason(_("That deck has a card or a realm that is newer than this table."), "DUEL-4")
        ]
    return faults_of_counts(deck.cards, setup.cards_by_key)
