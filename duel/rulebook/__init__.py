"""The players' rule reference, for the rules page and for docs/rules/duel.md."""

from duel.rulebook import combat, preparation, turns
from waystation.engine.rulebook import Section
from waystation.engine.text import _

INTRODUCTION = _(
    "Each of two players has a deck and a realm. March your creatures across the field, break the "
    "walls, and strike down the other’s King. This is an unofficial fan adaptation, not endorsed "
    "by the authors of the rulebook."
)
SECTIONS = [
    Section(_("Decks and cards"), preparation.DECKS),
    Section(_("The opening"), preparation.OPENING),
    Section(_("Turns"), turns.TURNS),
    Section(_("Credits and experience"), turns.CREDITS),
    Section(_("Creatures"), combat.CREATURES),
    Section(_("Realms"), combat.REALMS),
    Section(_("Spells and gifts"), combat.SPELLS),
    Section(_("Victory"), combat.VICTORY),
]
