"""A table at one version, and how it looks to each viewer."""

from dataclasses import dataclass, field
from typing import Any

import msgspec
from django.utils import translation

from waystation.engine.dice import fingerprint
from waystation.engine.game import Game
from waystation.engine.offers import Offer
from waystation.engine.play import Event
from waystation.engine.refusals import Reason
from waystation.engine.text import _, worded
from waystation.engine.views import tellings, view_of
from waystation.engine.world import MASTER, World
from waystation.tables.models import Table
from waystation.tables.stations import station_named
from waystation.tables.storage import events_between, world_of

MOVES_OF_HISTORY = 100
MOVES_TO_LOOK_BACK = 20


@dataclass
class Scene:
    table: Table
    world: World[Any]
    # The device that holds each seat, and the seats that bots play.
    devices: dict[int, str]
    bots: list[int]
    # Since the version that the reader already had.
    events: list[Event]
    # The seats that are offered their last move back.
    may_undo: set[int] = field(default_factory=set)

    @property
    def game(self) -> Game[Any, Any]:
        return station_named(self.table.game).game

    def view(self, viewer: int, language: str, for_crew: bool = False) -> dict[str, Any]:
        table, view = self.table, view_of(self.game, self.world, viewer)
        if table.closed_at:
            view.offers, view.asked, view.status = [], False, _("This table is closed.")
        elif table.paused_at and viewer != MASTER and not for_crew:
            view.asked, view.status = False, _("The master has paused the table.")
            for offer in view.offers:
                offer.params, offer.why_not = [], Reason(view.status)
        elif viewer in self.may_undo:
            view.offers.append(Offer("undo", _("Undo"), icon="anticlockwise-rotation"))
        with translation.override(language):
            shown: dict[str, Any] = worded(view, translation)
        shown["table"] = {
            "code": table.code,
            "name": table.name,
            "game": table.game,
            "practice": table.practice,
            "closed": table.closed_at is not None,
            "paused_at": table.paused_at,
            "paused_seconds": table.paused_seconds,
            "turn_ends": None if table.closed_at else table.turn_ends,
            "prize": table.prize,
            "real_dice": self.world.setup.real_dice,
            "dice_hash": fingerprint(table.dice_key),
            "dice_key": table.dice_key if table.closed_at else None,
        }
        return shown

    def answer(self, viewer: int, about: dict[str, Any], language: str) -> Any:
        with translation.override(language):
            return worded(self.game.answer(self.world, viewer, about), translation)

    def told(self, events: list[Event], viewer: int, language: str) -> list[Any]:
        with translation.override(language):
            return list(worded(tellings(self.game, self.world, events, viewer), translation))


def _may_undo(table: Table) -> set[int]:
    """A later move that a seat knows nothing of leaves its offer up, or that would tell of it."""
    seats: set[int] = set()
    later: list[Event] = []
    moves = table.moves.filter(version__lte=table.version).order_by("-version")
    rows = moves.values_list("seat", "undoable", "public", "events")[:MOVES_TO_LOOK_BACK]
    moved_since: set[int] = set()
    for seat, undoable, public, events in rows:
        if undoable and seat not in moved_since and not any(e.seen_by(seat) for e in later):
            seats.add(seat)
        if public:
            break
        moved_since.add(seat)
        later += msgspec.json.decode(events, type=list[Event])
    return seats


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
        _may_undo(table),
    )
