import os
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import CommandParser
from django.utils.translation import gettext as _

from waystation.balance import choices, jobs, reports
from waystation.core.commands import PublicCommand, whole_number
from waystation.core.problems import Problem
from waystation.sets.choosing import set_of
from waystation.tables.stations import station_named


class Command(PublicCommand):
    help = "Play games between bots with one of the master's sets, checking every move."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("game", metavar="GAME")
        add("--games", type=whole_number(1, 1_000_000), default=100, metavar="N")
        add("--seed", type=int, default=0, metavar="S")
        add("--trial", metavar="NAME", help=_("Who plays. Each game has its own list."))
        add("--set", metavar="NAME", help=_("The set to play, if not the game’s usual one."))
        setting = _("A table setting, such as last_round=10. Repeat it for more.")
        add("--setting", action="append", default=[], metavar="NAME=VALUE", help=setting)
        report = _("Write the report, with its charts, as one file.")
        add("--report", type=Path, metavar="FILE.html", help=report)

    def run(self, **options: Any) -> dict[str, Any]:
        station, path = station_named(options["game"]), options["report"]
        content_set = set_of(station.name, options["set"])
        chosen = choices.typed_settings(station, content_set, options["setting"])
        trial = options["trial"] or next(iter(station.trials))
        job = jobs.create_job(station, chosen, trial, options["games"], options["seed"])
        if path:
            _check_writable(path)
        outcome = jobs.play(job)
        self._page = reports.Page(str(content_set), job, outcome)
        if path:
            _write(path, "w", reports.as_file(self._page))
        return {
            **msgspec.to_builtins(outcome.report, str_keys=True),
            "set": content_set.name,
            "trial": job.trial,
            "seed": job.seed,
            "settings": job.settings,
            **outcome.findings.as_json(),
        }

    def describe(self, result: dict[str, Any]) -> str:
        lines = [_("%(finished)s of %(games)s games finished, in %(moves)s moves.") % result]
        lines += [f"{one.label}: {one.value} ({one.margin})" for one in self._page.headlines]
        for seat, played in result["played"].items():
            counts = {"seat": seat, "wins": result["wins"][seat], "played": played}
            lines.append(_("Seat %(seat)s won or survived %(wins)s of %(played)s.") % counts)
        for fact, games in result["tallies"].items():
            in_order = sorted(games, key=lambda one: one.zfill(9) if one.isdecimal() else one)
            lines.append(f"{fact}: " + ", ".join(f"{value} ({games[value]})" for value in in_order))
        if result["unreached"]:
            lines.append(_("Never reached: %(names)s") % {"names": ", ".join(result["unreached"])})
        return "\n".join(lines + result["problems"])

    def failure(self, result: dict[str, Any]) -> str | None:
        return _("Some games failed or did not finish.") if result["problems"] else None


def _check_writable(path: Path) -> None:
    """So that a mistyped folder does not cost an hour's games. Nothing is changed."""
    is_new = not os.path.lexists(path)
    _write(path, "a", "")
    if is_new:
        path.unlink()


def _write(path: Path, mode: str, text: str) -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        message = _("Cannot write %(path)s: %(cause)s.")
        raise Problem(message % {"path": path, "cause": error.strerror}) from error
