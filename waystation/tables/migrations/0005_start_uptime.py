import time
from datetime import UTC, datetime, timedelta

from django.db import migrations
from django.db.models import F


def start_uptime(apps, _editor):
    """Each open table's clock goes on from its last move, whatever the wall clock says now."""
    tables, seats = (apps.get_model("tables", name).objects for name in ("Table", "Seat"))
    start = int(time.time())
    moment = datetime.fromtimestamp(start, UTC)
    apps.get_model("tables", "Uptime").objects.create(pk=1, seconds=start)
    tables.update(asked_before=F("asked_at"))
    for pk, moved_at in tables.filter(closed_at=None).values_list("pk", "moved_at"):
        tables.filter(pk=pk).update(head_start=int(moved_at.timestamp()) - start)
    seats.filter(taken=True).update(seen_at=moment)
    moves = apps.get_model("tables", "Move").objects.order_by("version")
    for seat in seats.filter(taken=True, bot=False):
        own = moves.filter(table=seat.table_id, seat=seat.number).exclude(by="the clock")
        # The crew made their last move. It lapses as soon as their own phone connects.
        if own.values_list("by", flat=True).last():
            seats.filter(pk=seat.pk).update(seated_by_crew=True)
    latest = moment + timedelta(minutes=10)
    seats.filter(handover_until__gt=latest).update(handover_until=latest)


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_presence_and_uptime")]

    operations = [migrations.RunPython(start_uptime, migrations.RunPython.noop)]
