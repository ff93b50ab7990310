"""Moving a party to a tile in reach, in one command or a step at a time (EXP-13, EXP-45)."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from explorer.rules import events
from explorer.rules.creatures.encounters import appease, arrive
from explorer.rules.creatures.escaping import appease_action
from explorer.rules.creatures.movement import MUST_APPEASE, hostile_at, prey_at
from explorer.rules.names import tile_param
from explorer.rules.places import Place
from explorer.rules.powers import OpeningStep
from explorer.rules.setup import LAYING_POWERS, Kind, Power, Resource
from explorer.rules.state import Creature, Land, Party, Play, Step
from explorer.rules.turns import journeys
from explorer.rules.turns.collecting import Collect, cubes_on_offer, dues_of
from explorer.rules.turns.journeys import Journey, routes
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, pgettext

MOVE = pgettext("verb", "Move")
IN_THE_WAY = Reason(_("A creature is in the way. Tap its tile first."), "EXP-14")


class StartWalk(Step, tag="set_off"):
    seat: int

    def run(self, world: Land, play: Play) -> None:
        if party := world.find(self.seat):
            play.then(Walk(self.seat, Journey((party.tile,))))


class Walk(OpeningStep, tag="walk"):
    """Collecting is on offer wherever the party may stop, and ends the move."""

    journey: Journey

    waiting_line = _("{who} is moving.")

    def so_far(self, party: Party) -> Journey:
        """The party may have been moved meanwhile, by the master or by an attack."""
        journey = self.journey
        if party.tile == journey.here:
            return journey
        return replace(journey, path=(*journey.path[:-1], party.tile), free_step=False)

    def _ways(self, land: Land, party: Party) -> dict[Place, Journey]:
        journey, powers = self.so_far(party), land.powers(party)
        occupied = [creature.tile for creature in land.creatures if creature.tile]
        stops = {p for p in occupied if hostile_at(land, party, p) or prey_at(land, party, p)}

        def worth(place: Place) -> int:
            return len(cubes_on_offer(land, place)) if Power.COLLECT_PASSING in powers else 0

        ways = routes(land.tiles, powers, journey, stops, worth)
        if Power.TELEPORT in powers and len(journey.path) == 1:
            for place in land.tiles:
                if place != party.tile and place not in ways and place not in occupied:
                    ways[place] = journey.leap(place)
        return ways

    def is_open(self, land: Land, party: Party) -> bool:
        return not self.journey.appeased or bool(self._ways(land, party))

    def could_use_special(self, land: Land) -> bool:
        return not LAYING_POWERS.issuperset(land.setup.leader(land.called).special)

    def answers(self, land: Land, party: Party) -> Iterable[Action]:
        journey, ways = self.so_far(party), self._ways(land, party)
        if self.may_stop(land, party):
            yield from self._stopping(land, party, journey)
        hostile = {place: hostile_at(land, party, place) for place in ways}
        clear = {place: way for place, way in ways.items() if not hostile[place]}
        if clear:
            move, explain = partial(self._move, ways=clear), partial(self.explain, land, party)
            yield action("move", MOVE, move, tile_param(land, clear), explain=explain)
        for place, creature in hostile.items():
            if creature:
                do = partial(self._move_onto, way=ways[place], creature=creature)
                warning = _("You may then take a free step, but collect nothing in this turn.")
                yield appease_action(party, creature, do, warning)

    def may_stop(self, land: Land, party: Party) -> bool:
        journey = self.so_far(party)
        if len(journey.path) > 1:
            return True
        return Power.STAY in land.powers(party) or not self._ways(land, party)

    def _stopping(self, land: Land, party: Party, journey: Journey) -> Iterable[Action]:
        if journey.appeased:
            return [action("end_turn", _("Stop here"), lambda _play: None, icon="check-mark")]
        tile = land.design(party.tile)
        dues = dues_of(land.powers(party), tile, journey)
        return Collect(party.seat, dues, list(journey.path[1:-1])).first_actions(
            land, party, journey.captured
        )

    def _go(self, play: Play, way: Journey) -> Party:
        party = play.world.party(self.seat)
        path = way.path[len(self.so_far(party).path) - 1 :]
        party.tile = way.here
        play.emit(events.Moved(party.name, party.seat, way.here, list(path)))
        return party

    def _move(self, play: Play, ways: dict[Place, Journey], tile: Place) -> None:
        party = self._go(play, way := ways[tile])
        prey = prey_at(play.world, party, party.tile)
        arrive(play, party)
        banished = way.banished + (prey is not None and prey.kind is Kind.SPECTRE)
        captured = way.captured or (prey is not None and prey.kind is Kind.GOBLIN)
        play.then(Walk(self.seat, replace(way, banished=banished, captured=captured)))

    def _move_onto(
        self, play: Play, way: Journey, creature: Creature, give: Sequence[Resource] = ()
    ) -> None:
        appease(play, self._go(play, way), creature, give)
        play.then(Walk(self.seat, way.appease()))

    def explain(self, land: Land, party: Party, tile: Value) -> Reason:
        journey, powers, place = self.so_far(party), land.powers(party), str(tile)
        if place in self._ways(land, party):
            return MUST_APPEASE
        if place == journey.path[0]:
            return journeys.BACK_TO_THE_START
        if place in land.beside(party.tile):
            edge = journeys.edge_between(land.tiles, party.tile, place)
            return journey.objection(powers, edge, place) or journeys.TOO_FAR
        if place in routes(land.tiles, powers, journey, ()):
            return IN_THE_WAY
        if place in routes(land.tiles, (*powers, Power.IGNORE_FOREST), journey, ()):
            return journeys.SECOND_FOREST
        return journeys.TOO_FAR

    def question(self, world: Land, seat: int) -> Text:
        party = world.party(seat)
        if self.so_far(party).free_step:
            return _("Stop here, or tap a lit tile for your free step.")
        if not self.may_stop(world, party):
            return _("Move: tap a lit tile.")
        if self._ways(world, party):
            return _("Finish here, or tap a lit tile to go on.")
        return _("Finish your turn here.")
