"""How far a party can go in its turn (EXP-11, EXP-12, EXP-23, EXP-43, EXP-47, EXP-49)."""

from collections.abc import Callable, Container, Mapping
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from explorer.rules.constants import MOST_STEPS, STEPS
from explorer.rules.places import Place, around, neighbours
from explorer.rules.setup import Edge, Power
from waystation.engine.refusals import Reason
from waystation.engine.text import _

BACK_TO_THE_START = Reason(_("You may not come back to where your turn began."), "EXP-11")
TOO_FAR = Reason(_("That is too far for this turn."), "EXP-11")
SECOND_FOREST = Reason(_("You may cross only one forest edge in a turn."), "EXP-12")
APPEASED_ALREADY = Reason(
    _("The free step may not lead back to a creature that you have appeased."), "EXP-23"
)


class HasEdges(Protocol):
    @property
    def edges(self) -> str: ...


Tiles = Mapping[Place, HasEdges]


def edge_between(tiles: Tiles, here: Place, there: Place) -> str:
    return tiles[here].edges[around(here).index(there)]


class Journey(Struct, frozen=True, omit_defaults=True):
    # From the tile where the turn began to the one where the party stands.
    path: tuple[Place, ...]
    steps: int = 0
    crossed_forest: bool = False
    left_the_road: bool = False
    appeased: tuple[Place, ...] = ()
    # The party has just appeased, and may step off for nothing.
    free_step: bool = False
    banished: int = 0
    captured: bool = False

    @property
    def here(self) -> Place:
        return self.path[-1]

    def objection(self, powers: Container[Power], edge: str, to: Place) -> Reason | None:
        by_road = Power.ROAD_STEP in powers and edge == Edge.ROAD and not self.left_the_road
        most = MOST_STEPS if by_road or Power.THIRD_STEP in powers else STEPS
        if to == self.path[0]:
            return BACK_TO_THE_START
        if self.free_step and to in self.appeased:
            return APPEASED_ALREADY
        if not self.free_step and self.steps >= most:
            return TOO_FAR
        if edge == Edge.FOREST and self.crossed_forest and Power.IGNORE_FOREST not in powers:
            return SECOND_FOREST
        return None

    def step(self, edge: str, to: Place) -> "Journey":
        return replace(
            self,
            path=(*self.path, to),
            steps=self.steps + (not self.free_step),
            crossed_forest=self.crossed_forest or edge == Edge.FOREST,
            left_the_road=self.left_the_road or edge != Edge.ROAD,
            free_step=False,
        )

    def leap(self, to: Place) -> "Journey":
        return replace(self, path=(*self.path, to), steps=MOST_STEPS, left_the_road=True)

    def appease(self) -> "Journey":
        return replace(self, appeased=(*self.appeased, self.here), free_step=True)


def routes(
    tiles: Tiles,
    powers: Container[Power],
    journey: Journey,
    stops: Container[Place],
    worth: Callable[[Place], int] = lambda _place: 0,
) -> dict[Place, Journey]:
    """The best way to each tile in reach. A way may end at one of the `stops`, but not pass it.

    The best has the fewest steps, then passes the most `worth`, then avoids forests and uses roads.
    """

    def merit(way: Journey) -> tuple[int, int, bool, bool]:
        passed = max(map(worth, way.path[1:-1]), default=0)
        return -len(way.path), passed, not way.crossed_forest, not way.left_the_road

    found: dict[Place, Journey] = {}
    ways = [journey]
    for way in ways:
        for to in neighbours(tiles, way.here):
            edge = edge_between(tiles, way.here, to)
            if to != journey.here and not way.objection(powers, edge, to):
                longer = way.step(edge, to)
                if to not in found or merit(longer) > merit(found[to]):
                    found[to] = longer
                if to not in stops:
                    ways.append(longer)
    return found
