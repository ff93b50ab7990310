"""Puts each game's folder into the wheel, so that no list of them is kept for that."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Games(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            folders = (station.parent for station in Path(self.root).glob("*/station.py"))
            build_data["force_include"] |= {str(folder): folder.name for folder in folders}
