"""What a party collects where it stops, or trades for fame (EXP-15, EXP-36, EXP-42, EXP-44)."""

from collections.abc import Container, Iterable
from enum import StrEnum
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from explorer.rules import events, resources
from explorer.rules.ending import announce_last_round
from explorer.rules.names import RESOURCES, in_words
from explorer.rules.places import Place
from explorer.rules.resources import resource_option
from explorer.rules.setup import CUBES, FORAGED, MINED, Edge, Kind, Power, Resource
from explorer.rules.state import Land, Party, PartyStep, Play
from explorer.rules.turns.journeys import Journey
from waystation.engine.offers import Action, OneOf, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _, pgettext

NO_CUBE = Reason(_("You have no cube to swap."), "EXP-41")
JUST_CAPTURED = Reason(
    _("You have just taken a trophy, so fame must wait for your next turn."), "EXP-36"
)
SAME_KIND = Reason(_("A swap takes a cube of another kind."), "EXP-41")


class Due(StrEnum):
    """One thing that a party may still take in this turn."""

    HERE = "here"
    MINED = "mined"
    PASSED = "passed"
    FORAGED = "foraged"
    BOUNTY = "bounty"
    ESCORT = "escort"
    THEFT = "theft"
    SWAP = "swap"


# The dues for which a party picks a cube from the supply: verb, label, icon and kinds.
PICKED = {
    Due.FORAGED: ("forage", _("Forage"), "three-leaves", FORAGED),
    Due.BOUNTY: ("bounty", _("Take a cube for the spectre"), "holy-symbol", CUBES),
    Due.ESCORT: ("escort", _("Take a cube for the road"), "chess-knight", CUBES),
}


class Ground(Protocol):
    """A tile, as the rules or a view hold it."""

    @property
    def edges(self) -> str: ...
    @property
    def resource(self) -> Resource | None: ...
    @property
    def lair(self) -> Kind | None: ...


def cubes_to_take(tile: Ground, powers: Container[Power]) -> int:
    """A lair that makes nothing gives two of its hoard."""
    has_a_hoard = tile.lair is Kind.DRAGON and not tile.resource
    return (1 + has_a_hoard) * (1 + (Power.COLLECT_TWICE in powers))


def from_the_supply(tile: Ground) -> list[Resource]:
    """What collecting once takes from the supply: two cubes at the dragon's lair (EXP-15)."""
    return [tile.resource] * (1 + (tile.lair is Kind.DRAGON)) if tile.resource else []


def can_forage(tile: Ground, powers: Container[Power]) -> bool:
    return Power.FORAGE in powers and Edge.FOREST in tile.edges


def can_escort(journey: Journey, powers: Container[Power]) -> bool:
    return Power.ESCORT in powers and journey.steps > 0 and not journey.left_the_road


def can_mine(made: Resource | None, powers: Container[Power]) -> bool:
    anywhere = Power.MINE_ANYWHERE in powers and made is not None
    return anywhere or (Power.MINE in powers and made in MINED)


def dues_of(powers: Container[Power], tile: Ground, journey: Journey) -> list[Due]:
    counts = {
        Due.HERE: cubes_to_take(tile, powers),
        Due.MINED: can_mine(tile.resource, powers),
        Due.PASSED: Power.COLLECT_PASSING in powers,
        Due.FORAGED: can_forage(tile, powers),
        Due.BOUNTY: journey.banished * (Power.BOUNTY in powers),
        Due.ESCORT: can_escort(journey, powers),
        Due.THEFT: Power.STEAL in powers or Power.STEAL_NEAR in powers,
        Due.SWAP: (Power.SWAP in powers) + (Power.SECOND_SWAP in powers),
    }
    return [due for due, count in counts.items() for _each in range(count)]


def cubes_on_offer(land: Land, place: Place) -> list[tuple[Resource, bool]]:
    """Each cube that can be taken there, with True if it lies on the tile."""
    made = land.design(place).resource
    lying = [(cube, True) for cube in dict.fromkeys(land.tiles[place].cubes)]
    return [*lying, (made, False)] if made else lying


def _trade(play: Play, party: Party, handed_in: list[Resource]) -> None:
    land = play.world
    was_the_last = land.is_the_last_round
    resources.give_up(party, handed_in)
    party.fame += 1
    land.fame_order = [*(seat for seat in land.fame_order if seat != party.seat), party.seat]
    play.emit(events.GainedFame(party.name, party.seat, party.tile, party.fame))
    announce_last_round(play, was_the_last)


