"""The tables' side of what happens at the desk."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.tables import audit
from waystation.tables.models import Claim, Move, Table
from waystation.tables.moves import seating
from waystation.tables.stations import stations
from waystation.tables.storage import Unreadable, raise_if_game_missing, world_of
from waystation.treasury import hooks
from waystation.treasury.models import Character, Taking


class TableHooks(hooks.TreasuryHooks):
    def changed(self, change: hooks.Change) -> None:
        for character_id in change.characters:
            seating.refresh(character_id)
        if change.game in stations and stations[change.game].makes_news(change.item_key):
            seating.spread_news(change.game)

    def awarded_item(self, taking: Taking) -> hooks.TableItem | None:
        if table := Table.objects.filter(code=taking.source).first():
            with suppress(Unreadable):
                world = world_of(table)
                return stations[table.game].item_at(world, taking.item_key)
        return None

    def merge(self, duplicate: Character, survivor: Character) -> None:
        if seat := seating.hold_seat_of(duplicate.pk):
            seating.give_up(seat)
        # A duplicate is mostly made on a new phone, which is then the one that the player holds.
        if claim := Claim.objects.filter(character=duplicate).first():
            seating.claim(survivor, claim.device)
            claim.delete()

    def badge_replaced(self, character: Character) -> None:
        seating.claim(character, "")

    def end_event(self) -> None:
        still_open = Table.objects.filter(closed_at=None, practice=False)
        for table in still_open:
            raise_if_game_missing(table)
        if codes := [table.code for table in still_open]:
            raise Problem(_("Close these tables first: %(codes)s.") % {"codes": ", ".join(codes)})

    def dated_rows(self) -> Iterable[tuple[QuerySet[Any], str]]:
        return [(Move.objects.all(), "at")]

    def audit(self) -> Iterable[str]:
        return audit.problems()
