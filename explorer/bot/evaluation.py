"""What the bot thinks resources, tiles and powers are worth, judging from its own view."""

from collections import Counter
from functools import cached_property

from explorer.rules.places import Place, apart
from explorer.rules.setup import ATTACK_POWER, CUBES, FORAGED, IMMUNITY, Kind, Power, Resource
from explorer.rules.turns.collecting import can_escort, can_forage, can_mine, cubes_to_take
from explorer.rules.turns.journeys import Journey, routes
from explorer.views.view import LandView

NEEDED, NEEDED_LATER, SPARE, TROPHY = 10.0, 6.0, 1.5, 11.0
BLIND_DRAW = 6.0
# What is near the tile where a turn ends counts for this share of its worth.
FORESIGHT = 0.3
# The cost of each resource that the creatures could take from this party.
RISK = 0.4
Powers = tuple[Power, ...]


class Evaluator:
    def __init__(self, view: LandView) -> None:
        assert view.me
        self.view, self.screen = view, Counter(view.me.resources)
        self.party = next(party for party in view.parties if party.seat == view.me.seat)
        self.rivals = [party for party in view.parties if party is not self.party]
        self.creatures = {c.tile: c for c in view.creatures.values() if c.tile and not c.crowded}
        self.has_a_set = view.me.has_a_set
        self._sets_wanted = max(1, view.fame_to_win - self.party.fame)

    def worth(self, resource: Resource, held: int | None = None) -> float:
        """What one more is worth to a party that holds this many."""
        held = self.screen[resource] if held is None else held
        if resource is Resource.TROPHY:
            return TROPHY
        return NEEDED if not held else NEEDED_LATER if held < self._sets_wanted else SPARE

    def cheapest(self, count: int) -> tuple[list[Resource], float]:
        """The resources that it needs least, and what they are worth together."""
        costs = sorted(
            (self.worth(resource, held), resource)
            for resource, copies in self.screen.items()
            for held in range(copies)
        )[:count]
        return [resource for _cost, resource in costs], sum(cost for cost, _resource in costs)

    def cost(self, resource: Resource) -> float:
        return self.worth(resource, self.screen[resource] - 1)

    def best_cube(self) -> Resource:
        """Of the kinds that it needs most, the one that is hardest to reach."""
        return max(CUBES, key=lambda cube: (self.worth(cube), self._distance_to(cube)))

    def _distance_to(self, cube: Resource) -> int:
        places = [place for place, kinds in self._supplies.items() if cube in kinds]
        return min((apart(self.party.tile, place) for place in places), default=99)

    @cached_property
    def _supplies(self) -> dict[Place, list[Resource]]:
        return {
            place: [*tile.cubes, tile.resource] if tile.resource else tile.cubes
            for place, tile in self.view.tiles.items()
            if tile.resource or tile.cubes
        }

    def collected_at(self, place: Place, powers: Powers) -> float:
        tile = self.view.tiles[place]
        held, lying, total = Counter(self.screen), list(tile.cubes), 0.0
        for _pick in range(cubes_to_take(tile, powers)):
            if choices := [*lying, *filter(None, [tile.resource])]:
                cube = max(choices, key=lambda cube: self.worth(cube, held[cube]))
                total += self.worth(cube, held[cube])
                held[cube] += 1
                if cube in lying:
                    lying.remove(cube)
        if tile.resource and can_mine(tile.resource, powers):
            total += self.worth(tile.resource, held[tile.resource])
        if can_forage(tile, powers):
            total += max(self.worth(cube, held[cube]) for cube in FORAGED)
        nearest = min(apart(place, rival.tile) for rival in self.rivals)
        if Power.STEAL_NEAR in powers and nearest <= 1:
            total += BLIND_DRAW
        elif Power.STEAL in powers and not nearest:
            total = max(total, BLIND_DRAW)
        return total

    def after(self, place: Place) -> float:
        """What the next turn may bring from there, less the danger of waiting for it."""
        taken = self.view.tiles[place].resource
        gains = [
            self.worth(cube, self.screen[cube] + (cube is taken)) / max(1, apart(place, there) - 1)
            for there, kinds in self._supplies.items()
            if there != place and there not in self.creatures
            for cube in kinds
        ]
        danger = sum(
            self.view.legend.tolls[creature.kind]
            for there, creature in self.creatures.items()
            if apart(place, there) <= 2
            and creature.kind not in (*self.view.tiles[place].signs, *self.party.immune)
        )
        return FORESIGHT * max(gains, default=0) - RISK * danger

    def stop_at(self, place: Place, powers: Powers) -> float:
        total = 0.0 if self.has_a_set else self.collected_at(place, powers)
        if place != self.party.tile and (creature := self.creatures.get(place)):
            if creature.kind is Kind.GOBLIN and Power.CAPTURE in powers:
                total += TROPHY
            elif creature.kind is Kind.SPECTRE and {Power.BANISH, Power.BOUNTY} <= set(powers):
                total += NEEDED * (not self.has_a_set)
        return total

    def reach(self, powers: Powers) -> dict[Place, Journey]:
        """Where a turn could end without appeasing."""
        start, tiles = Journey((self.party.tile,)), self.view.tiles
        safe = [k for k in Kind if {Power.SLIP_BY, IMMUNITY[k], ATTACK_POWER[k]} & set(powers)]
        hostile = [place for place, creature in self.creatures.items() if creature.kind not in safe]
        ways = {p: w for p, w in routes(tiles, powers, start, hostile).items() if p not in hostile}
        if Power.TELEPORT in powers:
            ways = {p: start.leap(p) for p in self._supplies if p not in self.creatures} | ways
        if Power.STAY in powers:
            ways[start.here] = start
        return ways

    def turn(self, powers: Powers) -> float:
        """The most that a turn with these powers would bring."""
        ways = self.reach(powers).values()
        gains = [self.stop_at(way.here, powers) + self._on_the_way(way, powers) for way in ways]
        best = max(gains, default=0)
        if not self.has_a_set:
            swaps = (Power.SWAP in powers) + (Power.SECOND_SWAP in powers)
            given, cost = self.cheapest(swaps)
            best += max(0, len(given) * self.worth(self.best_cube()) - cost) if given else 0
        kinds = [creature.kind for creature in self.creatures.values()]
        safety = sum(self.view.legend.tolls[kind] for kind in kinds if IMMUNITY[kind] in powers)
        tiles = (Power.DRAW_TWO in powers) + (Power.LAY_BOTH in powers)
        if Power.SURVEY in powers and not self.has_a_set:
            best += sum(self.worth(tile.resource) for tile in self.view.drawn if tile.resource)
        return best + RISK * min(safety, 6) + 1.5 * tiles

    def _on_the_way(self, way: Journey, powers: Powers) -> float:
        if self.has_a_set:
            return 0
        fee = max(map(self.worth, CUBES)) if can_escort(way, powers) else 0
        if Power.COLLECT_PASSING not in powers:
            return fee
        passed = [cube for place in way.path[1:-1] for cube in self._supplies.get(place, ())]
        return fee + max(map(self.worth, passed), default=0)
