"""Which creatures to lay face down."""

from collections.abc import Sequence
from itertools import combinations

from duel.bot.strong import scoring
from duel.bot.strong.position import Profile
from duel.rules.constants import MOST_IN_AN_OPENING

# A creature of the opening brings no gift.
GIFT = 1.5


def _worth(cards: Sequence[Profile]) -> float:
    """What they add by standing in the realm, beside lying in the hand with their credits."""
    bonus = 1 if len({card.colour for card in cards}) == 1 else 0.5
    each = bonus + scoring.CREATURE - scoring.CREATURE_CARD
    return sum(
        each + (1 - scoring.RESERVE) * card.cost - GIFT * bool(card.effects) for card in cards
    )


def best_opening(cards: Sequence[Profile], budget: int) -> Sequence[Profile]:
    openings = (
        opening
        for count in range(1, MOST_IN_AN_OPENING + 1)
        for opening in combinations(cards, count)
        if sum(card.cost for card in opening) <= budget
    )
    return max(openings, key=_worth)
