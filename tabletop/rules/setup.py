"""What a table of tabletop freezes when it opens. Lengths are in inches, and angles in degrees."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from tabletop.rules.geometry import Rectangle
from waystation.engine.world import Setup


class Side(StrEnum):
    GOOD = "good"
    EVIL = "evil"

    @property
    def other(self) -> "Side":
        return _OTHER_SIDE[self]


_OTHER_SIDE = {Side.GOOD: Side.EVIL, Side.EVIL: Side.GOOD}


class Kind(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    MONSTER = "monster"


class Special(StrEnum):
    FLY = "fly"
    BANE = "bane"
    THROW = "throw"
    CATCH = "catch"
    HELP_UP = "help_up"
    ASSASSIN = "assassin"
    # Not a humanoid with eyes to the front (TAB-31).
    ALL_ROUND = "all_round"


class SpellKind(StrEnum):
    BLAST = "blast"
    HOLD = "hold"
    MEND = "mend"


class Spell(Struct, frozen=True):
    name: str
    does: SpellKind
    value: int
    range: int
    # Only a blast uses it.
    strength: int = 5


class Bow(Struct, frozen=True):
    name: str
    range: int
    strength: int


STATS = ("move", "fight", "shoot", "strength", "defence", "attacks", "wounds", "courage")
HERO_POINTS = ("might", "will", "fate")


class Profile(Struct, frozen=True, omit_defaults=True):
    """One kind of model (TAB-1)."""

    key: str
    name: str
    side: Side
    points: int
    move: int
    fight: int
    strength: int
    defence: int
    courage: int
    shoot: int = 4
    attacks: int = 1
    wounds: int = 1
    might: int = 0
    will: int = 0
    fate: int = 0
    kind: Kind = Kind.INFANTRY
    # The diameter of its base.
    base: float = 1
    height: float = 1.2
    weapon: str = ""
    bow: Bow | None = None
    spells: tuple[Spell, ...] = ()
    specials: tuple[Special, ...] = ()
    icon: str = ""

    @property
    def is_hero(self) -> bool:
        return bool(self.might or self.will or self.fate)


class Warband(Struct, frozen=True):
    key: str
    name: str
    side: Side
    # How many, by the profile's key.
    models: dict[str, int]


class Ground(StrEnum):
    DIFFICULT = "difficult"
    # Crossed, but never stood on.
    WALL = "wall"
    HILL = "hill"
    # Its height is how deep it is.
    GAP = "gap"
    BLOCK = "block"


class Terrain(Rectangle, frozen=True, kw_only=True):
    name: str
    kind: Ground
    height: float = 0


class Goal(StrEnum):
    HOLD = "hold"
    SLAY = "slay"
    BREAK_THROUGH = "break_through"


class Scenario(Struct, frozen=True, cache_hash=True):
    """Good deploys along the edge where y is greatest, and Evil along the other."""

    key: str
    name: str
    goal: Goal
    text: str = ""
    width: float = 24
    height: float = 24
    zone_depth: float = 5
    # The banner's place, if it is not the middle.
    objective: tuple[float, float] | None = None
    terrain: tuple[Terrain, ...] = ()

    @property
    def banner(self) -> tuple[float, float]:
        return self.objective or (self.width / 2, self.height / 2)


class Settings(Struct, frozen=True):
    way: Literal["battle", "referee"] = "battle"
    points_limit: int = 300
    last_round: int = 12
    flying: bool = True
    throw: bool = True
    catch: bool = True
    help_up: bool = True
    sight_arc: bool = True
    assassinate: bool = True
    catch_needs: Literal["six_or_more", "exactly_six", "natural_six"] = "six_or_more"
    facing_by: Literal["marker", "gaze"] = "marker"

    def __post_init__(self) -> None:
        if self.assassinate and not self.sight_arc:
            raise ValueError("TAB-32: Assassinate can be used only together with Sight arc.")


OPTIONAL_RULES = ("flying", "throw", "catch", "help_up", "sight_arc", "assassinate")


class TabletopSetup(Setup, kw_only=True, dict=True):
    # A table knows a profile by its place in this list.
    profiles: list[Profile]
    # Only the ready-made warbands.
    warbands: list[Warband]
    scenario: Scenario
    settings: Settings = field(default_factory=Settings)
    # Every new table has these. An older one plays on without them: there a flyer counts for the
    # goal, a breakthrough needs no fight (TAB-39), and an assassin is noticed from afar (TAB-33).
    revised_rulings: bool = False

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {profile.key: number for number, profile in enumerate(self.profiles)}

    @cached_property
    def hills(self) -> list[Terrain]:
        return [piece for piece in self.scenario.terrain if piece.kind is Ground.HILL]

    @property
    def refereed(self) -> bool:
        return self.settings.way == "referee"
