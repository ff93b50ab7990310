"""Noticing that the server's clock is behind what it has already recorded."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Max, QuerySet
from django.utils import timezone

from waystation.treasury import hooks
from waystation.treasury.models import Certificate, Entry, Event, Taking

# Several servers' clocks may differ a little.
TOLERANCE = timedelta(minutes=2)
ROWS_LOOKED_AT = 100


def _dated_rows() -> list[tuple[QuerySet[Any], str]]:
    return [
        (Event.objects.all(), "started_at"),
        (Taking.objects.all(), "arrived_at"),
        (Entry.objects.all(), "at"),
        (Certificate.objects.all(), "issued_at"),
        *(rows for hook in hooks.registered for rows in hook.dated_rows()),
    ]


def newest_row_in_the_future() -> datetime | None:
    """The time of that row, unless the crew have since confirmed the clock."""
    confirmed, times = Event.present().clock_confirmed, list[datetime]()
    for rows, field in _dated_rows():
        unconfirmed = rows.filter(pk__gt=confirmed.get(rows.model._meta.label, 0))
        times += unconfirmed.order_by("-pk").values_list(field, flat=True)[:ROWS_LOOKED_AT]
    newest = max(times, default=None)
    return newest if newest and newest > timezone.now() + TOLERANCE else None


def confirm() -> None:
    """The clock is right now, so stop warning about the rows that exist."""
    event = Event.present()
    event.clock_confirmed = {
        rows.model._meta.label: rows.aggregate(last=Max("pk", default=0))["last"]
        for rows, _field in _dated_rows()
    }
    event.save(update_fields=["clock_confirmed"])
