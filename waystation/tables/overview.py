"""Every open table at a glance: whom it waits for, for how long, and who is offline."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from waystation.engine.world import MASTER
from waystation.tables.models import Seat, Table
from waystation.tables.stations import Station, stations

# A phone speaks every 2.5 s, and its process takes a roll call every 3.
OFFLINE_AFTER = timedelta(seconds=10)
SLOW_AFTER_SECONDS = 60


@dataclass
class SeatGlance:
    seat: Seat
    is_asked: bool

    @property
    def has_no_phone(self) -> bool:
        return not self.seat.bot and not self.seat.device

    @property
    def is_offline(self) -> bool:
        silent = self.seat.seen_at < timezone.now() - OFFLINE_AFTER
        return silent and not self.seat.bot and not self.has_no_phone


@dataclass
class Glance:
    table: Table
    station: Station
    seats: list[SeatGlance]

    @property
    def waits_for_master(self) -> bool:
        return MASTER in self.table.asked

    @property
    def waits_for(self) -> list[str]:
        return [one.seat.name for one in self.seats if one.is_asked]

    @property
    def offline(self) -> list[str]:
        return [one.seat.name for one in self.seats if one.is_offline]

    @property
    def seconds(self) -> int:
        return max(0, self.table.clock() - self.table.asked_at)

    @property
    def waited(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    @property
    def needs_a_look(self) -> bool:
        return self.waits_for_master or (
            bool(self.table.asked) and self.seconds > SLOW_AFTER_SECONDS
        )


def open_tables() -> QuerySet[Table]:
    return Table.objects.filter(closed_at=None, practice=False, game__in=stations).order_by("pk")


def glances(tables: QuerySet[Table]) -> list[Glance]:
    seated = Prefetch("seats", Seat.objects.filter(taken=True).select_related("character"))
    return [
        Glance(
            table,
            stations[table.game],
            [SeatGlance(s, s.number in table.asked) for s in table.seats.all()],
        )
        for table in tables.defer("snapshot").prefetch_related(seated)
    ]
