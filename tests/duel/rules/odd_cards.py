"""Decks of every effect and reach, in which bonuses come and go all the time."""

from msgspec.structs import replace

from duel.rules.cards import ON_CREATURES, Deck, Do, Reach
from tests.duel.rules.table import setup_with

SPELLS = [
    *(f"{do}2-{reach}" for do in sorted(ON_CREATURES) for reach in Reach),
    *(f"{do}2" for do in Do if do not in ON_CREATURES),
    "harm1&harm1",
    "repel&harm1",
    "fury1&harm1-all",
]
CREATURES = ["g1", "g2", "g8", "b1", "b2", "y1", "y2", "p1", "p2", "s2"]
GIFTED = ["p2h/harm1-field", "y3d/mend1-all&draw1"]


def odd_setup(**settings):
    setup = setup_with([*SPELLS, *CREATURES, *GIFTED], **settings)
    decks = [
        Deck(
            realm.key,
            realm.name,
            realm.key,
            {"credit": 20, "credit3": 5, "harm2-field": 2}
            | dict.fromkeys(CREATURES, 2)
            | dict.fromkeys(GIFTED, 1)
            | dict.fromkeys(_spells(start), 1),
        )
        for start, realm in enumerate(setup.realms)
    ]
    return replace(setup, decks=decks)


def _spells(start):
    others = [spell for spell in SPELLS if spell != "harm2-field"] * 2
    return others[7 * start :][:11]
