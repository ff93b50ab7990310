"""What ends or happens by itself, and the orders for several models."""

import pytest

from tabletop.game import TABLETOP
from tabletop.rules.setup import Side
from tests.tabletop.rules.table import ANN, ARCS, BO, BOW, HOLD, Refereed, Table, evil, good
from waystation.engine.refusals import Malformed
from waystation.engine.views import view_of
from waystation.engine.world import SCREEN

BRAWL = good("man", 10, 20), evil("goblin", 11, 20)


def battle(*models, **options):
    return Table(*models, by_hand=False, **options)


@pytest.mark.rule("TAB-29")
def test_models_face_the_nearest_enemy_once_both_sides_have_moved():
    table = battle(good("elf", 10, 10), evil("orc", 20, 10), **ARCS).act("done")
    table.move("orc", (20, 15))
    assert table["elf"].facing == 0
    table.act("done", 6, 1)
    assert table.world.round == 2
    assert [round(table[name].facing) for name in ("elf", "orc")] == [27, 207]


@pytest.mark.rule("TAB-29")
def test_whoever_chooses_to_turn_by_hand_is_asked_until_they_change_it():
    table = battle(good("elf", 10, 10), evil("orc", 10, 30), **ARCS).act("turn_by_hand", on=1)
    for _round in range(2):
        table.act("done").act("done")
        assert (table.stage, table.asked, table["orc"].facing) == ("turning", [ANN], 270)
        table.act("face", model="elf", angle=200).act("done", 6, 1)
        assert table["elf"].facing == 200
    table.act("turn_by_hand", on=0).act("done").act("done", 6, 1)
    assert (table.world.round, table["elf"].facing) == (4, 90)


@pytest.mark.rule("TAB-29")
def test_both_turn_by_hand_at_the_same_time():
    table = Table(good("elf", 10, 10), evil("orc", 10, 30), **ARCS).until("turn")
    assert table.asked == [ANN, BO]
    assert table.view(BO).subjects == [table["orc"].id]
    table.act("face_enemy", by=BO).act("done", by=BO)
    assert (table.asked, table["orc"].facing, table["elf"].facing) == ([ANN], 270, 0)


@pytest.mark.rule("TAB-29")
@pytest.mark.parametrize(("facing_by", "word"), [("marker", "markers"), ("gaze", "gaze")])
def test_a_referee_reminds_both_to_turn_with_the_next_question(facing_by, word):
    table = Refereed(good("elf", bow=BOW), by_hand=False, facing_by=facing_by, **ARCS)

    def reminded():
        lines = (view_of(TABLETOP, table.world, seat).status for seat in (ANN, BO, SCREEN))
        return {word in str(line) for line in lines}

    assert table.act("done").act("done").stage == "volleys" and reminded() == {True}
    assert table.act("done").stage == "combats" and reminded() == {False}


@pytest.mark.rule("TAB-43")
@pytest.mark.parametrize(("x", "asked"), [(15.7, ANN), (15.8, BO)])
def test_the_move_ends_by_itself_when_no_model_can_go_further(x, asked):
    table = battle(good("elf", 10, 10)).move("elf", (x, 10))
    assert table.asked == [asked] and table.can_take_back


@pytest.mark.rule("TAB-43")
def test_the_move_goes_on_while_a_spell_has_a_target():
    for x, asked in ((25, ANN), (35, BO)):
        table = battle(good("elf", 10, 10, spells=(HOLD,), will=1), evil("orc", x, 10))
        assert table.move("elf", (16, 10)).asked == [asked]


@pytest.mark.rule("TAB-43")
def test_the_last_order_can_be_taken_back_whatever_comes_next():
    before_a_die = battle(evil("orc", 30, 10)).act("done").move("orc", (24, 10))
    before_a_fight = battle(*BRAWL, evil("orc", 30, 10)).move("orc", (24, 10))
    before_a_bot = battle(good("elf", 10, 10), bot=True).move("elf", (16, 10))
    by_hand = Table(good("elf", 10, 10)).move("elf", (16, 10))
    tables = before_a_die, before_a_fight, before_a_bot, by_hand
    assert [(table.stage, *table.asked, table.can_take_back) for table in tables] == [
        ("moving", BO, True),
        ("fights", ANN, True),
        ("moving", ANN, True),
        ("moving", ANN, True),
    ]


