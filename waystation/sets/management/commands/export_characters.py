from typing import Any

from waystation.sets.kits import sheet_columns
from waystation.sets.spreadsheets.characters import Characters
from waystation.sets.spreadsheets.commands import ExportCommand
from waystation.sets.spreadsheets.schemas import Schema


class Command(ExportCommand):
    help = "Write the list of characters to a CSV, TSV or XLSX file."

    def schema(self, options: dict[str, Any]) -> Schema:
        return Characters(sheet_columns())
