"""The starter set, read from the data files beside this one."""

import msgspec

from dungeon.rules.setup import DEFAULTS, DungeonSetup
from waystation.engine.starters import read_toml

CARD_FILES = ("events", "monsters", "finds", "spells")


def starter_setup() -> DungeonSetup:
    cards = [card for name in CARD_FILES for card in read_toml(__name__, name)["cards"]]
    setup = msgspec.convert({**read_toml(__name__, "board"), "cards": cards}, DungeonSetup)
    setup.settings = DEFAULTS
    return setup
