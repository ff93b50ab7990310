"""Who is connected. It is kept in the database, since each process sees only its own sockets."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet

from waystation.tables.models import Seat, Table
from waystation.tables.uptime import uptime

SECONDS_BETWEEN_UPDATES = 2
# Long enough for a page to reload, and for phones to come back after a restart.
OFFLINE_AFTER = timedelta(seconds=10)
GIVES_WAY_AFTER = timedelta(minutes=5)


def offline(longer_than: timedelta = OFFLINE_AFTER) -> QuerySet[Seat]:
    """A bot is never offline, and nor is somebody whom the crew plays for."""
    people = Seat.objects.filter(taken=True, bot=False, seated_by_crew=False)
    # A seat that is waiting for its new phone has had one.
    with_a_phone = people.exclude(device="", former_device="")
    return with_a_phone.filter(seen_at__lt=uptime.moment() - longer_than)


def offline_at(table_ids: Iterable[int]) -> defaultdict[int, frozenset[int]]:
    """The seats' numbers, by table."""
    found: defaultdict[int, frozenset[int]] = defaultdict(frozenset)
    for table_id, number in offline().filter(table__in=table_ids).values_list("table", "number"):
        found[table_id] |= {number}
    return found


def absent_from(table: Table) -> frozenset[int]:
    return offline_at([table.pk])[table.pk].union(table.timed_out)


def mark_present(seat_ids: Iterable[int]) -> None:
    Seat.objects.filter(pk__in=seat_ids).update(seen_at=uptime.moment())


def hold_seats(**which: object) -> None:
    """Restart the wait before these seats go to newcomers. Offline ones stay offline."""
    just_offline = uptime.moment() - OFFLINE_AFTER - timedelta(seconds=1)
    # Most pages then write nothing, and so wait for no lock.
    if (seats := offline(3 * OFFLINE_AFTER).filter(**which)).exists():
        seats.update(seen_at=just_offline)


def mark_arrival(seat: Seat, by_own_phone: bool) -> None:
    """It writes only if the next update would be too late, so that a crowd connects quickly."""
    if seat.seen_at < uptime.moment() - OFFLINE_AFTER / 2:
        mark_present([seat.pk])
    if by_own_phone and seat.seated_by_crew:
        Seat.objects.filter(pk=seat.pk).update(seated_by_crew=False)
