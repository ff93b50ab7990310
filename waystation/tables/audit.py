"""Checking that the desk got everything that left a table, exactly once."""

from collections.abc import Iterator
from operator import attrgetter

from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.engine.effects import Award
from waystation.jobs.progress import counted
from waystation.tables.models import Table
from waystation.tables.stations import station_named
from waystation.tables.storage import live_versions, treasury_effects, world_of
from waystation.treasury.models import Certificate, Settlement, Taking

# What an award and its taking must agree on.
_terms = attrgetter("kind", "name", "units", "price")


def problems() -> Iterator[str]:
    tables = Table.objects.filter(practice=False)
    for table in counted(tables):
        yield from _awards(table)
        if not table.closed_at:
            yield from _open_table(table)
    for taking in Taking.objects.exclude(source="").exclude(source__in=tables.values("code")):
        yield _("Taking %(id)s comes from no table.") % {"id": taking.pk}
    open_codes = tables.filter(closed_at=None).values("code")
    in_play = Certificate.objects.exclude(in_play_at="")
    for certificate in in_play.exclude(in_play_at__in=open_codes):
        yield _("Certificate %(code)s is in play at no open table.") % {"code": certificate.code}


def _awards(table: Table) -> Iterator[str]:
    live = set(live_versions(table))
    if 0 not in live:
        yield _("Table %(table)s has a gap in its log of moves.") % {"table": table.code}
    seats = table.seats.select_related("character")
    owners = {seat.number: seat.character.survivor.pk for seat in seats if seat.character}
    received = Taking.objects.filter(source=table.code)
    withdrawals = received.filter(settlements__how=Settlement.How.WITHDRAWN)
    withdrawn = set(withdrawals.values_list("pk", flat=True))
    takings = {(taking.move, taking.place): taking for taking in received}
    moves = table.moves.exclude(effects="[]").values_list("version", "effects")
    for version, effects in moves.iterator():
        for place, award in treasury_effects(effects):
            if isinstance(award, Award):
                taking = takings.pop((version, place), None)
                found = taking and (taking.character_id, _terms(taking), taking.pk not in withdrawn)
                if found != (owners.get(award.seat), _terms(award), version in live):
                    message = _(
                        "%(name)s left table %(table)s in move %(move)s, and the desk’s record "
                        "of it is wrong or missing."
                    )
                    yield message % {"name": award.name, "table": table.code, "move": version}
    for taking in takings.values():
        message = _("Taking %(id)s never left table %(table)s.")
        yield message % {"id": taking.pk, "table": table.code}


def _open_table(table: Table) -> Iterator[str]:
    try:
        world = world_of(table)
    except Problem as problem:
        yield str(problem)
        return
    game = station_named(table.game).game
    yield from (f"{table.code}: {broken}" for broken in game.check(world))
    recorded = Certificate.objects.filter(in_play_at=table.code).values_list("pk", flat=True)
    disputed = set(recorded) ^ game.certificates_in_play(world).keys()
    for certificate in Certificate.objects.filter(pk__in=disputed):
        message = _("Table %(table)s and certificate %(code)s disagree on whether it is in play.")
        yield message % {"table": table.code, "code": certificate.code}
