"""The square grid. A place is "x,y", with the village at "0,0" and y growing southwards."""

from collections.abc import Container, Iterator
from functools import lru_cache

Place = str
HOME: Place = "0,0"
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


@lru_cache(maxsize=4096)
def point(place: Place) -> tuple[int, int]:
    x, y = place.split(",")
    return int(x), int(y)


@lru_cache(maxsize=4096)
def around(place: Place) -> tuple[Place, ...]:
    """The places to the north, east, south and west."""
    x, y = point(place)
    return tuple(f"{x + dx},{y + dy}" for dx, dy in SIDES)


def opposite(side: int) -> int:
    return (side + 2) % 4


def turned(edges: str, turns: int) -> str:
    """The edges after this many quarter turns clockwise."""
    return edges[4 - turns :] + edges[: 4 - turns]


def apart(one: Place, other: Place) -> int:
    (x, y), (other_x, other_y) = point(one), point(other)
    return abs(x - other_x) + abs(y - other_y)


def neighbours(tiles: Container[Place], place: Place) -> list[Place]:
    return [beside for beside in around(place) if beside in tiles]


def all_neighbours(tiles: Container[Place], places: list[Place]) -> list[Place]:
    return list(dict.fromkeys(beside for place in places for beside in neighbours(tiles, place)))


def rings(tiles: Container[Place], middle: Place) -> Iterator[list[Place]]:
    """The tiles one step away, then those two steps away, and so on."""
    seen, ring = {middle}, [middle]
    while ring := [place for place in all_neighbours(tiles, ring) if place not in seen]:
        seen.update(ring)
        yield ring
