"""A job names the games to play, with a copy of the set. The admin and `simulate` share it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct

from waystation.balance.collectors import StatsCollector
from waystation.balance.findings import Findings
from waystation.core.problems import Problem
from waystation.engine.codec import codec_of
from waystation.engine.simulation import Report, simulate
from waystation.engine.world import Setup
from waystation.tables.stations import Station, station_named


class Job(Struct):
    game: str
    trial: str
    games: int
    seed: int
    # For display only. The games are played from `setup`.
    settings: dict[str, Any]
    setup: str
    format: int

    @property
    def station(self) -> Station:
        return station_named(self.game)

    def load_setup(self) -> Setup:
        setup: Setup = codec_of(self.station.game).load_setup(self.setup, self.format)
        return setup


class Outcome(Struct):
    report: Report
    findings: Findings


def create_job(station: Station, chosen: dict[str, Any], trial: str, games: int, seed: int) -> Job:
    """`chosen` is what the station's settings form has cleaned, the set included."""
    if trial not in station.trials:
        message = _("There is no trial called “%(name)s”. The trials are: %(trials)s.")
        raise Problem(message % {"name": trial, "trials": ", ".join(station.trials)})
    setup = codec_of(station.game).dump(station.setup(chosen))
    settings = {
        name: value if isinstance(value, int) else str(value)
        for name, value in chosen.items()
        if name != "set" and value is not None
    }
    return Job(station.name, trial, games, seed, settings, setup, station.game.format)


def play(job: Job, progress: Callable[[int], object] = lambda _played: None) -> Outcome:
    """It never touches the database."""
    findings, trial = Findings(), job.station.trials[job.trial]
    new_collector = partial(job.station.balance.collector or StatsCollector, findings)
    report = simulate(trial, job.load_setup(), job.games, job.seed, new_collector, progress)
    report.wins, report.played = dict(report.wins), dict(report.played)
    return Outcome(report, findings)
