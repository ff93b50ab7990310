"""A list as a spreadsheet, or as JSON values."""

from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.files.cells import Row
from waystation.files.spreadsheets import CONTENT_TYPES, file_bytes
from waystation.jobs.progress import counted
from waystation.sets.spreadsheets.importing import cell_at
from waystation.sets.spreadsheets.schemas import Entry, Schema

# So that a master sees how to give a card more than one effect.
FEWEST_GROUPS = 2


def extension_of(path: Path) -> str:
    if (extension := path.suffix.lower().lstrip(".")) not in CONTENT_TYPES:
        raise Problem(_("The file’s name must end in .xlsx, .csv or .tsv."))
    return extension


def spreadsheet(schema: Schema, entries: list[Entry], extension: str) -> bytes:
    """With no entries, it is a template."""
    places = schema.places(groups=max([FEWEST_GROUPS, *(len(entry.parts) for entry in entries)]))
    rows: list[Row] = [[place.label for place in places]]
    rows += [[cell_at(schema, entry, place) for place in places] for entry in counted(entries)]
    menus = {at: menu for at, place in enumerate(places) if (menu := place.column.menu())}
    return file_bytes(rows, extension, menus)


def as_json(schema: Schema, entry: Entry) -> dict[str, Any]:
    def plain(row: Any, columns: list[Any]) -> dict[str, Any]:
        values = ((column, column.value_of(row)) for column in columns)
        return {
            column.key: column.plain(value)
            for column, value in values
            if schema.applies(row, column) or value != column.default()
        }

    values = plain(entry.row, schema.columns)
    if parts := schema.parts:
        values[parts.name] = [plain(part, parts.columns) for part in entry.parts]
    return values
