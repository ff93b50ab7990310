"""How the bot moves the creatures: for the most harm to whoever is ahead."""

from collections.abc import Sequence

from explorer.bot.evaluation import Evaluator
from explorer.rules.places import Place, all_neighbours
from explorer.rules.setup import Kind
from explorer.views.view import CreatureView
from waystation.engine.offers import Command, Offer, enabled


def harm(values: Evaluator, kind: Kind, place: Place, spared: Sequence[int] = ()) -> float:
    return sum(
        values.view.legend.tolls[kind] * (1 + rival.fame)
        for rival in values.rivals
        if rival.tile == place and rival.seat not in spared and kind not in rival.immune
    )


def _chase(values: Evaluator, creature: CreatureView, first: Place, moves: int) -> float:
    """The most harm for each move spent, going by this first tile."""
    tiles = values.view.tiles
    closed = {*creature.been, *values.creatures, first}
    closed |= {party.tile for party in values.view.parties if creature.kind in party.immune}
    closed |= {place for place, tile in tiles.items() if creature.kind in tile.signs}
    ring, best = [first], 0.0
    for spent in range(1, moves + 1):
        for place in ring:
            best = max(best, harm(values, creature.kind, place, creature.attacked) / spent)
        ring = [place for place in all_neighbours(tiles, ring) if place not in closed]
        closed.update(ring)
    return best


def tithe_at(values: Evaluator, home: Place) -> float:
    made = values.view.tiles[home].resource
    return values.worth(made) if made else 0


def hunt(values: Evaluator, offers: Sequence[Offer], has_tithe: bool) -> Command | None:
    """The most harmful move, or None if no move would do any harm."""
    view, moves = values.view, []
    for offer in enabled(offers):
        if offer.verb in ("prowl", "dark_call"):
            creature = view.creatures[str(offer.args["creature"])]
            left = view.prowl.left if view.prowl else 0
            for place in offer.choices("tile"):
                worth = _chase(values, creature, str(place), max(1, left))
                if offer.verb == "dark_call" and has_tithe:
                    worth += tithe_at(values, str(place))
                moves.append((worth, offer.command(tile=place)))
        elif offer.verb == "stir" and view.prowl:
            newborn = CreatureView(0, Kind.GOBLIN, None)
            dens = {place for place, tile in view.tiles.items() if tile.lair is Kind.GOBLIN}
            dens -= values.creatures.keys()
            worth = max(_chase(values, newborn, den, view.prowl.left) for den in dens)
            moves.append((worth, offer.command()))
    worth, command = max(moves, key=lambda move: move[0], default=(0, None))
    return command if worth else None
