"""Tells a phone whether the desk has settled what its character brought from a table."""

from django.http import Http404, HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from waystation.tables import devices
from waystation.tables.pages.public import table_coded
from waystation.treasury.models import Settlement, Taking


@require_safe
@never_cache
def receipt(request: HttpRequest, typed: str) -> JsonResponse:
    """A phone polls it, and not the socket, since the desk also pays once the table has closed."""
    table = table_coded(typed)
    seat = table.seats.filter(device=devices.sender_of(request)).last()
    if seat is None or seat.character is None:
        raise Http404
    takings = Taking.objects.filter(source=table.code, character=seat.character)
    paid = Settlement.objects.filter(taking__in=takings, how=Settlement.How.PAID)
    coins = sum(paid.values_list("coins", flat=True))
    return JsonResponse({"waiting": takings.filter(waiting=True).count(), "paid": coins})


ROUTES = [path("dungeon/receipt/<str:typed>/", receipt)]
