"""Laying the tiles, turning them up, and shuffling them into a new layer."""

from dungeon.rules import events
from dungeon.rules.board.routes import is_entrance, neighbours
from dungeon.rules.items.deck import lose_loads
from dungeon.rules.items.hauling import move_units
from dungeon.rules.setup import Terrain
from dungeon.rules.state import CELL_OF, Cell, Delve, Party, Play


def deal_board(play: Play) -> None:
    """Tunnels are added if there are too few tiles, and random ones left out if too many."""
    delve, board = play.world, play.world.setup.board
    if delve.refereed:
        delve.cells = [Cell(terrain, face_up=True) for terrain in CELL_OF]
        return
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
    play.emit(events.TurnedUp(tile, delve.terrain(tile), by_card, real=delve.refereed))
    if delve.terrain(tile) is Terrain.ARAUMYCOS:  # DUN-62
        (_cover_real_tiles if delve.refereed else _cover_neighbours)(play, party, tile)


def turn_up_around(play: Play, party: Party) -> None:
    delve = play.world
    if delve.refereed:
        play.emit(events.BoardTask("reveal", delve.hero(party.decider).name))
        party.says_stuck = False
        return
    for tile in neighbours(delve, party.tile):
        if not delve.cells[tile].face_up:
            turn_up(play, party, tile, by_card=True)


def _cover_neighbours(play: Play, party: Party, tile: int) -> None:
    delve = play.world
    spared = {*delve.entrances, *_in_use(delve, but_for=party)}
    around = [near for near in neighbours(delve, tile) if near not in spared]
    for near in around:
        delve.cells[near].face_up = delve.cells[near].overgrown = True
    play.emit(events.AraumycosSpread(around))


def _cover_real_tiles(play: Play, party: Party, tile: int) -> None:
    """Of the four, the app knows only the one that the party stands on (DUN-96)."""
    delve = play.world
    play.emit(events.BoardTask("cover", delve.hero(party.decider).name))
    if not is_entrance(delve, party.tile) and party.tile != tile:
        ground = delve.cells[party.tile].loads
        for load in [load for load in ground if load.card in party.laid_here]:
            move_units(ground, delve.cells[tile].loads, load.card, load.units)
        party.tile = tile


def new_layer(play: Play) -> None:
    """DUN-17. It may come in the middle of other parties' turns, and then spares more (DUN-88)."""
    delve = play.world
    (_clear_the_real_board if delve.refereed else _shuffle_the_tiles)(play)
    delve.layer += 1
    play.emit(events.LayerLaid(delve.layer))
    if delve.refereed:
        play.emit(events.BoardTask("shuffle"))


def _clear_the_real_board(play: Play) -> None:
    """DUN-104."""
    delve = play.world
    for tile, cell in enumerate(delve.cells):
        here = [party for party in delve.parties if party.tile == tile]
        spared = [] if delve.settings.in_turns else [c for party in here for c in party.laid_here]
        gone = [load for load in cell.loads if load.card not in spared]
        cell.loads = [load for load in cell.loads if load.card in spared]
        lose_loads(delve, gone)
    for party in delve.parties:
        party.says_stuck = False


def _shuffle_the_tiles(play: Play) -> None:
    delve = play.world
    in_use, occupied = _in_use(delve), {party.tile for party in delve.parties}
    for tile, cell in enumerate(delve.cells):
        cell.overgrown = cell.overgrown and tile in in_use
        if delve.settings.in_turns or tile not in occupied:
            lose_loads(delve, cell.loads)
    staying = {*delve.entrances, *occupied, *in_use}
    places = [tile for tile in range(len(delve.cells)) if tile not in staying]
    bag = [delve.cells[tile] for tile in places]
    play.shuffle(bag)
    for tile, cell in zip(places, bag, strict=True):
        cell.face_up = False
        delve.cells[tile] = cell
    for party in delve.parties:
        party.ropes = []
