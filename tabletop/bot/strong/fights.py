"""What a blow or a fight is expected to gain, in points."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import NamedTuple

from tabletop.bot.chances import winning, wounding

# The chance that a loser has no room to back away, for each winner after the first.
TRAPPED_BY_EACH = 0.12
# What a hero's points are worth if they are kept for later.
MIGHT_POINT = 8
WILL_POINT = 1.5


class Fighter(NamedTuple):
    """All that matters about a model in a fight. Equal models share their cached results."""

    fight: int
    dice: int
    # It is 0 for a model that would not strike.
    attacks: int
    strength: int
    bane: bool
    defence: int
    wounds: int
    fate: int
    prone: bool
    # What its side loses by a wound that it survives, and by its death.
    wound_worth: float
    worth: float

    def knocked_down(self) -> "Fighter":
        return self._replace(prone=True, attacks=0)


Fighters = tuple[Fighter, ...]


@lru_cache(maxsize=4096)
def loss(victim: Fighter, wounds: int) -> float:
    """The expected cost of so many wounds, when Fate is spent on them."""
    too_few_saves = range(min(victim.fate, wounds - victim.wounds) + 1)
    dies: float = sum(comb(victim.fate, saves) for saves in too_few_saves) / 2**victim.fate
    return dies * victim.worth + (1 - dies) * min(wounds * victim.wound_worth, 0.9 * victim.worth)


def _harm(victim: Fighter, chances: Iterable[float]) -> float:
    """Each chance is that of one roll to wound."""
    by_wounds = [1.0]
    for hit in chances:
        pairs = zip([*by_wounds, 0.0], [0.0, *by_wounds], strict=True)
        by_wounds = [same * (1 - hit) + fewer * hit for same, fewer in pairs]
    return sum(chance * loss(victim, wounds) for wounds, chance in enumerate(by_wounds))


@lru_cache(maxsize=4096)
def harm_of_hits(victim: Fighter, strength: int, hits: int = 1, bane: bool = False) -> float:
    return _harm(victim, [wounding(strength, victim.defence, bane)] * hits)


def _harm_by_one(striker: Fighter, victims: Fighters) -> float:
    """Each Attack goes where it adds the most."""

    def harm(victim: Fighter, attacks: int) -> float:
        return harm_of_hits(victim, striker.strength, attacks * (1 + victim.prone), striker.bane)

    counts = range(1, striker.attacks + 1)
    added = [harm(victim, n) - harm(victim, n - 1) for victim in victims for n in counts]
    return sum(sorted(added, reverse=True)[: striker.attacks])


@lru_cache(maxsize=16384)
def damage(winners: Fighters, losers: Fighters) -> float:
    if len(losers) > 1:
        return _harm_by_one(winners[0], losers)
    (victim,) = losers
    chances = [
        wounding(one.strength, victim.defence, one.bane)
        for one in winners
        for _attack in range(one.attacks)
    ]
    trapped = 1 if victim.prone else min(0.6, TRAPPED_BY_EACH * (len(winners) - 1))
    return (1 - trapped) * _harm(victim, chances) + trapped * _harm(victim, chances * 2)


@lru_cache(maxsize=16384)
def exchange(ours: Fighters, theirs: Fighters) -> float:
    """What we expect to gain by the fight. One of its sides is a single model."""
    if not ours or not theirs:
        return 0
    lead = max(one.fight for one in ours) - max(one.fight for one in theirs)
    wins = winning(sum(one.dice for one in ours), sum(one.dice for one in theirs), lead)
    return wins * damage(ours, theirs) - (1 - wins) * damage(theirs, ours)
