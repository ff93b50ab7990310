"""The starter set, read from the data files beside this one."""

import msgspec

from duel.rules.setup import NEW_TABLE_SETTINGS, DuelSetup
from waystation.engine.starters import read_toml


def starter_setup() -> DuelSetup:
    cards = read_toml(__name__, "creatures")["cards"] + read_toml(__name__, "spells")["cards"]
    rest = read_toml(__name__, "realms") | read_toml(__name__, "decks")
    setup = msgspec.convert({"cards": cards, **rest}, DuelSetup)
    setup.settings = NEW_TABLE_SETTINGS
    return setup
