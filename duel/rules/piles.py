"""The deck, the hand, the reserve and the discards (DUEL-11)."""

from duel.rules import events
from duel.rules.cards import Card, Kind
from duel.rules.state import Board, Play, Side


def worth(board: Board, cards: list[int]) -> int:
    """What the credit cards among these are worth."""
    return sum(board.setup.cards[card].cost for card in credit_cards_in(board, cards))


def credit_cards_in(board: Board, cards: list[int]) -> list[int]:
    return [card for card in cards if board.setup.cards[card].kind is Kind.CREDIT]


def cards_in_hand(board: Board, side: Side, kind: Kind) -> list[tuple[int, Card]]:
    """Each different card of that kind, with its number."""
    cards = board.setup.cards
    return [(n, cards[n]) for n in sorted(set(side.hand)) if cards[n].kind is kind]


def bank(board: Board, side: Side, cards: list[int]) -> None:
    for card in cards:
        side.hand.remove(card)
    side.credit_cards += cards
    side.reserve += worth(board, cards)


def bank_the_hand(play: Play, side: Side) -> None:
    """Nothing is ever gained by holding a credit card back, so nobody is asked."""
    board = play.world
    if cards := credit_cards_in(board, side.hand):
        bank(board, side, cards)
        audience = [side.seat] if board.has_secrets(side) else None
        play.emit(events.Banked(side.name, worth(board, cards)), to=audience)


def _reshuffle(play: Play, side: Side) -> None:
    """A credit card goes back only when all that it is worth has been lost."""
    board = play.world
    side.deck, side.discards = side.discards, []
    for card in sorted(side.credit_cards, key=lambda card: -worth(board, [card])):
        if (value := worth(board, [card])) <= side.lost:
            side.lost -= value
            side.credit_cards.remove(card)
            side.deck.append(card)
    if side.deck:
        play.shuffle(side.deck)
        play.emit(events.Reshuffled(side.name))


def can_draw(board: Board, side: Side) -> bool:
    has_a_lost_card = any(worth(board, [card]) <= side.lost for card in side.credit_cards)
    return bool(side.deck or side.discards) or has_a_lost_card


def draw(play: Play, side: Side, count: int) -> None:
    drawn = []
    for _card in range(count):
        if not side.deck:
            _reshuffle(play, side)
        if side.deck:
            drawn.append(side.deck.pop())
    side.hand += drawn
    if drawn:
        keys = [play.world.setup.cards[card].key for card in drawn]
        play.emit(events.Drew(side.name, keys), to=[side.seat])


def fetch(play: Play, side: Side, cards: list[int]) -> None:
    """From anywhere in the deck to the hand."""
    for card in cards:
        side.deck.remove(card)
    side.hand += cards
    play.shuffle(side.deck)


def recover(side: Side, most: int) -> int:
    """From the discards to the reserve, and never more than is there (DUEL-26)."""
    count = min(most, side.lost)
    side.lost -= count
    side.reserve += count
    return count
