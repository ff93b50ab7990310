"""Finding the cards of takings and certificates that were stored with a key alone.

This needs the games' rules and the tables' frozen content, which a migration cannot read.
"""

from collections import defaultdict

from django.db import transaction

from waystation.treasury import hooks
from waystation.treasury.artifacts import items, misprints
from waystation.treasury.hooks import TableItem
from waystation.treasury.models import Certificate, Taking

Catalogue = dict[tuple[str, str], list[TableItem]]


def keep_missing_cards() -> None:
    """A row whose card cannot be found is tried again at the next start."""
    takings = Taking.objects.filter(lacks_card=True)
    certificates = Certificate.objects.filter(lacks_card=True)
    if not (takings.exists() or certificates.exists()):
        return
    todays: Catalogue = defaultdict(list)
    for item in hooks.table_items():
        todays[item.game, item.key].append(item)
    with transaction.atomic():
        for taking in takings:
            _keep_with_taking(taking, todays[taking.game, taking.item_key])
        won = misprints.takings_by_certificate()
        holders = {
            one.holder_id
            for one in certificates
            if _keep_with_certificate(one, won.get(one.pk), todays[one.game, one.item_key])
        }
        hooks.announce(hooks.Change(tuple(sorted(holders))))


def _keep_with_taking(taking: Taking, todays: list[TableItem]) -> None:
    awarded = (app.awarded_item(taking) for app in hooks.registered)
    if item := next(filter(None, awarded if taking.source else todays), None):
        Taking.objects.filter(pk=taking.pk).update(lacks_card=False, **items.columns_of(item))


def _keep_with_certificate(
    certificate: Certificate, taking: Taking | None, todays: list[TableItem]
) -> bool:
    """The card that its paper shows. The words stay, since the paper is in somebody's hands."""
    won = [items.kept_with(taking)] if taking and not taking.lacks_card else []
    words = misprints.words_at_issue(certificate)
    as_printed = [item for item in won + todays if str(item.description) == words]
    if item := next(iter(as_printed + todays + won), None):
        row = Certificate.objects.filter(pk=certificate.pk)
        row.update(lacks_card=False, card=item.card, unique=item.unique, set_key=item.set_key)
    return item is not None
