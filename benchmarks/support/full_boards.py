"""A table of each game with its fullest board. Call `prepare_django` first."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec.structs import replace

from benchmarks.tabletop_speed import WARBANDS
from dungeon.models import Board
from tests.support.setups import crowds, duels
from tests.support.setups.general import replace_world
from waystation.engine import referee
from waystation.engine.bots import by_lane, next_bot_move
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command
from waystation.engine.world import MASTER
from waystation.tables.models import Table
from waystation.tables.moves import seating, service
from waystation.tables.stations import stations
from waystation.tables.storage import world_of

KEYS = {"dice_key": "d1ce" * 16, "shuffle_key": "5eed" * 16}
FACE_UP = 0.85
# So often the first seat's lane moves, however many others there are.
OWN_SHARE = 0.3


def bots_move(table: Table, world: Any, random: Random) -> tuple[int, Command]:
    lanes = list(by_lane(world, list(range(1, table.seats.count() + 1))))
    if random.random() > OWN_SHARE:
        random.shuffle(lanes)
    moves = (next_bot_move(stations[table.game].game, world, lane, random) for lane in lanes)
    return next(filter(None, moves))


def _played_until(table: Table, is_there: Callable[[Any], bool]) -> Any:
    game, world = stations[table.game].game, world_of(table)
    dice, random = SeededDice(0), Random(0)
    if not getattr(world, "playing", True):
        world = referee.apply(game, world, MASTER, Command("begin"), dice, 0).world
    while not is_there(world):
        world = referee.apply(game, world, *bots_move(table, world, random), dice, 0).world
    return world


def _seated(game: str, setup: Any, players: int) -> Table:
    table = service.open_table(stations[game], setup, **KEYS)
    for number in range(1, players + 1):
        seating.add_seat(table, f"Player {number}")
    return Table.objects.get(pk=table.pk)


def _dungeon() -> Table:
    """The largest board that a master can make, and all 24 seats, in pairs."""
    board = Board(width=16, height=16, entrances="A8 P9 H1 I16")
    settings = {"board": board, "hits": 30, "lantern": 999}
    pairs = [[f"Leader {number}", f"Friend {number}"] for number in range(12)]
    table = Table.objects.get(code=crowds.open_crowd(pairs, settings, **KEYS))
    delve = _played_until(table, lambda delve: len({one.tile for one in delve.parties}) > 9)
    random = Random(0)
    for cell in delve.cells:
        cell.face_up |= random.random() < FACE_UP
    replace_world(table, delve)
    return table


def _duel() -> Table:
    """Fifty creatures, and Kings who outlast the run."""
    table = _seated("duel", stations["duel"].setup({"walls": 20}), 2)
    board = _played_until(table, lambda board: board.sides[0].turns > 2)
    for side in board.sides:
        side.king = 99
    replace_world(table, board)
    duels.crowd(table.code, [8, 10, 14, 10, 8])
    return table


def _explorer() -> Table:
    """Six parties, when nearly every tile is laid."""
    setup: Any = stations["explorer"].setup({"fame_to_win": 20, "last_round": 200})
    table, tiles = _seated("explorer", setup, 6), sum(tile.copies for tile in setup.tiles)
    replace_world(table, _played_until(table, lambda land: len(land.tiles) > tiles - 4))
    return table


def _tabletop() -> Table:
    """Thirty models a side, as they are about to meet."""
    setup: Any = stations["tabletop"].setup({"points_limit": 1000})
    table = _seated("tabletop", replace(setup, warbands=WARBANDS), 2)
    replace_world(table, _played_until(table, lambda battle: battle.round == 2))
    return table


@dataclass
class FullBoard:
    open: Callable[[], Table]
    # A seat that is offered this has the most lit on its board.
    lighting_verb: str


FULL_BOARDS = {
    "duel": FullBoard(_duel, "end_turn"),
    "dungeon": FullBoard(_dungeon, "explore"),
    "explorer": FullBoard(_explorer, "move"),
    "tabletop": FullBoard(_tabletop, "move"),
}
