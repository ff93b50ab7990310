"""A live board, as the admin lays it out."""

from typing import Any

from django.utils import translation

from dungeon.rules.names import TERRAINS, tile_name


def rows_of(view: dict[str, Any]) -> list[list[dict[str, Any]]]:
    width = view["width"]
    cells = [
        {
            "name": tile_name(width, number),
            "terrain": TERRAINS[tile["terrain"]].word(translation) if tile else None,
            "loads": tile.get("loads", []) if tile else [],
            "parties": [party["name"] for party in view["parties"] if party["tile"] == number],
        }
        for number, tile in enumerate(view["tiles"])
    ]
    return [cells[start : start + width] for start in range(0, len(cells), width)]
