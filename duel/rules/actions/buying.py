"""Paying for a costly creature partly with experience (DUEL-51)."""

from duel.rules import events, limits, piles
from duel.rules.constants import COSTLY_CREATURE, CREDITS_A_TURN
from duel.rules.state import Board, Play, Side
from waystation.engine.refusals import Reason
from waystation.engine.text import _

TOO_FEW_IN_THE_DECK = Reason(
    _("Your reserve cannot pay for it, and your deck has too few credits left to buy."), "DUEL-51"
)


def _lacking(board: Board, side: Side, cost: int) -> int:
    """The credits that would have to be bought, if any may be."""
    may_buy = board.setup.settings.credit_price and cost >= COSTLY_CREATURE
    return max(0, cost - side.reserve) if may_buy else 0


def _cards_to_buy(board: Board, side: Side, cost: int) -> list[int]:
    """The smallest first, so that the price tells nothing of the deck's order."""
    if not (lacking := _lacking(board, side, cost)):
        return []
    cards, bought = board.setup.cards, list[int]()
    for card in sorted(piles.credit_cards_in(board, side.deck), key=lambda n: (cards[n].cost, n)):
        if lacking > 0:
            bought.append(card)
            lacking -= cards[card].cost
    return bought


def experience_for(board: Board, side: Side, cost: int) -> int:
    """What a creature of this cost takes, besides the reserve."""
    if not (lacking := _lacking(board, side, cost)):
        return 0
    credits = max(lacking, piles.worth(board, _cards_to_buy(board, side, cost)))
    return credits * board.setup.settings.credit_price


def why_not_pay(board: Board, side: Side, cost: int) -> Reason | None:
    if not (lacking := _lacking(board, side, cost)):
        return limits.why_not_spend(board, side, cost, "DUEL-27")
    if piles.worth(board, side.deck) < lacking:
        return TOO_FEW_IN_THE_DECK
    if (price := experience_for(board, side, cost)) > side.experience:
        words = _(
            "It takes {count}, and your reserve holds {held}. The rest would cost {price} "
            "experience, and you have {experience}.",
            count=cost,
            held=side.reserve,
            price=price,
            experience=side.experience,
        )
        return Reason(words, "DUEL-51")
    return limits.OVERSPENT if board.used.credits + cost > CREDITS_A_TURN else None


def might_buy(board: Board, side: Side) -> bool:
    """As far as anybody can tell who has seen neither the hand nor the deck (DUEL-49)."""
    price = board.setup.settings.credit_price
    most = side.reserve + side.experience // price if price else 0
    return min(most, CREDITS_A_TURN - board.used.credits) >= COSTLY_CREATURE


def buy_what_is_lacking(play: Play, side: Side, cost: int) -> None:
    board = play.world
    if cards := _cards_to_buy(board, side, cost):
        price = experience_for(board, side, cost)
        side.experience -= price
        piles.fetch(play, side, cards)
        piles.bank(board, side, cards)
        play.emit(events.Bought(side.name, count=piles.worth(board, cards), cost=price))
