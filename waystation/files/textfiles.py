"""Text files, in whatever encoding somebody's computer saved them."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from waystation.core.problems import Problem

# UTF-32's marks begin like UTF-16's, so they come first.
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
# Of equally good readings, the first wins.
CODE_PAGES = [
    *("cp1252", "cp1251", "cp1250", "cp1254", "cp1257", "cp1253"),
    *("cp866", "koi8_r", "cp850", "mac_roman", "mac_cyrillic"),
]


class Alphabet(NamedTuple):
    """Letters beyond ASCII that go together in one file."""

    letters: str
    # The commonest ones, of a script that has no ASCII letters.
    common: str = ""
    # Our own languages win a close call.
    weight: float = 0.8


ALPHABETS = [
    Alphabet("àáâãäçèéêëìíîïñòóôõöùúûüßœ", weight=1),
    Alphabet("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў", "оеаинтсрвл", weight=1),
    Alphabet("åäæéöøðþáíóúý", weight=1),
    Alphabet("ąćęłńóśźż"),
    Alphabet("áäčďéěíĺľňóôřšťúůýžćđ"),
    Alphabet("áéíóöőúüű"),
    Alphabet("âçğıîöşûüăţ"),
    Alphabet("āąčēėęģīįķļņšūųžõäöü"),
    Alphabet("αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋ", "αοιετσνηρς"),
]
PUNCTUATION = "‘’‚“”„«»–—…°×€№\xa0"


def _encodings_of(data: bytes) -> list[str]:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        return ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    with suppress(UnicodeDecodeError):
        data.decode()
        return ["utf-8"]
    return CODE_PAGES


def _word_score(word: str, alphabet: Alphabet) -> float:
    letters, common, weight = alphabet
    foreign = [letter for letter in word.lower() if not letter.isascii()]
    is_one_script = len(foreign) == len(word) if common else len(foreign) <= 1 + len(word) // 2
    is_cased = word[1:] == word[1:].lower() or word.replace("ß", "").isupper()
    if not (is_one_script and is_cased and set(foreign) <= set(letters)):
        return -len(foreign)
    return weight * (len(foreign) + sum(letter in common for letter in foreign[1:]) / 2)


def plausibility(text: str) -> float:
    """How much what is not ASCII in it looks like the words of some one language."""
    first = re.search(r"[^\0-\x7f]", text)
    nearby = text[max(0, first.start() - 40) :][:100_000].split() if first else []
    sample = " ".join(islice((part for part in nearby if not part.isascii()), 400))[:4000]
    words = [word for word in re.findall(r"[^\W\d_]+", sample) if not word.isascii()]
    marks = (mark for mark in sample if not (mark.isascii() or mark.isalpha()))
    inside_words = len(re.findall(r"[^\W\d][«»“”„°×€№][^\W\d]", sample))
    return (
        sum(1 if mark in PUNCTUATION else -2 for mark in marks)
        - 3 * inside_words
        + max(sum(_word_score(word, alphabet) for word in words) for alphabet in ALPHABETS)
    )


def likeliest_encoding(data: bytes, sense: Callable[[str], float] = plausibility) -> str:
    """A file does not say which code page it is in, so the reading with the most `sense` wins."""
    encodings, senses = _encodings_of(data), {}
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                senses[encoding] = sense(text) if len(encodings) > 1 else 0
    if not senses or data.startswith((b"PK\x03\x04", b"%PDF")):
        raise Problem(_("That is not a text file. Save it as plain text, and try again."))
    return max(senses, key=senses.__getitem__)


def decode(data: bytes, sense: Callable[[str], float]) -> str:
    return data.decode(likeliest_encoding(data, sense))
