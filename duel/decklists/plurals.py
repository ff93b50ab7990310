"""Finding a card's name from its plural, in each of our languages."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import Generic, TypeVar

T = TypeVar("T")

# Endings of a plural, each with the endings that its singular may have. "-" is no ending.
ENDINGS = {
    "en": {
        "s es": "-",
        "ies": "y",
        "ves": "f fe",
        "men": "man",
        "ice": "ouse",
        "eese": "oose",
        "i": "us",
        "ae": "a",
    },
    # A count takes the genitive, which is singular after 2, 3 and 4.
    "ru": {
        "ы и": "- а я ь й о",
        "а я": "- ь й о е",
        "ов ев ей": "- ь й я е",
        "- ь й": "а я о е",
        "ые ие ых их ой ей ого его": "ый ий ой ая яя ое ее",
        "ки ка ков": "ок ек",
        "цы ца цов цев": "ец",
        "ьки ька ьков": "ек",
        "ьцы ьца ьцов ьцев": "ец",
        "лы ла лов": "ел ол",
        "сы са сов": "ес",
        "ни ня ней": "ень онь",
        "ьвы ьва ьвов": "ев",
        "ок ек": "ка",
        "ий": "ья ье",
    },
    "it": {
        "i": "o e a io",
        "e": "a ia",
        "chi": "co",
        "ghi": "go",
        "che": "ca",
        "ghe": "ga",
        "uomini": "uomo",
    },
    "de": {"- e n en er s se nen": "-", "e en": "er es", "en": "us um a", "leute": "mann"},
}
# A German plural may add an umlaut. Russians often leave the dots off their own letter.
_WITHOUT_DOTS = str.maketrans("äöüё", "aou\N{CYRILLIC SMALL LETTER IE}")


def _words(name: str) -> list[str]:
    return name.casefold().translate(_WITHOUT_DOTS).replace("-", " ").split()


@cache
def _pairs(language: str) -> list[tuple[str, str]]:
    return [
        (plural.strip("-"), singular.strip("-"))
        for plurals, singulars in ENDINGS[language].items()
        for plural, singular in product(plurals.split(), singulars.split())
    ]


@lru_cache(maxsize=4096)
def _singulars(word: str, language: str) -> set[str]:
    """The word itself is among them, since most words of a name do not change."""
    return {word} | {
        word.removesuffix(plural) + singular
        for plural, singular in _pairs(language)
        if word.endswith(plural) and word != plural[-1:]
    }


class Plurals(Generic[T]):
    def __init__(self, names: Iterable[tuple[str, str, T]]) -> None:
        """Each name is given as its language, its text, and the thing that it names."""
        self._by_first_word: dict[tuple[str, str], list[tuple[list[str], T]]] = defaultdict(list)
        for language, name, thing in names:
            if words := _words(name):
                self._by_first_word[language, words[0]].append((words, thing))

    def meanings(self, typed: str) -> list[T]:
        found: list[T] = []
        for language in ENDINGS if (typed_words := _words(typed)) else ():
            for first in sorted(_singulars(typed_words[0], language)):
                for words, thing in self._by_first_word.get((language, first), ()):
                    fits = len(words) == len(typed_words) and all(
                        word in _singulars(typed_word, language)
                        for word, typed_word in zip(words, typed_words, strict=True)
                    )
                    found += [thing] if fits and thing not in found else []
        return found
