"""Parties, creatures, cubes and fame."""

from functools import partial

from explorer.printouts.look import CREATURE_INKS, LOOK, RESOURCE_INKS
from explorer.rules.constants import MOST_PLAYERS
from explorer.rules.names import CREATURES, RESOURCES
from explorer.rules.setup import CUBES, ExplorerSetup, Kind, Resource
from waystation.engine.text import _
from waystation.pdf.pen import BLACK, Box, Pen, body
from waystation.pdf.sheets import Piece
from waystation.prints.parts import counter, counters
from waystation.prints.print_sets import Printout

CUBES_OF_A_KIND = 18
# Dens make more of them, and trophies are goblins too.
GOBLINS_TO_A_DEN = 3
# The shapes and colours that the screens give the players.
BANNERS = (
    ("M50 4a46 46 0 1 0 .01 0z", "#ffd166"),
    ("M18 8h64q10 0 10 10v64q0 10-10 10H18Q8 92 8 82V18Q8 8 18 8z", "#7fd4ff"),
    ("M50-2l52 52-52 52L-2 50z", "#ff9fb8"),
    ("M8 6h84v44q0 34-42 50Q8 84 8 50z", "#a5ec8c"),
    ("M26 6h48l26 44-26 44H26L0 50z", "#d3b3ff"),
    ("M50-2l50 38-19 60H19L0 36z", "#ffb077"),
)


def _banner(nth: int, pen: Pen, cell: Box) -> None:
    with pen.square(cell.inset(4)):
        pen.path(*BANNERS[nth], BLACK, 3)
    pen.write(cell, body(str(nth + 1), 20))


def _creatures(setup: ExplorerSetup, kind: Kind) -> Piece:
    lairs = sum(tile.copies for tile in setup.tiles if tile.lair is kind)
    each = GOBLINS_TO_A_DEN if kind is Kind.GOBLIN else 1
    return counter(CREATURES[kind].icon, CREATURES[kind].name, CREATURE_INKS[kind], lairs * each)


def _cubes(cube: Resource) -> Piece:
    return counter(RESOURCES[cube].icon, RESOURCES[cube].name, RESOURCE_INKS[cube], CUBES_OF_A_KIND)


def pieces(setup: ExplorerSetup) -> Printout:
    return counters(
        _("Parties, creatures, resources and fame."),
        [
            *(Piece(partial(_banner, nth)) for nth in range(MOST_PLAYERS)),
            counter("crown", _("First player"), LOOK.ink, 1),
            counter("laurels", _("Fame"), LOOK.ink, MOST_PLAYERS * setup.settings.fame_to_win),
            *(_creatures(setup, kind) for kind in Kind),
            *map(_cubes, CUBES),
        ],
    )
