"""Cards, realms and decks, as the master makes them (DUEL-4)."""

from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    CREDIT = "credit"
    CREATURE = "creature"
    SPELL = "spell"


class Mark(StrEnum):
    H = "H"
    DEITY = "D"


class Do(StrEnum):
    HARM = "harm"
    SNARE = "snare"
    REPEL = "repel"
    UNMASK = "unmask"
    MEND = "mend"
    FURY = "fury"
    WARD = "ward"
    GUIDE = "guide"
    DRAW = "draw"
    FETCH = "fetch"
    RECOVER = "recover"
    LEARN = "learn"
    FORTIFY = "fortify"
    BREACH = "breach"


ON_ENEMIES = frozenset({Do.HARM, Do.SNARE, Do.REPEL, Do.UNMASK})
ON_FRIENDS = frozenset({Do.MEND, Do.FURY, Do.WARD, Do.GUIDE})
ON_CREATURES = ON_ENEMIES | ON_FRIENDS


class Reach(StrEnum):
    """Whom an effect on creatures touches, of the side that it is for."""

    ONE = "one"
    # All in the target's field. For a creature's gift, that is its own field.
    FIELD = "field"
    ALL = "all"


class CardEffect(Struct, frozen=True, omit_defaults=True):
    do: Do
    amount: int = 1
    reach: Reach = Reach.ONE

    @property
    def needs_a_target(self) -> bool:
        return self.do in ON_CREATURES and self.reach is not Reach.ALL


class Card(Struct, frozen=True, omit_defaults=True):
    key: str
    name: str
    kind: Kind
    # A creature's credits, a spell's experience, or what a credit card is worth.
    cost: int = 1
    # The key of a creature's realm.
    colour: str = ""
    hero: bool = False
    mark: Mark | None = None
    # What a spell does, or a creature's gift (DUEL-44).
    effects: tuple[CardEffect, ...] = ()
    icon: str = ""
    text: str = ""


class Hazard(StrEnum):
    CAVES = "caves"
    THORNS = "thorns"
    HEAT = "heat"


class Hue(StrEnum):
    BROWN = "brown"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    BLUE = "blue"
    RED = "red"
    BLACK = "black"
    WHITE = "white"


class Realm(Struct, frozen=True, omit_defaults=True):
    key: str
    name: str
    hue: Hue
    icon: str
    # For creatures of any other colour (DUEL-33 to DUEL-35).
    hazard: Hazard | None = None
    # The key of the realm that its creatures are stronger against (DUEL-36).
    beats: str = ""
    # Whether its creatures have a bonus on the battlefield (DUEL-37).
    roams: bool = False


class Deck(Struct, frozen=True):
    key: str
    name: str
    realm: str
    # Copies, by the card's key.
    cards: dict[str, int]
