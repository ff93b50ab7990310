"""A certificate's life. Every change goes through here, and leaves a line of history."""

from django.db import transaction
from django.utils.translation import gettext as _

from waystation import codes
from waystation.problems import Problem
from waystation.treasury import links
from waystation.treasury.models import (
    CERTIFICATE_CODE_LENGTH,
    LONGEST_ITEM,
    Certificate,
    CertificateChange,
    Character,
)
from waystation.treasury.names import clean_text

Kind = CertificateChange.Kind
Status = Certificate.Status


def _unused_code() -> str:
    while True:
        code = codes.checked_code(CERTIFICATE_CODE_LENGTH)
        if not Certificate.objects.filter(code=code).exists():
            return code


def _record(certificate: Certificate, kind: Kind, by: str, *others: int) -> None:
    certificate.history.create(kind=kind, holder=certificate.holder, by=by)
    if certificate.item_key:
        holders = (certificate.holder_id, *others)
        links.announce(links.Change(holders, certificate.game, certificate.item_key))


@transaction.atomic
def issue(
    item: str,
    holder: Character,
    by: str,
    *,
    description: str = "",
    units: int = 1,
    card: links.TableItem | None = None,
) -> Certificate:
    """An item with the name of a card is that card, and can be brought to its game's tables."""
    if not (item := clean_text(item)):
        raise Problem(_("A certificate needs the name of an item."))
    if len(item) > LONGEST_ITEM:
        raise Problem(
            _("An item’s name can have at most %(most)s characters.") % {"most": LONGEST_ITEM}
        )
    card = card or links.table_item_named(item)
    certificate = Certificate.objects.create(
        code=_unused_code(),
        item=item,
        description=description or (card.description if card else ""),
        units=units,
        holder=holder,
        game=card.game if card else "",
        item_key=card.key if card else "",
    )
    _record(certificate, Kind.ISSUED, by)
    return certificate


def _standing(certificate_id: int) -> Certificate:
    certificate = Certificate.objects.select_for_update().get(pk=certificate_id)
    if certificate.status != Status.STANDING:
        message = _("Certificate %(code)s is already %(status)s.")
        raise Problem(
            message % {"code": certificate.printed_code, "status": certificate.get_status_display()}
        )
    return certificate


@transaction.atomic
def attach_prop(certificate_id: int, by: str) -> None:
    certificate = _standing(certificate_id)
    if not certificate.has_prop:
        certificate.has_prop = True
        certificate.save(update_fields=["has_prop"])
        _record(certificate, Kind.PROP, by)


@transaction.atomic
def end(certificate_id: int, status: Status, by: str) -> None:
    certificate = _standing(certificate_id)
    certificate.status = status
    certificate.save(update_fields=["status"])
    _record(certificate, Kind(status.value), by)


@transaction.atomic
def use_one(certificate_id: int, by: str) -> None:
    certificate = _standing(certificate_id)
    if certificate.units == 1:
        end(certificate_id, Status.SPENT, by)
        return
    certificate.units -= 1
    certificate.save(update_fields=["units"])
    _record(certificate, Kind.USED, by)


@transaction.atomic
def transfer(certificate_id: int, to: Character, by: str) -> None:
    certificate = _standing(certificate_id)
    former, certificate.holder = certificate.holder_id, to
    certificate.save(update_fields=["holder"])
    _record(certificate, Kind.TRANSFERRED, by, former)
