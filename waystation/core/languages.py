"""Stored words, in the language of whoever is looking."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_noop

from waystation.engine.text import Catalogue, Text, Words, content, unpack

T = TypeVar("T")
WORDS_IN_MEMORY = 8192

# Waystation's own words, in the columns that otherwise hold an account's name or a typed reason.
THE_CLOCK = gettext_noop("the clock")
COMMAND_LINE = gettext_noop("command line")
REWOUND = gettext_noop("the table was rewound")


class CachedCatalogue:
    """One language's words. Django's functions would search every app's catalogue each time."""

    def __init__(self, language: str) -> None:
        def cached(translate: Callable[..., str]) -> Callable[..., str]:
            def in_language(*message: Any) -> str:
                with translation.override(language):
                    return translate(*message)

            return lru_cache(WORDS_IN_MEMORY)(in_language)

        self.gettext = cached(translation.gettext)
        self.ngettext = cached(translation.ngettext)
        self.pgettext = cached(translation.pgettext)


@cache
def catalogue_of(language: str) -> Catalogue:
    return CachedCatalogue(language)


def translated(words: Words) -> str:
    return words.word(translation) if isinstance(words, Text) else words


def starter_words(stored: str) -> str:
    """A name that the master has changed or made up has no translation, and stays as it is."""
    return translated(content(stored))


def own_or_typed(stored: str) -> Words:
    return Text(stored, {}) if stored in (THE_CLOCK, COMMAND_LINE, REWOUND) else stored


def kept_words(english: str, packed: str) -> Words:
    """The translatable text in `packed`, or `english` if somebody has edited that since."""
    if packed and str(text := unpack(packed)) == english:
        return text
    return english


def in_every_language(say: Callable[[], T]) -> list[T]:
    results = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            results.append(say())
    return results


def spellings(name: str) -> list[str]:
    """As it is stored, and then as the other languages have it, if it is a starter name."""
    words = content(name)
    if isinstance(words, str):
        return [name]
    catalogues = (catalogue_of(code) for code, _name in settings.LANGUAGES)
    return list(dict.fromkeys([name, *map(words.word, catalogues)]))
