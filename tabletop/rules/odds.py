"""Exact chances, and the table for wounding (TAB-9, TAB-10)."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from tabletop.rules.constants import STAB_NEEDS
from waystation.engine.text import Words

# One roll, or a 6 and then another. None cannot wound.
Need = tuple[int] | tuple[int, int] | None


class Odds(Struct):
    label: Words
    need: Words
    chance: str
    percent: int
    # Set where a player chooses how many to roll.
    dice: int = 1


def odds(label: Words, need: Words, chance: Fraction, dice: int = 1) -> Odds:
    """The percentage is 0 or 100 only if the result is impossible or certain."""
    percent = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return Odds(label, need, str(chance), percent, dice)


def at_least(face: int) -> Fraction:
    return Fraction(min(6, max(0, 7 - face)), 6)


def any_of(dice: int, chance: Fraction) -> Fraction:
    return 1 - (1 - chance) ** dice


@lru_cache(maxsize=64)
def two_dice_reach(total: int) -> Fraction:
    return Fraction(sum(one + other >= total for one in range(1, 7) for other in range(1, 7)), 36)


def need_to_wound(strength: int, defence: int) -> Need:
    lead = defence - strength
    if lead >= 8:
        return None
    return (6, lead - 1) if lead >= 5 else (max(3, 4 + (lead + 1) // 2),)


def need_in_figures(need: Need) -> str:
    return "–" if need is None else "/".join("6" if face == 6 else f"{face}+" for face in need)


@lru_cache(maxsize=1024)
def chance_to_wound(strength: int, defence: int, twice: bool = False) -> Fraction:
    """With `twice`, a failure is rolled again (TAB-14)."""
    need = need_to_wound(strength, defence)
    chance = Fraction(need is not None)
    for face in need or ():
        chance *= at_least(face)
    return any_of(2, chance) if twice else chance


@lru_cache(maxsize=1024)
def chance_to_win(dice: int, against: int, fight_lead: int) -> Fraction:
    """`fight_lead` is above 0 for the higher Fight, and below for the lower."""
    chance = Fraction(0)
    for best in range(1, 7):
        is_best = Fraction(best, 6) ** dice - Fraction(best - 1, 6) ** dice
        chance += is_best * chance_to_win_with(best, against, fight_lead)
    return chance


def chance_to_win_with(best: int, against: int, fight_lead: int) -> Fraction:
    """For a side that has rolled, and whose highest die is `best`."""
    ties_won = Fraction(1, 2) if fight_lead == 0 else Fraction(fight_lead > 0)
    below, up_to = Fraction(best - 1, 6) ** against, Fraction(best, 6) ** against
    return below + (up_to - below) * ties_won


def chance_to_assassinate(wounds: int, with_bane: bool) -> Fraction:
    """The victim is taken to have no Fate (TAB-34, TAB-35)."""
    return at_least(STAB_NEEDS) + (1 - at_least(STAB_NEEDS)) * at_least(2 * wounds) * with_bane
