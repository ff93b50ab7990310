from typing import Any

import msgspec
from django.core.management import CommandParser
from django.utils.translation import gettext as _

from waystation.commands import PublicCommand, whole_number
from waystation.engine.simulation import simulate
from waystation.problems import Problem
from waystation.tables.stations import station_named


class Command(PublicCommand):
    help = "Play games between bots with the master's present content, checking every move."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("game", metavar="GAME")
        parser.add_argument("--games", type=whole_number(1, 1_000_000), default=100, metavar="N")
        parser.add_argument("--seed", type=int, default=0, metavar="S")
        parser.add_argument(
            "--trial", metavar="NAME", help=_("Who plays. Each game has its own list.")
        )

    def run(self, **options: Any) -> dict[str, Any]:
        station = station_named(options["game"])
        name = options["trial"] or next(iter(station.trials))
        if name not in station.trials:
            message = _("There is no trial called “%(name)s”. The trials are: %(trials)s.")
            raise Problem(message % {"name": name, "trials": ", ".join(station.trials)})
        report = simulate(
            station.trials[name], station.setup({}), options["games"], options["seed"]
        )
        report.wins, report.played = dict(report.wins), dict(report.played)
        result: dict[str, Any] = msgspec.to_builtins(report, str_keys=True)
        return result

    def describe(self, result: dict[str, Any]) -> str:
        lines = [_("%(finished)s of %(games)s games finished, in %(moves)s moves.") % result]
        for seat, played in result["played"].items():
            counts = {"seat": seat, "wins": result["wins"][seat], "played": played}
            lines.append(_("Seat %(seat)s won or survived %(wins)s of %(played)s.") % counts)
        for fact, games in result["tallies"].items():
            in_order = sorted(
                games, key=lambda value: value.zfill(9) if value.isdecimal() else value
            )
            lines.append(f"{fact}: " + ", ".join(f"{value} ({games[value]})" for value in in_order))
        if result["unreached"]:
            lines.append(_("Never reached: %(names)s") % {"names": ", ".join(result["unreached"])})
        return "\n".join(lines + result["problems"])

    def failure(self, result: dict[str, Any]) -> str | None:
        return _("Some games failed or did not finish.") if result["problems"] else None
