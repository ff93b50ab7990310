"""Positions that bots seldom reach, set up on a real table."""

from explorer.rules.places import HOME
from explorer.rules.setup import CUBES
from explorer.rules.starting import clear_map
from tests.support.setups.mid_game import replace_world, world_of
from waystation.tables.models import Table


def draw_a_tile_that_fits_nowhere(code):
    """The map is the village alone, and only the first of two drawn tiles has a road."""
    table = Table.objects.get(code=code)
    land = world_of(table)
    clear_map(land)
    for party in land.parties:
        party.tile = HOME
    for has_road in (True, False):
        design = next(one for one in land.bag if ("r" in land.setup.tile(one).edges) == has_road)
        land.bag.remove(design)
        land.drawn.append(design)
    replace_world(table, land)


def strew_every_kind(code):
    """Seat 1 stands among cubes of every kind, and holds two kinds."""
    table = Table.objects.get(code=code)
    land = world_of(table)
    land.tiles[land.party(1).tile].cubes = list(CUBES)
    land.party(1).screen = [CUBES[0], CUBES[0], CUBES[1]]
    replace_world(table, land)