@pytest.mark.rule("TAB-43")
@pytest.mark.parametrize(("then", "asked"), [({}, ANN), ({"then": "end"}, BO)])
def test_an_order_for_a_group_ends_the_move_only_if_it_says_so(then, asked):
    table = battle(good("elf", 10, 10), good("man", 10, 12), good("dwarf", 10, 30))
    table.act("advance", models=["elf", "man"], to=(30, 11), **then)
    assert [table[name].at[0] > 15 for name in ("elf", "man", "dwarf")] == [True, True, False]
    assert table.asked == [asked]


def test_ending_the_move_warns_of_the_models_that_could_have_moved_and_have_not():
    table = battle(*BRAWL, good("elf", 10, 10), good("dwarf", 10, 30), good("ent", 5, 5, held=True))

    def warning():
        return str(table.offered("done")[0].confirm)

    assert warning().startswith("2 of your models have not moved.")
    table.move("elf", (11, 10))
    assert warning().startswith("1 of your models has not moved.")
    assert table.move("dwarf", (11, 30)).offered("done")[0].confirm is None


def test_ending_a_phase_is_taken_back_unless_a_die_follows_or_both_sides_act_at_once():
    table = Table(good("elf", 10, 10, bow=BOW), evil("orc", 18, 10), *BRAWL, **ARCS)
    endings = []
    while table.stage != "fights":
        endings.append((table.stage, table.act("done").can_take_back))
    assert endings == [*[("moving", True)] * 2, *[("turning", False)] * 2, ("shooting", True)]
    assert not battle(good("elf", 10, 10)).act("done").act("done", 6, 1).can_take_back


def test_an_order_that_ends_the_battle_is_not_taken_back():
    table = battle(evil("orc", 30, 12), evil("imp", 30, 14), last_round=1).act("done")
    table.act("advance", models=["orc", "imp"], to=(30, 10), then="end")
    assert table.world.result and not table.can_take_back


def archers(*enemies):
    bows = (good(name, 10, y, bow=BOW) for name, y in (("a", 7), ("b", 10), ("c", 13)))
    return battle(*bows, *enemies).until("shoot")


@pytest.mark.rule("TAB-44")
def test_a_volley_stops_when_its_target_falls_and_the_rest_keep_their_shots():
    table = archers(evil("orc", 18, 10), evil("imp", 18, 15))
    assert len(table.ask("a", volley=table["orc"].id).archers) == 3
    table.act("volley", 1, 4, 4, target="orc")
    assert "orc" not in table and [table[name].has_shot for name in "abc"] == [True, True, False]
    assert table.offered("shoot")[0].choices("model") == [table["c"].id]


@pytest.mark.rule("TAB-44")
def test_an_archer_with_a_friend_in_the_way_keeps_out_of_a_volley():
    bows = evil("a", 20, 10, bow=BOW), evil("b", 15, 18, bow=BOW)
    table = battle(*bows, evil("imp", 15, 10), good("elf", 10, 10)).until("shoot")
    table.act("volley", 1, target="elf")
    assert [table[name].has_shot for name in "ab"] == [False, True]


@pytest.mark.rule("TAB-44")
def test_a_volley_that_nobody_can_join_is_refused():
    table = archers(evil("orc", 18, 10), evil("imp", 38, 38))
    assert table.refused("volley", target="imp") == "TAB-44"
    for number in (99, table["b"].id):
        with pytest.raises(Malformed):
            table.ask("a", volley=number)


def test_a_bot_marches_its_line_with_one_order():
    table = battle(*(good(name, 10, y) for name, y in (("a", 8), ("b", 10), ("c", 12))))
    order = TABLETOP.bot((table.world, ANN), table.offered(), None)
    table.apply(ANN, order)
    assert all(model.moved > 5 for model in table.world.troops(Side.GOOD)) and table.asked == [BO]
