"""Text files, in whatever encoding somebody's computer saved them."""

import codecs
from collections.abc import Callable
from contextlib import suppress

from django.utils.translation import gettext as _

from waystation.problems import Problem

# UTF-32's marks begin like UTF-16's, so they come first.
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
CODE_PAGES = ["cp1252", "cp1251", "cp1250", "cp866", "cp850", "mac_roman", "mac_cyrillic"]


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


def decode(data: bytes, sense: Callable[[str], float]) -> str:
    """A file does not say which code page it is in, so the reading with the most `sense` wins."""
    readings = []
    for encoding in _encodings_of(data):
        with suppress(UnicodeDecodeError):
            readings.append(data.decode(encoding))
    readings = [text for text in readings if "\0" not in text]
    if not readings or data.startswith((b"PK\x03\x04", b"%PDF")):
        raise Problem(_("That is not a text file. Save it as plain text, and try again."))
    return max(readings, key=sense) if len(readings) > 1 else readings[0]
