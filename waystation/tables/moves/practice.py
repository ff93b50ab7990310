"""Tables that anyone may open to try a game against bots. They pay nothing and leave no trace."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.engine.offers import Command
from waystation.tables.models import Table
from waystation.tables.moves import seating, service
from waystation.tables.stations import Station, stations
from waystation.tables.uptime import uptime

MOST_PRACTICE_TABLES = 12
ABANDONED_AFTER = timedelta(minutes=30)
KEPT_AFTER_CLOSING = timedelta(days=1)


class AlreadyPractising(Problem):
    """The device has a practice under way, which is closed only if its player says so."""


def _unvisited_for(time: timedelta) -> QuerySet[Table]:
    return Table.objects.filter(practice=True).exclude(seats__seen_at__gte=uptime.moment() - time)


def _opened_by(device: str) -> QuerySet[Table]:
    tables = Table.objects.filter(practice=True, closed_at=None, game__in=stations)
    return tables.filter(seats__device=device, seats__number=1)


def practice_of(device: str) -> Table | None:
    """The practice that this device opened, and still sits at."""
    return next((one for one in _opened_by(device) if seating.seat_held_by(one, device)), None)


def _leave(table: Table, device: str) -> None:
    """Give up the seat. The table stays open if others have joined it."""
    people = table.seats.filter(taken=True, bot=False)
    if not people.exclude(device=device).exists():
        service.close_table(table, by="")
    elif seat := seating.seat_held_by(table, device):
        service.host(table, Command("remove", {"seat": seat.number}))
        seating.give_up(seat)


@transaction.atomic
def open_practice(station: Station, device: str, leaving: str = "") -> Table:
    """`leaving` is the code of the practice that the device agrees to give up for it."""
    if (running := practice_of(device)) and running.code != leaving:
        raise AlreadyPractising(_("You have a practice under way."))
    _unvisited_for(KEPT_AFTER_CLOSING).exclude(closed_at=None).delete()
    for table in _opened_by(device):
        _leave(table, device)
    for table in _unvisited_for(ABANDONED_AFTER).filter(closed_at=None):
        service.close_table(table, by="")
    if Table.objects.filter(practice=True, closed_at=None).count() >= MOST_PRACTICE_TABLES:
        message = _("All %(most)s practice tables are in use. Try again in a few minutes.")
        raise Problem(message % {"most": MOST_PRACTICE_TABLES})
    table = service.open_table(station, station.setup({}, practice=True))
    seating.add_seat(table, _("Wanderer"), device=device)
    seating.add_bots(table, station.practice_bots)
    return table
