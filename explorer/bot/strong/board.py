"""The map as the search sees it: cheap to copy, and with its distances worked out once."""

from collections.abc import Container
from functools import cached_property

from msgspec.structs import replace

from explorer.rules.places import Place, around, opposite
from explorer.rules.setup import CUBES, Kind, Resource
from explorer.views.view import LandView, TileView

Links = dict[Place, list[tuple[Place, str]]]
FAR = 99


class Board:
    def __init__(
        self, tiles: dict[Place, TileView], links: Links, creatures: dict[Place, Kind]
    ) -> None:
        # Each tile's neighbours, with the edge that leads there.
        self.tiles, self.links, self.creatures = tiles, links, creatures
        self._steps: dict[tuple[Place, Kind | None], dict[Place, int]] = {}
        self._clear_steps: dict[Place, dict[Place, int]] = {}

    @classmethod
    def of(cls, view: LandView) -> "Board":
        tiles = view.tiles
        links = {
            place: [
                link for link in zip(around(place), tile.edges, strict=True) if link[0] in tiles
            ]
            for place, tile in tiles.items()
        }
        standing = [one for one in view.creatures.values() if not one.crowded]
        return cls(tiles, links, {one.tile: one.kind for one in standing if one.tile})

    def with_tile(self, place: Place, tile: TileView) -> "Board":
        """Each edge that touches the map is made to match."""
        links = {**self.links, place: []}
        edges = list(tile.edges)
        for side, beside in enumerate(around(place)):
            if beside in self.tiles:
                edge = edges[side] = self.tiles[beside].edges[opposite(side)]
                links[place].append((beside, edge))
                links[beside] = [*links[beside], (place, edge)]
        creatures = {**self.creatures, place: tile.lair} if tile.lair else self.creatures
        return Board({**self.tiles, place: replace(tile, edges="".join(edges))}, links, creatures)

    def with_creature_moved(self, origin: Place, place: Place) -> "Board":
        creatures = dict(self.creatures)
        creatures[place] = creatures.pop(origin)
        return Board(self.tiles, self.links, creatures)

    def steps_from(self, start: Place, kind: Kind | None = None) -> dict[Place, int]:
        """For a party, or for a creature of that kind, which signs and other creatures stop."""
        if (start, kind) not in self._steps:
            self._steps[start, kind] = self.spread(start, self.closed_to(kind) if kind else ())
        return self._steps[start, kind]

    def clear_steps(self, start: Place, end: Place) -> int:
        """For a party that goes round the creatures."""
        if end not in self._clear_steps:
            self._clear_steps[end] = self.spread(end, self.creatures)
        steps = self._clear_steps[end]
        if start in steps:
            return steps[start]
        return 1 + min(steps.get(beside, FAR) for beside, _edge in self.links[start])

    def closed_to(self, kind: Kind) -> set[Place]:
        return {*self.creatures, *(p for p, tile in self.tiles.items() if kind in tile.signs)}

    def spread(self, start: Place, closed: Container[Place]) -> dict[Place, int]:
        steps, queue = {start: 0}, [start]
        for place in queue:
            for beside, _edge in self.links[place]:
                if beside not in steps and beside not in closed:
                    steps[beside] = steps[place] + 1
                    queue.append(beside)
        return steps

    def steps_to_gap(self, start: Place, gap: Place) -> int:
        steps = self.steps_from(start)
        return 1 + min(steps.get(beside, FAR) for beside in around(gap))

    @cached_property
    def supplies(self) -> dict[Resource, list[Place]]:
        """Where each kind can be had with no creature in the way."""
        found: dict[Resource, list[Place]] = {cube: [] for cube in CUBES}
        for place, tile in self.tiles.items():
            if place not in self.creatures:
                for cube in [*tile.cubes, tile.resource] if tile.resource else tile.cubes:
                    found[cube].append(place)
        return found

    @cached_property
    def free_dens(self) -> list[Place]:
        dens = [place for place, tile in self.tiles.items() if tile.lair is Kind.GOBLIN]
        return [den for den in dens if den not in self.creatures]
