"""Drawing a tile and laying it (EXP-7 to EXP-10, EXP-39)."""

from collections.abc import Container, Iterable
from functools import partial

from msgspec import Struct

from explorer.rules import events
from explorer.rules.creatures.movement import make_creature
from explorer.rules.places import Place, around, opposite, turned
from explorer.rules.powers import OpeningStep
from explorer.rules.resources import gain, random_cubes
from explorer.rules.setup import LAYING_POWERS, Kind, Power, Tile
from explorer.rules.state import Laid, Land, Party, Play, Step
from waystation.engine.offers import Action, OneOf, Option, Value, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _
from waystation.engine.world import kept

NOT_BESIDE = Reason(_("A tile goes on an empty place beside the map."), "EXP-7")
MISMATCH = Reason(_("Every edge that touches must match. Try turning the tile."), "EXP-7")
NO_PLACE = Reason(_("Turned this way, the tile fits nowhere."), "EXP-7")
NEVER_FITS = Reason(_("That tile fits nowhere."), "EXP-9")
TWO_SOURCES = Reason(_("Two tiles that make resources may not be neighbours."), "EXP-8")
TWO_DENS = Reason(_("Two goblin dens may not be neighbours."), "EXP-8")


class Gap(Struct):
    """An empty place beside the map."""

    # Each side that touches a tile, with the edge that it needs.
    needs: list[tuple[int, str]] = []
    by_a_source: bool = False
    by_a_den: bool = False

    def objection(self, tile: Tile, edges: str) -> Reason | None:
        if tile.resource and self.by_a_source:
            return TWO_SOURCES
        if tile.lair is Kind.GOBLIN and self.by_a_den:
            return TWO_DENS
        for side, edge in self.needs:
            if edges[side] != edge:
                return MISMATCH
        return None


@kept(lambda land: land.tiles)
def gaps(land: Land) -> dict[Place, Gap]:
    found: dict[Place, Gap] = {}
    for place, laid in land.tiles.items():
        design = land.setup.tile(laid.design)
        for side, beside in enumerate(around(place)):
            if beside not in land.tiles:
                gap = found.setdefault(beside, Gap())
                gap.needs.append((opposite(side), laid.edges[side]))
                gap.by_a_source |= design.resource is not None
                gap.by_a_den |= design.lair is Kind.GOBLIN
    return found


def _fits(land: Land, tile: Tile) -> bool:
    ways = [turned(tile.edges, turns) for turns in range(4)]
    return any(not gap.objection(tile, edges) for gap in gaps(land).values() for edges in ways)


def _explain(open_gaps: dict[Place, Gap], tile: Tile, edges: str, place: Value) -> Reason:
    gap = open_gaps.get(str(place))
    return (gap and gap.objection(tile, edges)) or NOT_BESIDE


def tiles_to_draw(powers: Container[Power]) -> int:
    return 2 if Power.DRAW_TWO in powers or Power.LAY_BOTH in powers else 1


def _tiles_to_lay(powers: Container[Power]) -> int:
    return 2 if Power.LAY_BOTH in powers else 1


def _more_for_paying(land: Land) -> int:
    """How many more tiles the special power lays than the base power."""
    leader = land.setup.leader(land.called)
    return _tiles_to_lay(leader.powers(special=True)) - _tiles_to_lay(leader.base)


class DrawTile(Step, tag="draw"):
    seat: int

    def run(self, world: Land, play: Play) -> None:
        if not (party := world.find(self.seat)) or not world.bag:
            return
        powers = world.powers(party)
        count = tiles_to_draw(powers)
        # Shuffled for each draw, so that the bag never has an order to keep secret.
        play.shuffle(world.bag)
        world.drawn, world.bag = world.bag[-count:], sorted(world.bag[:-count])
        for design in world.drawn:
            play.emit(events.Drew(design, party.name))
        play.then(LayTile(self.seat, _tiles_to_lay(powers)))


class LayTile(OpeningStep, tag="lay"):
    # How many of the drawn tiles may still be laid.
    left: int

    question_line = _("Turn the tile, then tap a lit place.")
    waiting_line = _("{who} is laying a tile.")

    def is_open(self, land: Land, party: Party) -> bool:
        return self.left > 0 and any(_fits(land, land.setup.tile(one)) for one in land.drawn)

    def settles_the_power(self, land: Land) -> bool:
        leader = land.setup.leader(land.called)
        return Power.SURVEY in leader.base + leader.special or _more_for_paying(land) != 0

    def could_use_special(self, land: Land) -> bool:
        special = land.setup.leader(land.called).special
        has_a_source = any(land.setup.tile(design).resource for design in land.drawn)
        return (
            not LAYING_POWERS.issuperset(special)
            or len(land.drawn) > self.left
            or (Power.SURVEY in special and has_a_source)
        )

    def after_paying(self, land: Land) -> Step:
        return LayTile(self.seat, self.left + _more_for_paying(land))

    def answers(self, land: Land, party: Party) -> Iterable[Action]:
        open_gaps = gaps(land)
        for drawn, design in enumerate(land.drawn):
            tile = land.setup.tile(design)
            for turns in range(4):
                edges = turned(tile.edges, turns)
                if turns and edges == tile.edges:
                    break  # The remaining turns only repeat the earlier ones.
                places = [p for p, gap in open_gaps.items() if not gap.objection(tile, edges)]
                yield action(
                    "lay",
                    _("Lay the tile"),
                    partial(self._lay, drawn=drawn, edges=edges),
                    OneOf("place", _("Where?"), [Option(p, p) for p in places], look="place"),
                    args={"drawn": drawn, "turns": turns},
                    why_not=None if places else NO_PLACE if _fits(land, tile) else NEVER_FITS,
                    explain=partial(_explain, open_gaps, tile, edges),
                )

    def _lay(self, play: Play, drawn: int, edges: str, place: Place) -> None:
        land, party = play.world, play.world.party(self.seat)
        design = land.drawn.pop(drawn)
        tile = land.setup.tile(design)
        land.tiles[place] = Laid(design, edges)
        play.emit(events.TileLaid(design, party.name, place))
        if kind := tile.lair:
            land.creatures.append(make_creature(land, kind, place, lair=place))
            play.emit(events.Appeared(kind, place))
            if kind is Kind.DRAGON and not tile.resource:
                land.tiles[place].cubes = random_cubes(play, land.setup.settings.hoard)
        if tile.resource and Power.SURVEY in land.powers(party):
            gain(party, [tile.resource])
            play.emit(events.Collected(party.name, party.seat, place, [tile.resource]))
        play.then(LayTile(self.seat, self.left - 1))

    def run(self, world: Land, play: Play) -> None:
        for design in world.drawn:
            fits_nowhere = self.left and world.find(self.seat)
            play.emit(events.FitsNowhere(design) if fits_nowhere else events.PutBack(design))
        world.bag, world.drawn = sorted(world.bag + world.drawn), []
