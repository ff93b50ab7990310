"""The one function that writes the ledger, and the sums that read it."""

from django.db.models import Q, Sum

from waystation.core.row_writers import AT_ONCE, RowWriter
from waystation.engine.text import Text, Words, pack
from waystation.treasury.models import Character, Entry, Event, Posting

Account = Posting.Account
FLOWS: dict[str, tuple[Account, Account]] = {
    Entry.Kind.CASH: (Account.BANK, Account.PURSE),
    Entry.Kind.SALE: (Account.BANK, Account.PURSE),
    Entry.Kind.PRIZE: (Account.BANK, Account.PURSE),
    Entry.Kind.OFFERING: (Account.FORGONE, Account.ALTAR),
}


def post(
    kind: str,
    character: Character,
    coins: int,
    why: Words,
    by: str,
    reverses: Entry | None = None,
    rows: RowWriter = AT_ONCE,
) -> Entry:
    entry = Entry(
        event=Event.present(),
        kind=kind,
        character=character,
        coins=coins,
        why=str(why),
        packed_why=pack(why) if isinstance(why, Text) else "",
        by=by,
        reverses=reverses,
    )
    flows = zip(FLOWS[kind], (-coins, coins), strict=True)
    with rows.together():
        rows.add(entry, *(Posting(entry=entry, account=to, amount=amount) for to, amount in flows))
    return entry


def purse(character: Character, event: Event | None = None) -> int:
    """The coins that the desk has handed to the character, at one event or at all."""
    with_aliases = Character.objects.filter(Q(pk=character.pk) | Q(merged_into=character))
    entries = Entry.objects.filter(character__in=with_aliases.values("pk")).values("pk")
    paid = Posting.objects.filter(entry__in=entries, account=Account.PURSE)
    # Filtered in the sum, so that SQLite searches by the character and not by the event.
    total = Sum("amount", filter=Q(entry__event=event) if event else None, default=0)
    return int(paid.aggregate(total=total)["total"])
