"""The players' rule reference, for the rules page and for docs/rules/duel.md."""

from duel.rulebook.combat import CREATURES, REALMS, SPELLS, VICTORY
from duel.rulebook.preparation import DECKS, OPENING
from duel.rulebook.turns import CREDITS, TURNS
from waystation.engine.text import _

INTRODUCTION = _(
    "Each of two players has a deck and a realm. March your creatures across the field, break the "
    "walls, and strike down the other’s King. This is an unofficial fan adaptation, not endorsed "
    "by the authors of the rulebook."
)
SECTIONS = [DECKS, OPENING, TURNS, CREDITS, CREATURES, REALMS, SPELLS, VICTORY]
