from django.urls import reverse

from waystation.balance import jobs
from waystation.engine.codec import codec_of
from waystation.sets.choosing import set_of
from waystation.tables.stations import stations


def job_of(game, setup, trial, games, seed=0):
    rules = stations[game].game
    return jobs.Job(game, trial, games, seed, {}, codec_of(rules).dump(setup), rules.format)


def played(*order, **options):
    """The report, and the figures as `simulate --json` gives them."""
    outcome = jobs.play(job_of(*order, **options))
    assert outcome.report.problems == []
    return outcome.report, outcome.findings.as_json()


def usual_path(game):
    return reverse("balance", args=[set_of(game, None).pk])
