"""The optional rules Throw, Catch and Help up."""

import pytest

from tabletop.rules.setup import Kind
from tests.tabletop.rules.table import (
    ANN,
    BIG,
    BO,
    BOW,
    ENT,
    TROLL,
    Refereed,
    Table,
    evil,
    good,
    piece,
    wall,
)

EAST = {"model": "ent", "thrown": "dwarf", "towards": (30, 10)}


def ready(*others, ent=(), dwarf=(), kind=Table, **options):
    """A throw starts at x = 11.5, and so ends at 17.5 and the die."""
    dwarf = good("dwarf", **{"x": 8.5, "wounds": 3} | dict(dwarf))
    return kind(good("ent", **ENT | dict(ent)), dwarf, *others, **options)


def throw(table, *dice):
    return table.act("throw", *dice, **EAST)


def state(table, *names):
    return [(table[name].wounds, table[name].prone) for name in names]


@pytest.mark.rule("TAB-21", "TAB-24")
@pytest.mark.parametrize("die", [1, 6])
def test_a_thrown_model_flies_strength_and_a_die_takes_two_hits_and_is_prone(die):
    table = throw(ready(), die, 3, 3)
    assert table["dwarf"].at == pytest.approx((17.5 + die, 10))
    assert state(table, "dwarf") == [(1, True)]


@pytest.mark.rule("TAB-24")
@pytest.mark.parametrize(("defence", "wounds"), [(6, 2), (7, 3)])
def test_the_hits_of_a_throw_have_strength_eight(defence, wounds):
    assert throw(ready(dwarf={"defence": defence}), 1, 2, 3)["dwarf"].wounds == wounds


@pytest.mark.rule("TAB-21")
def test_a_thrower_needs_more_than_half_its_move_left():
    assert ready(ent={"moved": 3}).refused("throw", **EAST) == "TAB-21"
    assert throw(ready(ent={"moved": 2.99}), 1, 1, 1).told("thrown")


@pytest.mark.rule("TAB-21")
@pytest.mark.parametrize(
    "dwarf", [{"kind": Kind.MONSTER}, {"kind": Kind.CAVALRY}, {"x": 8.4}, {"winded": True}]
)
def test_only_infantry_in_contact_is_picked_up_and_only_once(dwarf):
    assert ready(dwarf=dwarf).refused("throw", **EAST) == "TAB-21"
    assert ready(good("elf", 10, 11.5), dwarf=dwarf).refused("throw", **EAST) == "TAB-21"


@pytest.mark.rule("TAB-21")
@pytest.mark.parametrize("x", [7.5, 11.5])
def test_neither_thrower_nor_thrown_may_be_engaged(x):
    assert ready(evil("orc", x, 10)).refused("throw", **EAST) == "TAB-21"


@pytest.mark.rule("TAB-16", "TAB-20")
def test_nobody_throws_without_the_special_rule_or_with_throw_off():
    assert ready(ent={"specials": ()}).refused("throw", **EAST) == "TAB-20"
    for kind in (Table, Refereed):
        assert ready(kind=kind, throw=False).refused("throw", **EAST) == "TAB-16"


@pytest.mark.rule("TAB-21")
def test_the_throw_ends_both_moves():
    table = throw(ready(good("elf", 5, 5)), 1, 1, 1)
    assert table.refused_move("ent", (9, 10)) == table.refused_move("dwarf", (19, 10)) == "TAB-4"
    assert table.refused("stand", model="dwarf") == "TAB-7"


@pytest.mark.rule("TAB-21")
@pytest.mark.parametrize(("height", "x"), [(3, 20.5), (3.01, 14.5)])
def test_only_higher_terrain_ends_the_flight(height, x):
    table = throw(ready(terrain=[wall(15, height)]), 3, 1, 1)
    assert table["dwarf"].at == pytest.approx((x, 10), abs=0.01)


@pytest.mark.rule("TAB-21")
def test_the_edge_of_the_field_ends_a_throw():
    table = ready().act("throw", 6, 1, 1, **EAST | {"towards": (10, 0)})
    assert table["dwarf"].at == pytest.approx((10, 0.5))


@pytest.mark.rule("TAB-21", "TAB-23")
@pytest.mark.parametrize("side", [good, evil])
def test_the_first_model_hit_and_the_thrown_one_take_a_hit_each_and_are_prone(side):
    table = throw(ready(side("first", 15, 10.5, wounds=2), side("second", 18, 10)), 6, 3, 3)
    assert state(table, "dwarf", "first", "second") == [(2, True), (1, True), (1, False)]
    assert 0 < table.world.gap(table["dwarf"], table["first"]) < 0.1
    assert table["dwarf"].foes == []


