"""The rules' exact chances as floats, which are quicker to work with."""

from functools import lru_cache

from tabletop.rules.odds import chance_to_win, chance_to_wound


@lru_cache(maxsize=1024)
def wounding(strength: int, defence: int, twice: bool = False) -> float:
    return float(chance_to_wound(strength, defence, twice))


@lru_cache(maxsize=1024)
def winning(dice: int, against: int, fight_lead: int) -> float:
    return float(chance_to_win(dice, against, fight_lead))
