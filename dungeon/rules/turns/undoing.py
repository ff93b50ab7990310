"""Taking back one party's move while the other parties' later moves stand (DUN-90)."""

from dungeon.rules import invariants
from dungeon.rules.state import Delve, Party

PILES = ("deck", "discards", "reserve", "away")


def _parties(delve: Delve, seats: set[int]) -> list[Party]:
    return [party for party in delve.parties if seats.intersection(party.members)]


def _lying(delve: Delve) -> set[tuple[int, int, int]]:
    cells = enumerate(delve.cells)
    return {(tile, load.card, load.units) for tile, cell in cells for load in cell.loads}


def _share(delve: Delve, seats: set[int], tiles: set[int], loads: set[int]) -> object:
    """All that a move which can be taken back may change, or rely on, but for the piles."""
    parties = _parties(delve, seats)
    return (
        delve.layer,
        parties,
        [delve.find_lane(party.id) for party in parties],
        [delve.find_hero(seat) for seat in sorted(seats)],
        [question for question in delve.questions if question.seat in seats],
        [delve.cells[tile] for tile in sorted(tiles)],
        {lying for lying in _lying(delve) if lying[1] in loads},
    )


def _put_cards_back(now: Delve, before: Delve, after: Delve) -> None:
    """A named card returns to the depth that it had, so an undo reorders no deck."""
    for name in PILES:
        was, became = getattr(before, name), set(getattr(after, name))
        given_up = became.difference(was)
        pile = [card for card in getattr(now, name) if card not in given_up]
        for place, card in enumerate(was):
            if card not in became:
                pile.insert(place, card)
        setattr(now, name, pile)
    changed = {*before.on_trust} ^ {*after.on_trust}
    now.on_trust = sorted(({*now.on_trust} - changed) | ({*before.on_trust} & changed))


def take_back_in_lane(now: Delve, before: Delve, after: Delve, seat: int) -> bool:
    own = [*_parties(before, {seat}), *_parties(after, {seat})]
    seats = {one for party in own for one in party.members}
    # A real board's cell is many tiles, so there only the loads that were moved must be untouched.
    tiles = set() if now.refereed else {party.tile for party in own}
    loads = {card for _tile, card, _units in _lying(before) ^ _lying(after)}
    if _share(now, seats, tiles, loads) != _share(after, seats, tiles, loads):
        return False
    _put_cards_back(now, before, after)
    for party in _parties(now, seats):
        now.parties.remove(party)
        now.lanes = [lane for lane in now.lanes if lane.owner != party.id]
    for party in _parties(before, seats):
        now.parties = sorted([*now.parties, party], key=lambda one: one.id)
        now.stack_for(party.id).extend(before.stack_for(party.id))
    now.heroes = [before.hero(hero.seat) if hero.seat in seats else hero for hero in now.heroes]
    now.questions = [
        one for one in now.questions if one.seat not in seats or one in before.questions
    ]
    for tile, (cell, was) in enumerate(zip(now.cells, before.cells, strict=True)):
        if tile in tiles:
            now.cells[tile] = was
        else:
            cell.loads = [load for load in cell.loads if load.card not in loads]
            cell.loads += [load for load in was.loads if load.card in loads]
    # Another party may have drawn a discarded card since, or closed the way that was chosen from.
    return not invariants.check(now) and all(step.asks(now) for step in now.top_steps)
