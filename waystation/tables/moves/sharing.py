"""A table's shared tablet: making one, taking it back, and moving a seat to it or from it."""

from django.db import transaction
from django.utils.translation import gettext as _

from waystation.core import codes
from waystation.core.problems import Problem
from waystation.tables import devices
from waystation.tables.models import Seat, Table
from waystation.tables.moves import controls, seating, service, writing
from waystation.tables.uptime import uptime


def table_shared_by(secret: str) -> Table | None:
    tables = Table.objects.filter(shared_device=devices.shared_device_of(secret), closed_at=None)
    return tables.defer("snapshot").first()


@transaction.atomic
def offer_code(table: Table) -> str:
    """The present tablet, if there is one, plays on until the code is used."""
    writing.hold_open(table)
    if table.practice:
        raise Problem(_("A practice table has no shared tablet."))
    code = codes.random_code(controls.HANDOVER_LENGTH)
    table.sharing_code = devices.device_of(code)
    table.sharing_code_until = uptime.moment() + controls.HANDOVER_LASTS
    table.save(update_fields=["sharing_code", "sharing_code_until"])
    return codes.grouped(code)


def _replace_device(table: Table, device: str, by: str) -> None:
    """Those who sat at the last tablet sit at the next, so that a flat battery costs nothing."""
    table.shared_device, table.sharing_code = device, ""
    table.save(update_fields=["shared_device", "sharing_code"])
    table.seats.filter(device__startswith=devices.SHARED).update(device=device or devices.SHARED)
    service.note(table, "share" if device else "unshare", by)


@transaction.atomic
def take_code(table: Table, typed: str) -> str | None:
    """The secret for the new tablet to hold, if that is the table's code."""
    offered = Table.objects.filter(
        pk=table.pk,
        closed_at=None,
        sharing_code=devices.device_of(codes.normalise(typed)),
        sharing_code_until__gt=uptime.moment(),
    )
    if not offered.update(sharing_code=""):
        return None
    writing.hold_open(table)
    secret = devices.new_secret()
    _replace_device(table, devices.shared_device_of(secret), by="")
    return secret


@transaction.atomic
def take_back(table: Table, by: str) -> None:
    writing.hold_open(table)
    _replace_device(table, "", by)


@transaction.atomic
def hand_to_shared_device(seat: Seat, by: str = "") -> None:
    writing.hold_open(table := seat.table)
    if not table.shared_device:
        raise Problem(_("This table has no shared tablet now."))
    if seat.device != table.shared_device:
        seating.hand_to_device(seat, table.shared_device, by)


def code_for_a_phone(seat: Seat) -> str | None:
    """Only for a newcomer. Anybody can pick up the tablet, and the code gives the character."""
    character = seat.character
    if character is None or character.approved or seating.device_playing(character):
        return None
    return controls.new_handover_code(seat)
