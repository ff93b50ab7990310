"""Laying the tiles, turning them up, and shuffling them into a new layer."""

from dungeon.rules import events
from dungeon.rules.board.routes import is_entrance, neighbours
from dungeon.rules.items.deck import lose_loads
from dungeon.rules.setup import Terrain
from dungeon.rules.state import Cell, Delve, Party, Play


def deal_board(play: Play) -> None:
    """Tunnels are added if there are too few tiles, and random ones left out if too many."""
    delve, board = play.world, play.world.setup.board
    size = board.width * board.height
    bag = [Cell(t.terrain, t.depth) for t in delve.setup.tiles for _ in range(t.copies)]
    bag += [Cell(Terrain.TUNNEL) for _ in range(size - len(board.entrances) - len(bag))]
    play.shuffle(bag)
    delve.cells = [
        Cell(Terrain.ENTRANCE, face_up=True) if is_entrance(delve, tile) else bag.pop()
        for tile in range(size)
    ]


def _in_use(delve: Delve, but_for: Party | None = None) -> set[int]:
    """The tile of each encounter, and the tile that its party would retreat to (DUN-87)."""
    busy = [party for party in delve.parties if party.encounter and party is not but_for]
    return {tile for party in busy for tile in (party.tile, party.came_from)}


def turn_up(play: Play, party: Party, tile: int, by_card: bool = False) -> None:
    delve = play.world
    delve.cells[tile].face_up = True
    play.emit(events.TurnedUp(tile, delve.terrain(tile), by_card))
    if delve.terrain(tile) is Terrain.ARAUMYCOS:  # DUN-62
        spared = {*delve.setup.board.entrances, *_in_use(delve, but_for=party)}
        around = [near for near in neighbours(delve, tile) if near not in spared]
        for near in around:
            delve.cells[near].face_up = delve.cells[near].overgrown = True
        play.emit(events.AraumycosSpread(around))


def new_layer(play: Play) -> None:
    """DUN-17. It may come in the middle of other parties' turns, and then spares more (DUN-88)."""
    delve = play.world
    in_use, occupied = _in_use(delve), {party.tile for party in delve.parties}
    for tile, cell in enumerate(delve.cells):
        cell.overgrown = cell.overgrown and tile in in_use
        if delve.settings.in_turns or tile not in occupied:
            lose_loads(delve, cell.loads)
    staying = {*delve.setup.board.entrances, *occupied, *in_use}
    places = [tile for tile in range(len(delve.cells)) if tile not in staying]
    bag = [delve.cells[tile] for tile in places]
    play.shuffle(bag)
    for tile, cell in zip(places, bag, strict=True):
        cell.face_up = False
        delve.cells[tile] = cell
    for party in delve.parties:
        party.ropes = []
    delve.layer += 1
    play.emit(events.LayerLaid(delve.layer))
