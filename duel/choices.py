"""The rules' vocabularies, as choices for the admin's fields."""

from duel.rules import names
from waystation.tables.fields import Choices, choices_of


def kinds() -> Choices:
    return choices_of(names.KINDS)


def marks() -> Choices:
    return choices_of(names.MARKS)


def hues() -> Choices:
    return choices_of(names.HUES)


def hazards() -> Choices:
    return choices_of(names.HAZARDS)


def effects() -> Choices:
    return choices_of(names.EFFECTS)


def reaches() -> Choices:
    return choices_of(names.REACHES)
