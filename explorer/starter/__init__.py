"""The starter set, read from the data files beside this one."""

import msgspec

from explorer.rules.setup import ExplorerSetup
from waystation.engine.starters import read_toml


def starter_setup() -> ExplorerSetup:
    fields = read_toml(__name__, "tiles") | read_toml(__name__, "leaders")
    return msgspec.convert(fields, ExplorerSetup)
