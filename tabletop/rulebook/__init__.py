"""The players' rule reference, for the rules page and for docs/rules/tabletop.md."""

from tabletop.rulebook.base_game import FIGHTING, MODELS, MOVING
from tabletop.rulebook.optional_rules import FLYING, SEEING, THROWING
from waystation.engine.text import _

INTRODUCTION = _(
    "Two small warbands meet on a free field, with up to six optional rules. Play the whole "
    "battle on the screen, or let the table referee your real miniatures. This is an unofficial "
    "fan adaptation, not endorsed by the authors of the rulebook or of the game that it adds to."
)
SECTIONS = [MODELS, MOVING, FIGHTING, FLYING, THROWING, SEEING]
