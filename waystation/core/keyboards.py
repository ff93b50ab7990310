"""What a hand scanner meant: it presses a US keyboard's keys, whatever the computer's layout."""

import unicodedata

# What arrives, and what those keys are on a US keyboard. Only the keys that our codes, and the
# ends of our addresses, need.
LAYOUTS = {
    "Russian": ("ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ.,", "ABCDEFGHIJKLMNOPQRSTUVWXYZ/?"),
    "German": ("ZYẞ-_", "YZ-/?"),
    # On Windows, Caps Lock shifts this layout's top row too.
    "German with Caps Lock": ('ZY!"§$%&/()=?-_', "YZ1234567890-/?"),
    "Italian": ("'-_", "-/?"),
}
_TABLES = [str.maketrans(*keys) for keys in LAYOUTS.values()]


def as_sent(arrived: str) -> list[str]:
    """What was sent under each layout, in capitals, since Caps Lock may be on."""
    # The German key for = is an accent, which joins the next letter. And ß would become SS.
    apart = unicodedata.normalize("NFD", arrived).replace("\N{COMBINING ACUTE ACCENT}", "")
    capitals = unicodedata.normalize("NFC", apart).strip().replace("ß", "ẞ").upper()
    return [capitals.translate(table) for table in _TABLES]