@pytest.mark.rule("TAB-21")
def test_a_model_just_beyond_the_flight_is_not_hit_or_engaged():
    table = throw(ready(evil("orc", 19.51, 10)), 1, 1, 1)
    assert (table["orc"].prone, table["orc"].foes) == (False, [])


@pytest.mark.rule("TAB-22")
def test_neither_thrower_nor_thrown_shoots_in_that_round():
    others = good("elf", 5, 5, bow=BOW), evil("orc", 12, 5), good("troll", 15, 10, **TROLL)
    table = throw(ready(*others, ent={"bow": BOW}, dwarf={"bow": BOW}), 1)
    table.act("catch", 6, model="troll").until("shoot")
    for name in ("ent", "dwarf"):
        assert table.refused("shoot", model=name, target="orc") == "TAB-22"
    assert table.end_round().until("shoot").act("shoot", 1, model="ent", target="orc").told("shot")


@pytest.mark.rule("TAB-22")
def test_after_a_throw_a_model_has_fight_one_and_does_not_strike():
    table = throw(ready(evil("orc", 10, 14, fight=2), ent={"fight": 7}), 1, 1, 1)
    table.act("done").move("orc", (10, 11.5))
    assert table.copy().fight(4, 4, 1, 6, 1).told("fight_won") == [{"side": "evil"}]
    assert table.fight(5, 4, 6, 1).told("fight_won") == [{"side": "good"}]
    assert "orc" in table


@pytest.mark.rule("TAB-22", "TAB-25")
def test_a_referee_remembers_the_throw_and_the_catch_for_the_rest_of_the_round():
    others = good("troll", bow=BOW, **TROLL), good("elf", bow=BOW), evil("orc", fight=2)
    table = ready(*others, ent={"fight": 7, "bow": BOW}, kind=Refereed)
    table.act("throw", model="ent", thrown="dwarf").confirm().roll(1).act("hits", hit="troll")
    table.act("catch", model="troll").roll(6).until("shoot")
    assert table.refused("shoot", model="ent", target="orc") == "TAB-22"
    assert table.refused("shoot", model="troll", target="orc") == "TAB-25"
    table.until("fight").act("fight", good=["ent"], evil=["orc"])
    assert table.copy().roll(4, 4).told("fight_won") == [{"side": "evil"}]
    assert "orc" in table.roll(5, 4).act("back_away", 6, 1)


def thrown_at_a_troll(side=good, troll=(), **options):
    return throw(ready(side("troll", 15, 10, **TROLL | dict(troll)), **options), 1)


@pytest.mark.rule("TAB-25")
@pytest.mark.parametrize(
    ("setting", "faces"),
    [("six_or_more", [3, 4, 5, 6]), ("exactly_six", [3]), ("natural_six", [6])],
)
def test_a_die_and_courage_catch_as_the_table_is_set(setting, faces):
    table = thrown_at_a_troll(catch_needs=setting)
    assert table.odds == [pytest.approx(len(faces) / 6)]
    for face in range(1, 7):
        hits = () if face in faces else (3, 3)
        tried = table.copy().act("catch", face, *hits, model="troll")
        assert state(tried, "dwarf", "troll") == [(2, True) if hits else (3, False)] * 2


@pytest.mark.rule("TAB-11", "TAB-25")
@pytest.mark.parametrize("setting", ["six_or_more", "exactly_six"])
def test_might_raises_a_catch(setting):
    table = thrown_at_a_troll(troll={"might": 2}, catch_needs=setting)
    assert table.act("catch", 2, model="troll").might_offered == [1]


@pytest.mark.rule("TAB-11", "TAB-25")
def test_might_makes_no_natural_six_for_a_catch():
    table = thrown_at_a_troll(troll={"might": 2}, catch_needs="natural_six")
    assert table.act("catch", 5, 1, 1, model="troll")["troll"].prone


@pytest.mark.rule("TAB-25")
@pytest.mark.parametrize(("side", "seat"), [(good, ANN), (evil, BO)])
def test_the_catchers_own_player_chooses_whether_to_try(side, seat):
    table = thrown_at_a_troll(side)
    assert table.asked == [seat]
    assert state(table.act("let_fall", 3, 3), "dwarf", "troll") == [(2, True)] * 2


@pytest.mark.rule("TAB-16", "TAB-20", "TAB-25")
@pytest.mark.parametrize(
    ("troll", "options"),
    [
        (TROLL, {"catch": False}),
        (BIG, {}),
        (TROLL | {"prone": True}, {}),
        (TROLL | {"courage": 6}, {"catch_needs": "exactly_six"}),
    ],
)
def test_a_model_that_cannot_catch_is_not_asked_to(troll, options):
    table = throw(ready(good("troll", 15, 10, **troll), **options), 1, 3, 3)
    assert state(table, "dwarf", "troll") == [(2, True)] * 2


