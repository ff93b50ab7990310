"""What an explorer table freezes when it opens: the bag, the leaders and the settings."""

from enum import StrEnum

from msgspec import Struct, field

from waystation.engine.text import pgettext
from waystation.engine.world import Setup


class Resource(StrEnum):
    WOOD = "wood"
    STONE = "stone"
    GRAIN = "grain"
    IRON = "iron"
    HERBS = "herbs"
    GOLD = "gold"
    # A goblin kept behind the screen. It is never a cube, on a tile or in the supply.
    TROPHY = "trophy"


CUBES: tuple[Resource, ...] = tuple(one for one in Resource if one is not Resource.TROPHY)


class Edge(StrEnum):
    PLAIN = "p"
    FOREST = "f"
    ROAD = "r"


class Kind(StrEnum):
    GOBLIN = "goblin"
    SPECTRE = "spectre"
    DRAGON = "dragon"


# What an attack takes, and so what appeasing costs (EXP-24 to EXP-26).
TOLL = {Kind.GOBLIN: 1, Kind.SPECTRE: 2, Kind.DRAGON: 3}


class Power(StrEnum):
    DRAW_TWO = "draw_two"
    LAY_BOTH = "lay_both"
    SURVEY = "survey"
    IGNORE_FOREST = "ignore_forest"
    THIRD_STEP = "third_step"
    ROAD_STEP = "road_step"
    STAY = "stay"
    TELEPORT = "teleport"
    GOBLIN_PROOF = "goblin_proof"
    SPECTRE_PROOF = "spectre_proof"
    DRAGON_PROOF = "dragon_proof"
    SLIP_BY = "slip_by"
    CAPTURE = "capture"
    BANISH = "banish"
    DRIVE = "drive"
    BOUNTY = "bounty"
    COLLECT_TWICE = "collect_twice"
    MINE = "mine"
    MINE_ANYWHERE = "mine_anywhere"
    COLLECT_PASSING = "collect_passing"
    FORAGE = "forage"
    ESCORT = "escort"
    STEAL = "steal"
    STEAL_NEAR = "steal_near"
    SWAP = "swap"
    SECOND_SWAP = "second_swap"
    STIR = "stir"
    DARK_CALL = "dark_call"
    TITHE = "tithe"


IMMUNITY = {
    Kind.GOBLIN: Power.GOBLIN_PROOF,
    Kind.SPECTRE: Power.SPECTRE_PROOF,
    Kind.DRAGON: Power.DRAGON_PROOF,
}
# The power that lets a party attack each kind (EXP-46, EXP-48).
ATTACK_POWER = {Kind.GOBLIN: Power.CAPTURE, Kind.SPECTRE: Power.BANISH, Kind.DRAGON: Power.DRIVE}
CALLING_POWERS = frozenset({Power.DARK_CALL, Power.TITHE})
CONTROLLERS_POWERS = CALLING_POWERS | {Power.STIR}
LAYING_POWERS = frozenset({Power.DRAW_TWO, Power.LAY_BOTH, Power.SURVEY})
MINED = (Resource.STONE, Resource.IRON)
FORAGED = (Resource.WOOD, Resource.HERBS)


class Tile(Struct, frozen=True, omit_defaults=True):
    key: str
    name: str
    # North, east, south and west, each a letter of `Edge`.
    edges: str
    copies: int = 1
    resource: Resource | None = None
    # The kind whose den, graveyard or lair this is.
    lair: Kind | None = None
    signs: tuple[Kind, ...] = ()


VILLAGE = Tile("village", pgettext("content", "The village").message, "rrrr", signs=tuple(Kind))


class Leader(Struct, frozen=True, omit_defaults=True):
    number: int
    name: str
    icon: str
    cost: Resource
    base: tuple[Power, ...] = ()
    special: tuple[Power, ...] = ()
    # Otherwise the special power includes the base power.
    special_replaces: bool = False

    def powers(self, special: bool) -> tuple[Power, ...]:
        if not special:
            return self.base
        return self.special if self.special_replaces else self.base + self.special


class Settings(Struct, frozen=True):
    starting_resources: int = 4
    start_in_pairs: bool = True
    # Only for a lair that makes no resource (EXP-15).
    hoard: int = 3
    most_trophies: int = 1
    # Otherwise taking a trophy counts as collecting, and rules out fame in that turn (EXP-36).
    trade_after_capture: bool = False
    fame_to_win: int = 1
    last_round: int = 30


class ExplorerSetup(Setup, kw_only=True, dict=True):
    tiles: list[Tile]
    # All twelve, in order.
    leaders: list[Leader]
    settings: Settings = field(default_factory=Settings)

    def leader(self, number: int) -> Leader:
        return self.leaders[number - 1]

    def tile(self, design: int | None) -> Tile:
        return VILLAGE if design is None else self.tiles[design]
