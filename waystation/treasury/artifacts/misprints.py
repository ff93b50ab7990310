"""Certificates that do not show the card that their table awarded."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from waystation.treasury.artifacts import items
from waystation.treasury.models import Certificate, Settlement, Taking


@dataclass
class Misprint:
    certificate: Certificate
    won: Taking

    def __str__(self) -> str:
        message = _(
            "Certificate %(code)s (%(item)s, held by %(name)s) is not the card that table "
            "%(table)s awarded. Reissue it."
        )
        paper = self.certificate
        names = {"code": paper.printed_code, "item": paper.shown_item, "name": paper.holder}
        return message % {**names, "table": self.won.source}


def words_at_issue(certificate: Certificate) -> str:
    """The English description as issued. A master's later edit is not a misprint."""
    return str(items.stored_card(certificate).description)


def _differs(certificate: Certificate, won: Taking) -> bool:
    if not (certificate.stands and won.source and won.card):
        return False
    return (words_at_issue(certificate), certificate.card) != (won.description, won.card)


def misprint_of(certificate: Certificate) -> Misprint | None:
    won = Taking.objects.filter(settlements__certificate=certificate.first_issue).first()
    return Misprint(certificate, won) if won and _differs(certificate, won) else None


def takings_by_certificate() -> dict[int, Taking]:
    """What each certificate from the queue was issued for, whichever reissue it is."""
    certified = Settlement.objects.exclude(certificate=None).select_related("taking")
    found = {one.certificate_id: one.taking for one in certified if one.certificate_id}
    reissues = Certificate.objects.exclude(replaces=None).order_by("pk")
    for new, old in reissues.values_list("pk", "replaces"):
        if old in found:
            found[new] = found[old]
    return found


def misprints() -> list[Misprint]:
    takings = takings_by_certificate()
    standing = Certificate.objects.filter(status=Certificate.Status.STANDING).exclude(item_key="")
    return [
        Misprint(certificate, won)
        for certificate in standing.select_related("holder").order_by("pk")
        if (won := takings.get(certificate.pk)) and _differs(certificate, won)
    ]
