"""What each part of a view is made from, so that another party's move need not make it again."""

from operator import attrgetter

from dungeon.rules.board.routes import may_be_within_a_step
from dungeon.rules.state import Delve, Party
from waystation.engine.world import remembered

# The fields that are picked from below, and those that no party's view or offers read.
APART = {"cells", "heroes", "parties", "lanes", "prompts", "questions_asked", "last_id", "turn"}
PILES = {"deck", "discards", "reserve", "on_trust"}
_the_rest = attrgetter("absent", *(f for f in Delve.__struct_fields__ if f not in APART | PILES))


def of_tiles(delve: Delve) -> object:
    return delve.cells, delve.silence, delve.visiting_cards


@remembered
def _of_party(delve: Delve, party: Party) -> object:
    return party, delve.members(party), delve.terrain(party.tile), _the_rest(delve)


def of_party(delve: Delve, seat: int) -> object:
    """The seat's party, wherever it could go."""
    party = delve.party_with(seat)
    return _of_party(delve, party) if party else (delve.find_hero(seat), _the_rest(delve))


def of_ways(delve: Delve, seat: int) -> object:
    return of_party(delve, seat), delve.cells


def _of_neighbour(delve: Delve, own: Party, other: Party) -> object:
    lane = delve.find_lane(other.id)
    if other.tile == own.tile:
        return _of_party(delve, other), lane
    heroes = [(h.seat, h.name, h.practice, h.sheet.calling) for h in delve.members(other)]
    return heroes, other.encounter is None


def of_offers(world: Delve, seat: int) -> object:
    """With a party near by, a player may join up or steal."""
    own = world.party_with(seat)
    if not own or world.refereed or world.settings.in_turns:
        return None
    near = [
        _of_neighbour(world, own, other)
        for other in world.parties
        if may_be_within_a_step(world, own, other)
    ]
    return near, world.cells
