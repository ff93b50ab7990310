"""What a screen on a tile is worth, counted in turns saved on the way to fame."""

from collections.abc import Iterable
from functools import cached_property

from explorer.bot.strong.board import Board
from explorer.rules.places import Place
from explorer.rules.setup import CUBES, TOLL, Kind, Resource
from explorer.views.bots_view import BotsView

# How many are held of each resource, in the order of `Resource`.
Screen = tuple[int, ...]
INDEX = {resource: index for index, resource in enumerate(Resource)}
TROPHY = INDEX[Resource.TROPHY]

FAME = 12.0
# The turns that it takes to get a kind that lies so many steps away, and one that is nowhere.
TURNS_BY_STEPS, TURNS_IF_ABSENT = (1.5, 1.0, 1.0, 1.4, 1.6, 1.8), 1.9
# Beyond this many errands the map will have changed, and a kind costs a flat rate.
ERRANDS, LATER, LATER_IF_ABSENT = 2, 1.2, 1.6
# A spare pays for a power or a bid, breaks a tie, or begins the next set.
SPARE, IDLE_SPARE, NEXT_SET = 0.6, 0.15, 0.4
KIND_IN_A_TIE, CUBE_IN_A_TIE = 0.3, 0.08


def plus(screen: Screen, gained: Iterable[Resource], count: int = 1) -> Screen:
    counts = list(screen)
    for resource in gained:
        counts[INDEX[resource]] += count
    return tuple(counts)


def minus(screen: Screen, lost: Iterable[Resource]) -> Screen:
    return plus(screen, lost, -1)


