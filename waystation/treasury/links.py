"""How the rest of the product plugs into the treasury, which imports none of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial, update_wrapper

from django.db import transaction

from waystation.treasury.names import name_key


@dataclass(frozen=True)
class TableItem:
    """A card that a certificate can stand for."""

    game: str
    key: str
    name: str
    description: str


@dataclass(frozen=True)
class Change:
    """Characters whose belongings have changed, and the card that was concerned."""

    characters: tuple[int, ...]
    game: str = ""
    item_key: str = ""


catalogues: list[Callable[[], Iterable[TableItem]]] = []
watchers: list[Callable[[Change], None]] = []


def table_items() -> list[TableItem]:
    return [item for catalogue in catalogues for item in catalogue()]


def table_item_named(name: str) -> TableItem | None:
    return next((item for item in table_items() if name_key(item.name) == name_key(name)), None)


def announce(change: Change) -> None:
    for watcher in watchers:
        transaction.on_commit(update_wrapper(partial(watcher, change), watcher), robust=True)
