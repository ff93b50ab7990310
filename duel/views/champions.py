"""The creatures that the table screen shows off while nobody duels."""

from itertools import chain, zip_longest

from duel.rules.setup import DuelSetup
from duel.views.faces import CardFace, card_face

FROM_EACH_REALM, MOST = 3, 12


def champions(setup: DuelSetup) -> list[CardFace]:
    """Each realm's grandest, in an order in which neighbours differ in colour."""
    ranked = sorted(setup.cards, key=lambda card: (not card.mark, -card.cost))
    teams = [[card for card in ranked if card.colour == realm.key] for realm in setup.realms]
    mixed = chain.from_iterable(zip_longest(*(team[:FROM_EACH_REALM] for team in teams)))
    return [card_face(card) for card in mixed if card][:MOST]
