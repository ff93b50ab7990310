"""Between the master's rows and the rules' structs."""

from collections.abc import Callable, Iterable
from functools import partial

import msgspec
from django.utils.translation import gettext as _

from explorer import models
from explorer.rules import setup
from explorer.starter import starter_setup
from waystation.problems import Problem

# A table saves its whole map with each move, and a phone must be able to show it.
MOST_TILES = 300


def _tile(row: models.Tile) -> setup.Tile:
    fields = {name: getattr(row, name) for name in setup.Tile.__struct_fields__}
    blanks = {"resource": row.resource or None, "lair": row.lair or None}
    return msgspec.convert(fields | blanks, setup.Tile)


def read_setup(bag: models.Bag, settings: setup.Settings) -> setup.ExplorerSetup:
    tiles = [_tile(row) for row in bag.tiles.filter(copies__gt=0)]
    if not 1 <= (count := sum(tile.copies for tile in tiles)) <= MOST_TILES:
        message = _("The bag “%(bag)s” holds %(count)s tiles. A table needs from 1 to %(most)s.")
        raise Problem(message % {"bag": bag, "count": count, "most": MOST_TILES})
    leaders = msgspec.convert(list(models.Leader.objects.values()), list[setup.Leader])
    return setup.ExplorerSetup(tiles=tiles, leaders=leaders, settings=settings)


def _store_leader(leader: setup.Leader) -> None:
    models.Leader.objects.create(**msgspec.to_builtins(msgspec.structs.asdict(leader)))


def _store_bag(tiles: list[setup.Tile]) -> None:
    bag = models.Bag.objects.create(name="Carcadel")
    for tile in tiles:
        bag.tiles.create(
            key=tile.key,
            name=tile.name,
            copies=tile.copies,
            **dict(zip(("north", "east", "south", "west"), tile.edges, strict=True)),
            resource=tile.resource or "",
            lair=tile.lair or "",
            signs=list(tile.signs),
        )


def starter_content() -> Iterable[tuple[str, Callable[[], object]]]:
    starter = starter_setup()
    yield "bag", partial(_store_bag, starter.tiles)
    for leader in starter.leaders:
        yield f"leader:{leader.number}", partial(_store_leader, leader)
