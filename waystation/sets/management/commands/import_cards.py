from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from waystation.sets.choosing import set_named, usual_set
from waystation.sets.kits import delete_set, kit_named, new_set
from waystation.sets.management.base import ImportCommand, add_list_arguments
from waystation.sets.models import ContentSet
from waystation.sets.spreadsheets.schemas import Schema


class Command(ImportCommand):
    help = "Add to a set, and change it, from a text file or a workbook. An unknown set is made."
    made: ContentSet | None = None

    def add_arguments(self, parser: CommandParser) -> None:
        add_list_arguments(parser)
        super().add_arguments(parser)
        parser.add_argument(
            "--replace", action="store_true", help=_("Remove what the file does not name.")
        )

    def schema(self, options: dict[str, Any]) -> Schema:
        kit, name = kit_named(options["game"]), options["set"]
        schema, usual = kit.schema(options["what"]), usual_set(kit.game)
        if name is None:
            return schema(usual)
        without = schema.what if schema.can_remove else None
        if found := set_named(kit.game, name):
            return schema(found)
        self.made = new_set(name, usual, without)
        return schema(self.made)

    def take_back(self) -> None:
        if self.made:
            delete_set(self.made)
