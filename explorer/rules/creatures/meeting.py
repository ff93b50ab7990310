"""A party that steps onto a creature, by choice or in flight (EXP-14, EXP-22, EXP-23)."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from typing import Any

from explorer.rules.creatures import attacks, crowding
from explorer.rules.creatures.movement import ordinary_bar
from explorer.rules.names import creature_name, tile_param
from explorer.rules.places import Place
from explorer.rules.resources import gain, give_up, show_if_short, some_of
from explorer.rules.setup import BANE, TOLL, Kind, Resource
from explorer.rules.state import Creature, Land, Party, PartyStep, Play, Step
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext

MUST_APPEASE = Reason(_("You must appease the creature on that tile."), "EXP-14")


def about(party: Party, creature: Creature) -> dict[str, Any]:
    return {"who": party.name, "seat": party.seat, "kind": creature.kind, "tile": party.tile}


def prey_at(land: Land, party: Party, place: Place) -> Creature | None:
    creature = land.creature_at(place)
    return creature if creature and BANE[creature.kind] in land.powers(party) else None


def hostile_at(land: Land, party: Party, place: Place) -> Creature | None:
    creature = land.creature_at(place)
    if creature and not land.is_immune(party, creature.kind) and not prey_at(land, party, place):
        return creature
    return None


def arrive(play: Play, party: Party) -> None:
    """It attacks the creature on its new tile, if it can (EXP-46, EXP-48)."""
    land = play.world
    if not (prey := prey_at(land, party, party.tile)):
        return
    match prey.kind:
        case Kind.GOBLIN:
            land.creatures.remove(prey)
            gain(party, [Resource.TROPHY])
            play.tell("captured", **about(party, prey))
        case Kind.SPECTRE:
            prey.tile = None
            play.tell("banished", **about(party, prey))
            play.then(Banish(party.seat, prey.id))
        case Kind.DRAGON:
            play.tell("drove", **about(party, prey))
            play.then(crowding.Forced(party.seat, prey.id, party.tile))


def appease_action(
    party: Party, creature: Creature, go: Callable[[Play], Step], warning: Text
) -> Action:
    """`go` moves the party onto the creature's tile, and returns the step that moves it on."""
    toll, kind = TOLL[creature.kind], creature_name(creature.kind)

    def appease(play: Play, give: Sequence[Resource] = ()) -> None:
        onward = go(play)
        give_up(party, give)
        play.tell("appeased", **about(party, creature), resources=list(give))
        show_if_short(play, party, len(give), toll)
        attacks.scatter(play, creature, party.tile, party.seat, give)
        play.then(onward)

    cost = ngettext("It costs {count} resource.", "It costs {count} resources.", toll)
    if len(party.screen) < toll:
        cost = _("{cost} You have fewer, so you lose all, and everybody is told.", cost=cost)
    return action(
        "appease",
        _("Appease the {kind}", kind=kind),
        appease,
        *some_of(party, _("What do you give up?"), toll),
        args={"tile": str(creature.tile)},
        confirm=_("{cost} {warning}", cost=cost, warning=warning),
    )


class Flee(PartyStep, tag="flee"):
    # The tiles of this flight, ending with the one that the party must leave now.
    trail: list[Place]

    def _ways(self, land: Land, party: Party) -> list[Place]:
        if party.tile != self.trail[-1]:
            return []
        return [place for place in land.beside(party.tile) if place not in self.trail]

    def is_open(self, land: Land, party: Party) -> bool:
        return bool(self._ways(land, party))

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        party = world.party(seat)
        ways = {place: hostile_at(world, party, place) for place in self._ways(world, party)}
        clear = [place for place, creature in ways.items() if not creature]
        yield action(
            "flee",
            _("Flee"),
            partial(self._flee, party=party),
            tile_param(world, clear),
            why_not=None if clear else Reason(_("Every way out has a creature."), "EXP-22"),
            explain=partial(self._explain, ways),
        )
        for place, creature in ways.items():
            if creature:
                go = partial(self._flee_onto, party=party, tile=place)
                yield appease_action(party, creature, go, _("Then you must flee on."))

    def _explain(self, ways: Container[Value], place: Value) -> Reason:
        if place in self.trail:
            return Reason(_("A flight never goes back the way it came."), "EXP-22")
        if place in ways:
            return MUST_APPEASE
        return Reason(_("Flee to a neighbouring tile."), "EXP-21")

    def _run_to(self, play: Play, party: Party, tile: Place) -> None:
        play.tell("fled", who=party.name, seat=party.seat, origin=party.tile, tile=tile)
        party.tile = tile

    def _flee(self, play: Play, party: Party, tile: Place) -> None:
        self._run_to(play, party, tile)
        arrive(play, party)

    def _flee_onto(self, play: Play, party: Party, tile: Place) -> Step:
        self._run_to(play, party, tile)
        return Flee(self.seat, [*self.trail, tile])

    def run(self, world: Land, play: Play) -> None:
        if (party := world.find(self.seat)) and party.tile == self.trail[-1]:
            play.tell("cornered", who=party.name, seat=party.seat, tile=party.tile)

    def question(self, world: Land, seat: int) -> Text:
        return _("Flee! Tap a neighbouring tile.")

    def waiting(self, world: Land, viewer: int) -> Text:
        return _("{who} must flee.", who=world.party(self.seat).name)


class Banish(PartyStep, tag="banish"):
    """The spectre is off the map, and stays off unless a graveyard is free (EXP-46)."""

    spectre: int

    def _graveyards(self, land: Land) -> list[Place]:
        spectre = land.creature(self.spectre)
        return [
            place
            for place in land.lairs(Kind.SPECTRE)
            if spectre and not ordinary_bar(land, spectre, place) and not land.parties_at(place)
        ]

    def is_open(self, land: Land, party: Party) -> bool:
        return len(self._graveyards(land)) > 1

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        yield action(
            "send",
            _("Send the spectre"),
            self._send,
            tile_param(world, self._graveyards(world)),
            explain=lambda _place: Reason(_("It must go to a free graveyard."), "EXP-46"),
        )

    def run(self, world: Land, play: Play) -> None:
        if graveyards := self._graveyards(world):
            self._send(play, graveyards[0])
        else:
            play.tell("vanished")

    def _send(self, play: Play, tile: Place) -> None:
        spectre = play.world.creature(self.spectre)
        assert spectre
        crowding.enter(play, spectre, tile, self.seat, "entombed")

    def question(self, world: Land, seat: int) -> Text:
        return _("Tap the graveyard that the spectre goes to.")

    def waiting(self, world: Land, viewer: int) -> Text:
        return _("{who} is banishing a spectre.", who=world.party(self.seat).name)
