"""Where a creature may go, and who attacks whom (EXP-18 to EXP-20, EXP-28 to EXP-32)."""

from explorer.rules.names import creature_name
from explorer.rules.places import HOME, Place, rings
from explorer.rules.setup import ATTACK_POWER, Kind
from explorer.rules.state import Creature, Land, Party
from waystation.engine.offers import Value
from waystation.engine.refusals import Reason
from waystation.engine.text import _

IN_THE_VILLAGE = Reason(_("No creature may enter the village."), "EXP-1")
BEEN_THERE = Reason(_("This creature has been there already in this round."), "EXP-19")
OCCUPIED = Reason(_("A tile holds at most one creature."), "EXP-18")
MUST_APPEASE = Reason(_("You must appease the creature on that tile."), "EXP-14")


def make_creature(
    land: Land, kind: Kind, tile: Place | None, lair: Place | None = None
) -> Creature:
    land.creatures_made += 1
    return Creature(land.creatures_made, kind, tile, lair, [tile] if tile else [])


def immune_at(land: Land, kind: Kind, place: Place) -> Party | None:
    return next((party for party in land.parties_at(place) if land.is_immune(party, kind)), None)


def why_not_follow(land: Land, creature: Creature, place: Place) -> Reason | None:
    for party in land.parties_at(place):
        if party.seat in creature.attacked:
            words = _("This creature has attacked {who}, and may not follow.", who=party.name)
            return Reason(words, "EXP-30")
    return None


def why_barred(land: Land, creature: Creature, place: Place) -> Reason | None:
    """Why it may not enter, whether or not another creature is there."""
    if place == HOME:
        return IN_THE_VILLAGE
    if place in creature.been:
        return BEEN_THERE
    kind = creature_name(creature.kind)
    if creature.kind in land.design(place).signs:
        return Reason(_("A sign on that tile keeps the {kind} out.", kind=kind), "EXP-20")
    if party := immune_at(land, creature.kind, place):
        return Reason(_("{who} is immune to the {kind}.", who=party.name, kind=kind), "EXP-20")
    return why_not_follow(land, creature, place)


def why_blocked(land: Land, creature: Creature, place: Place) -> Reason | None:
    return why_barred(land, creature, place) or (OCCUPIED if land.creature_at(place) else None)


def enterable(land: Land, creature: Creature, places: list[Place]) -> list[Place]:
    return [place for place in places if not why_blocked(land, creature, place)]


def can_push_in(land: Land, place: Place) -> bool:
    """A spectre or dragon that is forced to move pushes a goblin out, but nothing bigger."""
    there = land.creature_at(place)
    return there is None or there.kind is Kind.GOBLIN


def ways(land: Land, creature: Creature) -> list[Place]:
    return enterable(land, creature, land.beside(creature.tile)) if creature.tile else []


def homes(land: Land, creature: Creature) -> list[Place]:
    if creature.kind is Kind.SPECTRE:
        return land.lairs(Kind.SPECTRE)
    return [creature.lair] if creature.kind is Kind.DRAGON and creature.lair else []


def _homes_left(land: Land, creature: Creature) -> list[Place]:
    """A banished spectre is out of play, and has none (EXP-32)."""
    unvisited = [p for p in homes(land, creature) if creature.tile and p not in creature.been]
    return [place for place in unvisited if not why_not_follow(land, creature, place)]


def open_homes(land: Land, creature: Creature) -> list[Place]:
    return [place for place in _homes_left(land, creature) if can_push_in(land, place)]


def could_answer(land: Land, creature: Creature) -> bool:
    """At once, or when the creature that holds its home has stepped away."""
    holders = filter(None, map(land.creature_at, _homes_left(land, creature)))
    return bool(open_homes(land, creature)) or any(ways(land, holder) for holder in holders)


def forced_ways(land: Land, creature: Creature, origin: Place) -> list[Place]:
    return [
        p for p in land.beside(origin) if not why_barred(land, creature, p) and can_push_in(land, p)
    ]


def why_not_sent(land: Land, creature: Creature, origin: Place, place: Value) -> Reason:
    if place not in land.beside(origin):
        return Reason(_("It must go to a neighbouring tile."), "EXP-28")
    return why_barred(land, creature, str(place)) or OCCUPIED


def refuges(land: Land, goblin: Creature, origin: Place) -> list[Place]:
    """The free tiles that it can reach through occupied ones, or else the nearest of all."""
    found: dict[Place, None] = {}
    passed = [origin]
    for place in passed:
        onward = [p for p in land.beside(place) if not why_barred(land, goblin, p)]
        if free := [p for p in onward if not land.creature_at(p)]:
            found |= dict.fromkeys(free)
        else:
            passed += [p for p in onward if p not in passed]
    outwards = (enterable(land, goblin, ring) for ring in rings(land.tiles, origin))
    return list(found) or next(filter(None, outwards), [])


def victims(land: Land, creature: Creature, place: Place) -> list[Party]:
    exposed = [p for p in land.parties_at(place) if not land.is_immune(p, creature.kind)]
    return [p for p in exposed if p is not land.controller and p.seat not in creature.attacked]


def prey_at(land: Land, party: Party, place: Place) -> Creature | None:
    """The creature there, if this party can attack it."""
    creature = land.creature_at(place)
    return creature if creature and ATTACK_POWER[creature.kind] in land.powers(party) else None


def hostile_at(land: Land, party: Party, place: Place) -> Creature | None:
    """The creature there, if this party must appease it."""
    creature = land.creature_at(place)
    if creature and not land.is_immune(party, creature.kind) and not prey_at(land, party, place):
        return creature
    return None
