"""Text files, in whatever encoding somebody's computer saved them."""

from argparse import ArgumentParser
from pathlib import Path

from django.utils.translation import gettext as _

from waystation.core.problems import Problem

# The preview offers these.
ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257"),
    *("cp850", "cp866", "koi8-r", "mac-roman", "mac-cyrillic"),
]
# Short Italian and German files would often be taken for the Baltic code page.
DETECTED = [name for name in ENCODINGS if name != "cp1257"]


def add_encoding_argument(parser: ArgumentParser) -> None:
    hint = _("Such as cp1251, if the guess is wrong.")
    parser.add_argument("--encoding", default="", metavar="NAME", help=hint)


def first_bytes(path: Path, count: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        message = _("%(file)s cannot be read: %(cause)s")
        raise Problem(message % {"file": path, "cause": error.strerror}) from error


def detect_encoding(data: bytes) -> str:
    """Empty if the data is not text."""
    import chardet  # Here, since it would slow the start of every command.

    found = chardet.detect(
        data,
        include_encodings=DETECTED,
        no_match_encoding=None,
        compat_names=False,
        max_bytes=len(data) + 1,  # The first letter beyond ASCII may come late.
    )
    return found["encoding"] or ""


def decode_as(data: bytes, encoding: str) -> str:
    if not encoding:
        raise Problem(_("That is not a text file. Save it as plain text, and try again."))
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        message = _("The file cannot be read as %(name)s.")
        raise Problem(message % {"name": encoding[:30]}) from error


def decode(data: bytes, sense: object = None) -> str:
    """For games written for version 0.1.0. `sense` is ignored."""
    return decode_as(data, detect_encoding(data))
