"""What the master can do to any table, whatever its game. Each is a logged move."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from waystation.core import codes
from waystation.core.problems import Problem
from waystation.engine import notices
from waystation.engine.offers import Command
from waystation.tables import devices, presence
from waystation.tables.models import Seat, Table
from waystation.tables.moves import seating, service, writing
from waystation.tables.uptime import uptime

HANDOVER_LENGTH = 6
HANDOVER_LASTS = timedelta(minutes=10)
SHORTEST_TURN, LONGEST_TURN = 5, 3600


@transaction.atomic
def set_paused(table: Table, paused: bool, by: str) -> None:
    writing.hold_open(table)
    if paused == bool(table.paused_at):
        return
    now = int(uptime.now()) + table.head_start
    table.paused_seconds += now - (table.paused_at or now)
    table.paused_at = now if paused else None
    table.save(update_fields=["paused_at", "paused_seconds"])
    if not paused:
        # Nobody could show that they were back during the pause.
        presence.hold_seats(table=table)
        service.set_timed_out(table, [])
    verb, notice = ("pause", notices.Paused()) if paused else ("resume", notices.Resumed())
    service.note(table, verb, by, notice.stored())


@transaction.atomic
def set_turn_clock(table: Table, seconds: int, by: str) -> None:
    if seconds and not SHORTEST_TURN <= seconds <= LONGEST_TURN:
        message = _("A turn clock runs from %(least)s to %(most)s seconds, or is 0 for none.")
        raise Problem(message % {"least": SHORTEST_TURN, "most": LONGEST_TURN})
    writing.hold_open(table)
    table.turn_seconds = seconds
    table.questions = [one._replace(since=table.clock()) for one in table.open_questions.values()]
    table.save(update_fields=["turn_seconds", "questions"])
    service.set_timed_out(table, [])
    notice = (notices.ClockSet if seconds else notices.ClockOff)(seconds).stored()
    service.note(table, "turn_clock", by, notice, seconds=seconds)


@transaction.atomic
def set_bot(seat: Seat, bot: bool, by: str) -> None:
    """The character stays the seat's, and is the one who is paid."""
    writing.hold_open(seat.table)
    if seat.bot != bot:
        seat.bot = bot
        seat.save(update_fields=["bot"])
        service.set_timed_out(seat.table, set(seat.table.timed_out) - {seat.number})
        seating.admit(seat, by, (notices.ToBot if bot else notices.FromBot)(seat.name).stored())


@transaction.atomic
def remove(seat: Seat, by: str) -> None:
    notice = notices.Removed(seat.name).stored()
    service.host(seat.table, Command("remove", {"seat": seat.number}), by, notice)
    seating.give_up(seat, by, Seat.Freed.REMOVED)


@transaction.atomic
def offer_handover(seat: Seat, by: str) -> str:
    """The old device loses the seat at once. Returns the code for the new one."""
    writing.hold_open(seat.table)
    seating.hand_to_device(seat, "", by)
    if seat.character:
        seating.claim(seat.character, "")
    return new_handover_code(seat)


def new_handover_code(seat: Seat) -> str:
    code = codes.random_code(HANDOVER_LENGTH)
    seat.handover, seat.handover_until = devices.device_of(code), uptime.moment() + HANDOVER_LASTS
    seat.save(update_fields=["handover", "handover_until"])
    return codes.grouped(code)


@transaction.atomic
def take_handover(table: Table, typed: str, device: str) -> Seat | None:
    waiting = table.seats.filter(taken=True, handover_until__gt=uptime.moment())
    seat = waiting.filter(handover=devices.device_of(codes.normalise(typed))).first()
    if seat:
        seating.hand_to_device(seat, device)
        if seat.character and not devices.is_shared(device):
            seating.claim(seat.character, device)
        set_bot(seat, False, by="")
    return seat
