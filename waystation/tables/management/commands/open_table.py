from typing import Any

from django.core.management import CommandParser
from django.db import transaction
from django.utils.translation import gettext as _

from waystation.core.commands import PublicCommand, whole_number
from waystation.core.problems import Problem
from waystation.tables.moves import seating, service
from waystation.tables.stations import station_named


class Command(PublicCommand):
    help = "Open a table with the default settings."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("game", metavar="GAME")
        parser.add_argument("--bots", type=whole_number(0, 100), default=0, metavar="N")
        parser.add_argument("--set", metavar="NAME", help=_("A set other than the usual one."))
        parser.add_argument(
            "--real-dice",
            action="store_true",
            help=_("Players roll on the table and tap in the result."),
        )

    @transaction.atomic
    def run(self, **options: Any) -> dict[str, Any]:
        station = station_named(options["game"])
        if options["real_dice"] and not station.rolls_dice:
            raise Problem(_("No dice are rolled in %(game)s.") % {"game": station.name})
        setup = station.setup({"set": options["set"]})
        setup.real_dice = options["real_dice"]
        table = service.open_table(station, setup)
        seating.add_bots(table, options["bots"])
        return {"code": table.code, "join_path": table.join_path, "screen_path": table.screen_path}

    def describe(self, result: dict[str, Any]) -> str:
        message = _("Table %(code)s is open. Join at %(join_path)s and watch at %(screen_path)s")
        return message % result