class Outlook:
    def __init__(self, view: BotsView, board: Board) -> None:
        assert view.me
        self.view, self.board = view, board
        self.party = next(party for party in view.parties if party.seat == view.me.seat)
        self.rivals = [party for party in view.parties if party is not self.party]
        self.screen: Screen = tuple(view.me.resources[resource] for resource in Resource)
        # What a turn that one rival loses is worth to this party.
        self.rivalry: float = len(self.rivals) ** -0.8
        self._stocks: dict[tuple[Screen, int], tuple[tuple[Resource, ...], int, float]] = {}
        self._tours: dict[tuple[Place, tuple[Resource, ...], int, int], float] = {}
        self._errands: dict[Place, dict[Resource, tuple[float, Place]]] = {}
        self._tolls: dict[tuple[Place, tuple[Kind, ...]], float] = {}

    def on(self, board: Board) -> "Outlook":
        other = Outlook(self.view, board)
        other._stocks = self._stocks
        return other

    def worth(self, screen: Screen, place: Place, gained_fame: int = 0) -> float:
        if (key := (screen, gained_fame)) not in self._stocks:
            self._stocks[key] = self._stock(screen, self.party.fame + gained_fame)
        lacking, trophies, worth = self._stocks[key]
        return worth - self._tour(place, lacking, trophies, ERRANDS)

    def _stock(self, screen: Screen, fame: int) -> tuple[tuple[Resource, ...], int, float]:
        """What is left to fetch, the trophies that stand in, and the worth of all else."""
        view, lacking = self.view, self.lacking(screen)
        trophies = min(screen[TROPHY], view.most_trophies, len(lacking))
        kinds = len(CUBES) - len(lacking) + trophies
        if view.is_the_last_round or fame >= view.fame_to_win:
            tie = KIND_IN_A_TIE * kinds + CUBE_IN_A_TIE * sum(screen)
            is_beaten = any(rival.fame > fame for rival in self.rivals)
            return (), 0, FAME * fame + tie / (50 if is_beaten else 1)
        spares = sum(screen) - kinds
        worth = IDLE_SPARE * spares + (SPARE - IDLE_SPARE) * min(spares, len(CUBES) - kinds, 3)
        doubles = sum(count > 1 for count in screen)
        worth += doubles * (NEXT_SET if fame + 1 < view.fame_to_win else CUBE_IN_A_TIE / 2)
        return lacking, trophies, FAME * fame + worth

    def lacking(self, screen: Screen) -> tuple[Resource, ...]:
        return tuple(cube for cube, count in zip(CUBES, screen, strict=False) if not count)

    def traded(self, screen: Screen) -> Screen | None:
        """What is left after trading for fame, if it holds a set."""
        lacking = screen[:TROPHY].count(0)
        if lacking > min(screen[TROPHY], self.view.most_trophies):
            return None
        return (*(max(0, count - 1) for count in screen[:TROPHY]), screen[TROPHY] - lacking)

    def errands(self, place: Place) -> dict[Resource, tuple[float, Place]]:
        """For each kind, the turns that it takes to fetch from there, and where that ends."""
        if place not in self._errands:
            found = self._errands[place] = {}
            for cube, places in self.board.supplies.items():
                found[cube] = TURNS_IF_ABSENT, place
                for there in places:
                    steps = min(self.board.clear_steps(place, there), len(TURNS_BY_STEPS) - 1)
                    found[cube] = min(found[cube], (TURNS_BY_STEPS[steps], there))
        return self._errands[place]

    def _tour(self, place: Place, lacking: tuple[Resource, ...], trophies: int, left: int) -> float:
        """The turns that the best order of errands takes."""
        if len(lacking) <= trophies:
            return 0
        key = place if left else "", lacking, trophies, left
        if key not in self._tours:
            if left:
                errands, tours = self.errands(place), []
                for nth, cube in enumerate(lacking):
                    (turns, there), rest = errands[cube], lacking[:nth] + lacking[nth + 1 :]
                    tours.append(turns + self._tour(there, rest, trophies, left - 1))
                self._tours[key] = min(tours)
            else:
                rates = [LATER if self.board.supplies[c] else LATER_IF_ABSENT for c in lacking]
                self._tours[key] = sum(sorted(rates)[: len(lacking) - trophies])
        return self._tours[key]

    def most_wanted(self, screen: Screen, place: Place) -> list[Resource]:
        errands = self.errands(place)
        return sorted(CUBES, key=lambda cube: (screen[INDEX[cube]], -errands[cube][0]))[:2]

    def cheapest(self, screen: Screen, count: int, keep: Resource | None = None) -> list[Resource]:
        """The resources that it misses least. Of those that are level, `keep` goes last."""
        given: list[Resource] = []
        for _each in range(min(count, sum(screen))):
            left = {one: minus(screen, [one]) for one in Resource if screen[INDEX[one]]}
            worths = {one: self.worth(left[one], self.party.tile) for one in left}
            given.append(max(left, key=lambda one: worths[one] - IDLE_SPARE * (one is keep)))
            screen = left[given[-1]]
        return given

    @cached_property
    def creature_moves(self) -> int:
        if self.view.prowl:
            return self.view.prowl.left
        return len(self.view.parties) + len(set(self.board.creatures.values()))

    def toll_at(self, place: Place, immune: tuple[Kind, ...]) -> float:
        """How many resources a party there loses to the controller's best reply."""
        if (place, immune) not in self._tolls:
            self._tolls[place, immune] = self._reply(place, immune)
        return self._tolls[place, immune]

    def _reply(self, place: Place, immune: tuple[Kind, ...]) -> float:
        board, moves = self.board, self.creature_moves
        spent = [c.tile for c in self.view.creatures.values() if self.party.seat in c.attacked]
        hunters = [(at, kind, 0) for at, kind in board.creatures.items() if at not in spent]
        hunters += [(den, Kind.GOBLIN, 1) for den in board.free_dens]
        attacks = [
            (cost, TOLL[kind])
            for at, kind, stirring in hunters
            if kind not in immune
            and (cost := stirring + board.steps_from(at, kind).get(place, -stirring))
        ]
        lost, left = 0.0, moves
        for cost, toll in sorted(attacks, key=lambda attack: attack[0] / attack[1]):
            if cost <= left:
                # With more rivals, a long chase is likely to go after somebody else.
                lost += toll * (1 - cost / (moves + 1) * (1 - 1 / len(self.rivals)))
                left -= cost + 1
        return lost

    def loss(self, screen: Screen, count: float) -> float:
        """What it costs to have this many resources drawn blind."""
        if not count or not (held := sum(screen)):
            return 0
        singles = screen.count(1)
        return min(count, held) * (LATER * singles + SPARE * (held - singles)) / held
