"""The ⚙ settings of a new table."""

from django.utils.translation import gettext_lazy as _

from explorer.rules.setup import CUBES, Settings
from waystation.sets.choosing import SetSettings
from waystation.tables.fields import number, switch


class SettingsForm(SetSettings):
    game = "explorer"
    defaults = Settings()

    fame_to_win = number(
        _("Fame that ends the game"), 1, 20, _("With 2, a game takes more than twice as long.")
    )
    last_round = number(_("Most rounds"), 1, 200)
    starting_resources = number(_("Resources that a party starts with"), 0, 12)
    start_in_pairs = switch(
        _("Starting resources come in pairs"), _("So every party has spares to pay for powers.")
    )
    most_trophies = number(_("Most trophies in a set for fame"), 0, len(CUBES))
    trade_after_capture = switch(_("Fame in the same turn as a trophy is taken"))
    hoard = number(
        _("Cubes in the dragon’s hoard"), 0, 12, _("Only for a lair that makes no resource.")
    )
