"""What the pages share where players make things for their characters, such as decks."""

from django.http import HttpRequest

from waystation import limits
from waystation.tables import devices, joining, seating
from waystation.tables.models import Seat
from waystation.treasury.models import Character

CHANGES_A_MINUTE = 60


class Visitor:
    """A phone, with the characters that it has."""

    def __init__(self, request: HttpRequest) -> None:
        self._request, self._device = request, devices.device_of(devices.secret_of(request))
        self.characters = joining.characters_of(self._device)

    def character(self, typed: str | None) -> Character | None:
        return next((one for one in self.characters if str(one.pk) == typed), None)

    def seat_at(self, game: str) -> Seat | None:
        seats = Seat.objects.filter(device=self._device, taken=True, table__game=game)
        return seats.select_related("table").order_by("pk").last()

    def begin_change(self, character: Character) -> None:
        """In the caller's transaction."""
        limits.ration(self._request, "workshop", CHANGES_A_MINUTE)
        seating.hold_seat_of(character.pk)

    def tell_tables(self, character: Character) -> None:
        seating.refresh(character.pk)
        seating.refresh_practice(self._device)
