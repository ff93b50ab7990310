"""The odds of one character's fight, over every roll, with a retreat whenever that is better."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

# Larger numbers count as these, which bounds the search whatever a master's cards say.
MOST_HITS = 10
MOST_FOE_HITS = 12
MOST_FOES = 4

# The chance of ending with each number of hits from 0, and last the chance of having won.
Outcome = list[float]
# The character's hits, and each monster's.
Position = tuple[int, tuple[int, ...]]
Chances = dict[Position, float]


class Fighter(NamedTuple):
    attack: int
    defence: int
    # 0 for the unarmed.
    damage: int
    # For a helper, the chance of being free to strike.
    share: float = 1


class Foe(NamedTuple):
    hits: int
    modifier: int
    harm: int
    strikes_first: bool


@cache
def chance_to_land(lead: int) -> float:
    """For a blow whose modifier is this much above the defender's (DUN-24)."""
    return sum(die + lead > other for die in range(1, 7) for other in range(1, 7)) / 36


def _mixed(parts: Iterable[tuple[float, Outcome]]) -> Outcome:
    chances, outcomes = zip(*parts, strict=True)
    return [sum(map(mul, chances, column)) for column in zip(*outcomes, strict=True)]


@cache
def _ended(hits: int, won: bool) -> Outcome:
    return [*(float(left == hits) for left in range(MOST_HITS + 1)), float(won)]


class Fight:
    """`worth` is that of ending with each number of hits from 0, and last that of winning."""

    def __init__(
        self,
        fighters: Sequence[Fighter],
        foes: Sequence[Foe],
        worth: Sequence[float],
        may_retreat: bool,
    ) -> None:
        """The monsters strike the first of the `fighters`, and the others only help."""
        self.fighters, self.foes = fighters, foes[:MOST_FOES]
        self.worth, self.may_retreat = worth, may_retreat
        self._best: dict[Position, Outcome] = {}

    def start(self, hits: int) -> Position:
        return min(hits, MOST_HITS), tuple(min(foe.hits, MOST_FOE_HITS) for foe in self.foes)

    def value(self, outcome: Outcome) -> float:
        return float(sum(map(mul, self.worth, outcome)))

    def retreat(self, position: Position) -> Outcome:
        """DUN-66."""
        chances = self._foes_strike({position: 1}, first=(True, False))
        return _mixed((chance, _ended(hits, False)) for (hits, _left), chance in chances.items())

    def fight_on(self, position: Position) -> Outcome:
        """One more round (DUN-22), and then whatever is best."""
        if not position[0] or not any(position[1]):
            return self.best(position)
        chances = self._foes_strike({position: 1}, first=(True,))
        for fighter in self.fighters:
            chances = self._strike(chances, fighter)
        chances = self._foes_strike(chances, first=(False,))
        # A round in which nothing lands is played again.
        chances.pop(position, None)
        if not (total := sum(chances.values())):
            return self.retreat(position)
        return _mixed((chance / total, self.best(to)) for to, chance in chances.items() if chance)

    def best(self, position: Position) -> Outcome:
        if position not in self._best:
            hits, left = position
            if not hits or not any(left):
                self._best[position] = _ended(hits, won=hits > 0)
            else:
                ways = [self.fight_on, self.retreat] if self.may_retreat else [self.fight_on]
                self._best[position] = max((way(position) for way in ways), key=self.value)
        return self._best[position]

    def _strike(self, before: Chances, fighter: Fighter) -> Chances:
        after: Chances = defaultdict(float)
        for (hits, left), chance in before.items():
            lands = 0.0
            if hits and fighter.damage and any(left):
                aim = next(place for place, foe_hits in enumerate(left) if foe_hits)
                lands = fighter.share * chance_to_land(fighter.attack - self.foes[aim].modifier)
                wounded = (*left[:aim], max(0, left[aim] - fighter.damage), *left[aim + 1 :])
                after[hits, wounded] += chance * lands
            after[hits, left] += chance * (1 - lands)
        return after

    def _foes_strike(self, chances: Chances, first: tuple[bool, ...]) -> Chances:
        for place, foe in enumerate(self.foes):
            if foe.strikes_first not in first:
                continue
            lands = chance_to_land(foe.modifier - self.fighters[0].defence)
            before, chances = chances, defaultdict(float)
            for (hits, left), chance in before.items():
                hurt = chance * lands if left[place] else 0
                chances[max(0, hits - foe.harm), left] += hurt
                chances[hits, left] += chance - hurt
        return chances
