"""The rules' vocabularies, as choices for the admin's fields."""

from explorer.rules import names
from explorer.rules.setup import CUBES
from waystation.tables.fields import Choices, choices_of


def edges() -> Choices:
    return choices_of(names.EDGES)


def cubes() -> Choices:
    return choices_of({cube: names.name_of(cube) for cube in CUBES})


def creatures() -> Choices:
    return choices_of({kind: label.name for kind, label in names.CREATURES.items()})


def lairs() -> Choices:
    return choices_of({kind: label.name for kind, label in names.LAIRS.items()})


def powers() -> Choices:
    return choices_of(names.POWERS)
