"""Knowing a word however it is spelt, in any of our languages."""

import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def loose(words: str) -> str:
    """Without case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", "№" if words == "#" else words).casefold()
    return "".join(char for char in plain if char.isalnum())


def listed(words: str) -> Iterator[str]:
    return (word.strip() for word in words.split(",") if word.strip())


class Vocabulary(Generic[Meaning]):
    """Of two meanings that share a spelling, the first to be taught keeps it."""

    def __init__(self) -> None:
        self._meanings: dict[str, Meaning] = {}
        self._as_taught: dict[str, str] = {}

    def teach(self, meanings: Iterable[tuple[Meaning, object]]) -> None:
        for meaning, word in meanings:
            for spelling in (str(word), str(word).casefold().translate(UMLAUTS)):
                if key := loose(spelling):
                    self._meanings.setdefault(key, meaning)
                    self._as_taught.setdefault(key, str(word))

    def meaning(self, word: str) -> Meaning | None:
        return self._meanings.get(loose(word))

    def nearest(self, word: str) -> str | None:
        close = get_close_matches(loose(word)[:60], self._as_taught, n=1, cutoff=0.75)
        return self._as_taught[close[0]] if close else None
