"""The players' rule reference, for the rules page and for docs/rules/explorer.md."""

from explorer.rulebook import creatures, leaders, turns
from explorer.rulebook.numbers import _
from waystation.engine.rulebook import Section

INTRODUCTION = _(
    "Choose a secret leader each round, grow the map, and gather {kinds} kinds of resource to "
    "trade for fame, while one of you sends the creatures after the rest. This is an unofficial "
    "fan adaptation, not endorsed by the authors of the rulebook."
)
SECTIONS = [
    Section(_("Setting out"), turns.SETTING_OUT),
    Section(_("Choosing leaders"), turns.DRAFT),
    Section(_("Your turn"), turns.TURN),
    Section(_("The creatures"), creatures.CREATURES),
    Section(_("The end"), turns.END),
    Section(_("The leaders"), leaders.LEADERS),
]
