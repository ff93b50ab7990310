"""The starter set, read from the data files beside this one."""

import msgspec

from dungeon.rules.card_numbers import FIRST_NUMBER, check_digits_for
from dungeon.rules.setup import DEFAULTS, DungeonSetup
from waystation.engine.starters import read_toml

CARD_FILES = ("events", "monsters", "finds", "spells")


def starter_setup() -> DungeonSetup:
    cards = [card for name in CARD_FILES for card in read_toml(__name__, name)["cards"]]
    # In the order in which they are stored, as an upgrade numbers an older database's.
    loot_first = sorted(cards, key=lambda card: not card.get("loot_only"))
    for number, card in enumerate(loot_first, FIRST_NUMBER):
        card.update(number=number, check_digits=check_digits_for(card["key"]))
    setup = msgspec.convert({**read_toml(__name__, "board"), "cards": cards}, DungeonSetup)
    setup.settings = DEFAULTS
    return setup
