"""The rules' enums, as choices for the admin's fields."""

from tabletop.rules import names
from waystation.tables.fields import Choices, choices_of


def sides() -> Choices:
    return choices_of(names.SIDES)


def kinds() -> Choices:
    return choices_of(names.KINDS)


def specials() -> Choices:
    return choices_of(names.SPECIALS)


def charms() -> Choices:
    return choices_of(names.SPELL_KINDS)


def grounds() -> Choices:
    return choices_of(names.GROUNDS)


def goals() -> Choices:
    return choices_of(names.GOALS)
