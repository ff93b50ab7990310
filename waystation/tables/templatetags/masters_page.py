"""What the admin's front page shows."""

from typing import Any

from django import template
from django.http import HttpRequest

from waystation.tables.pages import overview as tables
from waystation.tables.stations import stations
from waystation.treasury.books import queue
from waystation.treasury.models import Event
from waystation.treasury.public_urls import phones_base
from waystation.web.addresses import lan_addresses

register = template.Library()


@register.simple_tag
def overview(request: HttpRequest) -> dict[str, Any]:
    event = Event.present()
    return {
        "event": event,
        "address": phones_base(request),
        "address_is_gone": event.address and event.address not in lan_addresses(),
        "stations": stations.values(),
        "tables": tables.summaries(tables.open_tables()),
        "at_desk": queue.waiting_count(),
    }
