from django.db import migrations
from django.db.models import Q

from waystation.treasury.migrations._event_keys import assign_events, events_with_likely_starts


def fill(apps, schema_editor):
    Table, Seat = apps.get_model("tables", "Table"), apps.get_model("tables", "Seat")
    Character, Taking, Settlement, Entry, Certificate = (
        apps.get_model("treasury", name)
        for name in ("Character", "Taking", "Settlement", "Entry", "Certificate")
    )
    events = events_with_likely_starts(apps)

    # Starting an event needs every table closed, and declines all that waits at the desk.
    assign_events(events, Table, "opened_at", lambda event: Q(closed_at=None, practice=False))

    def known_takings(event):
        tables = Table.objects.filter(event__gte=event.pk)
        return Q(source__in=tables.values("code")) | Q(waiting=True, revision=0)

    assign_events(events, Taking, "arrived_at", known_takings)
    assign_events(events, Settlement, "at", lambda event: Q(taking__event__gte=event.pk))
    for model, stamp in ((Entry, "at"), (Certificate, "issued_at")):
        assign_events(events, model, stamp, lambda event: Q(settlement__event__gte=event.pk))

    first, *later = events
    Character.objects.update(event=first)
    for event in later:
        seen = (
            Q(seen_at__gte=event.started_at)
            | Q(pk__in=Taking.objects.filter(event=event).values("character"))
            | Q(pk__in=Certificate.objects.filter(event=event).values("holder"))
            | Q(pk__in=Seat.objects.filter(table__event=event).values("character"))
        )
        Character.objects.filter(seen).update(event=event)


class Migration(migrations.Migration):
    dependencies = [("treasury", "0004_events"), ("tables", "0002_table_event")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
