"""Characters' names."""

import unicodedata

from django.utils.translation import gettext as _

from waystation.problems import Problem

LONGEST_NAME = 40
LONGEST_REASON = 200
# Cyrillic letters that pass for Latin ones, and the curly apostrophe.
_LOOK_ALIKES = str.maketrans("авекмнорстухі’", "abekmhopctyxi'")


def clean_text(typed: str) -> str:
    """One line, with single spaces and nothing invisible."""
    visible = (c for c in typed if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def clean_name(typed: str) -> str:
    name = clean_text(typed)
    if not any(char.isalnum() for char in name):
        raise Problem(_("A name needs at least one letter."))
    if len(name) > LONGEST_NAME:
        raise Problem(_("A name can have at most %(most)s characters.") % {"most": LONGEST_NAME})
    return name


def clean_reason(typed: str) -> str:
    if not (reason := clean_text(typed)):
        raise Problem(_("Say why."))
    if len(reason) > LONGEST_REASON:
        raise Problem(
            _("A reason can have at most %(most)s characters.") % {"most": LONGEST_REASON}
        )
    return reason


def name_key(name: str) -> str:
    """Names with the same key count as one, so that the desk cannot mistake two characters."""
    return unicodedata.normalize("NFKC", clean_text(name)).casefold().translate(_LOOK_ALIKES)
