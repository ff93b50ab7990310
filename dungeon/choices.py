"""The rules' vocabularies, as choices for the admin's fields."""

from collections.abc import Mapping
from typing import Any

from django.utils import translation

from dungeon.rules import names
from dungeon.rules.cards import IN_A_PACK, Do, Kind
from dungeon.rules.setup import Terrain
from waystation.engine.text import Text, _

Choices = list[tuple[str, str]]

EFFECTS = {
    Do.ATTACK: _("Power: add to attack rolls"),
    Do.DEFENCE: _("Power: add to defence rolls"),
    Do.DAMAGE: _("Power: blows take more hits"),
    Do.THEFT: _("Power: add to theft rolls"),
    Do.LEVITATE: _("Power: levitation"),
    Do.STONESKIN: _("Power: stoneskin"),
    Do.BOAT: _("Power: a boat"),
    Do.CROSS_ARAUMYCOS: _("Power: cross Araumycos"),
    Do.HURT: _("Harm: lose hits"),
    Do.POISON: _("Harm: poison"),
    Do.LOSE_ITEM: _("Harm: lose treasures"),
    Do.LOSE_PURSE: _("Harm: lose the purse"),
    Do.DELAY: _("Harm: miss turns"),
    Do.HEAL: _("Regain hits"),
    Do.MEND: _("Mend armour"),
    Do.CURE: _("Cure poison"),
    Do.FIND: _("Find cards"),
    Do.LEARN: _("Learn something"),
    Do.REVEAL: _("Turn up the neighbouring tiles"),
    Do.ASK_MASTER: _("Ask the master"),
    Do.DRAW: _("Draw more cards"),
    Do.BLAST: _("A monster loses hits"),
    Do.ESCAPE: _("Return to the nearest entrance"),
}
FINDABLE = IN_A_PACK | {Kind.RESOURCE, Kind.CAPTIVE}


def _choices(labels: Mapping[Any, Text]) -> Choices:
    return [(value.value, label.word(translation)) for value, label in labels.items()]


def kinds() -> Choices:
    return _choices(names.KINDS)


def findable_kinds() -> Choices:
    return [(value, label) for value, label in kinds() if value in FINDABLE]


def slots() -> Choices:
    return _choices(names.SLOTS)


def tags() -> Choices:
    return _choices(names.TAGS)


def effects() -> Choices:
    return _choices(EFFECTS)


def terrains() -> Choices:
    return [choice for choice in _choices(names.TERRAINS) if choice[0] != Terrain.ENTRANCE]


def races() -> Choices:
    return _choices(names.RACES)


def callings() -> Choices:
    return _choices(names.CALLINGS)


def armours() -> Choices:
    return _choices(names.ARMOURS)


def foci() -> Choices:
    return _choices(names.FOCI)
