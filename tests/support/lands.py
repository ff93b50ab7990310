"""Setting the stage for explorer. A browser test calls these through `Server.backstage`."""

from random import Random

from explorer.rules.game import EXPLORER
from explorer.rules.meeting import Flee
from explorer.rules.trial import TRIALS
from waystation.engine import referee
from waystation.engine.codec import codec_of
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command, enabled
from waystation.engine.simulation import next_move
from waystation.engine.world import MASTER
from waystation.tables import controls, seating, service
from waystation.tables.models import Seat, Table
from waystation.tables.stations import stations
from waystation.tables.storage import world_of
from waystation.treasury.models import Taking

NAMES = ["Ada", "Boromil", "Cressida", "Dunstan", "Ёлка", "<i>Fenwick</i> the Very Long-Named"]


def open_land(settings=None, names=(), bots=0, **fields):
    station = stations["explorer"]
    table = service.open_table(station, station.setup(settings or {}), **fields)
    Table.objects.filter(pk=table.pk).update(shuffle_key="5eed" * 16)
    for name in names:
        seating.add_seat(table, name)
    seating.add_bots(table, bots)
    return table.code


def played_until(lobby, verb, seat, from_round, fleeing=False):
    """The first of some seeded games to offer that seat that verb, late enough."""
    for seed in range(200):
        dice, random = SeededDice(seed), Random(seed)
        land = referee.apply(EXPLORER, lobby, MASTER, Command("begin"), dice, 0).world
        seats = [party.seat for party in land.parties]
        while land.playing:
            in_time = land.round >= from_round and (not fleeing or isinstance(land.stack[-1], Flee))
            if in_time and enabled(referee.answers(land, seat), verb):
                return land
            mover, command = next_move(TRIALS["mixed"], land, seats, random)
            land = referee.apply(EXPLORER, land, mover, command, dice, 0).world
    raise AssertionError(f"No game offers {verb}.")


def wind_on(code, verb, seat=1, from_round=1, fleeing=False):
    """Begin a game among those who are seated, and jump ahead in it."""
    table = Table.objects.get(code=code)
    _replace(table, played_until(world_of(table), verb, seat, from_round, fleeing))


def rig_screen(code, resources, seat=1):
    table = Table.objects.get(code=code)
    land = world_of(table)
    land.party(seat).screen = resources
    _replace(table, land)


def _replace(table, land):
    table.snapshot = codec_of(EXPLORER).dump(land)
    table.save()
    service.note(table, "rigged")


def open_wound_on(verb, from_round=1, rivals=3, fleeing=False, **fields):
    """Seat 1 is asked. Returns the table's code, and the code by which a phone takes that seat."""
    code = open_land(names=NAMES[: rivals + 1], **fields)
    wind_on(code, verb, 1, from_round, fleeing)
    return code, controls.offer_handover(Seat.objects.get(table__code=code, number=1), "master")


def prizes(code):
    return list(Taking.objects.filter(source=code).values_list("character__name", "price"))
