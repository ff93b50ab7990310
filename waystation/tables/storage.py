"""Reading a table's world out of the database."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.engine.codec import NewerFormat, codec_of
from waystation.engine.effects import Award, Effect, EndCertificate, PassCertificate, UseCertificate
from waystation.engine.events import Event
from waystation.engine.world import Setup, World
from waystation.tables import packing
from waystation.tables.models import FrozenSetup, Move, Table
from waystation.tables.stations import station_named, stations

# Beside those of the tables that are being watched, which their rooms hold.
SETUPS_IN_MEMORY = 32
TREASURY_EFFECTS: dict[object, type[Effect]] = {
    kind.__struct_config__.tag: kind
    for kind in (Award, EndCertificate, UseCertificate, PassCertificate)
}


class Unreadable(Problem):
    """This table cannot be opened. It is left as it is, and other tables go on."""


decode_events = msgspec.json.Decoder(list[Event]).decode


@lru_cache(maxsize=SETUPS_IN_MEMORY)
def _shared_setup(game: str, saved: str, saved_format: int) -> Setup:
    """Tables with the same content and settings have one copy between them."""
    setup: Setup = codec_of(station_named(game).game).load_setup(saved, saved_format)
    return setup


@lru_cache(maxsize=SETUPS_IN_MEMORY)
def _setup(table_id: int, game: str, _shuffle_key: str) -> Setup:
    # The key tells apart two tables that have had the same id, as after a rollback.
    frozen = FrozenSetup.objects.get(pk=table_id)
    return _shared_setup(game, frozen.data, frozen.format)


def raise_if_game_missing(table: Table) -> None:
    if table.game not in stations:
        message = _(
            "Table %(code)s plays “%(game)s”, which this server has not loaded. To play or close "
            "it, start the server with that game in WAYSTATION_MORE_GAMES."
        )
        raise Unreadable(message % {"code": table.code, "game": table.game})


def snapshot_after(table: Table, version: int) -> str:
    """Raises `zlib.error` if a move that it rests on is damaged or missing."""
    moves = table.moves.filter(version__range=(version - packing.WHOLE_EVERY, version))
    chain = []
    for packed in moves.order_by("-version").values_list("snapshot", flat=True):
        chain.append(bytes(packed))
        if packing.is_whole(chain[-1]):
            break
    snapshot = b""
    for packed in reversed(chain):
        snapshot = packing.unpack_snapshot(packed, snapshot)
    return snapshot.decode()


def world_of(table: Table, after: Move | None = None, setup: Setup | None = None) -> World[Any]:
    """The table's world now, or as it was after one of its moves. Its `setup` saves a query."""
    raise_if_game_missing(table)
    saved, saved_format = table.snapshot, table.format
    try:
        if after:
            saved, saved_format = snapshot_after(table, after.version), after.format
        setup = setup or _setup(table.pk, table.game, table.shuffle_key)
        world: World[Any] = codec_of(stations[table.game].game).load(saved, setup, saved_format)
    except NewerFormat as error:
        message = _("Table %(code)s was saved by a newer Waystation. Upgrade to open it.")
        raise Unreadable(message % {"code": table.code}) from error
    except (msgspec.DecodeError, zlib.error, FrozenSetup.DoesNotExist) as error:
        message = _("The saved state of table %(code)s is damaged, and it cannot be opened.")
        raise Unreadable(message % {"code": table.code}) from error
    return world


def events_of(text: str, packed: bytes | memoryview | None) -> list[Event]:
    """From a move's `events` and `packed_events`."""
    return decode_events(text if packed is None else packing.unpack_events(bytes(packed)))


def events_between(table: Table, after: int, until: int) -> list[Event]:
    moves = table.moves.filter(version__gt=after, version__lte=until).order_by("version")
    saved = moves.values_list("events", "packed_events")
    return [event for columns in saved for event in events_of(*columns)]


def treasury_effects(saved: str) -> Iterator[tuple[int, Effect]]:
    """A move's effects on the treasury, each with its place among all of the move's effects."""
    for place, effect in enumerate(msgspec.json.decode(saved)):
        if kind := TREASURY_EFFECTS.get(effect["effect"]):
            yield place, msgspec.convert(effect, kind)


def live_versions(table: Table, after: int = 0) -> list[int]:
    """Newest first, the moves past `after` that no rewind has undone, then the one before them."""
    parents = dict(table.moves.filter(version__gt=after).values_list("version", "parent"))
    line = [table.version]
    while line[-1] in parents and parents[line[-1]] < line[-1]:
        line.append(parents[line[-1]])
    return line
