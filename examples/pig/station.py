"""Pig, as the tables app sees it."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _

from pig.rules import PIG, RULES, PigSetup, Round, Settings
from waystation.tables.fields import TableSettings, number
from waystation.tables.stations import Station


class SettingsForm(TableSettings):
    defaults = Settings()

    goal = number(_("Points that win"), 2, 200)


class PigStation(Station):
    game = PIG
    title = _("Pig")
    blurb = _("Roll as often as you dare.")
    closing_means = _("A game that is under way is called off, with no prize.")
    rules = [RULES]
    trials = {"bots": Round()}
    settings_form = SettingsForm
    most_seats = 6
    practice_bots = 1
    bot_names = ["Truffle", "Rasher"]

    def setup(self, chosen: Mapping[str, Any], practice: bool = False) -> PigSetup:
        return PigSetup(settings=msgspec.convert(chosen, Settings), practice=practice)
