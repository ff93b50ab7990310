"""A hand scanner, which presses a US keyboard's keys under whatever layout the computer has."""

import unicodedata

US = "1234567890-=qwertyuiopasdfghjkl;zxcvbnm./"
US_SHIFTED = "!@#$%^&*()_+QWERTYUIOPASDFGHJKL:ZXCVBNM>?"
LAYOUTS = {
    "us": (US, US_SHIFTED),
    "russian": (
        "1234567890-=йцукенгшщзфывапролджячсмитью.",
        '!"№;%:?*()_+ЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬЮ,',
    ),
    "russian on a mac": (
        "1234567890-=йцукенгшщзфывапролджячсмитью/",
        '!"№%:,.;()_+ЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬЮ?',
    ),
    "german": (
        "1234567890ß´qwertzuiopasdfghjklöyxcvbnm.-",
        '!"§$%&/()=?`QWERTZUIOPASDFGHJKLÖYXCVBNM:_',
    ),
    "italian": (
        "1234567890'ìqwertyuiopasdfghjklòzxcvbnm.-",
        '!"£$%&/()=?^QWERTYUIOPASDFGHJKLçZXCVBNM:_',
    ),
}
# Each layout, and the keys besides letters that Caps Lock shifts. None is with Caps Lock off.
KEYBOARDS = [(layout, caps) for layout in LAYOUTS for caps in (None, "")]
KEYBOARDS.append(("german", "1234567890-."))


def scan(text, layout, caps=None):
    plain, shifted = LAYOUTS[layout]
    arrived = ""
    for char in text:
        key, shift = (US + US_SHIFTED).index(char) % len(US), char in US_SHIFTED
        if caps is not None and US[key] in caps:
            shift = not shift
        char = (shifted if shift else plain)[key]
        if caps is not None:
            char = "ẞ" if char == "ß" else char.swapcase()
        if arrived.endswith("´") and char in "aeAE":
            arrived, char = arrived[:-1], unicodedata.normalize("NFC", char + "\u0301")
        arrived += char
    return arrived
