"""The search of one turn: every way that the party can go, and all that it can take there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from explorer.bot.strong.outlook import INDEX, Outlook, Screen, minus, plus
from explorer.rules.places import Place
from explorer.rules.setup import ATTACK_POWER, CUBES, IMMUNITY, Kind, Power, Resource
from explorer.rules.turns.collecting import PICKED, Due, dues_of, from_the_supply
from explorer.rules.turns.journeys import Journey
from waystation.engine.offers import Command

# What a rival loses with one resource, in turns.
HARM = 1.05
Dues = tuple[Due, ...]


class Plan(NamedTuple):
    worth: float
    way: Journey
    # The first command where it stops, or None to end the turn.
    taking: Command | None


class Turn:
    """With these powers. `hunted` is the chance that a rival has yet to move the creatures."""

    def __init__(self, outlook: Outlook, powers: Sequence[Power], hunted: float) -> None:
        self.outlook, self.board, self.hunted = outlook, outlook.board, hunted
        self.powers = frozenset(powers)
        self._immune = tuple(kind for kind in Kind if IMMUNITY[kind] in self.powers)
        self.prey = {p for p, kind in self.board.creatures.items() if ATTACK_POWER[kind] in powers}
        self.hostile = {
            place
            for place, kind in self.board.creatures.items()
            if kind not in self._immune and place not in self.prey and Power.SLIP_BY not in powers
        }

    def resting(self, screen: Screen, place: Place, gained_fame: int = 0) -> float:
        """The worth of ending the turn like this, after the creatures have had their moves."""
        outlook = self.outlook
        worth = outlook.worth(screen, place, gained_fame)
        if self.hunted and not outlook.view.is_the_last_round:
            toll = outlook.toll_at(place, self._immune)
            worth -= self.hunted * outlook.loss(screen, toll) / (1 + 3 * gained_fame)
        return worth

    def best(self, screen: Screen, journey: Journey) -> Plan:
        plans = [self._stop(screen, way, journey) for way in self._ways(journey)]
        if plans:
            return max(plans, key=lambda plan: plan.worth)
        if self.board.links[journey.here]:
            # Every step is onto a creature, which must be appeased.
            return Plan(self.resting(screen, journey.here) - 1, journey, None)
        return self._stop(screen, journey, journey)

    def outcome_of(self, way: Journey, journey: Journey) -> tuple[object, ...]:
        """Two ways with the same outcome are as good as each other."""
        passed = way.path[1:-1] if Power.COLLECT_PASSING in self.powers else ()
        tiles = self.board.tiles
        return (
            way.here,
            frozenset(p for p in passed if tiles[p].resource or tiles[p].cubes),
            frozenset(self.prey.intersection(way.path[len(journey.path) :])),
            Power.ESCORT in self.powers and way.left_the_road,
        )

    def _ways(self, journey: Journey) -> Iterator[Journey]:
        """The shortest with each outcome."""
        ways, seen = [journey], set()
        for way in ways:
            for to, edge in self.board.links[way.here]:
                if to not in self.hostile and not way.objection(self.powers, edge, to):
                    ways.append(way.step(edge, to))
        if len(journey.path) == 1:
            if Power.TELEPORT in self.powers:
                ways += [journey.leap(place) for place in self._worth_a_leap(journey.here)]
            if Power.STAY not in self.powers:
                del ways[0]
        for way in ways:
            if (outcome := self.outcome_of(way, journey)) not in seen:
                seen.add(outcome)
                yield way

    def _worth_a_leap(self, here: Place) -> Iterator[Place]:
        for place, tile in self.board.tiles.items():
            is_free = place != here and place not in self.board.creatures
            if is_free and (tile.resource or tile.cubes or tile.signs):
                yield place

    def _stop(self, screen: Screen, way: Journey, journey: Journey) -> Plan:
        for place in self.prey.intersection(way.path[len(journey.path) :]):
            if (kind := self.board.creatures[place]) is Kind.GOBLIN:
                screen, way = plus(screen, [Resource.TROPHY]), replace(way, captured=True)
            elif kind is Kind.SPECTRE:
                way = replace(way, banished=way.banished + 1)
        if way.appeased:
            return Plan(self.resting(screen, way.here), way, None)
        may_trade = not way.captured or self.outlook.view.trade_after_capture
        if may_trade and (left := self.outlook.traded(screen)) is not None:
            return Plan(self.resting(left, way.here, gained_fame=1), way, Command("fame"))
        dues = dues_of(self.powers, self.board.tiles[way.here], way)
        worth, taking = Stop(self, way.here, way.path[1:-1]).best(screen, dues)
        return Plan(worth, way, taking)


class Stop:
    """The search of what to take on one tile."""

    def __init__(self, turn: Turn, place: Place, passed: Sequence[Place]) -> None:
        self.turn, self.outlook, self.place = turn, turn.outlook, place
        self.passed = [one for one in passed if one != place]

    def best(self, screen: Screen, dues: Sequence[Due]) -> tuple[float, Command | None]:
        """A theft comes first, since what it brings may change what else is wanted."""
        others = tuple(due for due in dues if due is not Due.THEFT)
        honest = self._best(screen, others, ())
        if Due.THEFT not in dues or not (victim := self._victim()):
            return honest
        if Power.STEAL_NEAR not in self.turn.powers:
            others = tuple(due for due in others if due not in (Due.HERE, Due.MINED))
        worth = sum(self._best(plus(screen, [cube]), others, ())[0] for cube in CUBES) / len(CUBES)
        if not self.outlook.view.is_the_last_round:
            worth += HARM * self.outlook.rivalry
        return (worth, Command("steal", {"victim": victim})) if worth > honest[0] else honest

    def _victim(self) -> int | None:
        reach = [self.place]
        if Power.STEAL_NEAR in self.turn.powers:
            reach += [place for place, _edge in self.turn.board.links[self.place]]
        near = [rival for rival in self.outlook.rivals if rival.tile in reach]
        return max(near, key=lambda rival: rival.fame).seat if near else None

    def _best(
        self, screen: Screen, dues: Dues, picked_up: tuple[Resource, ...]
    ) -> tuple[float, Command | None]:
        if not dues:
            return self.turn.resting(screen, self.place), None
        due, rest = dues[0], dues[1:]
        found: list[tuple[float, Command | None]] = []
        if due is Due.HERE:
            made = self.turn.board.tiles[self.place].resource
            mined = [made] if made and Due.MINED in rest else []
            rest = tuple(one for one in rest if one is not Due.MINED)
            for command, cubes in self._takings(self.place, picked_up):
                gone = (*picked_up, *cubes) if command.verb == "pick_up" else picked_up
                found.append((self._best(plus(screen, cubes + mined), rest, gone)[0], command))
        if not found:
            found.append(self._best(screen, rest, picked_up))
        for command, after in self._extras(screen, due):
            found.append((self._best(after, rest, picked_up)[0], command))
        return max(found, key=lambda one: one[0])

    def _takings(
        self, place: Place, picked_up: Sequence[Resource] = ()
    ) -> Iterator[tuple[Command, list[Resource]]]:
        tile = self.turn.board.tiles[place]
        for cube in dict.fromkeys(tile.cubes):
            if tile.cubes.count(cube) > picked_up.count(cube):
                yield Command("pick_up", {"tile": place, "resource": cube.value}), [cube]
        if made := tile.resource:
            yield Command("collect", {"tile": place, "resource": made.value}), from_the_supply(tile)

    def _extras(self, screen: Screen, due: Due) -> Iterator[tuple[Command, Screen]]:
        """What a party may take, but need not."""
        if due is Due.PASSED:
            for place in self.passed:
                for command, cubes in self._takings(place):
                    yield command, plus(screen, cubes)
        elif due in PICKED:
            verb, _label, _icon, kinds = PICKED[due]
            for cube in self.outlook.most_wanted(screen, self.place) if kinds == CUBES else kinds:
                yield Command(verb, {"resource": cube.value}), plus(screen, [cube])
        elif due is Due.SWAP:
            held = [cube for cube in CUBES if screen[INDEX[cube]]]
            spares = [cube for cube in held if screen[INDEX[cube]] > 1]
            for take in self.outlook.most_wanted(screen, self.place):
                for give in spares or held:
                    if give is not take:
                        swap = Command("swap", {"give": give.value, "take": take.value})
                        yield swap, plus(minus(screen, [give]), [take])
