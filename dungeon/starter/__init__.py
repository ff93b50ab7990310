"""The starter set, read from the data files beside this one."""

import tomllib
from importlib.resources import files
from typing import Any

import msgspec

from dungeon.rules.setup import DungeonSetup

CARD_FILES = ("events", "monsters", "finds", "spells")


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def starter_setup() -> DungeonSetup:
    cards = [card for name in CARD_FILES for card in _read(name)["cards"]]
    return msgspec.convert({**_read("board"), "cards": cards}, DungeonSetup)
