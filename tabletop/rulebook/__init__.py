"""The players' rule reference, for the rules page and for docs/rules/tabletop.md."""

from tabletop.rulebook import base_game, optional_rules
from waystation.engine.rulebook import Section
from waystation.engine.text import _

INTRODUCTION = _(
    "Two small warbands meet on a free field, with up to six optional rules. Play the whole battle "
    "on the screen, or let the table referee your real miniatures. This is an unofficial fan "
    "adaptation, not endorsed by the authors of the rulebook or of the game that it adds to."
)
SECTIONS = [
    Section(_("Models and the field"), base_game.MODELS),
    Section(_("Moving"), base_game.MOVING),
    Section(_("Shooting and fighting"), base_game.FIGHTING),
    Section(_("Optional rules: Flying"), optional_rules.FLYING),
    Section(_("Optional rules: Throw, Catch and Help up"), optional_rules.THROWING),
    Section(_("Optional rules: Sight arc and Assassinate"), optional_rules.SEEING),
]
