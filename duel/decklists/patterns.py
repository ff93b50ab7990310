"""Splits a deck list's lines into counts and names, without knowing any cards."""

import csv
import re
from typing import NamedTuple

from duel.decklists.vocabulary import COUNT_COLUMNS, NAME_COLUMNS, is_among

# A spreadsheet puts its own separator between the count and the name.
_GAP = r"[\s;,|]"
_COUNT = r"(?P<count>[0-9]{1,9})(?:[.,]0+)?"
_TIMES = r"(?:[x×х*]|(?:pcs|copies|шт|штук[аи]?|pz|copie|stk|stück|mal)\b\.?)"
_PLAIN_FORMS = [
    re.compile(rf"{_COUNT}(?:\s*[x×х*])?{_GAP}+(?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?)(?:{_GAP}[x×х*]\s*|\s*[;,|×]\s*|\s+){_COUNT}x?", re.IGNORECASE),
    re.compile(rf"{_COUNT}[x×](?P<name>.+)", re.IGNORECASE),
]
_COUNT_FIRST = re.compile(
    rf"[x×х]?{_COUNT}(?:\s*{_TIMES})?(?:\s*[-–—:.)]{_GAP}|{_GAP})+(?P<name>.+)", re.IGNORECASE
)
_IN_BRACKETS = re.compile(
    rf"(?P<name>.+?)\s*[(\[][x×х]?{_COUNT}(?:\s*(?:{_TIMES}|cards?|карт\w?|carte|karten))?[)\]]",
    re.IGNORECASE,
)
_AFTER_A_MARK = re.compile(
    rf"(?P<name>.+?)\s*[-–—:=]\s*[x×х]?{_COUNT}(?:\s*(?:{_TIMES}|cards?|карт\w?|carte|karten))?",
    re.IGNORECASE,
)
_WITH_A_UNIT = re.compile(rf"(?P<name>.+?){_GAP}{_COUNT}\s*{_TIMES}", re.IGNORECASE)

_BULLET = re.compile(r"^(?:(?:[-+](?![0-9])|[*>•·∙‣⁃◦○●■□▪▫►▸➢→–—✓✔☐☑\uf0a7\uf0b7]|\[[ x]\])\s*)+")
_HYPHEN_AND_COUNT = re.compile(r"^\s*-(?=[0-9])")
_NUMBERED = re.compile(r"([0-9]{1,3})[.)]\s+(.+)")
_DECORATED = re.compile(r"[-=*_~]{2,}\s*(.+?)\s*[-=*_~]{2,}:?|\[([^][]+)\]:?")
_SET_CODE = r"(?:[A-Z][A-Z0-9]{1,5}|[0-9][A-Z][A-Z0-9]{0,3}|[a-z][a-z0-9]{2})"
_CARD_NUMBER = r"#?[0-9]{1,4}[a-w★]?(?:/[0-9]{1,4})?"
# Each is taken off a line in turn, until what is left names a card.
_EXTRAS = [
    re.compile(r"\s#\s.*"),
    re.compile(r"\s*#[^#]*$"),
    re.compile(r"\s+(?:\*[A-Z]+\*|<\w+>)$"),
    re.compile(rf"\s*[(\[]{_SET_CODE}[)\]]\s+{_CARD_NUMBER}(?!\S)"),
    re.compile(r"\s*[(\[{](?![x×х]?[0-9]+\s*[x×х]?[)\]]|[0-9]+\s)[^(\[{]*[)\]}](?=[^(\[{]*$)"),
    re.compile(r"\s+(?:[A-Z]{2,4}[0-9]{0,2}[- ][0-9]{1,4}|[A-Z]{2,4}[0-9]{1,2})$"),
    re.compile(r"[.!]$"),
]


class Reading(NamedTuple):
    # None if the line gives none.
    copies: int | None
    name: str
    # As headings have it, such as "Creatures (31)" and "Creatures: 31".
    is_set_apart: bool = False


def _read(form: re.Pattern[str], line: str) -> list[Reading]:
    if match := form.fullmatch(line):
        is_set_apart = form in (_IN_BRACKETS, _AFTER_A_MARK)
        return [Reading(int(match["count"]), match["name"].strip(" ;,|"), is_set_apart)]
    return []


def plain_readings(line: str) -> list[Reading]:
    """The bare name comes first, since a name may itself begin or end with a number."""
    return [Reading(None, line), *(one for form in _PLAIN_FORMS for one in _read(form, line))]


def readings(line: str) -> list[Reading]:
    """Every way to split the line: as a bare name, then with a count, the likeliest first."""
    forms = [_COUNT_FIRST, _IN_BRACKETS, _AFTER_A_MARK, _WITH_A_UNIT, *_PLAIN_FORMS]
    return [Reading(None, line), *(one for form in forms for one in _read(form, line))]


def only_counts_and_names(lines: list[str]) -> list[str]:
    """A list that begins with a spreadsheet's header loses that, and its other columns."""
    top = next((at for at, line in enumerate(lines) if line.strip()), 0)
    for separator in ",;\t|":
        rows = [next(csv.reader([line], delimiter=separator), []) for line in lines]
        counts, names = (
            [at for at, cell in enumerate(rows[top]) if is_among(cell, words)]
            for words in (COUNT_COLUMNS, NAME_COLUMNS)
        )
        if counts and names:
            kept = [
                " ".join([*row[counts[0] :][:1], *row[names[0] :][:1]]) if len(row) > 1 else line
                for row, line in zip(rows, lines, strict=True)
            ]
            return [*kept[:top], "", *kept[top + 1 :]]
    return lines


def without_hyphens(lines: list[str]) -> list[str]:
    """On one line "-4" may be a mistake. On several it is a bullet and a count."""
    if sum(bool(_HYPHEN_AND_COUNT.match(line)) for line in lines) < 2:
        return lines
    return [_HYPHEN_AND_COUNT.sub("", line) for line in lines]


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


def without_item_number(line: str, expected: int) -> tuple[str, int | None]:
    """Also gives the number. "3. Grey Wolf" is one wolf as a third item, and otherwise three."""
    if numbered := _NUMBERED.fullmatch(line):
        number, rest = int(numbered[1]), numbered[2]
        if number in (1, expected) or len(readings(rest)) > 1:
            return rest, number
    return line, None


def without_decoration(line: str) -> str:
    """Such as "== Creatures ==", "**Creatures**" and "[Creatures]"."""
    decorated = _DECORATED.fullmatch(line)
    return (decorated[1] or decorated[2]) if decorated else line.replace("**", "")


def shortened_forms(line: str) -> list[str]:
    """The line, and what is left as comments, set codes and remarks in brackets are taken off."""
    lines = [line]
    for extra in _EXTRAS * 2:
        shorter = extra.sub("", lines[-1], count=1).strip(" ;,|")
        lines += [shorter] if shorter and shorter != lines[-1] else []
    return lines
