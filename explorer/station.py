"""How the game plugs into Waystation."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _

from explorer import content
from explorer.balance import ExplorerCollector, ExplorerReport
from explorer.bot.trials import TRIALS
from explorer.forms import SettingsForm
from explorer.game import EXPLORER
from explorer.kit import ExplorerKit
from explorer.printouts import read_print_set
from explorer.rulebook import INTRODUCTION, SECTIONS
from explorer.rules.constants import MOST_PLAYERS
from explorer.rules.setup import ExplorerSetup, Settings
from waystation.core.problems import Problem
from waystation.sets.choosing import set_of
from waystation.tables.endings import MatchEndings
from waystation.tables.stations import Balance, Station

# A table saves its whole map with each move, and a phone must be able to show it.
MOST_TILES = 300
# For five players, judged from bots' games of the starter set.
MINUTES_TO_THE_FIRST_FAME, MINUTES_TO_EACH_FURTHER_FAME = 18, 25
MINUTES_IN_A_ROUND = 4


class ExplorerStation(Station):
    game = EXPLORER
    title = _("Carcadel")
    blurb = _("Pick a secret leader, build the map, and trade sets of resources for fame.")
    closing_means = _("A game that is under way is called off, with no prize.")
    length = _(
        "About 14 minutes with four players, and 21 with six. A game to 2 fame takes more than "
        "twice as long."
    )
    introduction, rules = INTRODUCTION, SECTIONS
    trials = TRIALS
    settings_form = SettingsForm
    starter_content = staticmethod(content.starter_content)
    kit = ExplorerKit()
    printouts = staticmethod(read_print_set)
    balance = Balance(ExplorerCollector, ExplorerReport)
    # As many can wait for the next game as can play.
    most_seats = 2 * MOST_PLAYERS
    practice_bots = 2
    endings = MatchEndings(fame=_("A party has enough fame"))
    bot_names = ["Maren", "Tobble", "Isaura", "Corwin", "Nettle", "Aldous"]
    rolls_dice = False

    def expected_minutes(self, setup: ExplorerSetup) -> int:
        further = MINUTES_TO_EACH_FURTHER_FAME * (setup.settings.fame_to_win - 1)
        limit = MINUTES_IN_A_ROUND * setup.settings.last_round
        return min(MINUTES_TO_THE_FIRST_FAME + further, limit)

    def setup(self, chosen: Mapping[str, Any], practice: bool = False) -> ExplorerSetup:
        content_set = set_of(self.name, chosen.get("set"))
        setup = content.read_setup(content_set)
        if not 1 <= (count := sum(tile.copies for tile in setup.tiles)) <= MOST_TILES:
            message = _(
                "The set “%(set)s” has %(count)s tiles, counting copies. A table needs from 1 to "
                "%(most)s."
            )
            raise Problem(message % {"set": content_set, "count": count, "most": MOST_TILES})
        setup.settings, setup.practice = msgspec.convert(chosen, Settings), practice
        return setup
