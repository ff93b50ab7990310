"""Matching a word however it is spelt, in any of our languages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher, get_close_matches
from itertools import pairwise
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# How alike two spellings must be, from 0 to 1, for one to be suggested for the other.
NEAR = 0.7
# Each search reads the whole vocabulary, and a file may have thousands of unknown values.
MOST_SEARCHES = 50


def simplified(words: str) -> str:
    """Without case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", "№" if words == "#" else words).casefold()
    return "".join(char for char in plain if char.isalnum())


def listed(words: str) -> Iterator[str]:
    return (word.strip() for word in words.split(",") if word.strip())


def words_in(phrase: str) -> list[str]:
    """It also splits CardName and card_name."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", phrase))


def _is_typo(typed: str, word: str) -> bool:
    """One letter is wrong or two are swapped. A longer word may differ more."""
    shorter, longer = sorted((len(typed), len(word)))
    if shorter < 3 or longer < 4 or longer - shorter > 2:
        return False
    if shorter == longer:
        wrong = sum(map(str.__ne__, typed, word))
        if wrong == 2 and sorted(typed) == sorted(word):
            return True
    else:
        blocks = SequenceMatcher(None, typed, word).get_matching_blocks()
        wrong = longer - sum(block.size for block in blocks)
    # "Date" is no typo for "fate", but "odifier" is one for "modifier".
    if typed[0] != word[0]:
        return shorter >= 5 and typed == word[1:]
    ends_alike = shorter >= 5 and typed[:3] == word[:3] and typed[-1] == word[-1]
    return wrong <= (2 if shorter >= 8 or ends_alike else 1)


class Vocabulary(Generic[Meaning]):
    """Looks up what a word means. If two meanings share a spelling, the first one added wins."""

    def __init__(self) -> None:
        self._meanings: dict[str, Meaning] = {}
        self._spellings: dict[str, str] = {}
        self._nearest: dict[str, str | None] = {}

    def add(self, meanings: Iterable[tuple[Meaning, object]]) -> None:
        for meaning, word in meanings:
            for spelling in (str(word), str(word).casefold().translate(UMLAUTS)):
                if key := simplified(spelling):
                    self._meanings.setdefault(key, meaning)
                    self._spellings.setdefault(key, str(word))

    def meaning(self, word: str) -> Meaning | None:
        return self._meanings.get(simplified(word))

    def misspelt(self, word: str) -> Meaning | None:
        """The meaning of the word that it is most likely a typo for."""
        typed = simplified(word)[:60]
        typos = [key for key in self._meanings if _is_typo(typed, key)]
        return self._meanings[get_close_matches(typed, typos, n=1, cutoff=0)[0]] if typos else None

    def within(self, phrase: str) -> list[Meaning]:
        """The meanings of its words and pairs of words, the pairs first. Short words say little."""
        words = words_in(phrase)[:8]
        keys = map(simplified, [*map("".join, pairwise(words)), *words])
        return [self._meanings[key] for key in keys if len(key) > 1 and key in self._meanings]

    def _search(self, phrase: str) -> str | None:
        for part in (phrase, *words_in(phrase)[:4]):
            key = simplified(part)
            if len(key) > 2 and (close := get_close_matches(key, self._spellings, 1, NEAR)):
                return self._spellings[close[0]]
        return None

    def nearest(self, word: str) -> str | None:
        """One that is spelt much like it, or like one of its words."""
        if (word := word[:60]) not in self._nearest and len(self._nearest) < MOST_SEARCHES:
            self._nearest[word] = self._search(word)
        return self._nearest.get(word)
