"""The optional rules Sight arc and Assassinate."""

from math import cos, radians, sin

import pytest

from tabletop.game import TABLETOP
from tabletop.rules.setup import Special
from tests.tabletop.rules.table import (
    ARCS,
    ASSASSIN,
    BOW,
    FLYER,
    HASHARIN,
    HOLD,
    Refereed,
    Table,
    evil,
    good,
    piece,
)
from waystation.engine.views import view_of

ELF = {"bow": BOW, "will": 1, "spells": (HOLD,)}
SPELL, SHOT = {"model": "elf", "spell": 0, "target": "orc"}, {"model": "elf", "target": "orc"}


@pytest.mark.rule("TAB-28")
@pytest.mark.parametrize("facing", [0, 100, 350])
@pytest.mark.parametrize("side", [1, -1])
def test_the_arc_is_forty_five_degrees_to_each_side_and_any_part_of_a_base_counts(facing, side):
    def with_the_middle_outside_by(inches):
        edge = radians(facing + 45 * side)
        x = 10 + 5 * cos(edge) - side * inches * sin(edge)
        y = 10 + 5 * sin(edge) + side * inches * cos(edge)
        return Table(good("elf", facing=facing, **ELF), evil("orc", x, y), **ARCS)

    assert with_the_middle_outside_by(0.5).act("cast", 4, **SPELL)["orc"].held
    assert with_the_middle_outside_by(0.501).refused("cast", **SPELL) == "TAB-31"


def with_an_orc_behind(kind=Table, specials=(), **options):
    elf = good("elf", specials=specials, **ELF)
    return kind(elf, evil("orc", 6, 10), evil("decoy", 20, 10), **options)


@pytest.mark.rule("TAB-31")
def test_nothing_outside_the_arc_is_charged_cast_at_or_shot():
    table = with_an_orc_behind(**ARCS)
    assert table.refused_move("elf", (7, 10)) == table.refused("cast", **SPELL) == "TAB-31"
    assert table.until("shoot").refused("shoot", **SHOT) == "TAB-31"


@pytest.mark.rule("TAB-16", "TAB-31")
@pytest.mark.parametrize("how", [{}, ARCS | {"specials": (Special.ALL_ROUND,)}])
def test_without_sight_arc_or_eyes_to_the_front_a_model_sees_all_round(how):
    table = with_an_orc_behind(**how)
    assert table.copy().move("elf", (7, 10))["orc"].foes
    assert table.act("cast", 4, **SPELL)["orc"].held
    assert table.until("shoot").act("shoot", 1, 6, 1, **SHOT).told("shot")


@pytest.mark.rule("TAB-16", "TAB-31")
@pytest.mark.parametrize(("options", "rule"), [(ARCS, "TAB-31"), ({}, "TAB-8")])
def test_a_referee_asks_about_the_arc_only_with_the_rule(options, rule):
    table = with_an_orc_behind(Refereed, **options).until("shoot").act("shoot", **SHOT)
    assert table.denial(sight="no") == rule
    assert any("arc" in question for question in table.questions) == bool(options)


@pytest.mark.rule("TAB-29")
def test_models_turn_at_the_end_of_the_move_phase_and_keep_that_facing_through_the_next():
    table = with_an_orc_behind(**ARCS)
    assert table.refused("face", model="elf", angle=180) == "TAB-29"
    table.until("turn").act("face", model="elf", angle=180)
    assert table.refused("face", model="orc", angle=0) == "TAB-29"
    table.until("shoot").act("shoot", 1, 6, 1, **SHOT)
    assert table.move("elf", (10, 12))["elf"].facing == 180


@pytest.mark.rule("TAB-29")
def test_one_tap_turns_all_to_the_nearest_enemy():
    assert with_an_orc_behind(**ARCS).until("turn").act("face_enemy")["elf"].facing == 180


@pytest.mark.rule("TAB-16", "TAB-29")
@pytest.mark.parametrize("kind", [Table, Refereed])
def test_with_sight_arc_off_nobody_is_asked_to_turn(kind):
    assert with_an_orc_behind(kind).act("done").act("done").world.phase == "shoot"


@pytest.mark.rule("TAB-30")
@pytest.mark.parametrize(("way", "word"), [("marker", "marker"), ("gaze", "miniature looks")])
def test_a_refereed_table_says_what_shows_the_facing(way, word):
    table = Refereed(facing_by=way, **ARCS)
    assert table.view().facing_by == way
    assert word in str(view_of(TABLETOP, table.until("turn").world, table.asked[0]).status)


STAB = {"model": "knife", "path": [(13, 10)]}


def stalking(*others, knife=ASSASSIN, king=(), kind=Table, **options):
    """The king has his back to the assassin."""
    king = evil("king", 14, 10, **{"facing": 0, "wounds": 3} | dict(king))
    return kind(good("knife", **knife), king, *others, **ARCS | options)


@pytest.mark.rule("TAB-33", "TAB-34")
def test_an_assassins_six_takes_every_wound_and_a_survivor_is_engaged():
    assert "king" not in stalking().act("assassinate", 6, **STAB)
    king = stalking().act("assassinate", 5, **STAB)["king"]
    assert (king.wounds, len(king.foes)) == (3, 1)


@pytest.mark.rule("TAB-16", "TAB-32")
def test_only_an_assassin_assassinates_and_only_with_the_rule_on():
    assert stalking(knife={}).refused("assassinate", **STAB) == "TAB-33"
    for kind in (Table, Refereed):
        assert stalking(kind=kind, assassinate=False).refused("assassinate", **STAB) == "TAB-16"


