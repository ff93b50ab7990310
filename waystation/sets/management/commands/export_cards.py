from typing import Any

from django.core.management import CommandParser

from waystation.sets.choosing import set_of
from waystation.sets.kits import kit_named
from waystation.sets.management.base import ExportCommand, add_list_arguments
from waystation.sets.spreadsheets.schemas import Schema


class Command(ExportCommand):
    help = "Write one of a set's lists to a CSV, TSV or XLSX file."

    def add_arguments(self, parser: CommandParser) -> None:
        add_list_arguments(parser)
        super().add_arguments(parser)

    def schema(self, options: dict[str, Any]) -> Schema:
        kit = kit_named(options["game"])
        return kit.schema(options["what"])(set_of(kit.game, options["set"]))
