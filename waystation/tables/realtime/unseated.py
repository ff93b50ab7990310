"""Telling a device why it no longer has its seat."""

from django.db.models import Q

from waystation.engine.text import Text, _
from waystation.tables.models import Seat, Table

NO_SEAT = _("This device has no seat here now.")
CLOSED = _("This table is closed.")
ON_ANOTHER_PHONE = _("Your seat has been handed to another phone.")
ON_SHARED_DEVICE = _("Your seat is on the table’s shared tablet now.")
MERGED = _("The master has merged your character with another. Sit down again.")
FREED: dict[str, Text] = {
    Seat.Freed.GAVE_WAY: _(
        "The table was full and you had been offline for five minutes, so your seat went to a "
        "newcomer."
    ),
    Seat.Freed.REMOVED: _("The master has taken you off this table."),
    Seat.Freed.MOVED: _("Your character has sat down at another table."),
    Seat.Freed.LINE: _("Others were waiting, so your seat has gone to the next in line."),
    Seat.Freed.LEFT: _("You have left this table."),
}


def why(table: Table, device: str) -> Text | None:
    """Why the device has no seat, or None if it has never sat at this open table."""
    seat = table.seats.filter(Q(device=device) | Q(former_device=device)).last()
    if seat is None:
        return CLOSED if table.closed_at else None
    if table.closed_at:
        cause = CLOSED
    elif seat.device != device and not seat.is_on_shared_device:
        return ON_ANOTHER_PHONE
    elif seat.device != device and seat.taken:
        return ON_SHARED_DEVICE
    elif seat.character and seat.character.merged_into_id:
        cause = MERGED
    else:
        cause = FREED.get(seat.freed, NO_SEAT)
    if seat.character and seat.character.takings.filter(waiting=True).exists():
        return _("{cause} What you have earned is waiting at the master’s desk.", cause=cause)
    return cause
