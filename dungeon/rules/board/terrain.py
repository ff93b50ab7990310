"""Who can enter a tile, and which cards work on it (DUN-52 to DUN-65)."""

from dungeon.rules.cards import Card, Do, Kind, Tag
from dungeon.rules.powers import levitates, magic_works, power
from dungeon.rules.setup import Terrain
from dungeon.rules.state import Delve, Hero, Party
from waystation.engine.refusals import Reason
from waystation.engine.text import _
from waystation.engine.world import remembered

BARRIERS = {
    Terrain.ROCK: Reason(_("Nobody can walk into solid rock."), "DUN-10"),
    Terrain.ACID: Reason(_("To cross acid, everyone must levitate."), "DUN-53"),
    Terrain.MAGMA: Reason(_("To cross magma, everyone needs stoneskin or levitation."), "DUN-54"),
    Terrain.LAKE: Reason(_("To cross the lake you need a boat, or all must levitate."), "DUN-55"),
    Terrain.ARAUMYCOS: Reason(_("To cross Araumycos, everyone needs a way through."), "DUN-62"),
}
CAPTIVES_BARRED = Reason(_("Captives cross a hazard only by boat."), "DUN-52")

NO_RESOURCES = {
    Terrain.MAGMA: "DUN-54",
    Terrain.LAKE: "DUN-55",
    Terrain.PORTAL: "DUN-57",
    Terrain.MINES: "DUN-59",
    Terrain.RUINS: "DUN-61",
}
NO_TREASURE = {Terrain.ACID: "DUN-53", Terrain.PORTAL: "DUN-57"}


def barrier(delve: Delve, party: Party, origin: int, tile: int) -> Reason | None:
    """Why the party cannot step from `origin` onto `tile`, if it cannot."""
    terrain = delve.terrain(tile)
    if terrain not in BARRIERS:
        return None
    if terrain is Terrain.ROCK:
        return BARRIERS[terrain]
    return _hazard(delve, party, terrain, magic_works(delve, origin))


def _has_means(delve: Delve, hero: Hero, terrain: Terrain, magic: bool) -> bool:
    if terrain is Terrain.ARAUMYCOS:
        return power(delve, hero, Do.CROSS_ARAUMYCOS, magic) > 0
    is_stone = terrain is Terrain.MAGMA and power(delve, hero, Do.STONESKIN, magic) > 0
    return is_stone or levitates(delve, hero, magic)


@remembered
def _hazard(delve: Delve, party: Party, terrain: Terrain, magic: bool) -> Reason | None:
    members = delve.members(party)
    if terrain is Terrain.LAKE and any(power(delve, h, Do.BOAT, magic) > 0 for h in members):
        return None
    if not all(_has_means(delve, hero, terrain, magic) for hero in members):
        return BARRIERS[terrain]
    return CAPTIVES_BARRED if any(hero.captives for hero in members) else None


def rule_against(card: Card, terrain: Terrain) -> str | None:
    """The rule by which this card does not work on this terrain, if there is one."""
    if card.kind is Kind.MONSTER:
        return _rule_against_monster(card, terrain)
    if card.kind is Kind.RESOURCE:
        return NO_RESOURCES.get(terrain)
    if card.kind is Kind.ALCHEMY and terrain is Terrain.PORTAL:
        return "DUN-57"
    return NO_TREASURE.get(terrain) if card.is_treasure else None


def _rule_against_monster(card: Card, terrain: Terrain) -> str | None:
    tags = set(card.tags)
    match terrain:
        case Terrain.ACID if Tag.WATER in tags:
            return "DUN-53"
        case Terrain.MAGMA if Tag.WATER in tags:
            return "DUN-54"
        case Terrain.LAKE if card.lives_on_land:
            return "DUN-55"
        case Terrain.DEAD_ZONE if Tag.MAGICAL in tags:
            return "DUN-60"
        case Terrain.ARAUMYCOS if not tags & {Tag.FUNGUS, Tag.UNDEAD, Tag.GHOST}:
            return "DUN-63"
        case Terrain.BARUCHIE if not tags & {Tag.FLYING, Tag.WORM}:
            return "DUN-65"
    return None
