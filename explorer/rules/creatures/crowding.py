"""Creatures that are made to move, and goblins with no room (EXP-18, EXP-27 to EXP-29)."""

from collections.abc import Iterable
from functools import partial

from explorer.rules.creatures import attacks
from explorer.rules.creatures.movement import (
    OCCUPIED,
    bar,
    can_push_in,
    make_creature,
    ordinary_bar,
)
from explorer.rules.names import creature_name, tile_param
from explorer.rules.places import Place, rings
from explorer.rules.setup import Kind
from explorer.rules.state import Creature, Land, Play, Step
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _

NOT_NEXT = Reason(_("It must go to a neighbouring tile."), "EXP-28")


def enter(play: Play, creature: Creature, place: Place, cause: int, code: str) -> None:
    """`cause` is the seat on whose right the controller's stand-in sits."""
    land = play.world
    play.tell(code, kind=creature.kind, origin=creature.tile, tile=place)
    if goblin := land.creature_at(place):
        land.creatures.remove(goblin)
        goblin.tile = None
        play.then(Crowded(cause, goblin, place))
    creature.tile = place
    creature.been.append(place)
    play.then(attacks.Attack(creature.id, place))


def _explain(land: Land, creature: Creature, around: Place, place: Value) -> Reason:
    if place not in land.beside(around):
        return NOT_NEXT
    return bar(land, creature, str(place)) or OCCUPIED


class Revive(Step, tag="revive"):
    """A lost trophy is a goblin again. It moves off the tile, unless it was carried there."""

    victim: int
    tile: Place
    carried: bool = False

    def run(self, world: Land, play: Play) -> None:
        goblin = make_creature(world, Kind.GOBLIN, None)
        play.tell("revived", tile=self.tile)
        if not self.carried or ordinary_bar(world, goblin, self.tile):
            goblin.been.append(self.tile)
            play.then(Crowded(self.victim, goblin, self.tile))
        else:
            _settle(play, goblin, self.tile)


def _settle(play: Play, goblin: Creature, place: Place) -> None:
    goblin.tile = place
    goblin.been.append(place)
    play.world.creatures.append(goblin)
    play.then(attacks.Attack(goblin.id, place))


class Crowded(Step, tag="crowded"):
    """The goblin is kept here, off the map, until it has a tile of its own."""

    cause: int
    goblin: Creature
    tile: Place

    def refuges(self, land: Land) -> list[Place]:
        """Every tile on which some legal way through occupied tiles would end."""
        found: dict[Place, None] = {}
        passed = [self.tile]
        for place in passed:
            onward = [p for p in land.beside(place) if not bar(land, self.goblin, p)]
            if free := [p for p in onward if not land.creature_at(p)]:
                found |= dict.fromkeys(free)
            else:
                passed += [p for p in onward if p not in passed]
        return list(found) or self._nearest_anywhere(land)

    def _nearest_anywhere(self, land: Land) -> list[Place]:
        for ring in rings(land.tiles, self.tile):
            if free := [place for place in ring if not ordinary_bar(land, self.goblin, place)]:
                return free
        return []

    def asks(self, world: Land) -> list[int]:
        return [world.chooser(self.cause).seat] if len(self.refuges(world)) > 1 else []

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        yield action(
            "send",
            _("Send the goblin"),
            self._send,
            tile_param(world, self.refuges(world)),
            explain=partial(_explain, world, self.goblin, self.tile),
        )

    def run(self, world: Land, play: Play) -> None:
        if refuges := self.refuges(world):
            self._send(play, refuges[0])
        else:
            play.tell("no_room", tile=self.tile)

    def _send(self, play: Play, tile: Place) -> None:
        play.tell("crowded", kind=Kind.GOBLIN, origin=self.tile, tile=tile)
        _settle(play, self.goblin, tile)

    def question(self, world: Land, seat: int) -> Text:
        return _("A goblin has no room. Tap the tile that it goes to.")

    def waiting(self, world: Land, viewer: int) -> Text:
        return _("{who} is finding a goblin some room.", who=world.chooser(self.cause).name)


class Forced(Step, tag="forced"):
    """A spectre or dragon must go to a tile beside `tile`, which an immune party holds."""

    seat: int
    creature: int
    tile: Place

    def _ways(self, land: Land) -> list[Place]:
        creature = land.creature(self.creature)
        return [
            place
            for place in land.beside(self.tile)
            if creature and not bar(land, creature, place) and can_push_in(land, place)
        ]

    def _mover(self, land: Land) -> int:
        return self.seat if land.find(self.seat) else land.chooser(self.seat).seat

    def _creature(self, land: Land) -> Creature:
        creature = land.creature(self.creature)
        assert creature
        return creature

    def asks(self, world: Land) -> list[int]:
        return [self._mover(world)] if len(self._ways(world)) > 1 else []

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        creature = self._creature(world)
        yield action(
            "send",
            _("Send the {kind}", kind=creature_name(creature.kind)),
            self._send,
            tile_param(world, self._ways(world)),
            explain=partial(_explain, world, creature, self.tile),
        )

    def run(self, world: Land, play: Play) -> None:
        if ways := self._ways(world):
            self._send(play, ways[0])
        elif creature := world.creature(self.creature):
            play.tell("unmoved", kind=creature.kind)

    def _send(self, play: Play, tile: Place) -> None:
        enter(play, self._creature(play.world), tile, self.seat, "forced")

    def question(self, world: Land, seat: int) -> Text:
        kind = creature_name(self._creature(world).kind)
        return _("Tap the tile that the {kind} is driven to.", kind=kind)

    def waiting(self, world: Land, viewer: int) -> Text:
        who, kind = world.party(self._mover(world)).name, creature_name(self._creature(world).kind)
        return _("{who} chooses where the {kind} goes.", who=who, kind=kind)
