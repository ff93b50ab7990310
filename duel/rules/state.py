"""A table of duel, as it is saved."""

from typing import Literal

from msgspec import Struct, field

from duel.rules.cards import Card, Realm
from duel.rules.constants import FIRST_EXPERIENCE, KINGS_CREDITS
from duel.rules.setup import DuelSetup
from waystation.engine import play, world
from waystation.engine.lobby import Hall

# The five fields, from the first side's castle to the second's (DUEL-5).
FIELDS = range(5)
BATTLEFIELD = 2

Ending = Literal["king", "turns", "no_opening", "conceded", "master", "called_off"]
Wish = Literal["me", "them", "die"]


class Side(Struct, omit_defaults=True):
    """A player. Their cards are numbers in the setup's list."""

    seat: int
    name: str
    # 0 or 1.
    end: int
    realm: str = ""
    deck_key: str = ""
    # The last card is the top one.
    deck: list[int] = []
    hand: list[int] = []
    discards: list[int] = []
    # The credit cards that are out. What they are worth is in the reserve, on creatures, or lost.
    credit_cards: list[int] = []
    reserve: int = 0
    lost: int = 0
    # Credits that the master has made or, below 0, removed.
    granted: int = 0
    experience: int = FIRST_EXPERIENCE
    walls: int = 0
    king: int = KINGS_CREDITS
    walls_struck: int = 0
    immolations: int = 0
    turns: int = 0
    # Answers that stay secret until the other has answered too.
    opening: list[int] = []
    wish: Wish | None = None

    @property
    def castle(self) -> int:
        return 4 * self.end

    @property
    def home(self) -> int:
        """The field of its realm."""
        return 1 + 2 * self.end


class Creature(Struct, omit_defaults=True):
    id: int
    end: int
    card: int
    field: int
    # Those assigned to it, without any bonus.
    credits: int
    face_down: bool = False
    heals: int = 0
    # Until its owner's next turn begins.
    just_played: bool = False
    moved: bool = False
    attacked: bool = False
    sheltered: bool = False
    # Until its owner's turn ends.
    snared: bool = False
    guided: bool = False
    fury: int = 0


class Used(Struct, omit_defaults=True):
    """How much is used of this turn's limits (DUEL-13, DUEL-15, DUEL-16)."""

    creature: bool = False
    spell: bool = False
    sacrifice: bool = False
    credits: int = 0


class Result(Struct):
    how: Ending
    winner: int | None


class Board(Hall[DuelSetup], kw_only=True):
    fewest_players = most_players = 2

    sides: list[Side] = []
    result: Result | None = None
    creatures: list[Creature] = []
    creatures_made: int = 0
    # The ends that took the first turn, and that has this one.
    starter: int | None = None
    active: int | None = None
    used: Used = field(default_factory=Used)

    @property
    def players(self) -> list[Side]:
        return [] if self.result else self.sides

    @property
    def is_setting_up(self) -> bool:
        return self.starter is None

    def find(self, seat: int) -> Side | None:
        return next((side for side in self.sides if side.seat == seat), None)

    def side(self, seat: int) -> Side:
        side = self.find(seat)
        assert side, f"seat {seat} is not duelling"
        return side

    def rival(self, side: Side) -> Side:
        return self.sides[1 - side.end]

    def owner(self, creature: Creature) -> Side:
        return self.sides[creature.end]

    def creature(self, number: int) -> Creature | None:
        return next((creature for creature in self.creatures if creature.id == number), None)

    def troops(self, side: Side, *fields: int) -> list[Creature]:
        """The side's creatures in these fields, or anywhere."""
        return [c for c in self.creatures if c.end == side.end and c.field in (fields or FIELDS)]

    def card(self, creature: Creature) -> Card:
        return self.setup.cards[creature.card]

    def about(self, creature: Creature) -> tuple[str, str, int]:
        """The first fields of a `CreatureEvent`. The creature must be face up."""
        return self.owner(creature).name, self.card(creature).key, creature.id

    def colour(self, creature: Creature) -> Realm:
        return self.setup.realms_by_key[self.setup.cards[creature.card].colour]

    def has_secrets(self, side: Side) -> bool:
        """If so, the size of its hand and its reserve would tell what it paid (DUEL-8)."""
        return any(creature.face_down for creature in self.troops(side))


Play = play.Play[Board]


class Step(world.Step[Board]): ...
