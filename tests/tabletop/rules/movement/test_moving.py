"""Moving, charging, obstacles and falls."""

from math import dist

import pytest

from tests.tabletop.rules.table import (
    BLAST,
    BOW,
    FLYER,
    Refereed,
    Table,
    evil,
    good,
    piece,
    wall,
)


@pytest.mark.rule("TAB-4")
def test_a_model_moves_up_to_its_move_in_as_many_parts_as_it_likes():
    table = Table(good("elf"))
    assert table.refused_move("elf", (16.01, 10)) == "TAB-4"
    assert table.refused_move("elf", (13, 10), (13, 13.01)) == "TAB-4"
    table.move("elf", (12, 10), (12, 12))
    assert table.refused_move("elf", (12, 14.01)) == "TAB-4"
    assert table.move("elf", (12, 14)).end_round().move("elf", (18, 14))["elf"].at == (18, 14)


@pytest.mark.rule("TAB-4")
def test_a_model_may_brush_past_a_base_but_not_go_through_or_stop_on_it():
    assert Table(good("elf"), good("man", 12, 11)).move("elf", (14, 10))["elf"].at == (14, 10)
    table = Table(good("elf"), good("man", 12, 10.99))
    assert table.refused_move("elf", (14, 10)) == table.refused_move("elf", (12, 10)) == "TAB-4"


@pytest.mark.rule("TAB-4")
def test_a_model_stops_at_blocking_terrain_however_low_and_at_the_edge():
    table = Table(good("elf", 2, 10), terrain=[piece("block", 4, 0.1)])
    assert table.refused_move("elf", (6, 10)) == table.refused_move("elf", (0.49, 10)) == "TAB-4"
    assert table.move("elf", (3.5, 10), (0.5, 10))["elf"].at == (0.5, 10)


@pytest.mark.rule("TAB-2")
def test_difficult_ground_costs_double_even_where_two_pieces_overlap():
    table = Table(good("elf"), terrain=[piece("difficult", 11, width=2), piece("difficult", 12)])
    assert table.refused_move("elf", (14.01, 10)) == "TAB-4"
    assert table.move("elf", (14, 10))["elf"].moved == pytest.approx(6)


@pytest.mark.rule("TAB-4")
def test_a_model_keeps_an_inch_from_an_enemy_both_in_passing_and_in_stopping():
    assert Table(good("elf"), evil("orc", 13, 12)).move("elf", (16, 10))["elf"].at == (16, 10)
    table = Table(good("elf"), evil("orc", 13, 11.99))
    assert table.refused_move("elf", (16, 10)) == table.refused_move("elf", (13, 10)) == "TAB-4"


@pytest.mark.rule("TAB-4")
@pytest.mark.parametrize(
    "others", [[evil("orc", 13, 11.2, prone=True)], [evil("orc", 13, 11.2), good("man", 13, 12.2)]]
)
def test_a_prone_or_engaged_enemy_keeps_nobody_away(others):
    assert Table(good("elf"), *others).move("elf", (16, 10))["elf"].at == (16, 10)


@pytest.mark.rule("TAB-4")
def test_a_charge_engages_both_and_neither_moves_again():
    table = Table(good("elf"), evil("orc", 13, 10), evil("goblin"), good("man", 2, 2))
    table.move("elf", (12, 10))
    assert (table["elf"].foes, table["orc"].foes) == ([table["orc"].id], [table["elf"].id])
    assert (
        table.refused_move("elf", (11, 10))
        == table.act("done").refused_move("orc", (15, 10))
        == "TAB-4"
    )


@pytest.mark.rule("TAB-4")
def test_a_target_must_be_seen_from_where_the_move_began():
    table = Table(good("elf"), evil("orc", 13, 10), terrain=[piece("block", 11, 5, 0.5, depth=1)])
    table.move("elf", (10, 11.1), (12, 11.9))
    assert table.refused_move("elf", (13, 11)) == "TAB-4"
    assert table.end_round().move("elf", (13, 11))["elf"].foes


