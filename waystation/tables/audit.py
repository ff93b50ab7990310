"""Proving that all that left a table reached the desk, once."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.engine.effects import Award
from waystation.tables.models import Table
from waystation.tables.stations import station_named
from waystation.tables.storage import live_versions, treasury_effects, world_of
from waystation.treasury.models import Certificate, Settlement, Taking


def problems() -> Iterator[str]:
    tables = Table.objects.filter(practice=False)
    for table in tables.iterator():
        yield from _awards(table)
        if not table.closed_at:
            yield from _open_table(table)
    for taking in Taking.objects.exclude(source="").exclude(source__in=tables.values("code")):
        yield _("Taking %(id)s comes from no table.") % {"id": taking.pk}
    open_codes = tables.filter(closed_at=None).values("code")
    for certificate in Certificate.objects.exclude(in_play_at="").exclude(
        in_play_at__in=open_codes
    ):
        yield _("Certificate %(code)s is in play at no open table.") % {"code": certificate.code}


def _awards(table: Table) -> Iterator[str]:
    live = set(live_versions(table))
    if 0 not in live:
        yield _("Table %(table)s has a gap in its log of moves.") % {"table": table.code}
    owners = {
        seat.number: seat.character.survivor.pk
        for seat in table.seats.select_related("character")
        if seat.character
    }
    received = Taking.objects.filter(source=table.code)
    withdrawn = set(
        received.filter(settlements__how=Settlement.How.WITHDRAWN).values_list("pk", flat=True)
    )
    takings = {(taking.move, taking.place): taking for taking in received}
    for version, effects in (
        table.moves.exclude(effects="[]").values_list("version", "effects").iterator()
    ):
        for place, award in treasury_effects(effects):
            if isinstance(award, Award):
                taking = takings.pop((version, place), None)
                found = taking and (
                    taking.character_id,
                    taking.kind,
                    taking.name,
                    taking.units,
                    taking.price,
                    taking.pk not in withdrawn,
                )
                if found != (
                    owners.get(award.seat),
                    award.kind,
                    award.name,
                    award.units,
                    award.price,
                    version in live,
                ):
                    message = _(
                        "%(name)s left table %(table)s in move %(move)s, and the desk’s record "
                        "of it is wrong or missing."
                    )
                    yield message % {"name": award.name, "table": table.code, "move": version}
    for taking in takings.values():
        yield _("Taking %(id)s never left table %(table)s.") % {
            "id": taking.pk,
            "table": table.code,
        }


def _open_table(table: Table) -> Iterator[str]:
    try:
        world = world_of(table)
    except Problem as problem:
        yield str(problem)
        return
    game = station_named(table.game).game
    yield from (f"{table.code}: {broken}" for broken in game.check(world))
    recorded = Certificate.objects.filter(in_play_at=table.code).values_list("pk", flat=True)
    for certificate in Certificate.objects.filter(
        pk__in=set(recorded) ^ game.certificates_in_play(world).keys()
    ):
        message = _("Table %(table)s and certificate %(code)s disagree on whether it is in play.")
        yield message % {"table": table.code, "code": certificate.code}
