"""Explorer, as the tables app sees it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _

from explorer import content, models
from explorer.forms import NO_BAG, SettingsForm
from explorer.rules.game import EXPLORER
from explorer.rules.reference import SECTIONS
from explorer.rules.setup import ExplorerSetup, Settings
from explorer.rules.trial import TRIALS
from waystation.problems import Problem
from waystation.tables.stations import Station


class ExplorerStation(Station):
    game = EXPLORER
    title = _("Carcadel")
    blurb = _("Pick a secret leader, lay out the land, and trade six resources for fame.")
    closing_means = _("A game that is under way is called off, with no prize.")
    rules = SECTIONS
    trials = TRIALS
    settings_form = SettingsForm
    # Six play, and as many again can wait for the next game.
    most_seats = 12
    practice_bots = 2
    bot_names = ["Maren", "Tobble", "Isaura", "Corwin", "Nettle", "Aldous"]
    rolls_dice = False

    def setup(self, chosen: Mapping[str, Any], practice: bool = False) -> ExplorerSetup:
        values = dict(chosen)
        bag = values.pop("bag", None) or models.Bag.objects.first()
        if bag is None:
            raise Problem(NO_BAG)
        setup = content.read_setup(bag, msgspec.convert(values, Settings))
        setup.practice = practice
        return setup

    def starter_content(self) -> Iterable[tuple[str, Callable[[], object]]]:
        return content.starter_content()
