"""Ways across the board. Nothing here looks at a tile that is face down."""

import heapq
from collections.abc import Iterable, Iterator
from functools import cache

from dungeon.rules.board.terrain import BARRIERS, barrier
from dungeon.rules.setup import Terrain
from dungeon.rules.state import Delve, Party
from waystation.engine.world import remembered

# A face-down tile takes a whole turn and may be a wall, so a way out prefers a known detour.
FACE_DOWN_COST = 12


@cache
def _grid(width: int, height: int) -> list[list[int]]:
    def beside(row: int, column: int) -> list[int]:
        around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
        return [r * width + c for r, c in around if 0 <= r < height and 0 <= c < width]

    return [beside(*divmod(tile, width)) for tile in range(width * height)]


def neighbours(delve: Delve, tile: int) -> list[int]:
    """DUN-10. The list is shared, and must not be changed."""
    board = delve.setup.board
    return _grid(board.width, board.height)[tile]


def steps_between(delve: Delve, one: int, other: int) -> int:
    width = delve.setup.board.width
    return abs(one // width - other // width) + abs(one % width - other % width)


def shaft_landings(delve: Delve, tile: int) -> list[int]:
    """DUN-56."""
    cell, width = delve.cells[tile], delve.setup.board.width
    if not cell.face_up or delve.terrain(tile) is not Terrain.SHAFT:
        return []
    column = (tile + rows * width for rows in range(-cell.depth, cell.depth + 1) if rows)
    return [landing for landing in column if 0 <= landing < len(delve.cells)]


def exits(delve: Delve, party: Party | None, tile: int) -> list[int]:
    """The tiles one step from this one, on foot or by a shaft."""
    if not (delve.cells[tile].depth or (party and party.ropes)):
        return neighbours(delve, tile)
    shafts = [shaft for shaft, landing in party.ropes if landing == tile] if party else []
    back_up = [shaft for shaft in shafts if delve.terrain(shaft) is Terrain.SHAFT]
    return list(dict.fromkeys(neighbours(delve, tile) + shaft_landings(delve, tile) + back_up))


def _nearest_first(delve: Delve, party: Party, most_steps: int | None) -> Iterator[list[int]]:
    found, seen = [[party.tile]], {party.tile}
    for path in found:
        yield path
        if most_steps is None or len(path) <= most_steps:
            for to in exits(delve, party, tile := path[-1]):
                is_new = to not in seen and delve.cells[to].face_up
                if is_new and not barrier(delve, party, tile, to):
                    seen.add(to)
                    found.append([*path, to])


def paths(delve: Delve, party: Party, most_steps: int | None = None) -> dict[int, list[int]]:
    """The shortest path, start included, to every face-up tile that the party can reach."""
    return {path[-1]: path for path in _nearest_first(delve, party, most_steps)}


def explorable(delve: Delve, party: Party | None, tile: int) -> list[int]:
    return [to for to in exits(delve, party, tile) if not delve.cells[to].face_up]


def may_be_within_a_step(delve: Delve, one: Party, other: Party) -> bool:
    """On a real board, that is for the players to see (DUN-102)."""
    return delve.refereed or steps_between(delve, one.tile, other.tile) <= 1


def is_entrance(delve: Delve, tile: int) -> bool:
    return tile in delve.entrances


@remembered
def is_stuck(delve: Delve, party: Party) -> bool:
    """DUN-16, DUN-103."""
    if delve.refereed:
        return party.says_stuck
    reached = (path[-1] for path in _nearest_first(delve, party, None))
    return not any(is_entrance(delve, tile) or explorable(delve, party, tile) for tile in reached)


def can_explore(delve: Delve, starts: Iterable[int]) -> bool:
    """Whether a party with no special means could reach a face-down tile from one of these."""
    reached = list(starts)
    for tile in reached:
        for to in exits(delve, None, tile):
            if not delve.cells[to].face_up:
                return True
            if to not in reached and delve.terrain(to) not in BARRIERS:
                reached.append(to)
    return False


def layer_is_explored(delve: Delve) -> bool:
    """Whether no face-down tile can be reached from an entrance (DUN-17)."""
    return not delve.refereed and not can_explore(delve, delve.entrances)


@remembered
def _known_barriers(delve: Delve) -> set[int]:
    cells = enumerate(delve.cells)
    return {tile for tile, cell in cells if cell.face_up and delve.terrain(tile) in BARRIERS}


def ways_out_and_on(delve: Delve, party: Party) -> tuple[list[int], list[int]]:
    """The likeliest paths to an entrance and to a face-down tile. Either may be empty."""
    if delve.refereed:
        return [], []
    cells, barriers = delve.cells, _known_barriers(delve)
    queue, seen = [(0, [party.tile])], {party.tile}
    way_out: list[int] = []
    way_on: list[int] = []
    while queue and not (way_out and way_on):
        cost, path = heapq.heappop(queue)
        tile = origin = path[-1]
        if not way_out and is_entrance(delve, tile):
            way_out = path
        if not cells[tile].face_up:
            # Whether magic works on a face-down tile is a secret, so the party's own stands in.
            way_on, origin = way_on or path, party.tile
        for to in exits(delve, party, tile):
            if to not in seen and not (to in barriers and barrier(delve, party, origin, to)):
                seen.add(to)
                step = 1 if cells[to].face_up else FACE_DOWN_COST
                heapq.heappush(queue, (cost + step, [*path, to]))
    return way_out, way_on
