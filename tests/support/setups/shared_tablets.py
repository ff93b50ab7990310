"""Setting up a table's shared tablet. A browser test calls these through `Server.call`."""

from tests.support.setups import general, mid_game
from waystation.engine.offers import Command
from waystation.engine.world import MASTER
from waystation.tables import devices
from waystation.tables.models import Table
from waystation.tables.moves import commands, seating, sharing
from waystation.tables.moves.pending import Sender
from waystation.tables.storage import world_of
from waystation.treasury import characters


def offer_code(code):
    return sharing.offer_code(Table.objects.get(code=code))


def badge_of(name):
    return characters.find_or_create(name).badge


def share(code):
    """Returns the tablet's cookie. Whoever is seated plays on it."""
    table = Table.objects.get(code=code)
    secret = sharing.take_code(table, sharing.offer_code(table))
    for seat in table.seats.filter(bot=False):
        sharing.hand_to_shared_device(seat)
    return {"name": devices.SHARED_COOKIE, "value": secret}


def as_master(code, verb):
    commands.submit(Table.objects.get(code=code).pk, Sender(MASTER), Command(verb), verb, None)


def in_mid_game(game, verb, players, **moment):
    code = mid_game.open_game(game, names=mid_game.NAMES[:players])
    mid_game.jump_ahead(code, verb, **moment)
    return code, share(code)


def party_of_two(**rigging):
    table = Table.objects.get(code=general.open_rigged())
    for name in ("Ada", "Bo"):
        seat = seating.add_seat(table, name).number
        company = next((party.id for party in world_of(table).parties), "gather")
        sheet = Command("make_sheet", {"race": "human", "calling": "warrior"})
        gear = Command("enter", {"weapon": "yes", "armour": "heavy", "company": company})
        for command in (sheet, gear):
            commands.submit(table.pk, Sender(seat), command, command.verb, None)
    general.rig(table.code, **rigging)
    return table.code, share(table.code)
