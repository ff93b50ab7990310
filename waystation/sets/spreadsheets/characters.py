"""The list of characters as a spreadsheet. A game may add the columns of its own sheet."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from waystation.core.problems import Problem
from waystation.core.row_writers import BulkWriter
from waystation.sets.spreadsheets.columns import Column, Prose, Switch
from waystation.sets.spreadsheets.schemas import Entry, Schema
from waystation.tables.models import Seat
from waystation.tables.moves import seating
from waystation.treasury import characters
from waystation.treasury.models import Character, Event
from waystation.treasury.names import character_key, clean_name, numbered_key, without_number

NAME = (
    "character, character name, персонаж, имя, имя персонажа, personaggio, nome, "
    "nome del personaggio, charakter, figur, charaktername"
)
NOTES = (
    "notes, note, comment, заметки, примечание, примечания, комментарий, appunti, notizen, "
    "notiz, bemerkung, comments, комментарии, commento, commenti, kommentar, kommentare, "
    "bemerkungen"
)
EDITED = ("name", "approved", "notes")


class SheetColumns(ABC):
    """The columns read and write a `Character` as `load` has left it, or a new one."""

    @abstractmethod
    def columns(self) -> list[Column]: ...

    @abstractmethod
    def load(self, rows: Sequence[Character]) -> None: ...

    @abstractmethod
    def check(self, row: Character) -> None:
        """Raise a `ValidationError`."""

    def watch(self, bulk: BulkWriter) -> None:
        return

    def stage(self, bulk: BulkWriter, rows: Sequence[Character]) -> None:
        """Tell `bulk` what to write. No lock is held yet."""
        return

    def store(self, rows: Sequence[Character]) -> None:
        """In place of `stage`: save the sheets in the transaction, which every table waits for."""
        return

    def applies(self, row: Character, column: Column) -> bool:
        return True


class Name(Column):
    @cached_property
    def look_alikes(self) -> dict[str, list[Character]]:
        """By key, the stored characters that only their exact spelling tells apart."""
        numbered = Character.objects.filter(key__contains=numbered_key(""))
        keys = {without_number(key) for key in numbered.values_list("key", flat=True)}
        return {key: list(Character.with_key(key).select_related("merged_into")) for key in keys}

    def stored_as(self, name: str) -> Character | None:
        alike = self.look_alikes.get(character_key(name), [])
        return characters.meant_by(name, alike)

    def parse(self, cell: str) -> str:
        try:
            stored = self.stored_as(cell)
            return stored.name if stored else clean_name(cell)
        except Problem as problem:
            raise ValidationError(str(problem)) from problem

    def read(self, cell: str, present: Any) -> Any:
        """A row may use the name of a duplicate that was merged, which renames nobody."""
        name = super().read(cell, present)
        return present if present and character_key(name) != character_key(present) else name


class Characters(Schema):
    what, title = "characters", _("characters")
    can_remove = False

    def __init__(self, sheets: list[SheetColumns]) -> None:
        self.sheets, self._name = sheets, Name(Character, "name", NAME)
        self._aliases: dict[int, list[str]] = {}

    def make_columns(self) -> list[Column]:
        return [
            self._name,
            *(column for sheet in self.sheets for column in sheet.columns()),
            Switch(Character, "approved"),
            Prose(Character, "notes", NOTES),
        ]

    def load(self) -> list[Entry]:
        rows = list(characters.unmerged())
        merged = Character.objects.exclude(merged_into=None)
        for survivor, key in merged.values_list("merged_into", "key"):
            self._aliases.setdefault(survivor, []).append(key)
        for sheet in self.sheets:
            sheet.load(rows)
        return [Entry(row) for row in rows]

    def new_row(self) -> Character:
        return Character()

    def identities(self, row: Character) -> Iterator[Hashable]:
        stored = row if row.pk else self._name.stored_as(row.name)
        yield stored.key if stored else character_key(row.name)
        yield from self._aliases.get(row.pk, ())

    def applies(self, row: Character, column: Column) -> bool:
        return all(sheet.applies(row, column) for sheet in self.sheets)

    def check(self, entry: Entry) -> None:
        for sheet in self.sheets:
            sheet.check(entry.row)

    def watch(self) -> None:
        self.bulk.watch(Character, fields=[*EDITED, "key", "merged_into"])
        for sheet in self.sheets:
            sheet.watch(self.bulk)

    def stage(self, added: list[Entry], changed: list[Entry], removed: list[Entry]) -> None:
        new, old = [entry.row for entry in added], [entry.row for entry in changed]
        self.bulk.require_unchanged(Character, "pk", [row.pk for row in old])
        event = Event.present()
        for row in new:
            row.key, row.event = character_key(row.name), event
        self.bulk.add(*new)
        for row in old:
            self.bulk.change(row, *EDITED)
        for sheet in self.sheets:
            sheet.stage(self.bulk, new + old)

    def store(self, added: list[Entry], changed: list[Entry], removed: list[Entry]) -> None:
        at_tables = set(Seat.objects.filter(taken=True).values_list("character", flat=True))
        seated = [entry.row.pk for entry in changed if entry.row.pk in at_tables]
        for character in seated:
            seating.hold_seat_of(character)
        super().store(added, changed, removed)
        for sheet in self.sheets:
            sheet.store([entry.row for entry in added + changed])
        for character in seated:
            seating.refresh(character)
