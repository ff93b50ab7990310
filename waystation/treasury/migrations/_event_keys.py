"""Finding the event of rows that were stored with a time alone. That time may have been wrong.

Rows are numbered in the order in which they were made, so each event has one run of them.
"""

from django.db import models
from django.db.models import Min


def event_field(null=False):
    return models.ForeignKey(
        "treasury.event", models.PROTECT, "+", null=null, editable=False, verbose_name="event"
    )


def _first_by_the_clock(rows, stamp, started_at):
    """Where the times first pass the event's start. A jump to a later day counts after that."""
    passings, was_before = [], True
    for pk, at in rows.order_by("pk").values_list("pk", stamp).iterator():
        if was_before and at >= started_at:
            passings.append(((at - started_at).days, pk))
        was_before = at < started_at
    return min(passings)[1] if passings else None


def assign_events(apps, model, stamp, known):
    """`known(event)` selects rows that cannot be older than that event, whatever their time."""
    first, *later = apps.get_model("treasury", "Event").objects.order_by("pk")
    model.objects.update(event=first)
    rows = model.objects.all()
    for event in later:
        by_what_is_known = rows.filter(known(event)).aggregate(first=Min("pk"))["first"]
        starts = [by_what_is_known, _first_by_the_clock(rows, stamp, event.started_at)]
        if starts := list(filter(None, starts)):
            rows = rows.filter(pk__gte=min(starts))
            rows.update(event=event)
