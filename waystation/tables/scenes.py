"""A table at one version, and how it looks to each viewer."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from django.utils.translation import trans_real
from msgspec.structs import replace

from waystation.engine.dice import fingerprint
from waystation.engine.game import Game
from waystation.engine.offers import Offer
from waystation.engine.play import Event
from waystation.engine.refusals import Reason
from waystation.engine.text import Catalogue, _, worded
from waystation.engine.views import View, tellings, view_of
from waystation.engine.world import MASTER, World
from waystation.tables.drafts import Draft
from waystation.tables.models import Table
from waystation.tables.stations import station_named
from waystation.tables.storage import decode_events, events_between, world_of

MOVES_OF_HISTORY = 100
MOVES_TO_LOOK_BACK = 20
WORDS_IN_MEMORY = 8192
UNDO = Offer("undo", _("Undo"), icon="anticlockwise-rotation")


class _Remembered:
    """Django's own functions look up the active language, and walk every app's catalogue."""

    def __init__(self, language: str) -> None:
        catalogue, remember = trans_real.translation(language), lru_cache(WORDS_IN_MEMORY)
        self.gettext = remember(catalogue.gettext)
        self.ngettext = remember(catalogue.ngettext)
        self.pgettext = remember(catalogue.pgettext)


@cache
def catalogue_of(language: str) -> Catalogue:
    return _Remembered(language)


class PastMove(NamedTuple):
    seat: int
    undoable: bool
    public: bool
    events: list[Event]


def _since_the_last_public(moves: Iterable[PastMove]) -> list[PastMove]:
    kept = []
    for move in moves:
        kept.append(move)
        if move.public or len(kept) == MOVES_TO_LOOK_BACK:
            break
    return kept


@dataclass
class Scene:
    table: Table
    world: World[Any]
    # The device that holds each seat, and the seats that bots play.
    devices: dict[int, str]
    bots: list[int]
    # Since the version that the reader already had.
    events: list[Event]
    # Newest first, back to the last that everybody saw.
    latest: list[PastMove] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.world.freeze()

    @cached_property
    def game(self) -> Game[Any, Any]:
        return station_named(self.table.game).game

    def after(self, draft: Draft) -> "Scene":
        """What `read_scene` would find once that move is saved."""
        heading, events = draft.heading, decode_events(draft.events)
        move = PastMove(heading.sender.seat, heading.undoable, draft.public, events)
        table, latest = draft.table_after(), _since_the_last_public([move, *self.latest])
        return Scene(table, draft.play.world, self.devices, self.bots, events, latest)

    def _may_undo(self, seat: int) -> bool:
        """A later move that it knows nothing of leaves the offer up, or that would tell of it."""
        for move in self.latest:
            if move.seat == seat:
                return move.undoable
            if any(event.seen_by(seat) for event in move.events):
                break
        return False

    @cached_property
    def _table_facts(self) -> dict[str, Any]:
        table = self.table
        return {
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

    def unworded_view(self, viewer: int, for_crew: bool = False) -> View:
        table, view = self.table, view_of(self.game, self.world, viewer)
        view.table = self._table_facts
        if table.closed_at:
            view.offers, view.asked, view.status = [], False, _("This table is closed.")
        elif table.paused_at and viewer != MASTER and not for_crew:
            view.asked, view.status = False, _("The master has paused the table.")
            why_not = Reason(view.status)
            view.offers = [replace(offer, params=[], why_not=why_not) for offer in view.offers]
        elif self._may_undo(viewer):
            view.offers.append(UNDO)
        return view

    def view(self, viewer: int, language: str, for_crew: bool = False) -> dict[str, Any]:
        shown: dict[str, Any] = worded(self.unworded_view(viewer, for_crew), catalogue_of(language))
        return shown

    def answer(self, viewer: int, about: dict[str, Any], language: str) -> Any:
        return worded(self.game.answer(self.world, viewer, about), catalogue_of(language))

    def told(self, events: list[Event], viewer: int, language: str) -> list[Any]:
        return list(worded(tellings(self.game, self.world, events, viewer), catalogue_of(language)))


def _latest_moves(table: Table) -> list[PastMove]:
    moves = table.moves.filter(version__lte=table.version).order_by("-version")
    rows = moves.values_list("seat", "undoable", "public", "events")[:MOVES_TO_LOOK_BACK]
    return _since_the_last_public(PastMove(*row[:3], decode_events(row[3])) for row in rows)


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
        _latest_moves(table),
    )
