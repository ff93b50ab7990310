"""What a player is told of a roll, a spell or a warband."""

import pytest

from tabletop.game import TABLETOP
from tabletop.rules.setup import Bow
from tabletop.starter import starter_setup
from tabletop.views.wording import Extras
from tests.tabletop.rules.table import (
    ANN,
    BO,
    ENT,
    FLYER,
    HOLD,
    TROLL,
    Lobby,
    Refereed,
    Table,
    evil,
    good,
    setup_with,
)
from tests.test_released_games import EVENTS
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.text import worded


def lines(table, *codes):
    return [str(TABLETOP.tell(table.world, e).text) for e in table.events if e.code in codes]


def test_a_roll_to_wound_names_what_strikes_and_then_its_victim():
    fight = Table(good("elf"), evil("orc", 11, 10, wounds=2)).fight(6, 1, 2, 6, 1)
    assert lines(fight, "rolled") == ["elf. To wound orc: 2, needing 4+."]
    throw = Table(good("troll", **TROLL), good("elf", 11.5, 10))
    throw.act("throw", 5, 1, 2, model="troll", thrown="elf", towards=(30, 10))
    assert lines(throw, "rolled") == [
        "troll rolls 5 for the throw, which makes 11″.",
        "A hit of Strength 8. To wound elf: 1, 2, needing 3+.",
    ]


@pytest.mark.parametrize(
    ("die", "outcome"), [(4, "orc is held until the round ends."), (3, "hold fails.")]
)
def test_the_log_says_whether_a_spell_worked(die, outcome):
    table = Table(good("mage", will=1, spells=(HOLD,)), evil("orc", 15, 10))
    table.act("cast", die, model="mage", spell=0, target="orc", will=1)
    assert lines(table, "held", "fizzled") == [outcome]


@pytest.mark.rule("TAB-18")
@pytest.mark.parametrize("reach", [4, 5])
def test_a_referee_asks_nothing_about_a_flyer_that_can_never_be_in_range(reach):
    table = Refereed(good("elf", bow=Bow("Dart", reach, 3)), evil("bat", **FLYER))
    table.until("shoot").act("shoot", model="elf", target="bat")
    assert not table.offered("confirm") and table.offered("cancel")
    assert table.refused("confirm") == "TAB-18"


def test_whoever_chooses_sees_who_is_in_a_warband_with_the_talents_that_are_switched_on():
    profiles = [good("ent", **ENT)[0], evil("bat", **FLYER)[0]]
    table = Lobby(setup_with(profiles, catch=False)).act("begin", by=ANN)
    shown = worded(TABLETOP.view(table.world, table.asked[0]).warbands)
    assert [(one["name"], one["talents"]) for (one,) in shown.values()] == [
        ("ent", ["Throws", "Helps up"]),
        ("bat", ["Flies"]),
    ]
    table.act("muster", warband="good")
    listed = [list(TABLETOP.view(table.world, seat).warbands) for seat in (ANN, BO)]
    assert listed == [[], ["good", "evil"]]


def test_every_released_event_is_worded_and_sends_its_data_and_only_declared_extras():
    world, extras = referee.start(TABLETOP, starter_setup(), SeededDice(0), 0).world, set()
    for event in (event for game, event in EVENTS if game == "tabletop"):
        told = worded(TABLETOP.tell(world, event))
        sent = told.get("data", {})
        assert not set("[]{}") & set(told["text"]) and event.data.items() <= sent.items()
        extras |= sent.keys() - event.data.keys()
    assert extras == Extras.__annotations__.keys()
