"""The printed tiles. A forest fills an edge and a road crosses its middle, so both line up."""

from functools import partial

from reportlab.lib.units import mm

from explorer.printouts.look import LOOK, TIMBER, landmark, sign, source
from explorer.rules.names import LAIRS
from explorer.rules.setup import VILLAGE, Edge, ExplorerSetup, Tile
from waystation.engine.text import _, content
from waystation.pdf.pen import WHITE, Box, Pen, around, heading, tint
from waystation.pdf.sheets import Cutouts, Drawing, Piece
from waystation.pdf.typesetting import fitted, height_of, width_of
from waystation.prints.print_sets import Printout

TILE = (45 * mm, 45 * mm)
GATES = ("50 0", "100 50", "50 100", "0 50")
# By the north edge, from the middle of a square of 100.
WOOD = "M-50-50H50C42-41 36-31 24-26S8-19 0-19-12-21-24-26-42-41-50-50Z"
GROVE = "M12-50H50V-12C40-6 26-6 16-16S6-40 12-50Z"
TREES = ((-26, -40), (-9, -41), (9, -41), (26, -40), (0, -29))
TUFTS = ((-28, -35), (22, -39), (-3, -42))
WOODLAND = "#2f7a3c"


def _ground(pen: Pen, edges: str) -> None:
    sides = {edge: [side for side, one in enumerate(edges) if one == edge] for edge in Edge}
    woods, roads = sides[Edge.FOREST], sides[Edge.ROAD]
    for side in woods:
        with pen.at(50, 50, turn=90 * side):
            pen.path(WOOD, tint(WOODLAND, 0.28))
            pen.path(GROVE if (side + 1) % 4 in woods else "", tint(WOODLAND, 0.28))
    for side in woods:
        for x, y in (_by_side(point, side) for point in TREES):
            pen.path(f"M{x} {y - 7}l4.5 6.5h-2.5l4 6h-12l4-6h-2.5z", WHITE, LOOK.ink, 0.9)
    for side in sides[Edge.PLAIN]:
        for x, y in (_by_side(point, side) for point in TUFTS):
            pen.path(f"M{x - 3} {y - 1}l1.5 3M{x} {y - 3}v5M{x + 3} {y - 1}l-1.5 3", "", "#7d9c47")
    _roads(pen, [GATES[side] for side in roads])


def _by_side(point: tuple[int, int], side: int) -> tuple[int, int]:
    x, y = point
    return _by_side((-y, x), side - 1) if side else (50 + x, 50 + y)


def _roads(pen: Pen, gates: list[str]) -> None:
    if len(gates) == 2:
        road = f"M{gates[0]}Q50 50 {gates[1]}"
    else:
        road = "".join(f"M{gate}L50 50" for gate in gates)
    # Their round ends would otherwise spill onto the next tile.
    with pen.within(Box(0, 0, 100, 100)):
        for colour, width in ((TIMBER, 18), ("#fbf1d6", 15)):
            pen.path(road, line=colour, width=width)
            if gates and len(gates) != 2:
                pen.circle(50, 50, 4 + width / 2, colour)


def _marks(tile: Tile) -> list[Drawing]:
    if tile is VILLAGE:
        return [partial(landmark, "village")]
    return [
        *([partial(source, tile.resource)] if tile.resource else []),
        *([partial(landmark, LAIRS[tile.lair].icon)] if tile.lair else []),
        *(partial(sign, kind) for kind in tile.signs),
    ]


def _name(pen: Pen, tile: Tile, top: float) -> None:
    """The name is on a label well inside the tile, so that it hides no edge."""
    lines = fitted([heading(content(tile.name), 6)], 56, 16)
    width = max(map(width_of, lines), default=0) + 4
    plate = Box(50 - width / 2, top, width, height_of(lines) + 2)
    pen.rect(plate, WHITE, TIMBER, 0.4, radius=2)
    pen.write_lines(plate.inset(2, 1), lines)


def _front(tile: Tile, pen: Pen, cell: Box) -> None:
    with pen.square(cell):
        _ground(pen, tile.edges)
        marks = _marks(tile)
        for nth, mark in enumerate(marks):
            size = min(40, 72 / len(marks))
            mark(pen, around(50 + size * (nth - (len(marks) - 1) / 2), 46, size))
        _name(pen, tile, 68)


def tiles(setup: ExplorerSetup) -> Printout:
    pieces = [Piece(partial(_front, tile), tile.copies) for tile in (VILLAGE, *setup.tiles)]
    about = _("45 × 45 mm: the village, and the tiles to draw from a bag.")
    return Printout("tiles", _("Tiles"), about, Cutouts(TILE, pieces))