@pytest.mark.rule("TAB-33")
def test_an_assassin_seen_at_the_start_cannot_assassinate_and_terrain_can_hide_it():
    guard = evil("guard", 11, 13.5, facing=270)
    assert stalking(guard).refused("assassinate", **STAB) == "TAB-33"
    screen = piece("block", 5, 3, width=12, y=12, depth=1)
    assert "king" not in stalking(guard, terrain=[screen]).act("assassinate", 6, **STAB)


@pytest.mark.rule("TAB-33")
def test_an_assassin_that_would_be_seen_on_the_way_can_only_charge():
    table = stalking(evil("guard", 12, 7.5, facing=45))
    assert table["knife"].unseen
    assert table.refused("assassinate", **STAB) == "TAB-33"
    assert table.move("knife", (13, 10))["king"].wounds == 3


@pytest.mark.rule("TAB-33")
def test_an_assassin_may_creep_in_parts_until_it_is_seen():
    table = stalking(evil("spy", 14, 7.5, facing=225), knife=ASSASSIN | {"move": 9})
    assert "king" not in table.copy().move("knife", (11, 10)).act("assassinate", 6, **STAB)
    table.move("knife", (10, 7.5)).move("knife", (10, 10))
    assert table.refused("assassinate", **STAB) == "TAB-33"


@pytest.mark.rule("TAB-33")
def test_an_assassin_seen_by_an_enemy_that_moves_first_cannot_assassinate():
    table = stalking(evil("guard", 7, 13, facing=225), priority=(1, 6))
    assert table["knife"].unseen
    table.move("guard", (9.55, 13)).act("done")
    assert table.refused("assassinate", **STAB) == "TAB-33"


@pytest.mark.rule("TAB-17", "TAB-31", "TAB-33")
def test_an_assassin_must_see_its_victim_and_be_able_to_charge_it():
    assert stalking(knife=ASSASSIN | {"facing": 180}).refused("assassinate", **STAB) == "TAB-31"
    assert stalking(king=FLYER).refused("assassinate", **STAB) == "TAB-17"
    assert stalking().refused("assassinate", model="knife", path=[(11, 10)]) == "TAB-33"


@pytest.mark.rule("TAB-35")
@pytest.mark.parametrize(("die", "wounds"), list(enumerate((0, 1, 1, 2, 2, 3), 1)))
def test_bane_of_kings_wounds_a_survivor_by_half_a_die(die, wounds):
    table = stalking(knife=HASHARIN, king={"wounds": 4}).act("assassinate", 5, die, **STAB)
    assert table["king"].wounds == 4 - wounds


@pytest.mark.rule("TAB-34", "TAB-35", "TAB-36")
def test_fate_is_spent_wound_by_wound_and_bane_follows_only_if_the_victim_lives():
    table = stalking(knife=HASHARIN, king={"fate": 2}).act("assassinate", 6, **STAB)
    assert "king" not in table.copy().act("fate", 3).act("fate", 3)
    table.act("fate", 4).act("suffer", 2)
    assert (table["king"].wounds, table.stage) == (1, "hurt")
    assert table.act("fate", 4)["king"].foes


@pytest.mark.rule("TAB-36")
def test_might_raises_both_of_an_assassins_dice_and_the_victims_fate():
    table = stalking(knife=HASHARIN | {"might": 2}, king={"fate": 1, "might": 1})
    table.act("assassinate", 4, **STAB)
    assert table.might_offered == [2]
    second = table.copy().act("accept", 3)
    assert second.might_offered == [1]
    assert second.act("might", model="knife", points=1).act("suffer")["king"].wounds == 1
    table.act("might", model="knife", points=2).act("fate", 3)
    assert table.act("might", 1, model="king", points=1)["king"].wounds == 1


@pytest.mark.rule("TAB-33", "TAB-34", "TAB-35")
def test_a_referee_asks_whether_the_assassin_was_unseen_and_then_rolls():
    table = stalking(knife=HASHARIN, kind=Refereed).act("assassinate", model="knife", target="king")
    assert table.denial(unseen="no") == table.denial(creeps="no") == "TAB-33"
    assert table.denial(sight="no") == "TAB-31"
    assert "king" not in table.confirm().copy().roll(6)
    assert table.roll(5).roll(4)["king"].wounds == 1
    assert table.refused("assassinate", model="knife", target="king") == "TAB-4"


@pytest.mark.rule("TAB-33")
@pytest.mark.parametrize(
    ("gap", "revised", "is_noticed"), [(3, True, True), (3.01, True, False), (20, False, True)]
)
def test_an_enemy_notices_an_assassin_within_three_inches_or_at_an_older_table_from_afar(
    gap, revised, is_noticed
):
    table = stalking(evil("guard", 13, 11 + gap, facing=270), revised=revised)
    if is_noticed:
        assert table.refused("assassinate", **STAB) == "TAB-33"
    else:
        assert "king" not in table.act("assassinate", 6, **STAB)


@pytest.mark.rule("TAB-33")
def test_an_enemy_that_is_engaged_does_not_notice_an_assassin():
    king = evil("king", 15.5, 10)
    table = Table(good("knife", **ASSASSIN), good("elf", 15.5, 7, facing=90), king, **ARCS)
    stab = {"model": "knife", "path": [(14.5, 10)]}
    assert table.refused("assassinate", **stab) == "TAB-33"
    assert "king" not in table.move("elf", (15.5, 9)).act("assassinate", 6, **stab)
