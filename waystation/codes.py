"""Codes that people read off paper and type on a phone."""

import secrets
import unicodedata

# No two of these look alike. There are 23, a prime, so that the check character
# catches any one wrong character and any swap of two.
ALPHABET = "23456789ACEFHJKMNPRTWXY"
# What a reader might take them for, in Latin and then in Cyrillic letters.
MISREAD, MEANT = "ZSBG" + "АСЕНКМРТХУЗВБЧ", "2586" + "ACEHKMPTXY3864"
_MISREADINGS = str.maketrans(MISREAD, MEANT)
_LONGEST_TYPED = 64


def random_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def _check_character(body: str) -> str:
    total = sum(place * ALPHABET.index(char) for place, char in enumerate(body, start=1))
    return ALPHABET[total % len(ALPHABET)]


def checked_code(length: int) -> str:
    body = random_code(length - 1)
    return body + _check_character(body)


def is_well_formed(code: str, length: int) -> bool:
    in_alphabet = len(code) == length and set(code) <= set(ALPHABET)
    return in_alphabet and _check_character(code[:-1]) == code[-1]


def normalise(typed: str) -> str:
    """Forgive case, spaces, dashes and look-alikes."""
    plain = unicodedata.normalize("NFKC", typed[:_LONGEST_TYPED]).upper()
    return "".join(char for char in plain if char.isalnum()).translate(_MISREADINGS)


def grouped(code: str) -> str:
    middle = len(code) // 2
    return f"{code[:middle]}-{code[middle:]}"
