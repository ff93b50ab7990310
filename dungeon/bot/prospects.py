"""What the rest of a delve is worth to one character, who goes home at the best moment."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from dungeon.bot.odds import MOST_HITS, Fight, Fighter
from dungeon.bot.worth import A_FALL, A_HIT, Deck, Loot

ALL_HITS = range(MOST_HITS + 1)
# When to retreat from fights yet to come is judged as if a fall lost this much.
USUAL_HAUL = 12


class Delver(NamedTuple):
    # Itself, and then its companions.
    fighters: tuple[Fighter, ...]
    own_hits: int
    regains: int
    may_retreat: bool
    deck: Deck


class Draw(NamedTuple):
    """What one card does to a character with some number of hits."""

    # The chance of having each number of hits afterwards, from 0.
    hits: list[float]
    loot: Loot


class Situation(NamedTuple):
    delver: Delver
    # What leaving now would add to the cash.
    haul: float
    encounters_left: int
    has_caravan: bool
    prize: float
    tiles_to_prize: int


def _without_a_monster(delver: Delver, hits: int) -> list[float]:
    deck, after = delver.deck, [0.0 for _hits in ALL_HITS]
    free = max(0.0, 1 - sum(threat.share for threat in deck.threats))
    worse = min(free, deck.hurts)
    better = min(free - worse, deck.remedies + deck.heals * (hits < delver.own_hits))
    after[hits - 1] += worse
    after[min(MOST_HITS, hits + 1)] += better
    after[hits] += free - worse - better
    return after


@lru_cache(maxsize=1024)
def draws(delver: Delver) -> list[Draw]:
    """By the hits that the character has, from 1."""
    after = {hits: _without_a_monster(delver, hits) for hits in ALL_HITS[1:]}
    loot = dict.fromkeys(after, delver.deck.finds)
    worth = [-A_FALL - USUAL_HAUL, *(A_HIT * hits for hits in after)]
    for threat in delver.deck.threats:
        fight = Fight(delver.fighters, [threat.foe], [*worth, sum(threat.loot)], delver.may_retreat)
        for hits, row in after.items():
            *ends, won = outcome = fight.fight_on(fight.start(hits))
            avoided = threat.chance_to_avoid * (fight.value(outcome) < worth[hits])
            fought = threat.share * (1 - avoided)
            row[hits] += threat.share * avoided
            for left, chance in enumerate(ends):
                healed = chance * won if 0 < left < delver.own_hits else 0
                row[left] += fought * (chance - healed)
                row[min(MOST_HITS, left + delver.regains)] += fought * healed
            loot[hits] = loot[hits].plus(threat.loot, fought * won)
    return [Draw(after[hits], loot[hits]) for hits in after]


def before_a_draw(delver: Delver, worth: list[float]) -> list[float]:
    """Both lists go by hits from 0. The haul that the card brings is left to the caller."""
    return [worth[0], *(one.loot.cash + sum(map(mul, one.hits, worth)) for one in draws(delver))]


@lru_cache(maxsize=256)
def prospects(situation: Situation) -> tuple[list[float], list[float]]:
    """By hits from 0: the worth of going home now, and that of one more encounter first."""
    delver, cards = situation.delver, 1 + situation.has_caravan  # DUN-38
    growth = cards * draws(delver)[min(delver.own_hits, MOST_HITS) - 1].loot.haul

    def going_home(later: int) -> list[float]:
        prize = situation.prize * (later >= situation.tiles_to_prize)
        return [-A_FALL, *[situation.haul + later * growth + prize] * MOST_HITS]

    home = going_on = going_home(situation.encounters_left)
    for later in reversed(range(situation.encounters_left)):
        going_on = list(map(max, home, going_on))
        for _card in range(cards):
            going_on = before_a_draw(delver, going_on)
        home = going_home(later)
    return home, going_on


def worth_of_hits(situation: Situation) -> list[float]:
    return list(map(max, *prospects(situation)))
