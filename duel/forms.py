"""The ⚙ settings of a new table."""

from django.utils.translation import gettext_lazy as _

from duel.rules.setup import NEW_TABLE_SETTINGS
from waystation.sets.choosing import SetSettings
from waystation.tables.fields import number


class SettingsForm(SetSettings):
    game = "duel"
    defaults = NEW_TABLE_SETTINGS

    walls = number(_("Credits of a castle’s walls"), 1, 20)
    cards_a_turn = number(_("Cards drawn in a turn"), 1, 6)
    full_draws = number(_("Turns after which only one card is drawn"), 1, 200)
    last_turn = number(_("Most turns for each player"), 1, 200)
    credit_price = number(
        _("Experience that buys a credit for a costly creature"),
        0,
        200,
        _("At 0, none can be bought."),
    )
