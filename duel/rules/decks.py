"""What makes a deck legal (DUEL-1 to DUEL-4, DUEL-47)."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle, islice

from duel.rules import constants
from duel.rules.cards import Card, Deck, Kind
from duel.rules.setup import DuelSetup
from waystation.engine.refusals import Reason
from waystation.engine.text import _

NEVER_OPENS = Reason(
    _(
        "This deck could never open. It needs a creature that is no Hero, and that {payers} of its "
        "credit cards can pay for.",
        payers=constants.CARDS_TO_PAY_WITH,
    ),
    "DUEL-47",
)
UNKNOWN = Reason(_("That deck has a card or a realm that this table does not have."), "DUEL-4")
MADE_UP = "made-up-"
# Of a deck that is made up. Other creatures fill the rest.
USUAL_CREDITS, USUAL_HEROES, USUAL_SPELLS = 29, 3, 10


def _can_open(copies: Mapping[str, int], cards: Mapping[str, Card]) -> bool:
    """With the best first hand: its cheapest creature, and its largest credit cards."""
    deck = [cards[key] for key in Counter(copies).elements()]
    credits = sorted((card.cost for card in deck if card.kind is Kind.CREDIT), reverse=True)
    most = sum(credits[: constants.CARDS_TO_PAY_WITH])
    return any(card.kind is Kind.CREATURE and not card.hero and card.cost <= most for card in deck)


def faults_of_counts(
    copies: Mapping[str, int], cards: Mapping[str, Card], unknown_cards: int = 0
) -> list[Reason]:
    """`unknown_cards` is how many of a list's cards are not in the set. They count for size."""
    size = sum(copies.values()) + unknown_cards
    credits = sum(count for key, count in copies.items() if cards[key].kind is Kind.CREDIT)
    heroes = sum(count for key, count in copies.items() if cards[key].hero)
    faults = []
    if size != constants.DECK_SIZE:
        words = _(
            "A deck has exactly {n} cards. This one has {count}.", n=constants.DECK_SIZE, count=size
        )
        faults.append(Reason(words, "DUEL-1"))
    if credits < (n := constants.FEWEST_CREDITS):
        words = _(
            "A deck needs at least {n} credit cards. This one has {count}.", n=n, count=credits
        )
        faults.append(Reason(words, "DUEL-2"))
    if heroes > (n := constants.MOST_HEROES):
        words = _("A deck has at most {n} Heroes. This one has {count}.", n=n, count=heroes)
        faults.append(Reason(words, "DUEL-3"))
    # Only a list that is otherwise whole can be judged: what it lacks may be its creatures.
    return faults if faults or unknown_cards or _can_open(copies, cards) else [NEVER_OPENS]


def faults_of(deck: Deck, setup: DuelSetup) -> list[Reason]:
    if deck.realm not in setup.realms_by_key or deck.cards.keys() - setup.cards_by_key.keys():
        return [UNKNOWN]
    return faults_of_counts(deck.cards, setup.cards_by_key)


def colours_of(deck: Deck, setup: DuelSetup) -> list[str]:
    """Those of its creatures, the commonest first."""
    cards = map(setup.cards_by_key.get, Counter(deck.cards).elements())
    counts = Counter(card.colour for card in cards if card and card.colour)
    return [colour for colour, _count in counts.most_common()]


def _spread(cards: list[Card], count: int) -> list[Card]:
    """Picks evenly across the costs. If there are too few, it repeats them from the cheapest."""
    cards = sorted(cards, key=lambda card: card.cost)
    if len(cards) > count:
        return [cards[place * len(cards) // count] for place in range(count)]
    return list(islice(cycle(cards), count))


def made_up_decks(setup: DuelSetup) -> list[Deck]:
    """One for each realm that has creatures, for a set with no legal ready-made deck."""
    credits = [card for card in setup.cards if card.kind is Kind.CREDIT]
    spells = [card for card in setup.cards if card.kind is Kind.SPELL]
    decks = []
    for realm in setup.realms:
        own = [card for card in setup.cards if card.colour == realm.key]
        heroes, troops = [c for c in own if c.hero], [c for c in own if not c.hero]
        if credits and troops:
            cards = _spread(credits, USUAL_CREDITS)
            cards += _spread(heroes, min(len(heroes), USUAL_HEROES))
            cards += _spread(spells, min(2 * len(spells), USUAL_SPELLS))
            cards += _spread(troops, constants.DECK_SIZE - len(cards))
            copies = dict(Counter(card.key for card in cards))
            decks.append(Deck(MADE_UP + realm.key, realm.name, realm.key, copies))
    return decks
