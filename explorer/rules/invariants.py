"""The checks that every position must pass."""

from collections import Counter
from collections.abc import Iterator

from explorer.rules.constants import LEADERS
from explorer.rules.places import HOME, around, opposite, rings, turned
from explorer.rules.setup import Kind, Resource
from explorer.rules.state import Land


def check(world: Land) -> list[str]:
    return [*_tiles(world), *_map(world), *_creatures(world), *_parties(world)]


def _tiles(land: Land) -> Iterator[str]:
    laid = [laid.design for place, laid in land.tiles.items() if place != HOME]
    printed = {design: tile.copies for design, tile in enumerate(land.setup.tiles) if tile.copies}
    if Counter([*laid, *land.bag, *land.drawn]) != printed:
        yield "a tile was made or lost"


def _map(land: Land) -> Iterator[str]:
    if 1 + sum(map(len, rings(land.tiles, HOME))) != len(land.tiles):
        yield "the map is in pieces"
    for place, laid in land.tiles.items():
        design = land.setup.tile(laid.design)
        if laid.edges not in [turned(design.edges, turns) for turns in range(4)]:
            yield f"the tile at {place} has edges that are not its own"
        if Resource.TROPHY in laid.cubes:
            yield f"a trophy lies at {place}"
        for side, beside in list(enumerate(around(place)))[:2]:
            if other := land.tiles.get(beside):
                others = land.setup.tile(other.design)
                if laid.edges[side] != other.edges[opposite(side)]:
                    yield f"the edges of {place} and {beside} do not match"
                are_dens = design.lair is others.lair is Kind.GOBLIN
                if are_dens or (design.resource and others.resource):
                    yield f"{place} and {beside} may not be neighbours"


def _creatures(land: Land) -> Iterator[str]:
    places = [creature.tile for creature in land.creatures if creature.tile]
    if len(set(places)) != len(places):
        yield "two creatures share a tile"
    for creature in land.creatures:
        if creature.tile is None:
            if creature.kind is not Kind.SPECTRE:
                yield f"a {creature.kind} is off the map"
        elif creature.tile not in land.tiles or creature.kind in land.design(creature.tile).signs:
            yield f"a {creature.kind} is at {creature.tile}, where it may not be"
        if len(set(creature.been)) != len(creature.been):
            yield f"a {creature.kind} has returned to a tile"
        if len(set(creature.attacked)) != len(creature.attacked):
            yield f"a {creature.kind} has attacked a party twice"
    for kind in (Kind.SPECTRE, Kind.DRAGON):
        if sum(creature.kind is kind for creature in land.creatures) != len(land.lairs(kind)):
            yield f"a {kind} was made or lost"


def _parties(land: Land) -> Iterator[str]:
    if land.playing != bool(land.stack):
        yield "a game is under way with nothing to do, or the other way about"
    held = [party.leader for party in land.parties if party.leader]
    if land.playing and sorted(held + land.hand + land.face_up + land.face_down) != list(LEADERS):
        yield "a leader was made or lost"
    for party in land.parties:
        if party.tile not in land.tiles:
            yield f"{party.name} is off the map"
        if land.playing and not land.find_sitter(party.seat):
            yield f"{party.name} is in the game, and not at the table"
