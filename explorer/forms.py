"""The ⚙ settings of a new table."""

from django import forms
from django.utils.translation import gettext_lazy as _

from explorer.models import Bag
from explorer.rules.setup import Settings
from waystation.tables.fields import TableSettings, number

NO_BAG = _("There is no bag of tiles. Add one under Carcadel, Bags.")


class SettingsForm(TableSettings):
    defaults = Settings()

    bag = forms.ModelChoiceField(
        Bag.objects.all(), label=_("Bag"), empty_label=None, error_messages={"required": NO_BAG}
    )
    fame_to_win = number(
        _("Fame that ends the game"), 1, 20, _("With 1, a game takes about half as long.")
    )
    last_round = number(_("Most rounds"), 1, 200)
    starting_resources = number(_("Resources that a party starts with"), 0, 12)
    hoard = number(_("Cubes in the dragon’s hoard"), 0, 12)
