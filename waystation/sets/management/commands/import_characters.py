from typing import Any

from waystation.sets.kits import sheet_columns
from waystation.sets.spreadsheets.characters import Characters
from waystation.sets.spreadsheets.commands import ImportCommand
from waystation.sets.spreadsheets.schemas import Schema


class Command(ImportCommand):
    help = "Add and change characters from a text file or a workbook."

    def schema(self, options: dict[str, Any]) -> Schema:
        return Characters(sheet_columns())
