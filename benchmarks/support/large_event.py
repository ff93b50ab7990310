"""A large event's data: for each character, 4 certificates and 40 ledger entries of 2 postings."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from waystation.core import codes
from waystation.treasury.models import (
    Certificate,
    CertificateChange,
    Character,
    Entry,
    Event,
    Posting,
    Settlement,
    Taking,
)

CERTIFICATES_EACH, ENTRIES_EACH = 4, 40
LENGTH = timedelta(days=3)
CREW = ["master", "ann", "bo"]


def fill(characters: int) -> None:
    """Every tenth character also waits at the desk."""
    random, now, first = Random(1), timezone.now(), Character.objects.count()
    event = Event.present()
    people = Character.objects.bulk_create(
        Character(event=event, name=f"Guest {n}", key=f"guest {n}")
        for n in range(first, first + characters)
    )
    unused = {codes.checked_code(8) for _ in range(2 * CERTIFICATES_EACH * characters)}
    certificates = Certificate.objects.bulk_create(
        Certificate(
            event=event,
            code=unused.pop(),
            item="Moon sword",
            search_key="moon sword",
            holder=holder,
        )
        for holder in people * CERTIFICATES_EACH
    )
    CertificateChange.objects.bulk_create(
        CertificateChange(certificate=one, kind="issued", holder=one.holder, by="master")
        for one in certificates
    )
    payees = people * ENTRIES_EACH
    entries = Entry.objects.bulk_create(
        Entry(
            event=event,
            kind="cash",
            character=who,
            coins=3,
            why="Gem",
            by=random.choice(CREW),
            at=now - LENGTH * (1 - n / len(payees)),
        )
        for n, who in enumerate(payees)
    )
    Posting.objects.bulk_create(
        Posting(entry=entry, account=account, amount=amount)
        for entry in entries
        for account, amount in (("bank", -3), ("purse", 3))
    )
    paid = Taking.objects.bulk_create(
        Taking(
            event=event, character=who, kind="coins", name="Gem", price=3, waiting=False, period="1"
        )
        for who in payees
    )
    Settlement.objects.bulk_create(
        Settlement(event=event, taking=taking, how="paid", coins=3, entry=entry, by=entry.by)
        for taking, entry in zip(paid, entries, strict=True)
    )
    Taking.objects.bulk_create(
        Taking(
            event=event,
            character=who,
            kind="coins",
            name="Gem",
            price=3,
            coins_left=3,
            period="1",
            coin_cap=60,
        )
        for who in people[::10] * 4
    )


def pages() -> dict[str, str]:
    character = Taking.objects.filter(waiting=True).latest("pk").character
    certificate = Certificate.objects.latest("pk")
    return {
        "overview": "/admin/",
        "desk": "/admin/desk/",
        "character": character.get_absolute_url(),
        "certificate": f"/admin/desk/certificates/{certificate.pk}/",
        "lookup": certificate.get_absolute_url(),
        "list of characters": "/admin/treasury/character/",
        "search of characters": "/admin/treasury/character/?q=guest+1",
        "list of certificates": "/admin/treasury/certificate/",
        "search of certificates": "/admin/treasury/certificate/?q=guest+1",
        "ledger": "/admin/treasury/entry/",
        "shift report": "/admin/desk/report/",
        "whole event's report": "/admin/desk/report/?whole_event",
    }
