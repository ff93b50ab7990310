"""Finding the cards of takings and certificates that were stored with a key alone.

This needs the games' rules and the tables' frozen content, which a migration cannot read.
"""

from collections import defaultdict

from django.db import transaction

from waystation.treasury import hooks
from waystation.treasury.artifacts import items, misprints
from waystation.treasury.hooks import TableItem
from waystation.treasury.models import Certificate, Taking


def fill_missing_cards() -> None:
    """A row whose card cannot be found is tried again at the next start."""
    takings = Taking.objects.filter(lacks_card=True)
    certificates = Certificate.objects.filter(lacks_card=True)
    if not (takings.exists() or certificates.exists()):
        return
    todays: dict[tuple[str, str], list[TableItem]] = defaultdict(list)
    for item in hooks.table_items():
        todays[item.game, item.key].append(item)
    with transaction.atomic():
        for taking in takings:
            _fill_taking(taking, todays[taking.game, taking.item_key])
        won = misprints.takings_by_certificate()
        holders = {
            one.holder_id
            for one in certificates
            if _fill_certificate(one, won.get(one.pk), todays[one.game, one.item_key])
        }
        hooks.announce(hooks.Change(tuple(sorted(holders))))


def _fill_taking(taking: Taking, todays: list[TableItem]) -> None:
    awarded = (hook.awarded_item(taking) for hook in hooks.registered)
    if item := next(filter(None, awarded if taking.source else todays), None):
        Taking.objects.filter(pk=taking.pk).update(lacks_card=False, **items.columns_of(item))


def _fill_certificate(
    certificate: Certificate, taking: Taking | None, todays: list[TableItem]
) -> bool:
    """Prefer the card that the paper shows. The description is kept, as it is in print."""
    won = [items.stored_card(taking)] if taking and not taking.lacks_card else []
    words = misprints.words_at_issue(certificate)
    as_printed = [item for item in won + todays if str(item.description) == words]
    if item := next(iter(as_printed + todays + won), None):
        row = Certificate.objects.filter(pk=certificate.pk)
        row.update(lacks_card=False, card=item.card, unique=item.unique, set_key=item.set_key)
    return item is not None
