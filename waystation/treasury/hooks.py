"""How the rest of the product plugs into the treasury, which imports none of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial, update_wrapper
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from waystation.engine.text import Text
from waystation.treasury.models import Character, Taking


@dataclass(frozen=True)
class TableItem:
    """A card that a certificate can stand for."""

    game: str
    key: str
    name: str
    description: Text
    unique: bool = False
    # The whole card, in its game's own form. It is stored with takings and certificates.
    card: str = ""
    set_key: str = ""
    set_name: str = ""


@dataclass(frozen=True)
class Change:
    """Characters who have changed, and the card that was concerned."""

    characters: tuple[int, ...]
    game: str = ""
    item_key: str = ""


@dataclass(frozen=True)
class Profile:
    """A game's sheet on a character, in words."""

    title: str
    lines: list[tuple[str, str]]
    injuries: list[str]
    edit_url: str


class TreasuryHooks:
    """An app that the treasury consults or keeps informed. Each overrides what concerns it."""

    # Who takes offerings in this neighbour's game.
    altar = ""

    def table_items(self) -> Iterable[TableItem]:
        """Of two with one name, the first is meant unless a set is named."""
        return ()

    def awarded_item(self, taking: Taking) -> TableItem | None:
        """The card as it was at the table that this taking came from."""
        return None

    def buyers(self, character: Character) -> list[str]:
        """The cities that would buy goods from this character."""
        return []

    def profile(self, character: Character) -> Profile | None:
        return None

    def heal(self, character: Character) -> None:
        """In the caller's transaction, as are the next three."""

    def merge(self, duplicate: Character, survivor: Character) -> None:
        """Take over what is kept on the duplicate, or raise a `Problem`."""

    def badge_replaced(self, character: Character) -> None:
        """Whoever had the old badge must lose the character."""

    def end_event(self) -> None:
        """Raise a `Problem` if the present event cannot end yet."""

    def changed(self, change: Change) -> None:
        """After the commit."""

    def dated_rows(self) -> Iterable[tuple[QuerySet[Any], str]]:
        """Rows that show whether the clock has gone back, each with the name of its time."""
        return ()

    def audit(self) -> Iterable[str]:
        return ()


registered: list[TreasuryHooks] = []


def table_items() -> list[TableItem]:
    return [item for app in registered for item in app.table_items()]


def profiles(character: Character) -> list[Profile]:
    return [profile for app in registered if (profile := app.profile(character))]


def announce(change: Change) -> None:
    for app in registered:
        tell = update_wrapper(partial(app.changed, change), app.changed)
        transaction.on_commit(tell, robust=True)
