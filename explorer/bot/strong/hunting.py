"""The search of the creatures' moves: the series of attacks that does the rivals most harm."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from explorer.bot.strong.outlook import Outlook, plus
from explorer.bot.strong.turns import HARM
from explorer.rules.constants import TITHE_CUBES
from explorer.rules.places import Place
from explorer.rules.setup import TOLL, Kind, Power
from explorer.views.view import CreatureView
from waystation.engine.offers import Command

# A screen is secret, so each rival is taken to hold this many.
HELD = 5
# The attacks that are followed up at each depth, and the greatest depth.
WIDTH, DEPTH = 4, 3
# Of two series that do the same harm, the shorter is better.
MOVE = 0.01


class Hunter(NamedTuple):
    # A creature's id, or the den of a goblin that is yet to be stirred.
    name: int | Place
    kind: Kind
    place: Place
    # The moves that it takes to put it there, and the command that does so.
    cost: int = 0
    command: Command | None = None
    been: tuple[Place, ...] = ()
    attacked: tuple[int, ...] = ()


class Hunt:
    """With these powers. A dark call that `is_calling` already takes no further move."""

    def __init__(self, outlook: Outlook, powers: Sequence[Power], is_calling: bool = False) -> None:
        call_costs = int(not is_calling) if Power.DARK_CALL in powers else None
        self._has_tithe = Power.TITHE in powers
        self.outlook, self.board, self.view = outlook, outlook.board, outlook.view
        self._steps: dict[object, dict[Place, int]] = {}
        self._hunters: list[Hunter] = []
        for creature in self.view.creatures.values():
            if creature.tile and not creature.crowded:
                self._hunters += self._ways_to_start(creature, creature.tile, call_costs)
        for den in self.board.free_dens if Power.STIR in powers else ():
            if den not in self._guarded(Kind.GOBLIN):
                self._hunters.append(Hunter(den, Kind.GOBLIN, den, 1, Command("stir")))

    def _ways_to_start(
        self, creature: CreatureView, place: Place, call_costs: int | None
    ) -> Iterator[Hunter]:
        kind, been, attacked = creature.kind, tuple(creature.been), tuple(creature.attacked)
        yield Hunter(creature.id, kind, place, 0, None, been, attacked)
        if call_costs is None or kind is Kind.GOBLIN:
            return
        closed = {*been, *self._guarded(kind, attacked)}
        for home, tile in self.board.tiles.items():
            is_free = self.board.creatures.get(home, Kind.GOBLIN) is Kind.GOBLIN
            if tile.lair is kind and is_free and home not in closed:
                call = Command("dark_call", {"creature": creature.id, "tile": home})
                yield Hunter(creature.id, kind, home, call_costs, call, been, attacked)

    def _guarded(self, kind: Kind, attacked: tuple[int, ...] = ()) -> set[Place]:
        return {p.tile for p in self.view.parties if kind in p.immune or p.seat in attacked}

    def _reach(self, hunter: Hunter) -> dict[Place, int]:
        if (key := hunter._replace(command=None)) not in self._steps:
            closed = self.board.closed_to(hunter.kind) | self._guarded(hunter.kind, hunter.attacked)
            self._steps[key] = self.board.spread(hunter.place, closed.union(hunter.been))
        return self._steps[key]

    def best(self) -> tuple[float, Command | None]:
        """Its worth in turns, and its first command."""
        return max([self._best_attack(), *self._tithes()], key=lambda plan: plan[0])

    def _tithes(self) -> Iterator[tuple[float, Command | None]]:
        """Each call that brings cubes, with the attacks that can follow it."""
        outlook, here = self.outlook, self.outlook.party.tile
        for called in self._hunters if self._has_tithe else ():
            if called.command and called.kind is not Kind.GOBLIN:
                made = self.board.tiles[called.place].resource
                screen = plus(outlook.screen, [made] if made else [])
                screen = plus(screen, outlook.lacking(screen)[:TITHE_CUBES])
                others = [hunter for hunter in self._hunters if hunter.name != called.name]
                hunters, moves = [called._replace(cost=0), *others], outlook.creature_moves
                harm = self._best(hunters, moves - called.cost, {}, DEPTH)[0]
                gain = outlook.worth(screen, here) - outlook.worth(outlook.screen, here)
                yield gain + harm * HARM * outlook.rivalry, called.command

    def _best_attack(self) -> tuple[float, Command | None]:
        harm, hunter, target = self._best(self._hunters, self.outlook.creature_moves, {}, DEPTH)
        if not hunter:
            return 0, None
        steps = self._reach(hunter)
        while steps[target] > 1:
            nearer = steps[target] - 1
            target = next(p for p, _edge in self.board.links[target] if steps.get(p) == nearer)
        prowl = Command("prowl", {"creature": hunter.name, "tile": target})
        return harm * HARM * self.outlook.rivalry, hunter.command or prowl

    def _best(
        self, hunters: list[Hunter], moves: int, lost: dict[int, int], depth: int
    ) -> tuple[float, Hunter | None, Place]:
        best: tuple[float, Hunter | None, Place] = 0, None, ""
        attacks = sorted(self._attacks(hunters, moves, lost), key=lambda a: -a[0] / (a[1] + 0.5))
        for harm, cost, hunter, target in attacks[:WIDTH]:
            if depth > 1 and cost < moves:
                seats = [rival.seat for rival in self.outlook.rivals if rival.tile == target]
                onward = Hunter(
                    hunter.name, hunter.kind, target, attacked=(*hunter.attacked, *seats)
                )
                others = [onward, *(other for other in hunters if other.name != hunter.name)]
                more = {seat: lost.get(seat, 0) + TOLL[hunter.kind] for seat in seats}
                harm += self._best(others, moves - cost, lost | more, depth - 1)[0]
            if harm - MOVE * cost > best[0]:
                best = harm - MOVE * cost, hunter, target
        return best

    def _attacks(
        self, hunters: list[Hunter], moves: int, lost: dict[int, int]
    ) -> Iterator[tuple[float, int, Hunter, Place]]:
        for hunter in hunters:
            steps = self._reach(hunter)
            harms: dict[Place, float] = {}
            fled = set()
            for rival in self.outlook.rivals:
                # A creature attacks on entering a tile, and not where it stands.
                can_enter = rival.tile in steps and (steps[rival.tile] or hunter.command)
                if can_enter and rival.seat not in hunter.attacked:
                    taken = min(TOLL[hunter.kind], max(0, HELD - lost.get(rival.seat, 0)))
                    harms[rival.tile] = harms.get(rival.tile, 0) + taken * (1 + 2 * rival.fame)
                    if rival.seat in lost:
                        fled.add(rival.tile)
            for place, harm in harms.items():
                # A party that has fled is one step further off.
                if (cost := hunter.cost + steps[place] + (place in fled)) <= moves:
                    yield harm, cost, hunter, place
