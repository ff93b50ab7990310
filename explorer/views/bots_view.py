"""A seat's view, with the public facts that a bot needs and no page shows."""

from msgspec.structs import asdict

from explorer.rules.places import Place
from explorer.rules.setup import Tile
from explorer.rules.state import Land
from explorer.rules.turns.collecting import Collect, Due
from explorer.rules.turns.controlling import CountMoves
from explorer.rules.turns.journeys import Journey
from explorer.rules.turns.walking import StartWalk, Walk
from explorer.views.view import LandView, view


class BotsView(LandView, kw_only=True):
    # The set's tiles less those that all have seen, in the set's order.
    unseen_tiles: list[Tile]
    trade_after_capture: bool
    # Of the party that is moving, and of the one that has begun to collect.
    journey: Journey | None
    dues: list[Due]
    passed: list[Place]
    # What is still to come in this turn.
    will_walk: bool
    will_prowl: bool


def bots_view(world: Land, seat: int) -> BotsView:
    walk, collect = world.topmost(Walk), world.topmost(Collect)
    walker = walk and world.find(walk.seat)
    return BotsView(
        **asdict(view(world, seat)),
        unseen_tiles=[world.setup.tiles[design] for design in sorted(world.bag)],
        trade_after_capture=world.setup.settings.trade_after_capture,
        journey=walk.so_far(walker) if walk and walker else None,
        dues=collect.dues if collect else [],
        passed=collect.passed if collect else [],
        will_walk=world.topmost(StartWalk) is not None,
        will_prowl=world.topmost(CountMoves) is not None,
    )
