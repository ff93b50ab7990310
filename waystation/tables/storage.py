"""Reading a table's world out of the database."""

from functools import lru_cache
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from waystation.engine.codec import NewerFormat, codec_of
from waystation.engine.play import Event
from waystation.engine.world import Setup, World
from waystation.problems import Problem
from waystation.tables.models import FrozenSetup, Table
from waystation.tables.stations import station_named

SETUPS_IN_MEMORY = 512


class Unreadable(Problem):
    """This table cannot be opened. It is left as it is, and other tables go on."""


@lru_cache(maxsize=SETUPS_IN_MEMORY)
def _setup(table_id: int, game: str, _dice_key: str) -> Setup:
    # The key tells apart two tables that have had the same id, as after a rollback.
    frozen = FrozenSetup.objects.get(pk=table_id)
    setup: Setup = codec_of(station_named(game).game).load_setup(frozen.data, frozen.format)
    return setup


def world_of(table: Table) -> World[Any]:
    try:
        setup = _setup(table.pk, table.game, table.dice_key)
        world: World[Any] = codec_of(station_named(table.game).game).load(
            table.snapshot, setup, table.format
        )
    except NewerFormat as error:
        message = _("Table %(code)s was saved by a newer Waystation. Upgrade to open it.")
        raise Unreadable(message % {"code": table.code}) from error
    except (msgspec.DecodeError, FrozenSetup.DoesNotExist, Problem) as error:
        message = _("The saved state of table %(code)s is damaged, and it cannot be opened.")
        raise Unreadable(message % {"code": table.code}) from error
    return world


def events_between(table: Table, after: int, until: int) -> list[Event]:
    moves = table.moves.filter(version__gt=after, version__lte=until).order_by("version")
    return [
        event
        for saved in moves.values_list("events", flat=True)
        for event in msgspec.json.decode(saved, type=list[Event])
    ]
