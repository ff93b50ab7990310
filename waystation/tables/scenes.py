"""A table at one version, and how it looks to each viewer."""

from dataclasses import dataclass
from typing import Any

from django.utils import translation

from waystation.engine.dice import fingerprint
from waystation.engine.game import Game
from waystation.engine.play import Event
from waystation.engine.text import _, worded
from waystation.engine.views import tellings, view_of
from waystation.engine.world import World
from waystation.tables.models import Table
from waystation.tables.stations import station_named
from waystation.tables.storage import events_between, world_of

MOVES_OF_HISTORY = 100


@dataclass
class Scene:
    table: Table
    world: World[Any]
    # The device that holds each seat, and the seats that bots play.
    devices: dict[int, str]
    bots: list[int]
    # Since the version that the reader already had.
    events: list[Event]

    @property
    def game(self) -> Game[Any, Any]:
        return station_named(self.table.game).game

    def view(self, viewer: int, language: str) -> dict[str, Any]:
        table, view = self.table, view_of(self.game, self.world, viewer)
        if table.closed_at:
            view.offers, view.asked, view.status = [], False, _("This table is closed.")
        with translation.override(language):
            shown: dict[str, Any] = worded(view, translation)
        shown["table"] = {
            "code": table.code,
            "name": table.name,
            "game": table.game,
            "practice": table.practice,
            "closed": table.closed_at is not None,
            "real_dice": self.world.setup.real_dice,
            "dice_hash": fingerprint(table.dice_key),
            "dice_key": table.dice_key if table.closed_at else None,
        }
        return shown

    def told(self, events: list[Event], viewer: int, language: str) -> list[Any]:
        with translation.override(language):
            return list(worded(tellings(self.game, self.world, events, viewer), translation))


def read_scene(table_id: int, known_version: int | None = None) -> Scene:
    table = Table.objects.get(pk=table_id)
    seats = list(table.seats.filter(taken=True))
    since = max(known_version or 0, table.version - MOVES_OF_HISTORY)
    return Scene(
        table,
        world_of(table),
        {seat.number: seat.device for seat in seats},
        [seat.number for seat in seats if seat.bot],
        events_between(table, since, table.version),
    )