@pytest.mark.rule("TAB-25")
def test_a_catcher_may_move_but_not_charge_or_shoot():
    others = good("troll", 15, 10, bow=BOW, **TROLL), evil("orc", 19, 10), good("e", 19, 5, bow=BOW)
    table = throw(ready(*others), 1).act("catch", 6, model="troll")
    assert table.refused_move("troll", (17.5, 10)) == "TAB-25"
    table.move("troll", (16, 10)).until("shoot")
    assert table.refused("shoot", model="troll", target="orc") == "TAB-25"


@pytest.mark.rule("TAB-21", "TAB-23", "TAB-24", "TAB-25")
def test_a_referee_gives_the_distance_and_asks_what_was_hit():
    table = ready(evil("orc", wounds=2), evil("troll", **TROLL), kind=Refereed)
    table.act("throw", model="ent", thrown="dwarf")
    assert table.denial(contact="no") == table.denial(move="no") == "TAB-21"
    assert table.confirm().roll(4).told("thrown")[0]["count"] == 10
    assert state(table.copy().act("lands").roll(3, 3), "dwarf") == [(1, True)]
    hit = table.copy().act("hits", hit="orc").roll(3).roll(3)
    assert state(hit, "dwarf", "orc") == [(2, True), (1, True)]
    table.act("hits", hit="troll").act("catch", model="troll").roll(3)
    assert state(table, "dwarf", "troll") == [(3, False)] * 2


def climbing(*dice, friend=TROLL, y=11.5, obstacle=None, others=(), **options):
    elf, big = good("elf", 10.4, 10, wounds=3), good("friend", 9.9, y, **friend)
    table = Table(elf, big, *others, terrain=[obstacle or wall(11, 1.5)], **options)
    return table.move("elf", (13, 10), dice=dice)


@pytest.mark.rule("TAB-26")
def test_a_catcher_in_contact_catches_a_falling_friend_on_a_five():
    assert state(climbing(1, 5), "elf") == [(3, False)]
    assert state(climbing(1, 4, 4), "elf") == [(2, True)]


@pytest.mark.rule("TAB-16", "TAB-20", "TAB-26")
@pytest.mark.parametrize(
    "but",
    [
        {"catch": False},
        {"y": 11.8},
        {"friend": BIG},
        {"friend": TROLL | {"prone": True}},
        {"friend": TROLL | {"held": True}},
        {"others": [evil("orc", 9.9, 13)]},
    ],
)
def test_no_fall_is_caught_from_afar_by_the_hindered_or_with_catch_off(but):
    assert state(climbing(1, 4, **but), "elf") == [(2, True)]


@pytest.mark.rule("TAB-26")
def test_a_referee_asks_who_is_there_unless_the_faller_is_hindered():
    def falling(**elf):
        table = Refereed(good("elf", **elf), good("troll", **TROLL))
        return table.act("fall", model="elf", half_inches=2)

    assert not falling().act("catch", model="troll").roll(5)["elf"].prone
    assert falling().act("catch", model="troll").roll(4)["elf"].prone
    assert falling().act("let_fall")["elf"].prone
    assert falling(prone=True).stage == falling(held=True).stage == "manoeuvres"


@pytest.mark.rule("TAB-27")
@pytest.mark.parametrize("height", [1, 1.5])
def test_a_helper_gives_up_its_move_and_the_test_counts_as_a_six(height):
    table = climbing(friend=ENT, obstacle=wall(11, height))
    assert table.copy().act("go_alone", 2).move("friend", (5, 11.5)).told("crossed")
    table.act("help_up", model="friend")
    assert table.refused_move("friend", (5, 11.5)) == "TAB-4"
    assert table.move("elf", (14, 10))["elf"].at == (14, 10)


@pytest.mark.rule("TAB-16", "TAB-20", "TAB-27")
@pytest.mark.parametrize(
    "but",
    [
        {"help_up": False},
        {"y": 11.8},
        {"friend": TROLL},
        {"friend": ENT | {"moved": 0.1}},
        {"friend": ENT | {"prone": True}},
        {"friend": ENT | {"held": True}},
        {"others": [evil("orc", 9.9, 13)]},
        {"obstacle": piece("gap", 11, 1)},
        {"obstacle": piece("hill", 5, 1, width=6)},
    ],
)
def test_there_is_no_help_from_afar_after_moving_across_a_gap_or_for_a_jump_down(but):
    assert climbing(2, **{"friend": ENT} | but).told("crossed")


@pytest.mark.rule("TAB-16", "TAB-27")
def test_a_referee_offers_a_helper_once_a_round():
    def climb(table):
        return table.act("cross", model="elf", way="up", half_inches=4)

    band = good("elf"), good("ent", **ENT)
    table = climb(Refereed(*band)).act("help_up", model="ent")
    assert table.told("goes_on")
    assert climb(table).stage == climb(Refereed(*band, help_up=False)).stage == "cross"
