"""A creature's attack, and where the losses go (EXP-21, EXP-24 to EXP-27)."""

from collections.abc import Iterable, Sequence
from functools import partial

from explorer.rules.creatures import crowding, meeting
from explorer.rules.creatures.movement import victims
from explorer.rules.names import RESOURCES, name_of
from explorer.rules.places import Place
from explorer.rules.resources import draw_blind, show_if_short
from explorer.rules.setup import TOLL, Kind, Resource
from explorer.rules.state import Creature, Land, Play, Step
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _


class Attack(Step, tag="attack"):
    """Every victim loses first, and only then does each flee."""

    creature: int
    tile: Place

    def run(self, world: Land, play: Play) -> None:
        creature = world.creature(self.creature)
        if creature and creature.tile == self.tile:
            seats = [party.seat for party in victims(world, creature, self.tile)]
            creature.attacked += seats
            play.then(*(Plunder(self.creature, self.tile, seat) for seat in seats))
            play.then(*(meeting.Flee(seat, [self.tile]) for seat in seats))


class Plunder(Step, tag="plunder"):
    creature: int
    tile: Place
    victim: int

    def run(self, world: Land, play: Play) -> None:
        creature, party = world.creature(self.creature), world.find(self.victim)
        if creature and party and creature.tile == party.tile == self.tile:
            lost = draw_blind(play, party, TOLL[creature.kind])
            play.tell("attacked", **meeting.about(party, creature), resources=lost)
            show_if_short(play, party, len(lost), TOLL[creature.kind])
            scatter(play, creature, self.tile, party.seat, lost)


def scatter(
    play: Play, creature: Creature, tile: Place, victim: int, lost: Sequence[Resource]
) -> None:
    if creature.kind is Kind.DRAGON and creature.lair and lost:
        play.then(Tribute(victim, tile, creature.lair, list(lost)))
    else:
        drop(play, tile, victim, lost)


def drop(
    play: Play, tile: Place, victim: int, lost: Iterable[Resource], carried: bool = False
) -> None:
    for resource in lost:
        if resource is Resource.TROPHY:
            play.then(crowding.Revive(victim, tile, carried))
        else:
            play.world.tiles[tile].cubes.append(resource)


class Tribute(Step, tag="tribute"):
    """One of the dragon's takings goes to its lair. They are out in the open by now."""

    victim: int
    tile: Place
    lair: Place
    lost: list[Resource]

    def asks(self, world: Land) -> list[int]:
        matters = len(set(self.lost)) > 1 and self.tile != self.lair
        return [world.chooser(self.victim).seat] if matters else []

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        for resource in dict.fromkeys(self.lost):
            yield action(
                "hoard",
                _("To the lair: {what}", what=name_of(resource)),
                partial(self._send, resource=resource),
                args={"resource": resource.value},
                icon=RESOURCES[resource][1],
            )

    def run(self, world: Land, play: Play) -> None:
        self._send(play, self.lost[0])

    def _send(self, play: Play, resource: Resource) -> None:
        rest = list(self.lost)
        rest.remove(resource)
        play.tell("hoarded", resource=resource, origin=self.tile, tile=self.lair)
        drop(play, self.lair, self.victim, [resource], carried=True)
        drop(play, self.tile, self.victim, rest)

    def question(self, world: Land, seat: int) -> Text:
        return _("Choose what the dragon carries to its lair.")

    def waiting(self, world: Land, viewer: int) -> Text:
        return _("{who} chooses what goes to the lair.", who=world.chooser(self.victim).name)
