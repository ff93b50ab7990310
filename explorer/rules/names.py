"""The names and icons of resources, creatures, lairs and powers."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from explorer.rules.places import Place
from explorer.rules.setup import IMMUNITY, Edge, Kind, Leader, Power, Resource
from explorer.rules.state import Land
from waystation.engine.offers import OneOf, Option
from waystation.engine.text import Listing, Text, Words, _, content


class Label(Struct, frozen=True):
    name: Text
    icon: str


EDGES = {Edge.PLAIN: _("plain"), Edge.FOREST: _("forest"), Edge.ROAD: _("road")}
RESOURCES = {
    Resource.WOOD: Label(_("wood"), "log"),
    Resource.STONE: Label(_("stone"), "stone-block"),
    Resource.GRAIN: Label(_("grain"), "wheat"),
    Resource.IRON: Label(_("iron"), "anvil"),
    Resource.HERBS: Label(_("herbs"), "three-leaves"),
    Resource.GOLD: Label(_("gold"), "two-coins"),
    Resource.TROPHY: Label(_("trophy"), "goblin-head"),
}
CREATURES = {
    Kind.GOBLIN: Label(_("goblin"), "goblin-head"),
    Kind.SPECTRE: Label(_("spectre"), "ghost"),
    Kind.DRAGON: Label(_("dragon"), "dragon-head"),
}
LAIRS = {
    Kind.GOBLIN: Label(_("goblin den"), "cave-entrance"),
    Kind.SPECTRE: Label(_("graveyard"), "tombstone"),
    Kind.DRAGON: Label(_("dragon’s lair"), "volcano"),
}
POWERS = {
    Power.DRAW_TWO: _("draws two tiles and lays one"),
    Power.LAY_BOTH: _("lays both of two tiles"),
    Power.SURVEY: _("takes a cube from each source that it lays"),
    Power.IGNORE_FOREST: _("ignores forest edges"),
    Power.THIRD_STEP: _("may take a third step"),
    Power.ROAD_STEP: _("a third step if all are by road"),
    Power.STAY: _("may stay put and still collect"),
    Power.TELEPORT: _("may move to any tile with no creature"),
    Power.GOBLIN_PROOF: _("immune to goblins"),
    Power.SPECTRE_PROOF: _("immune to spectres"),
    Power.DRAGON_PROOF: _("immune to the dragon"),
    Power.SLIP_BY: _("immune during its own move"),
    Power.CAPTURE: _("takes goblins as trophies"),
    Power.BANISH: _("banishes spectres"),
    Power.DRIVE: _("drives the dragon off"),
    Power.BOUNTY: _("any cube for each spectre banished"),
    Power.COLLECT_TWICE: _("collects twice"),
    Power.MINE: _("one more cube where stone or iron is made"),
    Power.MINE_ANYWHERE: _("one more cube wherever one is made"),
    Power.COLLECT_PASSING: _("collects from a tile passed through"),
    Power.FORAGE: _("finds wood or herbs too, if it stops by a forest"),
    Power.ESCORT: _("any cube for a move that keeps to the road"),
    Power.STEAL: _("may rob a party on its tile in place of collecting"),
    Power.STEAL_NEAR: _("robs a party on or beside its tile, and collects too"),
    Power.SWAP: _("swaps a cube with the supply"),
    Power.SECOND_SWAP: _("swaps a second cube"),
    Power.STIR: _("stirs goblins from their dens"),
    Power.DARK_CALL: _("calls spectres and the dragon home"),
    Power.TITHE: _("for each that is called, takes a cube from its home and two that it lacks"),
}


def name_of(resource: Resource) -> Text:
    return RESOURCES[resource].name


def creature_name(kind: Kind) -> Text:
    return CREATURES[kind].name


def in_words(resources: Iterable[Resource]) -> Listing:
    counts = Counter(map(name_of, resources)).items()
    return Listing([_("{count} × {what}", count=n, what=it) if n > 1 else it for it, n in counts])


def leader_name(leader: Leader) -> Text:
    return _("{name} ({number})", number=leader.number, name=content(leader.name))


def tile_param(land: Land, places: Iterable[Place]) -> OneOf:
    options = [Option(place, content(land.design(place).name)) for place in places]
    return OneOf("tile", _("Where to?"), options, look="tile")


def power_lines(powers: tuple[Power, ...]) -> list[Words]:
    if not set(IMMUNITY.values()) <= set(powers):
        return [POWERS[power] for power in powers]
    others = [POWERS[power] for power in powers if power not in IMMUNITY.values()]
    return [_("immune to every creature"), *others]
