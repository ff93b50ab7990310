"""Finding the event of rows that were stored with a time alone. That time may have been wrong.

Rows are numbered in the order in which they were made, so each event has one run of them.
"""

from datetime import timedelta
from itertools import pairwise

from django.db import models
from django.db.models import Min
from django.utils import timezone

LONGER_THAN_ANY_EVENT = timedelta(days=30)
DATED = [("tables.Table", "opened_at"), ("treasury.Taking", "arrived_at"), ("treasury.Certificate", "issued_at")]


def event_field(null=False):
    return models.ForeignKey(
        "treasury.event",
        models.PROTECT,
        "+",
        null=null,
        db_index=False,
        editable=False,
        verbose_name="event",
    )


def _first_by_the_clock(rows, stamp, started_at):
    """Where the times first pass the event's start. A jump to a later day counts after that."""
    passings, was_before = [], True
    for pk, at in rows.order_by("pk").values_list("pk", stamp).iterator():
        if was_before and at >= started_at:
            passings.append(((at - started_at).days, pk))
        was_before = at < started_at
    return min(passings)[1] if passings else None


def events_with_likely_starts(apps):
    """One that is dated in the future is taken to begin after the last long break, if any."""
    events, now = list(apps.get_model("treasury", "Event").objects.order_by("pk")), timezone.now()
    for before, event in pairwise(events):
        if event.started_at <= now:
            continue
        times = sorted(
            at
            for model, stamp in DATED
            for at in apps.get_model(model).objects.values_list(stamp, flat=True)
            if at >= before.started_at
        )
        if not any(event.started_at <= at < event.started_at + timedelta(days=1) for at in times):
            for earlier, later in pairwise([before.started_at, *(t for t in times if t <= now)]):
                if later - earlier > LONGER_THAN_ANY_EVENT:
                    event.started_at = later
    return events


def assign_events(events, model, stamp, known):
    """`known(event)` selects rows that cannot be older than that event, whatever their time."""
    first, *later = events
    model.objects.update(event=first)
    rows = model.objects.all()
    for event in later:
        by_what_is_known = rows.filter(known(event)).aggregate(first=Min("pk"))["first"]
        starts = [by_what_is_known, _first_by_the_clock(rows, stamp, event.started_at)]
        if starts := list(filter(None, starts)):
            rows = rows.filter(pk__gte=min(starts))
            rows.update(event=event)
