"""What each viewer may see: no screen but their own, and no leader until it is known."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from explorer.rules.constants import CONTROLLER, STEPS
from explorer.rules.creatures.encounters import CarryToLair, FindRoom
from explorer.rules.draft import Auction, Pay
from explorer.rules.names import CREATURES, LAIRS, RESOURCES, Label, power_lines
from explorer.rules.places import HOME, Place
from explorer.rules.resources import full_set, missing
from explorer.rules.setup import TOLL, Kind, Leader, Power, Resource
from explorer.rules.state import Laid, Land, Party, Result
from explorer.rules.turns.controlling import MoveCreatures
from waystation.engine import referee
from waystation.engine.lobby import SitterView
from waystation.engine.text import Text, Words, _, content
from waystation.engine.world import MASTER, kept, remembered


class TileView(Struct, omit_defaults=True):
    name: Text
    edges: str
    resource: Resource | None = None
    lair: Kind | None = None
    signs: tuple[Kind, ...] = ()
    cubes: list[Resource] = []


class CreatureView(Struct, omit_defaults=True):
    id: int
    kind: Kind
    tile: Place | None
    been: list[Place] = []
    attacked: list[int] = []
    # A goblin that shares its tile until it is sent on.
    crowded: bool = False


class PartyView(Struct):
    seat: int
    name: str
    banner: int
    bot: bool
    tile: Place
    fame: int
    has_chosen: bool
    leader: int | None
    power: Literal["base", "special"] | None
    # Whether there is still time for the special power, not whether the party can afford it.
    may_pay: bool
    immune: list[Kind]


class ScreenView(Struct):
    seat: int
    resources: dict[Resource, int]
    missing: list[Resource]
    # With trophies standing in for what is missing.
    has_a_set: bool
    leader: int | None


class LeaderView(Struct):
    number: int
    name: Text
    icon: str
    cost: Resource
    base: list[Words]
    special: list[Words]
    special_replaces: bool
    base_powers: tuple[Power, ...]
    special_powers: tuple[Power, ...]


class AuctionView(Struct):
    leader: int
    bidder: int
    bid: int


class CreatureMovesView(Struct):
    left: int
    moves: int


class Legend(Struct):
    resources: dict[Resource, Label]
    creatures: dict[Kind, Label]
    lairs: dict[Kind, Label]
    tolls: dict[Kind, int]
    village: Place
    # The rules' numbers, for the lesson.
    steps: int
    controller: int


LEGEND = Legend(RESOURCES, CREATURES, LAIRS, TOLL, HOME, STEPS, CONTROLLER)


class LandView(Struct):
    playing: bool
    result: Result | None
    sitters: list[SitterView]
    with_a_bot: bool
    round: int
    last_round: int
    is_the_last_round: bool
    fame_to_win: int
    most_trophies: int
    bag: int
    tiles: dict[Place, TileView]
    drawn: list[TileView]
    # By id, so that a patch that adds or removes one leaves the others alone.
    creatures: dict[str, CreatureView]
    parties: list[PartyView]
    # All who are asked, and the first of them.
    asked: list[int]
    waiting_for: int | None
    leaders: list[LeaderView]
    face_up: list[int]
    for_sale: list[int]
    # The leaders that everybody knows will not play in this round.
    out_of_play: list[int]
    called: int
    auction: AuctionView | None
    prowl: CreatureMovesView | None
    # Where the dragon has taken resources, until one of them has gone to the lair.
    spoils_at: Place | None
    legend: Legend
    me: ScreenView | None = None
    # For the master.
    screens: list[ScreenView] = []


def _tile(land: Land, laid: Laid) -> TileView:
    tile = land.setup.tile(laid.design)
    name = content(tile.name)
    return TileView(name, laid.edges, tile.resource, tile.lair, tile.signs, laid.cubes)


@kept(lambda land: land.tiles)
def _tiles(land: Land) -> dict[Place, TileView]:
    return {place: _tile(land, laid) for place, laid in land.tiles.items()}


@kept(lambda land: ())
def _leaders(land: Land) -> list[LeaderView]:
    return [_leader(leader) for leader in land.setup.leaders]


@lru_cache(maxsize=256)
def _leader(leader: Leader) -> LeaderView:
    commands = [_("moves the creatures")] if leader.number == CONTROLLER else []
    return LeaderView(
        leader.number,
        content(leader.name),
        leader.icon,
        leader.cost,
        [*commands, *power_lines(leader.base)],
        power_lines(leader.special),
        leader.special_replaces,
        leader.powers(special=False),
        leader.powers(special=True),
    )


def _party(land: Land, party: Party) -> PartyView:
    return PartyView(
        party.seat,
        party.name,
        party.banner,
        land.is_bot(party.seat),
        party.tile,
        party.fame,
        party.leader is not None,
        party.leader if party.leader_known else None,
        party.power,
        party.may_pay,
        [kind for kind in Kind if land.is_immune(party, kind)] if party.power else [],
    )


def _inputs_of_screen(land: Land, seat: int) -> object:
    party = land.party(seat)
    return party.screen, party.leader


@kept(_inputs_of_screen)
def _screen(land: Land, seat: int) -> ScreenView:
    party = land.party(seat)
    held = {resource: party.screen.count(resource) for resource in Resource}
    has_a_set = full_set(land, party.screen) is not None
    return ScreenView(party.seat, held, missing(party.screen), has_a_set, party.leader)


def _creatures(land: Land) -> dict[str, CreatureView]:
    shown = [CreatureView(c.id, c.kind, c.tile, c.been, c.attacked) for c in land.creatures]
    for step in land.all_steps:
        if isinstance(step, FindRoom):
            shown.append(CreatureView(step.goblin.id, Kind.GOBLIN, step.tile, crowded=True))
    return {str(creature.id): creature for creature in shown}


def _auction(land: Land) -> AuctionView | None:
    """One that is being paid for comes first, since the next is not answered until then."""
    for step in reversed(land.all_steps):
        match step:
            case Auction(leader, bidder, bid) | Pay(bidder, leader, bid):
                return AuctionView(leader, bidder, bid)
    return None


def _out_of_play(land: Land) -> list[int]:
    shown = [party.leader for party in land.parties if party.leader_known]
    passed_over = {*range(1, land.called), *land.face_up} if land.called else set()
    return sorted(passed_over.difference(shown))


@remembered
def _public(land: Land) -> LandView:
    setup = land.setup
    prowl, tribute = land.topmost(MoveCreatures), land.topmost(CarryToLair)
    return LandView(
        playing=land.playing,
        result=land.result,
        sitters=land.sitter_views(),
        with_a_bot=land.began_with_a_bot,
        round=land.round,
        last_round=setup.settings.last_round,
        is_the_last_round=land.is_the_last_round,
        fame_to_win=setup.settings.fame_to_win,
        most_trophies=setup.settings.most_trophies,
        bag=len(land.bag),
        tiles=_tiles(land),
        drawn=[_tile(land, Laid(design, setup.tile(design).edges)) for design in land.drawn],
        creatures=_creatures(land),
        parties=[_party(land, party) for party in land.parties],
        asked=referee.asked(land),
        waiting_for=next(iter(referee.asked(land)), None),
        leaders=_leaders(land),
        face_up=land.face_up,
        for_sale=[] if land.called else land.face_up,
        out_of_play=_out_of_play(land),
        called=land.called,
        auction=_auction(land),
        prowl=CreatureMovesView(prowl.left, prowl.moves) if prowl else None,
        spoils_at=tribute.tile if tribute else None,
        legend=LEGEND,
    )


def view(world: Land, viewer: int) -> LandView:
    me = world.find(viewer)
    screens = [_screen(world, party.seat) for party in world.parties] if viewer == MASTER else []
    shown = replace(_public(world), me=_screen(world, viewer) if me else None, screens=screens)
    # A bidder sees their own bid, though the last buyer is still paying.
    if (bid := world.topmost(Auction)) and bid.bidder == viewer:
        shown.auction = AuctionView(bid.leader, bid.bidder, bid.bid)
    return shown
