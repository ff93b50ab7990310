"""Profiles, warbands, deploying and priority."""

from itertools import product

import pytest
from msgspec.structs import replace

from tabletop.rules.setup import OPTIONAL_RULES, Settings, Side, Warband
from tabletop.rules.warbands import faults_of
from tests.tabletop.rules.table import (
    ANN,
    ARCS,
    BO,
    BOW,
    CY,
    Lobby,
    Refereed,
    Table,
    evil,
    good,
    piece,
    setup_with,
)
from waystation.engine.world import SCREEN

ELF, KING, ORC = good("elf", points=60)[0], good("king", points=40, might=1)[0], evil("orc")[0]


def mustering(**options):
    return Lobby(setup_with([ELF, KING, ORC], **options)).act("begin", by=ANN)


def deploying(**options):
    return mustering(**options).act("muster", warband="good").act("muster", warband="evil")


@pytest.mark.rule("TAB-1")
def test_a_model_begins_with_the_wounds_and_points_of_its_profile():
    table = Table(good("king", wounds=4, might=3, will=2, fate=1, shoot=5, attacks=2, base=1.5))
    king, face = table["king"], table.view().profiles["king"]
    assert (king.wounds, king.might, king.will, king.fate) == (4, 3, 2, 1)
    assert list(face.stats.values()) == [6, 3, 5, 3, 3, 2, 4, 3, 3, 2, 1]
    assert (face.base, face.height, face.points, str(face.kind)) == (1.5, 1, 10, "infantry")


def test_the_screen_waits_for_both_warbands_and_then_for_the_second():
    table = mustering()
    assert str(table.status(SCREEN)) == "Both players are choosing a warband."
    table.act("muster", by=BO, warband="evil")
    assert str(table.status(SCREEN)) == "Ann is choosing a warband."


@pytest.mark.rule("TAB-2")
def test_a_warband_may_cost_the_limit_but_not_a_point_more():
    assert mustering(points_limit=100).act("muster", warband="good").asked == [BO]
    assert mustering(points_limit=99).refused("muster", warband="good") == "TAB-2"


@pytest.mark.rule("TAB-2")
@pytest.mark.parametrize(
    ("models", "is_legal"),
    [
        ({"elf": 1}, True),
        ({"elf": 40}, True),
        ({"elf": 41}, False),
        ({}, False),
        ({"elf": 1, "orc": 1}, False),
        ({"dragon": 1}, False),
    ],
)
def test_a_warband_has_one_to_forty_known_models_of_its_own_side(models, is_legal):
    faults = faults_of(Warband("w", "W", Side.GOOD, models), [ELF, ORC], 9999)
    assert [fault.rule for fault in faults] == ([] if is_legal else ["TAB-2"])


@pytest.mark.rule("TAB-2")
@pytest.mark.parametrize(("first", "second"), [(ANN, BO), (BO, ANN)])
def test_both_choose_at_once_and_the_second_gets_the_other_side(first, second):
    table = mustering()
    prompt = table.world.prompt_of(second)
    assert table.asked == [ANN, BO]
    table.act("muster", by=first, warband="evil")
    assert table.offered("muster")[0].choices("warband") == ["good"]
    assert table.refusal(second, "muster", warband="evil") == "TAB-2"
    assert table.world.prompt_of(second) == prompt


@pytest.mark.rule("TAB-2")
@pytest.mark.parametrize(("bot", "person"), [(ANN, BO), (BO, ANN)])
def test_a_bot_lets_a_person_choose_first(bot, person):
    table = Lobby(mustering().world.setup).sit(bot, bot=True).act("begin", by=person)
    assert table.asked == [person]
    assert table.act("muster", warband="evil").asked == [bot]


@pytest.mark.rule("TAB-2")
def test_a_bot_that_takes_over_during_the_muster_lets_the_person_choose_first():
    table = mustering().sit(ANN, bot=True)
    assert table.asked == [BO]
    assert table.copy().act("muster", warband="evil").asked == [ANN]
    assert table.sit(BO, bot=True).act("muster", warband="evil").asked == [ANN]


@pytest.mark.rule("TAB-2")
def test_a_bot_that_takes_over_from_the_second_to_choose_does_so_at_once():
    assert mustering().act("muster", by=BO, warband="evil").sit(ANN, bot=True).asked == [ANN]


@pytest.mark.rule("TAB-2")
def test_each_deploys_under_a_question_of_their_own():
    table = deploying()
    assert len({step.question_number for step in table.world.top_steps}) == 2
    assert table.act("done", by=BO).asked == [ANN]
    assert table.act("done", 6, 1).world.round == 1


