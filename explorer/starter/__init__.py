"""The starter set, read from the data files beside this one."""

import tomllib
from importlib.resources import files
from typing import Any

import msgspec

from explorer.rules.setup import ExplorerSetup


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def starter_setup() -> ExplorerSetup:
    return msgspec.convert(_read("tiles") | _read("leaders"), ExplorerSetup)
