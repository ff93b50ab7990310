"""Taking a seat, from the join page or from a script."""

import msgspec
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from waystation import codes, limits
from waystation.problems import Problem
from waystation.tables import controls, devices, seating, service
from waystation.tables.models import Claim, Seat, Table
from waystation.treasury import characters
from waystation.treasury.models import Character
from waystation.treasury.names import clean_name, name_key

JOINS_A_MINUTE = 60
LARGEST_REQUEST = 4096


class Request(msgspec.Struct):
    name: str = ""
    badge: str = ""


def characters_of(device: str) -> list[Character]:
    return [
        claim.character for claim in Claim.objects.filter(device=device).select_related("character")
    ]


def join(request: HttpRequest, table: Table, device: str, wish: Request) -> Seat:
    limits.ration(request, "join", JOINS_A_MINUTE)
    with transaction.atomic():
        if service.lock(table.pk).closed_at:
            raise Problem(_("This table is closed."))
        if seat := seating.seat_held_by(table, device):
            return seat  # A second tap on Join.
        if wish.badge and (seat := controls.take_handover(table, wish.badge, device)):
            return seat
        if table.practice:
            return seating.add_seat(table, clean_name(wish.name), device=device)
        if wish.badge:
            return seating.seat_character(table, characters.by_badge(wish.badge), device)
        own = (c for c in characters_of(device) if c.key == name_key(wish.name))
        character = next(own, None) or characters.create_newcomer(wish.name)
        return seating.seat_character(table, character, device)


@csrf_exempt  # It reads no cookie: the caller gets a secret of its own.
@require_POST
def join_by_script(request: HttpRequest, typed: str) -> JsonResponse:
    table = Table.objects.filter(code=codes.normalise(typed)).first()
    if table is None:
        return JsonResponse({"error": _("There is no table with that code.")}, status=404)
    if len(body := request.read(LARGEST_REQUEST + 1)) > LARGEST_REQUEST:
        message = _("A request can have at most %(most)s bytes.") % {"most": LARGEST_REQUEST}
        return JsonResponse({"error": message}, status=413)
    secret = devices.new_secret()
    try:
        seat = join(
            request, table, devices.device_of(secret), msgspec.json.decode(body, type=Request)
        )
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = _("That request cannot be read: %(cause)s") % {"cause": error}
        return JsonResponse({"error": message}, status=400)
    except Problem as problem:
        return JsonResponse(
            {"error": str(problem)}, status=429 if isinstance(problem, limits.TooOften) else 400
        )
    socket_path = f"/ws/t/{table.code}/?as=seat"
    return JsonResponse(
        {"seat": seat.number, "token": secret, "socket_path": socket_path}, status=201
    )
