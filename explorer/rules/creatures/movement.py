"""Where a creature may go, and whom it attacks there (EXP-18 to EXP-20, EXP-30)."""

from explorer.rules.names import creature_name
from explorer.rules.places import HOME, Place
from explorer.rules.setup import Kind
from explorer.rules.state import Creature, Land, Party
from waystation.engine.refusals import Reason
from waystation.engine.text import _

IN_THE_VILLAGE = Reason(_("No creature may enter the village."), "EXP-1")
BEEN_THERE = Reason(_("This creature has been there already in this round."), "EXP-19")
OCCUPIED = Reason(_("A tile holds at most one creature."), "EXP-18")


def make_creature(
    land: Land, kind: Kind, tile: Place | None, lair: Place | None = None
) -> Creature:
    land.creatures_made += 1
    return Creature(land.creatures_made, kind, tile, lair, [tile] if tile else [])


def immune_at(land: Land, kind: Kind, place: Place) -> Party | None:
    return next((party for party in land.parties_at(place) if land.is_immune(party, kind)), None)


def bar(land: Land, creature: Creature, place: Place) -> Reason | None:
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
    return None


def ordinary_bar(land: Land, creature: Creature, place: Place) -> Reason | None:
    return bar(land, creature, place) or (OCCUPIED if land.creature_at(place) else None)


def can_push_in(land: Land, place: Place) -> bool:
    """A spectre or dragon that is forced to move pushes a goblin out, but nothing bigger."""
    there = land.creature_at(place)
    return there is None or there.kind is Kind.GOBLIN


def victims(land: Land, creature: Creature, place: Place) -> list[Party]:
    return [
        party
        for party in land.parties_at(place)
        if party is not land.controller
        and party.seat not in creature.attacked
        and not land.is_immune(party, creature.kind)
    ]
