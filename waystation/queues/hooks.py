"""How the lines plug into the tables and the treasury, which import nothing of them."""

from django.urls import reverse
from django.utils.translation import gettext as _

from waystation.queues import calling, lines, occupancy, tickets
from waystation.queues.models import Line, Member, Ticket
from waystation.tables import devices
from waystation.tables.models import Seat, Table
from waystation.tables.moves import seating
from waystation.tables.pages.joining import Door, LineFirst
from waystation.tables.stations import stations
from waystation.tables.uptime import uptime
from waystation.treasury.hooks import TreasuryHooks
from waystation.treasury.models import Character


def _why_not_here(ticket: Ticket) -> str:
    if ticket.called_to:
        return _("You are called to another table: %(table)s") % {"table": ticket.called_to}
    if ticket.passed_over_until > uptime.now():
        return _("You missed your call. Others go first for two minutes, or until you are back.")
    return _("You have a place in the line, and have not been called to this table.")


def _line_first(table: Table, place: Member | None) -> LineFirst | None:
    path = reverse("line", args=[table.game])
    if place and place.ticket and place.game == table.game:
        if place.ticket.called_to_id == table.pk:
            return None
        return LineFirst(_why_not_here(place.ticket), path, is_in_line=True)
    if Ticket.objects.filter(game=table.game).exists():
        line = lines.read(stations[table.game])
        if any(one.table == table and line.comes_first_at(one) for one in line.tables):
            words = _("Others are waiting for this game. Join the line, and you will be called.")
            return LineFirst(words, path)
    return None


def _line_if_full(table: Table) -> LineFirst | None:
    station = stations[table.game]
    if table.seats.filter(taken=True).count() < station.most_seats:
        return None
    if any(one.table == table and one.giving_way for one in lines.read(station).tables):
        return None
    words = _("No seat is free here. Join the line, and you will be called.")
    return LineFirst(words, reverse("line", args=[table.game]))


def _is_called_again(table: Table, place: Member | None) -> bool:
    """Whoever asks for a seat after a missed call is back, and may find it still free."""
    if not place or place.game != table.game:
        return False
    own = Ticket.objects.filter(members=place)
    if own.filter(passed_over_until__gt=uptime.now()).update(passed_over_until=0):
        calling.advance(stations[table.game])
    return own.filter(called_to=table).exists()


def _comes_along(friend: Character) -> bool:
    """Those with no phone cannot say that they have come, so they sit down with their friend."""
    return not seating.device_playing(friend) and not occupancy.table_played_at(friend)


class LineDoor(Door):
    def lock(self, table: Table) -> None:
        list(Line.objects.select_for_update().filter(game=table.game))

    def line_first(self, table: Table, device: str) -> LineFirst | None:
        place = tickets.place_held_by(device)
        is_in_line = place and place.game == table.game
        return _line_first(table, place) or (None if is_in_line else _line_if_full(table))

    def seat(self, table: Table, character: Character, device: str) -> Seat:
        if table.seats.filter(character=character, taken=True).exists():
            return super().seat(table, character, device)
        place = tickets.place_of(character)
        if (refusal := _line_first(table, place)) and not _is_called_again(table, place):
            refusal.character = character
            raise refusal
        if not place or place.game != table.game:
            # Why they once lost a place is no longer news.
            Member.objects.filter(character=character, game=table.game, ticket=None).delete()
            return super().seat(table, character, device)
        friends = Member.objects.filter(ticket=place.ticket).exclude(pk=place.pk)
        no_phone = [one for one in friends if _comes_along(one.character)]
        theirs = dict.fromkeys(no_phone, device if devices.is_shared(device) else None)
        with tickets.changing(stations[table.game]):
            return tickets.sit_down(table, {place: device, **theirs})[0]


class LineHooks(TreasuryHooks):
    def merge(self, duplicate: Character, survivor: Character) -> None:
        places = Member.objects.filter(character=duplicate)
        if tickets.place_of(survivor):
            calling.take_out(places)
        elif places.exists():
            calling.take_out(Member.objects.filter(character=survivor))
            places.update(character=survivor)

    def end_event(self) -> None:
        Member.objects.all().delete()
        Ticket.objects.all().delete()
