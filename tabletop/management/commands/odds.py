from argparse import SUPPRESS
from fractions import Fraction
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from tabletop.rules.odds import chance_to_win, chance_to_wound, need_in_figures, need_to_wound
from waystation.core.commands import PublicCommand, whole_number

FIGHT_LEADS = {"higher": 1, "equal": 0, "lower": -1}
ONE_TO_A_HUNDRED = whole_number(1, 100)


class Command(PublicCommand):
    help = "Give the exact chance of a roll in Skirmish."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        rolls = parser.add_subparsers(dest="roll", required=True)
        wound = rolls.add_parser("wound", help=_("That one blow or shot wounds."))
        duel = rolls.add_parser("duel", help=_("That a side wins a fight."))
        wound.add_argument("--strength", type=ONE_TO_A_HUNDRED, required=True, metavar="S")
        wound.add_argument("--defence", type=ONE_TO_A_HUNDRED, required=True, metavar="D")
        duel.add_argument("--dice", type=ONE_TO_A_HUNDRED, required=True, metavar="A")
        duel.add_argument("--against", type=ONE_TO_A_HUNDRED, required=True, metavar="B")
        duel.add_argument("--fight", choices=FIGHT_LEADS, required=True)
        for roll in (wound, duel):
            # With a default, this would undo a --json that stands before the roll's name.
            roll.add_argument(
                "--json", action="store_true", default=SUPPRESS, help=_("Print one JSON object.")
            )

    def run(self, **options: Any) -> dict[str, Any]:
        if options["roll"] == "duel":
            lead = FIGHT_LEADS[options["fight"]]
            return {"chance": str(chance_to_win(options["dice"], options["against"], lead))}
        blow = options["strength"], options["defence"]
        need = need_to_wound(*blow)
        return {"chance": str(chance_to_wound(*blow)), "need": need and need_in_figures(need)}

    def describe(self, result: dict[str, Any]) -> str:
        percent = f"{float(100 * Fraction(result['chance'])):.1f}"
        line = _("The chance is %(chance)s, or %(percent)s%%.") % (result | {"percent": percent})
        return line + " " + _("It needs %(need)s.") % result if result.get("need") else line
