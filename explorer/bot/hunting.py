"""The bot with the creatures: it goes for the most harm to whoever is ahead."""

from collections.abc import Sequence

from explorer.bot.evaluation import Prospects
from explorer.rules.places import Place, neighbours
from explorer.rules.setup import Kind
from explorer.views.view import CreatureView
from waystation.engine.offers import Command, Offer, enabled


def harm(sight: Prospects, kind: Kind, place: Place, spared: Sequence[int] = ()) -> float:
    return sum(
        sight.view.legend.tolls[kind] * (1 + rival.fame)
        for rival in sight.rivals
        if rival.tile == place and rival.seat not in spared and kind not in rival.immune
    )


def _chase(sight: Prospects, creature: CreatureView, first: Place, moves: int) -> float:
    """The most harm for each move spent, going by this first tile."""
    tiles = sight.view.tiles
    closed = {*creature.been, *sight.creatures, first}
    closed |= {party.tile for party in sight.view.parties if creature.kind in party.immune}
    ring, best = [first], 0.0
    for spent in range(1, moves + 1):
        for place in ring:
            best = max(best, harm(sight, creature.kind, place, creature.attacked) / spent)
        ring = [
            place
            for place in dict.fromkeys(p for inner in ring for p in neighbours(tiles, inner))
            if place not in closed and creature.kind not in tiles[place].signs
        ]
        closed.update(ring)
    return best


def hunt(sight: Prospects, offers: Sequence[Offer]) -> Command | None:
    """None if no move would do any harm."""
    view, moves = sight.view, []
    for offer in enabled(offers):
        if offer.verb in ("prowl", "dark_call"):
            creature = view.creatures[str(offer.args["creature"])]
            left = view.prowl.left if view.prowl else 0
            for place in offer.choices("tile"):
                worth = _chase(sight, creature, str(place), max(1, left))
                moves.append((worth, offer.command(tile=place)))
        elif offer.verb == "stir" and view.prowl:
            newborn = CreatureView(0, Kind.GOBLIN, None)
            dens = [
                p
                for p, t in view.tiles.items()
                if t.lair is Kind.GOBLIN and p not in sight.creatures
            ]
            worth = max(_chase(sight, newborn, den, view.prowl.left) for den in dens)
            moves.append((worth, offer.command()))
    worth, command = max(moves, key=lambda move: move[0], default=(0, None))
    return command if worth else None
