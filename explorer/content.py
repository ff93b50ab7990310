"""Converts the rows that the master edits to the rules' structs, and the starter set to rows."""

from collections.abc import Iterable

import msgspec

from explorer import models
from explorer.rules import setup
from explorer.starter import starter_setup
from waystation.sets.choosing import for_starter_set
from waystation.sets.models import ContentSet
from waystation.sets.revised_starters import Piece, revised
from waystation.tables.fields import struct_of

GAME = "explorer"


def _tile(row: models.Tile) -> setup.Tile:
    return struct_of(row, setup.Tile, resource=row.resource or None, lair=row.lair or None)


def read_setup(content_set: ContentSet) -> setup.ExplorerSetup:
    tiles = models.Tile.objects.filter(set=content_set, copies__gt=0)
    leaders = models.Leader.objects.filter(set=content_set).values()
    return setup.ExplorerSetup(
        set_key=content_set.key,
        tiles=[_tile(row) for row in tiles],
        leaders=msgspec.convert(list(leaders), list[setup.Leader]),
    )


def _store_leader(starter: ContentSet, leader: setup.Leader) -> None:
    models.Leader.objects.create(set=starter, **msgspec.to_builtins(leader))


def _store_bag(starter: ContentSet, tiles: list[setup.Tile]) -> None:
    for tile in tiles:
        fields = msgspec.to_builtins(tile)
        sides = dict(zip(("north", "east", "south", "west"), fields.pop("edges"), strict=True))
        models.Tile.objects.create(set=starter, **fields, **sides)


def starter_content() -> Iterable[Piece]:
    return revised(GAME, _starter_pieces())


def _starter_pieces() -> Iterable[Piece]:
    starter = starter_setup()
    yield "bag", for_starter_set(GAME, _store_bag, starter.tiles)
    for leader in starter.leaders:
        yield f"leader:{leader.number}", for_starter_set(GAME, _store_leader, leader)
