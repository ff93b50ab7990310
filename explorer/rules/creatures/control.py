"""The creatures' moves, the stirring of the goblins and the dark call (EXP-17, EXP-31, EXP-32)."""

from collections.abc import Callable, Iterable
from functools import partial

from explorer.rules.creatures.attacks import Attack
from explorer.rules.creatures.crowding import Forced, enter
from explorer.rules.creatures.movement import (
    BEEN_THERE,
    OCCUPIED,
    can_push_in,
    immune_at,
    make_creature,
    ordinary_bar,
)
from explorer.rules.names import creature_name, tile_param
from explorer.rules.places import Place
from explorer.rules.setup import Kind, Power
from explorer.rules.state import Creature, Land, Party, PartyStep, Play, Step
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext

HEMMED_IN = Reason(_("This creature has nowhere left to go in this round."), "EXP-19")


def _free_dens(land: Land) -> list[Place]:
    return [
        den
        for den in land.lairs(Kind.GOBLIN)
        if not land.creature_at(den) and not immune_at(land, Kind.GOBLIN, den)
    ]


def _ways(land: Land, creature: Creature) -> list[Place]:
    beside = land.beside(creature.tile) if creature.tile else ()
    return [place for place in beside if not ordinary_bar(land, creature, place)]


def _homes(land: Land, creature: Creature) -> list[Place]:
    if creature.kind is Kind.SPECTRE:
        return land.lairs(Kind.SPECTRE)
    return [creature.lair] if creature.kind is Kind.DRAGON and creature.lair else []


def _open_homes(land: Land, creature: Creature) -> list[Place]:
    return [p for p in _homes(land, creature) if p not in creature.been and can_push_in(land, p)]


def has_work(land: Land, party: Party) -> bool:
    powers = land.powers(party)
    return (
        any(_ways(land, creature) for creature in land.creatures)
        or (Power.STIR in powers and bool(_free_dens(land)))
        or (Power.DARK_CALL in powers and any(_open_homes(land, c) for c in land.creatures))
    )


class Rouse(Step, tag="rouse"):
    seat: int

    def run(self, world: Land, play: Play) -> None:
        if (party := world.find(self.seat)) and has_work(world, party):
            moves = len(world.parties) + len({c.kind for c in world.creatures if c.tile})
            play.tell("roused", who=party.name, count=moves)
            play.then(Prowl(self.seat, moves, moves))


class Prowl(PartyStep, tag="prowl"):
    left: int
    moves: int

    def is_open(self, land: Land, party: Party) -> bool:
        return self.left > 0 and has_work(land, party)

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        powers = world.powers(world.party(seat))
        yield action("rest", _("Let them rest"), partial(self.run, world), icon="check-mark")
        for creature in world.creatures:
            if creature.tile:
                ways = _ways(world, creature)
                yield action(
                    "prowl",
                    _("Move the {kind}", kind=creature_name(creature.kind)),
                    partial(self._prowl, creature=creature),
                    tile_param(world, ways),
                    args={"creature": creature.id},
                    why_not=None if ways else HEMMED_IN,
                    explain=partial(self._explain, world, creature),
                )
        if Power.STIR in powers:
            no_den = Reason(_("No den is free for a goblin."), "EXP-31")
            yield action(
                "stir",
                _("Stir the goblins"),
                self._stir,
                icon="goblin-head",
                why_not=None if _free_dens(world) else no_den,
            )
        if Power.DARK_CALL in powers:
            yield from _calls(world, seat, [], self._one_fewer)

    def _one_fewer(self) -> list[Step]:
        return [Prowl(self.seat, self.left - 1, self.moves)]

    def _explain(self, land: Land, creature: Creature, place: Value) -> Reason:
        is_beside = creature.tile and place in land.beside(creature.tile)
        one_tile = Reason(_("One move takes a creature one tile."), "EXP-18")
        return (ordinary_bar(land, creature, str(place)) if is_beside else None) or one_tile

    def _prowl(self, play: Play, creature: Creature, tile: Place) -> None:
        enter(play, creature, tile, self.seat, "prowled")
        play.then(*self._one_fewer())

    def _stir(self, play: Play) -> None:
        land = play.world
        play.tell("stirred")
        for den in _free_dens(land):
            land.creatures.append(goblin := make_creature(land, Kind.GOBLIN, den, lair=den))
            play.tell("appeared", kind=Kind.GOBLIN, tile=den)
            play.then(Attack(goblin.id, den))
        play.then(*self._one_fewer())

    def run(self, world: Land, play: Play) -> None:
        play.tell("rested")

    def question(self, world: Land, seat: int) -> Text:
        return _("Tap a creature, then a lit tile.")

    def waiting(self, world: Land, viewer: int) -> Text:
        return ngettext(
            "{who} has {count} move left for the creatures.",
            "{who} has {count} moves left for the creatures.",
            self.left,
            who=world.party(self.seat).name,
        )


def _calls(
    land: Land, seat: int, answered: list[int], afterwards: Callable[[], list[Step]] = list
) -> Iterable[Action]:
    def call(play: Play, creature: Creature, tile: Place) -> None:
        if not answered:
            play.tell("dark_call", who=land.party(seat).name)
        if immune_at(land, creature.kind, tile):
            play.tell("repelled", kind=creature.kind, tile=tile)
            play.then(Forced(seat, creature.id, tile))
        else:
            enter(play, creature, tile, seat, "recalled")
        play.then(DarkCall(seat, [*answered, creature.id]), *afterwards())

    def explain(creature: Creature, place: Value) -> Reason:
        if place not in _homes(land, creature):
            return Reason(_("Spectres go to graveyards, and the dragon to its lair."), "EXP-32")
        return BEEN_THERE if place in creature.been else OCCUPIED

    for creature in land.creatures:
        if creature.id not in answered and (homes := _open_homes(land, creature)):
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
    """The move is spent, and others may answer the same call."""

    answered: list[int]

    def is_open(self, land: Land, party: Party) -> bool:
        return any(_calls(land, self.seat, self.answered))

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        yield action("end_call", _("Call no more"), lambda _play: None, icon="check-mark")
        yield from _calls(world, seat, self.answered)

    def question(self, world: Land, seat: int) -> Text:
        return _("Others may answer the same call, at no cost.")

    def waiting(self, world: Land, viewer: int) -> Text:
        return _("{who} sounds the dark call.", who=world.party(self.seat).name)
