from django.db import migrations
from django.db.models import Q

from waystation.treasury.migrations._event_keys import assign_events


def fill(apps, schema_editor):
    Table, Seat = apps.get_model("tables", "Table"), apps.get_model("tables", "Seat")
    Event, Character, Taking, Settlement, Entry, Certificate = (
        apps.get_model("treasury", name)
        for name in ("Event", "Character", "Taking", "Settlement", "Entry", "Certificate")
    )

    # Starting an event needs every table closed, and declines all that waits at the desk.
    assign_events(apps, Table, "opened_at", lambda event: Q(closed_at=None, practice=False))

    def known_takings(event):
        tables = Table.objects.filter(event__gte=event.pk)
        return Q(source__in=tables.values("code")) | Q(waiting=True, revision=0)

    assign_events(apps, Taking, "arrived_at", known_takings)
    assign_events(apps, Settlement, "at", lambda event: Q(taking__event__gte=event.pk))
    for model, stamp in ((Entry, "at"), (Certificate, "issued_at")):
        assign_events(apps, model, stamp, lambda event: Q(settlement__event__gte=event.pk))

    first, *later = Event.objects.order_by("pk")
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