class Collect(PartyStep, tag="collect"):
    dues: list[Due]
    passed: list[Place] = []

    question_line = _("You may take more.")
    waiting_line = _("{who} is collecting.")

    def first_actions(self, land: Land, party: Party, captured: bool) -> Iterable[Action]:
        """Before anything is taken, the party may also trade a set for fame."""
        handed_in, lacking = resources.full_set(land, party.screen), resources.missing(party.screen)
        no_set = _("Fame takes one of each kind. You lack: {what}.", what=in_words(lacking))
        if Resource.TROPHY in party.screen:
            most = land.setup.settings.most_trophies
            no_set = _("{lack} Trophies stand in for at most {most}.", lack=no_set, most=most)
        why_not = None if handed_in else Reason(no_set, "EXP-36")
        if captured and not land.setup.settings.trade_after_capture:
            why_not = why_not or JUST_CAPTURED
        trade = partial(_trade, party=party, handed_in=handed_in or [])
        yield action("fame", _("Trade a set for fame"), trade, icon="laurels", why_not=why_not)
        yield from self.actions(land, party.seat)

    def is_open(self, land: Land, party: Party) -> bool:
        """A lone answer is the end of the turn, or a cube that must be taken (EXP-58)."""
        return len(list(self.actions(land, party.seat))) > 1

    def run(self, world: Land, play: Play) -> None:
        if world.find(self.seat):
            (only,) = self.actions(world, self.seat)
            only.do(play)

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        party = world.party(seat)
        here = list(self._takings(world, party.tile, Due.HERE))
        yield from here
        for place in dict.fromkeys(self.passed):
            if place != party.tile:
                yield from self._takings(world, place, Due.PASSED)
        for due, (verb, label, icon, cubes) in PICKED.items():
            if due in self.dues:
                cube = OneOf("resource", _("Which cube?"), list(map(resource_option, cubes)))
                yield action(verb, label, partial(self._pick, due=due), cube, icon=icon)
        if not here:
            yield action("end_turn", _("End my turn"), lambda _play: None, icon="check-mark")
        if Due.THEFT in self.dues:
            yield from self._thefts(world, party)
        if Due.SWAP in self.dues:
            yield from self._swaps(party)

    def _go_on(self, play: Play, used: Due, forgone: Iterable[Due] = ()) -> None:
        dues = list(self.dues)
        dues.remove(used)
        play.then(Collect(self.seat, [due for due in dues if due not in forgone], self.passed))

    def _takings(self, land: Land, place: Place, due: Due) -> Iterable[Action]:
        for resource, lying in cubes_on_offer(land, place) if due in self.dues else ():
            cubes = [resource] if lying else from_the_supply(land.design(place))
            what = in_words(cubes)
            if due is Due.PASSED:
                label = _("Take {what} on the way", what=what)
            else:
                label = _("Pick up {what}", what=what) if lying else _("Take {what}", what=what)
            yield action(
                "pick_up" if lying else "collect",
                label,
                partial(self._take, place=place, cubes=cubes, lying=lying),
                args={"tile": place, "resource": resource.value},
                icon=RESOURCES[resource].icon,
            )

    def _take(self, play: Play, place: Place, cubes: list[Resource], lying: bool) -> None:
        land, party = play.world, play.world.party(self.seat)
        taken, is_here = list(cubes), place == party.tile
        if lying:
            land.tiles[place].cubes.remove(cubes[0])
        if is_here and Due.MINED in self.dues and (made := land.design(place).resource):
            taken.append(made)
        resources.gain(party, taken)
        play.emit(events.Collected(party.name, party.seat, place, taken))
        if not is_here:
            self._go_on(play, Due.PASSED)
        elif Power.STEAL_NEAR in land.powers(party):
            self._go_on(play, Due.HERE, [Due.MINED])
        else:
            self._go_on(play, Due.HERE, [Due.MINED, Due.THEFT])

    def _pick(self, play: Play, due: Due, resource: Resource) -> None:
        party = play.world.party(self.seat)
        resources.gain(party, [resource])
        play.emit(events.Collected(party.name, party.seat, party.tile, [resource]))
        self._go_on(play, due)

    def _thefts(self, land: Land, party: Party) -> Iterable[Action]:
        """One action for each party in the thief's reach (EXP-40)."""
        robs_near = Power.STEAL_NEAR in land.powers(party)
        in_reach = [party.tile, *(land.beside(party.tile) if robs_near else ())]
        for victim in land.parties:
            if victim is not party and victim.tile in in_reach:
                label = _("Rob {who}", who=victim.name)
                rob = partial(self._steal, party=party, victim=victim, robs_near=robs_near)
                yield action("steal", label, rob, args={"victim": victim.seat}, icon="robber-hand")

    def _steal(self, play: Play, party: Party, victim: Party, robs_near: bool) -> None:
        taken = resources.draw_blind(play, victim, 1)
        resources.gain(party, taken)
        play.emit(events.Robbed(party.name, victim.name, victim.tile, party.tile))
        resources.show_if_short(play, victim, len(taken), 1)
        if taken:
            play.emit(events.Stole(party.name, victim.name, taken), [party.seat, victim.seat])
        self._go_on(play, Due.THEFT, [] if robs_near else [Due.HERE, Due.MINED])

    def _swaps(self, party: Party) -> Iterable[Action]:
        """One action for each kind held, so that none offers to take what it gives (EXP-41)."""
        label, swap = _("Swap a cube"), partial(self._swap, party=party)
        cubes = [
            # Plain text, since a fixed argument is matched by its type too.
            replace(
                resource_option(cube),
                value=cube.value,
                hint=_("you have {n}", n=party.screen.count(cube)),
            )
            for cube in CUBES
        ]
        held = [option for option in cubes if option.value in party.screen]
        if not held:
            yield action("swap", label, swap, icon="trade", why_not=NO_CUBE)
        for given in held:
            others = [option for option in cubes if option is not given]
            yield action(
                "swap",
                label,
                swap,
                OneOf("give", pgettext("heading: what you swap", "Give"), [given]),
                OneOf(
                    "take", pgettext("heading: what you swap", "Take"), others, otherwise=SAME_KIND
                ),
                # With one kind, a command need not name it.
                args={"give": given.value} if len(held) > 1 else {},
                icon="trade",
            )

    def _swap(self, play: Play, party: Party, give: str, take: str) -> None:
        given, taken = Resource(give), Resource(take)
        resources.give_up(party, [given])
        resources.gain(party, [taken])
        play.emit(events.Swapped(party.name))
        play.emit(events.SwappedFor(party.name, taken, [given]), [party.seat])
        self._go_on(play, Due.SWAP)
