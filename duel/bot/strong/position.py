"""A duel as one player knows it, in a form that is quick to copy."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from duel.rules.cards import CardEffect, Hazard
from duel.rules.constants import COSTLY_CREATURE, CREDITS_A_TURN, MOST_CREDITS_ON_A_CREATURE


class Profile(Struct, frozen=True, gc=False):
    """A card, with what follows from this duel's two realms."""

    key: str
    cost: int
    effects: tuple[CardEffect, ...] = ()
    # A spell has none of the rest.
    colour: str = ""
    beats: str = ""
    hero: bool = False
    # The experience for each of its credits that is struck down.
    reward: int = 0
    # By field: whether it has a bonus there in any company, and what hinders it there.
    bonuses: tuple[bool, ...] = ()
    hazards: tuple[Hazard | None, ...] = ()


class Unit(Struct, gc=False):
    id: int
    card: Profile
    field: int
    credits: int
    # With its bonus.
    total: int = 0
    face_down: bool = False
    can_move: bool = False
    can_attack: bool = True
    sheltered: bool = False
    snared: bool = False
    guided: bool = False
    fury: int = 0
    heals: int = 0


class Army(Struct, gc=False):
    home: int
    castle: int
    units: list[Unit]
    hand: tuple[Profile, ...]
    reserve: int
    lost: int
    experience: int
    walls: int
    king: int
    walls_struck: int
    turns: int
    immolations_left: int = 0
    # Cards that were drawn during the search, and so are unknown.
    drawn: int = 0

    def copy(self) -> "Army":
        return replace(self, units=list(map(replace, self.units)))

    def unit(self, number: object) -> Unit | None:
        for unit in self.units:
            if unit.id == number:
                return unit
        return None

    def count_at(self, field: int) -> int:
        return [unit.field for unit in self.units].count(field)

    def count_bonuses(self) -> None:
        """Those that are left with nothing die (DUEL-19, DUEL-22 to DUEL-25)."""
        is_united = len({unit.card.colour for unit in self.units if not unit.face_down}) < 2
        for unit in self.units:
            unit.total = unit.credits
            if not unit.face_down and unit.credits < MOST_CREDITS_ON_A_CREATURE:
                unit.total += is_united or unit.card.bonuses[unit.field]
        if not is_united and not all(unit.total for unit in self.units):
            self.units = [unit for unit in self.units if unit.total]
            self.count_bonuses()

    def turn_up(self, units: Sequence[Unit]) -> None:
        for unit in units:
            if unit.face_down:
                unit.face_down = False
                self.count_bonuses()


class Position(Struct, gc=False):
    mover: Army
    rival: Army
    full_walls: int
    credit_price: int
    last_turn: int
    # What is left of this turn's limits.
    may_play: bool = True
    may_cast: bool = True
    may_sacrifice: bool = True
    may_spend: int = CREDITS_A_TURN

    @property
    def is_last_turn(self) -> bool:
        return min(self.mover.turns, self.rival.turns) >= self.last_turn

    def copy(self) -> "Position":
        return replace(self, mover=self.mover.copy(), rival=self.rival.copy())

    def can_pay(self, army: Army, cost: int, income: int = 0) -> bool:
        lacking = cost - army.reserve - income
        if lacking > 0 and cost >= COSTLY_CREATURE:
            return 0 < lacking * self.credit_price <= army.experience
        return lacking <= 0

    def next_turn(self) -> "Position":
        """The rival is taken to draw one credit."""
        mover, rival = self.rival.copy(), self.mover.copy()
        for unit in rival.units:
            unit.snared, unit.guided, unit.fury = False, False, 0
        for unit in mover.units:
            unit.can_move = unit.can_attack = not unit.snared
            unit.sheltered = False
        mover.reserve += 1
        mover.turns += 1
        return Position(mover, rival, self.full_walls, self.credit_price, self.last_turn)
