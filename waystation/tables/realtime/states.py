"""A table at one version, and how it looks to each viewer."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from waystation.core.languages import catalogue_of
from waystation.engine.dice import fingerprint
from waystation.engine.events import Event
from waystation.engine.game import Game
from waystation.engine.offers import Offer
from waystation.engine.refusals import Reason
from waystation.engine.text import _, worded
from waystation.engine.views import View, tellings, view_of
from waystation.engine.world import MASTER, World
from waystation.tables import presence
from waystation.tables.models import Table
from waystation.tables.moves.pending import PendingMove
from waystation.tables.realtime.protocol import Absentee, TableFacts
from waystation.tables.stations import station_named
from waystation.tables.storage import decode_events, events_between, world_of
from waystation.tables.uptime import MOST_DRIFT_SECONDS, uptime

MOVES_OF_HISTORY = 100
MOVES_TO_LOOK_BACK = 20
UNDO = Offer("undo", _("Undo"), icon="anticlockwise-rotation")
COME_BACK = Offer(
    "come_back", _("I am back"), hint=_("Your time ran out, so the table is answering for you.")
)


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
class TableState:
    table: Table
    world: World[Any]
    # The device that holds each seat, and the seats that bots play.
    devices: dict[int, str]
    bots: list[int]
    # Since the version that the reader already had.
    events: list[Event]
    # Newest first, back to the last that everybody saw.
    latest: list[PastMove] = field(default_factory=list)
    # Of the people, by seat.
    names: dict[int, str] = field(default_factory=dict)
    offline: frozenset[int] = frozenset()
    # How far `uptime` is behind this process's wall clock.
    clock_offset: int = 0

    def __post_init__(self) -> None:
        self.world.mark_absent(self.offline.union(self.table.timed_out))
        self.world.freeze()

    @cached_property
    def game(self) -> Game[Any, Any]:
        return station_named(self.table.game).game

    def after(self, pending: PendingMove) -> "TableState":
        """What `read_state` would find once that move is saved."""
        request, events = pending.request, decode_events(pending.events)
        move = PastMove(request.sender.seat, request.undoable, pending.public, events)
        table, latest = pending.table_after(), _since_the_last_public([move, *self.latest])
        world = pending.play.world
        return dataclasses.replace(self, table=table, world=world, events=events, latest=latest)

    def _may_undo(self, seat: int) -> bool:
        """Undo stays on offer after a move that the seat cannot see, so as not to reveal it."""
        for move in self.latest:
            if move.seat == seat:
                return move.undoable
            if any(event.seen_by(seat) for event in move.events):
                break
        return False

    @property
    def _seconds_lost(self) -> int:
        """How far the table's clock lags, pauses apart. Small drift, which varies, counts as 0."""
        lost = self.clock_offset - self.table.head_start
        return lost if abs(lost) > MOST_DRIFT_SECONDS else 0

    def now(self) -> int:
        """The wall clock's time, as screens must count it."""
        return int(uptime.now()) + self.table.head_start + self._seconds_lost

    @cached_property
    def answers_due(self) -> dict[int, int]:
        """With everybody offline, as when the Wi-Fi fails, there is nobody to hurry for."""
        table = self.table
        if self.names.keys() - self.offline:
            return table.answers_due
        return dict.fromkeys(table.answers_due, table.asked_at + table.turn_seconds)

    def _absent(self) -> list[Absentee]:
        return [
            {
                "seat": seat,
                "name": name,
                "why": "offline" if seat in self.offline else "timed_out",
                "playing": self.game.is_in_play(self.world, seat),
            }
            for seat, name in self.names.items()
            if seat in self.world.absent
        ]

    @cached_property
    def _table_facts(self) -> TableFacts:
        table = self.table
        turn_ends = max(self.answers_due.values(), default=None)
        lost = self._seconds_lost if turn_ends or self.game.deadline(self.world) else 0
        return {
            "code": table.code,
            "name": table.name,
            "game": table.game,
            "practice": table.practice,
            "closed": table.closed_at is not None,
            "paused_at": table.paused_at and table.paused_at + lost,
            "paused_seconds": table.paused_seconds + lost,
            "turn_ends": None if table.closed_at else turn_ends,
            "absent": self._absent(),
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
        elif viewer in table.timed_out:
            view.offers.append(COME_BACK)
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


def read_state(table_id: int, known_version: int | None = None) -> TableState:
    table = Table.objects.get(pk=table_id)
    seats = list(table.seats.filter(taken=True))
    since = max(known_version or 0, table.version - MOVES_OF_HISTORY)
    return TableState(
        table,
        world_of(table),
        {seat.number: seat.device for seat in seats},
        [seat.number for seat in seats if seat.bot],
        events_between(table, since, table.version),
        _latest_moves(table),
        {seat.number: seat.name for seat in seats if not seat.bot},
        presence.offline_at([table_id])[table_id],
        uptime.behind_wall_clock(),
    )