@pytest.mark.rule("TAB-4", "TAB-37")
def test_a_charge_may_pass_near_another_enemy_only_within_an_inch_of_its_target():
    beside = Table(good("elf"), evil("orc", 15, 10), evil("goblin", 15, 11.1))
    assert beside.move("elf", (14, 10))["elf"].foes == [beside["orc"].id]
    ahead = Table(good("elf"), evil("orc", 15, 10), evil("goblin", 12.5, 11.5))
    assert ahead.refused_move("elf", (14, 10)) == "TAB-4"


@pytest.mark.rule("TAB-37")
def test_a_model_that_begins_within_an_inch_of_an_enemy_may_leave_but_come_no_closer():
    table = Table(good("elf"), evil("orc", 11.5, 10))
    assert table.refused_move("elf", (10.1, 10)) == "TAB-4"
    assert table.move("elf", (9.9, 10))["elf"].at == (9.9, 10)


@pytest.mark.rule("TAB-4")
def test_a_group_closes_in_on_the_point_as_far_as_each_may():
    table = Table(good("elf", 10, 1), good("dwarf", 10, 19, move=3))
    table.act("advance", models=["elf", "dwarf"], to=(22, 10))
    assert [*table["elf"].at, *table["dwarf"].at] == pytest.approx(
        [14.8, 4.6, 12.4, 17.2], abs=0.01
    )


def together(table, names, to, *dice):
    first, *others = (table[name].id for name in names)
    march = table.ask(first, group=others, to=to)
    table.act("advance", *dice, models=names, to=to)
    for number, line in march.lines.items():
        assert table.world.model(int(number)).at == pytest.approx(line[-1])
    return [str(note) for note in march.notes]


