"""Tables that anyone may open to try a game against bots. They pay nothing and leave no trace."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from waystation.problems import Problem
from waystation.tables import seating, service
from waystation.tables.models import Table
from waystation.tables.stations import Station

MOST_PRACTICE_TABLES = 12
ABANDONED_AFTER = timedelta(minutes=30)
KEPT_AFTER_CLOSING = timedelta(days=1)


@transaction.atomic
def open_practice(station: Station, device: str) -> Table:
    now, practice = timezone.now(), Table.objects.filter(practice=True)
    practice.filter(closed_at__lt=now - KEPT_AFTER_CLOSING).delete()
    still_open = practice.filter(closed_at=None)
    finished_with = Q(moved_at__lt=now - ABANDONED_AFTER) | Q(seats__device=device, seats__number=1)
    for table in still_open.filter(finished_with).distinct():
        service.close_table(table, by="")
    if still_open.count() >= MOST_PRACTICE_TABLES:
        message = _("All %(most)s practice tables are in use. Try again in a few minutes.")
        raise Problem(message % {"most": MOST_PRACTICE_TABLES})
    table = service.open_table(station, station.setup({}, practice=True))
    seating.add_seat(table, _("Wanderer"), device=device)
    seating.add_bots(table, station.practice_bots)
    return table
