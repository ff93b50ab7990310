"""Taking back what rewound moves sent to the treasury."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import Prefetch
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.core.row_writers import BulkWriter
from waystation.engine.effects import Award, Effect, EndCertificate, PassCertificate, UseCertificate
from waystation.jobs.progress import counted
from waystation.tables.models import Move, Table
from waystation.tables.storage import treasury_effects
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import reversals
from waystation.treasury.models import Character, Settlement, Taking


@dataclass
class Debts:
    """What the desk must take back."""

    coins: Counter[str] = field(default_factory=Counter)
    certificates: list[str] = field(default_factory=list)


class Withdrawal:
    """It is worked out with no lock. `write` raises `Outdated` if the desk has been at it since."""

    def __init__(self, table: Table, bulk: BulkWriter, by: str, may_reverse: bool) -> None:
        self._table, self._bulk, self._by, self._may_reverse = table, bulk, by, may_reverse
        self._withdrawn: list[Taking] = []
        self.debts = Debts()

    def work_out(self, undone: Iterable[Move]) -> None:
        """The moves come newest first."""
        effects = [
            (move.version, place, effect)
            for move in undone
            for place, effect in reversed(list(treasury_effects(move.effects)))
        ]
        if not effects:
            return
        self._bulk.watch(Taking, source=self._table.code)
        since = Taking.objects.filter(source=self._table.code, move__gte=effects[-1][0])
        settled = Settlement.objects.select_related("entry__character", "certificate")
        found = since.select_related("character").prefetch_related(Prefetch("settlements", settled))
        takings = {(taking.move, taking.place): taking for taking in found}
        for version, place, effect in counted(effects):
            if not isinstance(effect, Award):
                self._restore_certificate(effect)
            elif taking := takings.get((version, place)):
                self._withdraw(taking)
            else:
                raise Taking.DoesNotExist
        self._bulk.require_unchanged(Taking, "pk", [taking.pk for taking in self._withdrawn])

    def _withdraw(self, taking: Taking) -> None:
        self._withdrawn.append(taking)
        for undone in reversals.withdraw(taking, self._by, self._may_reverse, rows=self._bulk):
            if undone.how == Settlement.How.PAID:
                self.debts.coins[taking.character.name] += undone.coins
            elif undone.certificate:
                self.debts.certificates.append(str(reversals.latest_issue(undone.certificate)))

    def _restore_certificate(self, effect: Effect) -> None:
        table, by, bulk = self._table, self._by, self._bulk
        match effect:
            case EndCertificate() | UseCertificate():
                has_ended = isinstance(effect, EndCertificate)
                certificates.restore(effect.certificate, by, table.code, has_ended, bulk)
            case PassCertificate():
                owner = table.seats.get(number=effect.from_seat).character
                thief = table.seats.get(number=effect.to_seat).character
                certificate = certificates.locked(effect.certificate, bulk)
                if not owner or not thief or certificate.holder != thief.survivor:
                    message = _("Certificate %(code)s has since changed hands.")
                    raise Problem(message % {"code": certificate.printed_code})
                if owner.survivor != thief.survivor:
                    certificates.hand_to(certificate.pk, owner.survivor, by, table.code, bulk)

    def write(self) -> None:
        """In the bulk writer's transaction. The desk locks a character to settle their takings."""
        owners = Character.objects.filter(pk__in={one.character_id for one in self._withdrawn})
        list(owners.select_for_update(no_key=True).order_by("pk").values_list("pk"))
        self._bulk.write()
