"""The number and the code that a card is printed with. Both are a storage format.

A code is the number and five check digits, such as "112-14821". The check digits tell another
set's card from this set's. They begin with a 1, which no badge's or certificate's code has.
"""

import re
import unicodedata
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from dungeon.rules.cards import Card
from waystation.core.keyboards import as_sent

# Three digits, so that no number is a lone 6 or 9, or looks like a die.
FIRST_NUMBER = 101
LONGEST_TEXT = 40
_PRINTED = re.compile(r"(?:#|N[OR]?\.?)? ?([0-9]{1,6})(?: ?[^0-9] ?(1[0-9]{4}))?")


class Printed(NamedTuple):
    number: int
    # 0 if only the number was typed.
    check_digits: int = 0

    def __str__(self) -> str:
        return f"{self.number}-{self.check_digits}" if self.check_digits else str(self.number)


def check_digits_for(key: str) -> int:
    return 10_000 + int.from_bytes(sha256(key.encode()).digest()) % 10_000


def code_of(card: Card) -> str:
    return str(Printed(card.number, card.check_digits))


def read_printed(text: str) -> Printed | None:
    """A typed number, or a code that was scanned in any keyboard layout. Else None."""
    if len(text) <= LONGEST_TEXT:
        for reading in (unicodedata.normalize("NFKC", text).strip().upper(), *as_sent(text)):
            if (found := _PRINTED.fullmatch(reading)) and int(found[1]):
                return Printed(int(found[1]), int(found[2] or 0))
    return None


def card_numbered(cards: Iterable[Card], text: str) -> Card | None:
    """The card that a typed or scanned text means. Another set's code means none."""
    if printed := read_printed(text):
        for card in cards:
            if card.number == printed.number and printed.check_digits in (0, card.check_digits):
                return card
    return None
