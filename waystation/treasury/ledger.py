"""The one function that writes the ledger."""

from django.db import transaction

from waystation.treasury.models import Character, Entry, Posting

Account = Posting.Account
FLOWS: dict[str, tuple[Account, Account]] = {
    Entry.Kind.CASH: (Account.BANK, Account.PURSE),
    Entry.Kind.SALE: (Account.BANK, Account.PURSE),
    Entry.Kind.OFFERING: (Account.FORGONE, Account.ALTAR),
}
CHARACTERS_OWN = (Account.PURSE, Account.FORGONE)


@transaction.atomic
def post(kind: Entry.Kind, character: Character, coins: int, why: str, by: str) -> Entry:
    entry = Entry.objects.create(kind=kind, character=character, why=why, by=by)
    Posting.objects.bulk_create(
        Posting(
            entry=entry,
            account=account,
            character=character if account in CHARACTERS_OWN else None,
            amount=amount,
        )
        for account, amount in zip(FLOWS[kind], (-coins, coins), strict=True)
    )
    return entry
