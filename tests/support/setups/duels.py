"""Rigging a duel that is under way. A browser test calls these through `Server.call`."""

from duel.rules.state import BATTLEFIELD, Creature
from tests.support.setups.mid_game import replace_world
from waystation.tables.models import Table
from waystation.tables.storage import world_of


def crowd(code, counts):
    """Fill the five fields up to so many creatures, of both sides in turn."""
    table = Table.objects.get(code=code)
    board = world_of(table)
    cards = board.setup.cards
    for field, count in enumerate(counts):
        for nth in range(sum(creature.field == field for creature in board.creatures), count):
            side = board.sides[nth % 2]
            own = [number for number, card in enumerate(cards) if card.colour == side.realm]
            card = own[nth // 2 % len(own)]
            board.creatures_made += 1
            board.creatures.append(
                Creature(board.creatures_made, side.end, card, field, cards[card].cost)
            )
    replace_world(table, board)


def deal(code, keys, experience, reserve=0):
    """Seat 1's whole hand, and what there is to pay with. A creature of it can be immolated."""
    table = Table.objects.get(code=code)
    board = world_of(table)
    side = board.side(1)
    side.hand = [board.setup.numbers[key] for key in keys]
    side.reserve, side.experience = reserve, experience
    side.lost, side.immolations = max(1, side.lost), 0
    replace_world(table, board)


def hide_a_stranger(code):
    """Seat 1 has one creature that lives on the one-colour bonus, and one that would end it."""
    table = Table.objects.get(code=code)
    board = world_of(table)
    end, numbers = board.side(1).end, board.setup.numbers
    board.creatures = [
        Creature(1, end, numbers["grey-wolf"], BATTLEFIELD, 0),
        Creature(2, end, numbers["pit-rat"], board.side(1).home, 1, face_down=True),
    ]
    replace_world(table, board)
