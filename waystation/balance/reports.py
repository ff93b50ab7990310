"""A finished run as a page: inside the admin, or as one file that needs nothing else."""

from dataclasses import dataclass
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from waystation.balance import choices
from waystation.balance.charts import Headline
from waystation.balance.jobs import Job, Outcome
from waystation.balance.report_builders import Chart, ReportBuilder

MOST_PROBLEMS_SHOWN = 5
# With fewer, the ranges are too wide to tell much apart.
ENOUGH_GAMES = 100


@dataclass
class Page:
    title: str
    facts: list[tuple[str, object]]
    failed: int
    problems: list[str]
    has_few_games: bool
    headlines: list[Headline]
    charts: list[Chart]
    cautions: list[str]


def title_for(set_name: str) -> str:
    return _("Balance: %(set)s") % {"set": set_name}


def page_of(set_name: str, job: Job, outcome: Outcome) -> Page:
    station, report = job.station, outcome.report
    builder = (station.balance.report or ReportBuilder)(outcome.findings, job.thaw())
    return Page(
        title=title_for(set_name),
        facts=[
            (_("Game"), station.title),
            (_("Who plays"), choices.players(station, job.trial)),
            (_("Games played"), report.finished),
            (_("Seed"), str(job.seed)),
            *choices.unusual(station, job.settings),
        ],
        failed=len(report.problems),
        problems=report.problems[:MOST_PROBLEMS_SHOWN],
        has_few_games=0 < report.finished < ENOUGH_GAMES,
        headlines=list(filter(None, builder.headlines())),
        charts=list(filter(None, builder.charts())),
        cautions=list(builder.cautions()),
    )


def as_file(page: Page) -> str:
    style = Path(str(finders.find("balance/report.css"))).read_text(encoding="utf-8")
    context = {"report": page, "style": style, "language": get_language()}
    return render_to_string("balance/file.html", context)
