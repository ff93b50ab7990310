"""The players' rule reference, for the rules page and for docs/rules/explorer.md."""

from explorer.rulebook.creatures import CREATURES
from explorer.rulebook.leaders import LEADERS
from explorer.rulebook.turns import DRAFT, END, SETTING_OUT, TURN
from waystation.engine.text import _

INTRODUCTION = _(
    "Choose a secret leader each round, grow the map, and gather six kinds of resource to trade "
    "for fame, while one of you sends the creatures after the rest. This is an unofficial fan "
    "adaptation, not endorsed by the authors of the rulebook."
)
SECTIONS = [SETTING_OUT, DRAFT, TURN, CREATURES, END, LEADERS]
