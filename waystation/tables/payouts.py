"""Carrying out a move's effects, in the move's own transaction."""

from contextlib import suppress

from waystation.engine.effects import Award, Effect, EndCertificate, PassCertificate, UseCertificate
from waystation.problems import Problem
from waystation.tables.models import Table
from waystation.tables.stations import station_named
from waystation.treasury import certificates, takings
from waystation.treasury.models import Certificate

ENDINGS = {"spent": Certificate.Status.SPENT, "lost": Certificate.Status.VOID}


def carry_out(effects: list[Effect], table: Table) -> None:
    if not effects or table.practice:
        return
    seats = table.seats.filter(taken=True).select_related("character")
    characters = {seat.number: seat.character for seat in seats if seat.character}
    by = table.code
    for effect in effects:
        match effect:
            case Award():
                if effect.seat in characters:
                    takings.receive(effect, characters[effect.seat], table.game, table.code)
            case EndCertificate():
                with suppress(Problem):  # The master has ended it first.
                    certificates.end(effect.certificate, ENDINGS[effect.how], by)
            case UseCertificate():
                certificates.use_one(effect.certificate, by)
            case PassCertificate():
                certificates.transfer(effect.certificate, characters[effect.to_seat], by)
            case _:
                station_named(table.game).carry_out(effect, table, characters)
