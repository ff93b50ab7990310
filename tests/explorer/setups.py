"""Positions that bots seldom reach, set up on a real table."""

from functools import partial

from explorer.game import EXPLORER
from explorer.rules.creatures.encounters import CarryToLair
from explorer.rules.creatures.movement import make_creature
from explorer.rules.places import HOME
from explorer.rules.setup import CUBES, Kind
from explorer.rules.starting import clear_map
from explorer.rules.turns.collecting import Collect, Due
from explorer.rules.turns.controlling import DarkCall
from tests.support.setups.mid_game import jump_ahead, replace_world, world_of
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command
from waystation.tables.models import Table
from waystation.tables.storage import snapshot_after


def _owe(due, land):
    land.stack[-1] = Collect(1, [Due.HERE, Due.SWAP, due])


def _lose_to_the_dragon(land):
    land.stack.append(CarryToLair(2, land.party(2).tile, _free_tiles(land)[0], list(CUBES[:3])))


def _free_tiles(land):
    taken = {HOME, *(piece.tile for piece in (*land.parties, *land.creatures))}
    return [place for place in land.tiles if place not in taken]


def _pay_for_a_dark_call(land):
    """Two new spectres stand away from a new, free graveyard."""
    home, *others = _free_tiles(land)[:3]
    land.tiles[home].design = [tile.lair for tile in land.setup.tiles].index(Kind.SPECTRE)
    land.creatures += [make_creature(land, Kind.SPECTRE, place) for place in others]
    land.party(1).power, land.party(1).may_pay = "special", False


def _begin_a_dark_call(land):
    _pay_for_a_dark_call(land)
    land.stack.append(DarkCall(1, [land.creatures[-1].id]))


# Bots take thousands of moves to be offered these, so each is made from a commoner moment.
RARE = {
    "bounty": ("move", partial(_owe, Due.BOUNTY)),
    "escort": ("move", partial(_owe, Due.ESCORT)),
    "hoard": ("prowl", _lose_to_the_dragon),
    "dark_call": ("prowl", _pay_for_a_dark_call),
    "end_call": ("prowl", _begin_a_dark_call),
}


def jump_to(code, verb, **moment):
    """At a table that has jumped ahead before: from the same lobby, forwards or back."""
    table = Table.objects.get(code=code)
    first_jump = table.moves.filter(verb="rigged").earliest("version")
    commoner, rig = RARE.get(verb, (verb, None))
    jump_ahead(code, commoner, snapshot_after(table, first_jump.parent), **moment)
    if rig:
        table.refresh_from_db()
        rig(land := world_of(table))
        replace_world(table, land)


def lose_the_auction(code):
    """A rival bids more than seat 1, wins, and pays."""
    table = Table.objects.get(code=code)
    land = world_of(table)
    rival, command = referee.asked(land)[0], Command("outbid", {"bid": 2})
    land.party(rival).screen = list(CUBES)
    land = referee.apply(EXPLORER, land, rival, command, SeededDice(1), 0).world
    while referee.asked(land) != [1] or not land.party(rival).leader:
        seat = referee.asked(land)[-1]
        command = referee.default_answer(land, seat)
        land = referee.apply(EXPLORER, land, seat, command, SeededDice(1), 0).world
    replace_world(table, land)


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
