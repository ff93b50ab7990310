"""Turns a card into an item that the desk can certify, and back."""

from collections.abc import Iterator

import msgspec

from dungeon.content import GAME, read_cards
from dungeon.rules.cards import IN_A_PACK, PURSE, Card
from dungeon.rules.items.certified import as_an_item
from dungeon.views.faces import effect_summary
from waystation.sets.models import ContentSet
from waystation.treasury.hooks import TableItem

BRINGABLE = sorted(IN_A_PACK - PURSE)


def item_of(card: Card, set_key: str, set_name: str = "") -> TableItem:
    kept = msgspec.json.encode(as_an_item(card)).decode()
    return TableItem(
        GAME, card.key, card.name, effect_summary(card), card.unique, kept, set_key, set_name
    )


def card_in(kept: str) -> Card:
    return msgspec.json.decode(kept, type=Card)


def of_every_set() -> Iterator[TableItem]:
    """The usual set's items come first, and then the other sets', newest first."""
    for content_set in ContentSet.objects.filter(game=GAME).order_by("-usual", "-pk"):
        for card in read_cards(set=content_set, kind__in=BRINGABLE):
            yield item_of(card, content_set.key, content_set.name)
