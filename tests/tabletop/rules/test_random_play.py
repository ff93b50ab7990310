"""The random-play test that every game passes, on a field so small that they fight at once."""

from itertools import product

import pytest
from msgspec.structs import replace

from tabletop.bot.trials import TabletopTrial
from tabletop.rules.setup import OPTIONAL_RULES, Goal, Scenario
from tests.tabletop.rules.table import (
    BLAST,
    BOW,
    ENT,
    FLYER,
    HASHARIN,
    evil,
    good,
    setup_with,
    wall,
)
from waystation.engine.testing import play_at_random

BAND = [
    good("ent", **ENT),
    good("elf", bow=BOW, spells=(BLAST,), will=2, might=1),
    evil("knife", might=1, fate=1, wounds=2, **HASHARIN),
    evil("bat", **FLYER),
]
PIT = Scenario(
    "pit", "Pit", Goal.HOLD, "", 8, 7, 2.5, None, (wall(0, 1.5, width=2, y=3.5, depth=0.3),)
)
SWITCHES = [
    dict(zip(OPTIONAL_RULES, on, strict=True))
    for on in product((False, True), repeat=6)
    if on[4] or not on[5]
]


def setup(goal=Goal.HOLD, **options):
    return replace(
        setup_with([one[0] for one in BAND], **options), scenario=replace(PIT, goal=goal)
    )


@pytest.mark.rule("TAB-16")
@pytest.mark.parametrize("way", ["battle", "referee"])
@pytest.mark.parametrize("nth", range(48))
def test_random_play_breaks_nothing_with_any_switches(way, nth):
    play_at_random(TabletopTrial(), setup(way=way, **SWITCHES[nth]), seed=nth, moves=22)


@pytest.mark.parametrize("way", ["battle", "referee"])
@pytest.mark.parametrize("goal", Goal)
def test_random_play_breaks_nothing_with_real_dice(way, goal):
    options = SWITCHES[-1] | {"way": way, "real_dice": True, "last_round": 2}
    play_at_random(TabletopTrial(), setup(goal, **options), seed=len(goal), moves=70)