@pytest.mark.rule("TAB-2")
def test_the_most_expensive_hero_leads_even_if_another_model_costs_more():
    table = deploying()
    assert [table[name].leader for name in ("elf", "king", "orc")] == [False, True, True]


@pytest.mark.rule("TAB-2")
@pytest.mark.parametrize(
    ("seat", "name", "inside", "outside"), [(ANN, "elf", 35.5, 35.49), (BO, "orc", 4.5, 4.51)]
)
def test_the_whole_base_is_deployed_in_the_zone(seat, name, inside, outside):
    table = deploying()
    assert table.asked == [ANN, BO]
    assert table.refusal(seat, "deploy", model=name, to=(3, outside)) == "TAB-2"
    assert table.act("deploy", by=seat, model=name, to=(3, inside))[name].at == (3, inside)


@pytest.mark.rule("TAB-2", "TAB-37")
def test_nobody_deploys_on_a_base_or_a_rock():
    table = deploying(terrain=[piece("block", 3, 2, y=37, depth=1)])
    assert table.refused("deploy", model="elf", to=table["king"].at) == "TAB-4"
    assert table.refused("deploy", model="elf", to=(3, 37)) == "TAB-37"


@pytest.mark.rule("TAB-29")
def test_facing_is_set_on_deploying_only_with_sight_arc():
    assert deploying(**ARCS).act("face", model="elf", angle=123)["elf"].facing == 123
    assert deploying().refused("face", model="elf", angle=123) == "TAB-16"


@pytest.mark.rule("TAB-3")
@pytest.mark.parametrize("kind", [Table, Refereed])
@pytest.mark.parametrize(
    ("dice", "first"), [((4, 3), ANN), ((3, 4), BO), ((2, 2, 5, 5, 1, 2), BO), ((2, 2, 2, 1), ANN)]
)
def test_the_higher_die_has_priority_and_a_first_tie_is_rolled_again(kind, dice, first):
    assert kind(priority=dice).asked == [first]


@pytest.mark.rule("TAB-3")
def test_on_a_later_tie_priority_changes_hands():
    table = Table()
    assert [table.end_round(3, 3).asked for _round in range(2)] == [[BO], [ANN]]
    assert table.end_round(4, 3).asked == [ANN]


@pytest.mark.rule("TAB-3")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_the_side_with_priority_moves_shoots_and_picks_fights_first(kind):
    archers = good("elf", 10, 10, bow=BOW), evil("orc", 15, 10, bow=BOW)
    fighters = good("man", 10, 20), evil("goblin", 11, 20)
    table, turns = kind(*archers, *fighters, priority=(1, 6), **ARCS), []
    while table.world.phase != "fight":
        turns.append((table.world.phase, *table.asked))
        table.act("done")
    in_order = [turn for turn in turns if turn[0] != "turn"]
    assert in_order == list(product(("move", "shoot"), (BO, ANN)))
    assert table.asked == [BO]


@pytest.mark.rule("TAB-3")
def test_nobody_acts_out_of_turn_or_out_of_phase():
    table = Table(good("elf", bow=BOW), evil("orc", 15, 10))
    assert table.refusal(BO, "move", model="orc", path=[(16, 10)]) == "TAB-3"
    assert table.refused("shoot", model="elf", target="orc") == "TAB-3"
    assert table.refused_move("orc", (16, 10)) == "TAB-4"
    assert table.until("shoot").refused_move("elf", (9, 10)) == "TAB-3"


@pytest.mark.rule("TAB-16", "TAB-32")
def test_the_six_switches_go_together_in_any_way_but_assassinate_without_sight_arc():
    refused = []
    for switches in product((False, True), repeat=6):
        try:
            replace(Settings(), **dict(zip(OPTIONAL_RULES, switches, strict=True)))
        except ValueError as error:
            refused.append((switches[4:], str(error)[:6]))
    assert refused == [((False, True), "TAB-32")] * 16


@pytest.mark.rule("TAB-40")
def test_two_play_and_a_third_waits_for_the_next_battle():
    table = Lobby(setup_with([ELF, ORC]), bot=True).sit(CY).act("begin", by=CY)
    assert [army.seat for army in table.world.armies] == [ANN, CY]


@pytest.mark.rule("TAB-40")
def test_one_player_cannot_begin():
    assert Lobby(setup_with([ELF, ORC])).act("sit_out", by=BO).refusal(ANN, "begin") == "TAB-40"
