"""The board's tiles, at their exact size (DUN-10)."""

from functools import partial

from reportlab.lib.units import cm

from dungeon.printouts.look import LOOK, web
from dungeon.printouts.terrain import INKS, draw_terrain
from dungeon.rules.constants import TILE_CM
from dungeon.rules.names import TERRAINS
from dungeon.rules.setup import DungeonSetup, Terrain, Tile
from waystation.engine.text import _
from waystation.pdf.pen import Box, Pen, around, body, heading, tint
from waystation.pdf.sheets import Cutouts, Piece
from waystation.prints.print_sets import Printout

TILE = (TILE_CM * cm, TILE_CM * cm)
NEIGHBOURS = 4


def _front(tile: Tile, pen: Pen, cell: Box) -> None:
    ink = INKS[tile.terrain]
    pen.rect(cell.inset(4), line=ink, width=1.1, radius=8)
    picture, name = cell.inset(9, 8).cut_top(79)
    draw_terrain(pen, picture, tile.terrain)
    if tile.depth:
        pen.write(around(*picture.middle, 36), body(str(tile.depth), 28))
    pen.write(name, heading(TERRAINS[tile.terrain], 10.5, ink))


def _back(pen: Pen, cell: Box) -> None:
    pen.rect(cell.inset(10), line=tint(LOOK.ink, 0.7), width=0.8, radius=7)
    web(pen, cell.inset(17))


def _overgrowth(pen: Pen, cell: Box) -> None:
    picture, words = cell.inset(12).cut_top(50)
    draw_terrain(pen, picture, Terrain.ARAUMYCOS)
    pen.write(words, heading(_("Overgrown by Araumycos"), 10.5, INKS[Terrain.ARAUMYCOS]))


def tiles(setup: DungeonSetup) -> Printout:
    board = setup.board
    laid = [Tile(Terrain.ENTRANCE, len(board.entrances)), *setup.tiles]
    short = board.width * board.height - sum(tile.copies for tile in laid)
    laid.append(Tile(Terrain.TUNNEL, max(0, short)))
    spreading = sum(tile.copies for tile in laid if tile.terrain is Terrain.ARAUMYCOS)
    pieces = [Piece(partial(_front, tile), tile.copies, _back) for tile in laid]
    pieces.append(Piece(_overgrowth, NEIGHBOURS * spreading, _overgrowth))
    about = _("{cm} × {cm} cm: the whole board, and covers for tiles under Araumycos.", cm=TILE_CM)
    return Printout("tiles", _("Tiles"), about, Cutouts(TILE, pieces))
