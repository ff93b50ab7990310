"""The controller moves creatures, stirs goblins and makes dark calls (EXP-17, EXP-31, EXP-32)."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from explorer.rules import events
from explorer.rules.constants import TITHE_CUBES
from explorer.rules.creatures import movement
from explorer.rules.creatures.encounters import Attack, DriveOff, enter
from explorer.rules.names import creature_name, tile_param
from explorer.rules.places import Place
from explorer.rules.powers import OpeningStep
from explorer.rules.resources import gain, missing
from explorer.rules.setup import CUBES, Kind, Power
from explorer.rules.state import Creature, Land, Party, PartyStep, Play, Step
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _, ngettext

NOWHERE_TO_GO = Reason(_("This creature has nowhere left to go in this round."), "EXP-19")
NO_DEN = Reason(_("No den is free for a goblin."), "EXP-31")


def _free_dens(land: Land) -> list[Place]:
    empty = [den for den in land.lairs(Kind.GOBLIN) if not land.creature_at(den)]
    return [den for den in empty if not movement.immune_at(land, Kind.GOBLIN, den)]


def can_control(land: Land, party: Party) -> bool:
    """A power that the party may still pay for counts (EXP-55)."""
    powers = set(land.powers(party))
    if party.may_pay:
        powers.update(land.powers(replace(party, power="special")))
    return (
        any(movement.ways(land, creature) for creature in land.creatures)
        or (Power.STIR in powers and bool(_free_dens(land)))
        or (Power.DARK_CALL in powers and any(movement.open_homes(land, c) for c in land.creatures))
    )


class CountMoves(Step, tag="rouse"):
    seat: int

    def run(self, world: Land, play: Play) -> None:
        if (party := world.find(self.seat)) and can_control(world, party):
            moves = len(world.parties) + len({c.kind for c in world.creatures if c.tile})
            play.emit(events.CreaturesBegan(party.name, moves))
            play.then(MoveCreatures(self.seat, moves, moves))


class MoveCreatures(OpeningStep, tag="prowl"):
    left: int
    moves: int

    question_line = _("Tap a creature, then a lit tile.")
    waiting_line = ngettext(
        "{who} has {count} move left for the creatures.",
        "{who} has {count} moves left for the creatures.",
        0,
    )

    def is_open(self, land: Land, party: Party) -> bool:
        return self.left > 0 and can_control(land, party)

    def answers(self, land: Land, party: Party) -> Iterable[Action]:
        powers = land.powers(party)
        yield action("rest", _("End their moves"), partial(self.run, land), icon="check-mark")
        for creature in land.creatures:
            if creature.tile:
                ways = movement.ways(land, creature)
                yield action(
                    "prowl",
                    _("Move the {kind}", kind=creature_name(creature.kind)),
                    partial(self._prowl, creature=creature),
                    tile_param(land, ways),
                    args={"creature": creature.id},
                    why_not=None if ways else NOWHERE_TO_GO,
                    explain=partial(self._explain, land, creature),
                )
        if Power.STIR in powers:
            label, why_not = _("Stir the goblins"), None if _free_dens(land) else NO_DEN
            yield action("stir", label, self._stir, icon="goblin-head", why_not=why_not)
        if Power.DARK_CALL in powers:
            yield from _calls(land, party.seat, [], self._remaining_moves())

    def _remaining_moves(self) -> Step:
        return MoveCreatures(self.seat, self.left - 1, self.moves)

    def _explain(self, land: Land, creature: Creature, place: Value) -> Reason:
        is_beside = creature.tile and place in land.beside(creature.tile)
        one_tile = Reason(_("One move takes a creature one tile."), "EXP-18")
        return (movement.why_blocked(land, creature, str(place)) if is_beside else None) or one_tile

    def _prowl(self, play: Play, creature: Creature, tile: Place) -> None:
        enter(play, creature, tile, self.seat, events.Prowled)
        play.then(self._remaining_moves())

    def _stir(self, play: Play) -> None:
        land = play.world
        play.emit(events.Stirred())
        for den in _free_dens(land):
            goblin = movement.make_creature(land, Kind.GOBLIN, den, lair=den)
            land.creatures.append(goblin)
            play.emit(events.Appeared(Kind.GOBLIN, den))
            play.then(Attack(goblin.id, den))
        play.then(self._remaining_moves())

    def run(self, world: Land, play: Play) -> None:
        play.emit(events.Rested())

    def placeholders(self, world: Land) -> dict[str, object]:
        return {"count": self.left}


def _take_tithe(play: Play, party: Party, home: Place) -> None:
    """Nobody else learns what the party lacked, or whether it lacked anything (EXP-2)."""
    if made := play.world.design(home).resource:
        gain(party, [made])
        play.emit(events.Collected(party.name, party.seat, home, [made]))
    cubes = [*missing(party.screen), *CUBES][:TITHE_CUBES]
    gain(party, cubes)
    play.emit(events.Tithed(party.name))
    play.emit(events.TithedWith(party.name, cubes), [party.seat])


def _calls(land: Land, seat: int, answered: list[int], *afterwards: Step) -> Iterable[Action]:
    def call(play: Play, creature: Creature, tile: Place) -> None:
        party = land.party(seat)
        if not answered:
            play.emit(events.DarkCallMade(party.name))
        if Power.TITHE in land.powers(party):
            _take_tithe(play, party, tile)
        if movement.immune_at(land, creature.kind, tile):
            play.emit(events.Repelled(creature.kind, tile))
            play.then(DriveOff(seat, creature.id, tile))
        else:
            enter(play, creature, tile, seat, events.Recalled)
        play.then(DarkCall(seat, [*answered, creature.id]), *afterwards)

    def explain(creature: Creature, place: Value) -> Reason:
        if place not in movement.homes(land, creature):
            return Reason(_("Spectres go to graveyards, and the dragon to its lair."), "EXP-32")
        if place in creature.been:
            return movement.BEEN_THERE
        return movement.why_not_follow(land, creature, str(place)) or movement.OCCUPIED

    for creature in land.creatures:
        if creature.id not in answered and (homes := movement.open_homes(land, creature)):
            yield action(
                "dark_call",
                _("Call the {kind} home", kind=creature_name(creature.kind)),
                partial(call, creature=creature),
                tile_param(land, homes),
                args={"creature": creature.id},
                icon="magic-swirl",
                explain=partial(explain, creature),
            )


class DarkCall(PartyStep, tag="dark_call"):
    """More creatures may answer a dark call that has begun, for no further move."""

    answered: list[int]

    question_line = _("Others may answer the same call, at no cost.")
    waiting_line = _("{who} sounds the dark call.")

    def is_open(self, land: Land, party: Party) -> bool:
        return any(_calls(land, self.seat, self.answered))

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        yield action("end_call", _("End the call"), lambda _play: None, icon="check-mark")
        yield from _calls(world, seat, self.answered)