def test_a_group_gathers_round_one_that_is_there_already_and_the_preview_says_who_stays():
    elves = [good(f"elf{n}", 6 + 1.1 * (n // 3), 8.9 + 1.1 * (n % 3)) for n in range(6)]
    table = Table(good("eagle", 11, 10, **FLYER), *elves)
    names = ["eagle", *(f"elf{n}" for n in range(6))]
    assert together(table, names, (11, 10)) == ["No way to get nearer: eagle."]
    assert table["eagle"].at == (11, 10)
    assert all(dist(table[name].at, (11, 10)) < 2.5 for name in names)
    assert table.refused("advance", models=["eagle"], to=(11, 10)) == "TAB-4"


def test_a_group_that_must_only_jump_is_not_told_that_it_may_fall():
    table = Table(good("elf", 10, 9), good("dwarf", 9, 11), terrain=[piece("hill", 11, 1, width=6)])
    notes = together(table, ["elf", "dwarf"], (15, 10), 2, 5)
    assert notes == ["Must roll 2+ to get across: elf, dwarf."]


def test_a_group_climbs_to_a_point_on_high_ground_but_not_to_one_beyond_it():
    table = Table(good("elf", 10, 9), good("dwarf", 9, 11), terrain=[piece("hill", 11, 2, width=6)])
    assert together(table.copy(), ["elf", "dwarf"], (20, 10)) == []
    notes = together(table, ["elf", "dwarf"], (15, 10), 2, 5)
    assert notes == ["Must roll 2+ to get across, and may fall: elf, dwarf."]
    assert [table.world.level(table[name].at) for name in ("elf", "dwarf")] == [2, 2]
    assert [move["follows"] for move in table.told("moved")] == [False, True]


@pytest.mark.parametrize(
    ("kind", "move", "furthest"), [("hill", 5, 13), ("hill", 3, None), ("block", 5, None)]
)
def test_ground_that_a_climb_would_reach_is_shown_apart(kind, move, furthest):
    outlook = Table(good("dwarf", move=move), terrain=[piece(kind, 11, 2, width=6)]).ask("dwarf")
    assert max(x for outline in outlook.reach for x, _y in outline) < 10.6
    beyond = [x for outline in outlook.reach_by_a_roll for x, _y in outline]
    assert max(beyond, default=None) == furthest


def crossing(obstacle, *dice, **traits):
    return Table(good("elf", **traits), terrain=[obstacle]).move("elf", (14, 10), dice=dice)


@pytest.mark.rule("TAB-5")
@pytest.mark.parametrize(
    ("height", "feats"), [(0.5, []), (0.51, ["jump"]), (1, ["jump"]), (1.01, ["climb"])]
)
def test_an_obstacle_is_stepped_over_jumped_or_climbed_by_its_height(height, feats):
    table = crossing(wall(11, height), *[2] * len(feats))
    assert [roll["why"] for roll in table.told("rolled")] == feats


@pytest.mark.rule("TAB-5")
@pytest.mark.parametrize("obstacle", [wall(11, 1), wall(11, 1.5), piece("gap", 11, 1)])
@pytest.mark.parametrize(("die", "goes_on"), [(2, False), (5, False), (6, True)])
def test_a_model_crosses_and_stops_on_two_to_five_and_goes_on_with_a_six(obstacle, die, goes_on):
    table = crossing(obstacle, die)
    assert table["elf"].at == pytest.approx((12.5, 10), abs=0.01)
    assert bool(table.offered("move")) == goes_on


@pytest.mark.rule("TAB-5", "TAB-37")
@pytest.mark.parametrize(("obstacle", "falls"), [(wall(11, 1), False), (piece("gap", 11, 1), True)])
def test_on_a_one_a_jump_fails_but_a_leap_falls(obstacle, falls):
    table = crossing(obstacle, 1)
    assert table["elf"].at == pytest.approx((10.5, 10), abs=0.01)
    assert (table["elf"].prone, table.offered("move"), table.offered("stand")) == (falls, [], [])


@pytest.mark.rule("TAB-5", "TAB-6")
@pytest.mark.parametrize(("height", "hits"), [(1.01, 1), (1.99, 1), (2, 2), (3, 3)])
def test_a_fall_beyond_its_height_is_one_hit_and_one_more_for_each_full_inch(height, hits):
    table = crossing(wall(11, height), 1, *[4] * hits, wounds=5)
    assert (table["elf"].prone, table["elf"].wounds) == (True, 5 - hits)


@pytest.mark.rule("TAB-6")
@pytest.mark.parametrize(("defence", "wounds"), [(3, 1), (4, 2)])
def test_the_hits_of_a_fall_have_strength_three(defence, wounds):
    assert crossing(wall(11, 1.5), 1, 4, wounds=2, defence=defence)["elf"].wounds == wounds


@pytest.mark.rule("TAB-37")
def test_a_climb_also_costs_its_height():
    assert crossing(wall(11, 3.4), 6)["elf"].moved == pytest.approx(5.9, abs=0.01)
    assert Table(good("elf"), terrain=[wall(11, 3.6)]).refused_move("elf", (14, 10)) == "TAB-4"


@pytest.mark.rule("TAB-37")
def test_a_gap_can_be_leapt_up_to_twice_the_models_height():
    assert crossing(piece("gap", 11, 1, width=2), 2)["elf"].at[0] > 13
    too_wide = Table(good("elf"), terrain=[piece("gap", 11, 1, width=2.01)])
    assert too_wide.refused_move("elf", (14, 10)) == "TAB-37"


@pytest.mark.rule("TAB-37")
@pytest.mark.parametrize("low", [wall(11, 0.2), piece("hill", 11, 0.2, width=5)])
def test_a_base_rests_on_no_wall_and_across_no_edge(low):
    table = Table(good("elf"), terrain=[low])
    assert table.refused_move("elf", (11.4, 10)) == "TAB-37"
    assert table.move("elf", (12.5, 10))["elf"].at == (12.5, 10)


@pytest.mark.rule("TAB-6", "TAB-37")
def test_a_model_that_falls_while_climbing_down_lies_at_the_foot():
    table = crossing(piece("hill", 6, 1.5, width=5), 1, 1)
    assert table["elf"].prone
    assert table["elf"].at == pytest.approx((11.5, 10), abs=0.01)


@pytest.mark.rule("TAB-5", "TAB-6")
def test_a_referee_asks_for_an_obstacles_height_and_applies_the_same_rules():
    def cross(way, half_inches):
        return Refereed(good("elf", wounds=3)).act(
            "cross", model="elf", way=way, half_inches=half_inches
        )

    assert cross("up", 1).told("stepped_over")
    assert cross("up", 2).roll(1).told("balked")
    assert cross("up", 2).roll(5).told("crossed")
    assert cross("down", 3).roll(6).told("goes_on")
    assert cross("gap", 1).roll(1)["elf"].prone
    assert cross("up", 4).roll(1).roll(4, 4)["elf"].wounds == 1


@pytest.mark.rule("TAB-7")
def test_a_prone_model_crawls_an_inch():
    table = Table(good("elf", prone=True))
    assert table.refused_move("elf", (11.01, 10)) == "TAB-7"
    assert table.move("elf", (11, 10))["elf"].prone


@pytest.mark.rule("TAB-7")
def test_a_prone_model_stands_up_for_half_its_move():
    table = Table(good("elf", prone=True)).act("stand", model="elf")
    assert table.refused_move("elf", (13.01, 10)) == "TAB-4"
    assert not table.move("elf", (13, 10))["elf"].prone


@pytest.mark.rule("TAB-7")
def test_a_prone_model_cannot_both_crawl_and_stand_up_in_one_round():
    table = Table(good("elf", prone=True)).move("elf", (10.5, 10))
    assert table.refused("stand", model="elf") == "TAB-7"
    assert not table.end_round().act("stand", model="elf")["elf"].prone


@pytest.mark.rule("TAB-7")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_standing_up_needs_half_a_move_left(kind):
    assert not kind(good("elf", prone=True, moved=3)).act("stand", model="elf")["elf"].prone
    assert kind(good("elf", prone=True, moved=3.01)).refused("stand", model="elf") == "TAB-7"


@pytest.mark.rule("TAB-7")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_a_prone_model_cannot_cast_or_shoot(kind):
    elf = good("elf", prone=True, bow=BOW, will=1, spells=(BLAST,))
    table = kind(elf, good("man", 10, 14, bow=BOW), evil("orc", 15, 10))
    assert table.refused("cast", model="elf", spell=0, target="orc") == "TAB-7"
    assert table.until("shoot").refused("shoot", model="elf", target="orc") == "TAB-7"


@pytest.mark.rule("TAB-7")
def test_a_prone_model_cannot_charge():
    assert (
        Table(good("elf", prone=True), evil("orc", 11.5, 10)).refused_move("elf", (10.5, 10))
        == "TAB-7"
    )


@pytest.mark.rule("TAB-14", "TAB-16")
@pytest.mark.parametrize("flying", [True, False])
def test_a_flyer_moves_over_models_and_terrain_but_must_have_room_to_land(flying):
    terrain = [piece("block", 11, 9, 0.4), piece("difficult", 10, width=6)]
    table = Table(good("eagle", **FLYER), evil("orc", 13, 10), terrain=terrain, flying=flying)
    assert (
        table.refused_move("eagle", (14.9, 10))
        == table.refused_move("eagle", (16.01, 10))
        == "TAB-4"
    )
    assert table.refused_move("eagle", (11, 13)) == "TAB-37"
    assert table.move("eagle", (16, 10))["eagle"].at == (16, 10)


@pytest.mark.rule("TAB-4", "TAB-37")
def test_a_model_may_jump_at_an_enemy_behind_a_wall_only_if_it_could_charge_it():
    def guarded(**traits):
        return Table(
            good("elf", 9, 10), evil("orc", 13.9, 10, **traits), terrain=[wall(11, 1)], flying=True
        )

    table = guarded()
    table.move("elf", (12.7, 10), dice=[3])
    assert table["elf"].at[0] == pytest.approx(12.5, abs=0.01) and not table["elf"].foes
    assert guarded(**FLYER).refused_move("elf", (12.7, 10)) == "TAB-4"
