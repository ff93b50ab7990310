"""What the admin's front page shows."""

from typing import Any

from django import template
from django.db.models import Count, Q

from waystation.tables.models import Table
from waystation.tables.stations import stations
from waystation.treasury.models import Taking

register = template.Library()


@register.simple_tag
def overview() -> dict[str, Any]:
    tables = (
        Table.objects.filter(closed_at=None, practice=False, game__in=stations)
        .defer("snapshot")
        .annotate(seated=Count("seats", filter=Q(seats__taken=True)))
        .order_by("pk")
    )
    return {
        "stations": stations.values(),
        "tables": [(table, stations[table.game]) for table in tables],
        "at_desk": Taking.objects.filter(waiting=True).values("character").distinct().count(),
    }
