"""Sheets, real gear and personal spells."""

import pytest

from dungeon.rules.setup import Race
from dungeon.rules.sheets import Armour, Calling, Focus, SaveSheet
from tests.dungeon.rules.props import (
    ANTIDOTE,
    BOLT,
    DAGGER,
    DOOM,
    MISSILE,
    OGRE,
    PIT,
    RAT,
    WAND,
    does,
    event,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    LOSES,
    WINS,
    Table,
    mage,
    meeting,
    newcomer,
    person,
    priestess,
    ranger,
    warrior,
)
from waystation.engine.refusals import Malformed
from waystation.engine.world import MASTER, SCREEN


@pytest.mark.rule("DUN-1")
@pytest.mark.parametrize(
    ("settings", "expected"),
    [({}, (3, 0, 0)), ({"hits": 5, "attack": 1, "defence": -1}, (5, 1, -1))],
)
def test_a_new_sheet_has_the_tables_hits_and_modifiers_and_is_saved(settings, expected):
    table = Table(CAVE, at_gate=[newcomer()], **settings)
    table.do(ANN, "make_sheet", race="drow", calling="mage")
    sheet = table.sheet(ANN)
    assert (sheet.race, sheet.calling) == (Race.DROW, Calling.MAGE)
    assert (sheet.hits, sheet.attack, sheet.defence) == expected
    assert (sheet.theft, sheet.spells, sheet.noble) == (None, [], False)
    assert table.effects == [SaveSheet(ANN, sheet)]


@pytest.mark.rule("DUN-1")
@pytest.mark.parametrize("claim", [{"hits": 9}, {"noble": 1}, {"theft": 3}])
def test_a_player_cannot_write_their_own_numbers_or_birth(claim):
    table = Table(CAVE, at_gate=[newcomer()])
    with pytest.raises(Malformed):
        table.do(ANN, "make_sheet", race="drow", calling="mage", **claim)


@pytest.mark.rule("DUN-1", "DUN-69")
@pytest.mark.parametrize("seat", [ANN, BO], ids=["on the board", "at the gate"])
def test_race_and_class_are_picked_once(seat):
    table = Table(CAVE, warrior(), at_gate=[warrior()])
    assert table.refusal(seat, "make_sheet", race="drow", calling="mage") == "DUN-1"


@pytest.mark.rule("DUN-69")
def test_nobody_enters_before_picking_a_race_and_class():
    table = Table(CAVE, at_gate=[newcomer()])
    assert table.refusal(ANN, "enter", company="alone", weapon="yes", armour="none") == "DUN-69"


@pytest.mark.rule("DUN-69")
@pytest.mark.parametrize(("settings", "skill"), [({}, 0), ({"rogues_can_steal": False}, None)])
def test_a_new_rogue_has_the_theft_skill_unless_the_master_says_not(settings, skill):
    table = Table(CAVE, at_gate=[newcomer()], **settings)
    table.do(ANN, "make_sheet", race="human", calling="rogue")
    assert table.sheet(ANN).theft == skill


@pytest.mark.rule("DUN-1")
def test_the_masters_change_to_a_sheet_counts_during_a_fight_and_makes_nobody_fall():
    table = meeting([RAT], warrior(wounds=2))
    table.people[ANN] = warrior(hits=1, wounds=2, attack=2)
    table.admit(ANN)
    assert table.hits() == 1
    table.strike(2, 3)
    assert table.foes == {}


@pytest.mark.rule("DUN-1", "DUN-2")
def test_the_screen_shows_each_figure_with_its_hits_and_a_wound_is_saved():
    table = meeting([PIT], [warrior(), ranger(hits=4)])
    (party,) = table.view(SCREEN).parties
    assert party.tile == table.tile("B1")
    assert [(figure.name, figure.hits) for figure in party.figures] == [("Ann", 2), ("Bo", 4)]
    assert [(saved.seat, saved.sheet.wounds) for saved in table.effects] == [(ANN, 1)]


@pytest.mark.rule("DUN-4")
def test_a_weapon_card_does_not_arm_a_player_but_a_scroll_and_a_spell_still_work():
    table = meeting([OGRE], mage(weapon=False, holds=[DAGGER, BOLT], spells=[MISSILE]))
    assert table.refusal(ANN, "strike") == "DUN-4"
    table.do(ANN, "use", item=BOLT)
    table.do(ANN, "cast", spell=MISSILE)
    assert table.foes == {OGRE: 1}


@pytest.mark.rule("DUN-4")
def test_the_master_corrects_declared_gear_even_in_a_fight():
    table = Table(CAVE, at_gate=[warrior(weapon=False)], deck=[OGRE])
    table.enter(ANN, weapon="yes", armour="heavy")
    table.explore()
    assert table.can(ANN, "strike")
    assert table.hits() == 6
    table.do(MASTER, "correct_gear", hero=ANN, weapon="no", armour="light")
    assert table.refusal(ANN, "strike") == "DUN-4"
    assert table.hits() == 4
    assert not table.can(ANN, "correct_gear")


@pytest.mark.rule("DUN-5")
@pytest.mark.parametrize(
    ("settings", "hits"),
    [
        ({}, [3, 4, 5, 6]),
        ({"light_armour": 0, "medium_armour": 4, "heavy_armour": 5}, [3, 3, 7, 8]),
    ],
)
def test_real_armour_adds_hits(settings, hits):
    assert [Table(CAVE, warrior(armour=a), **settings).hits() for a in Armour] == hits


@pytest.mark.rule("DUN-5")
@pytest.mark.parametrize(("harm", "armour", "wounds"), [(1, 1, 0), (2, 0, 0), (3, 0, 1)])
def test_the_armours_hits_are_lost_first(harm, armour, wounds):
    table = meeting([event(does("hurt", harm))], warrior(armour=Armour.MEDIUM))
    assert (table.view(ANN).me.figure.armour, table.sheet(ANN).wounds) == (armour, wounds)


@pytest.mark.rule("DUN-6")
@pytest.mark.parametrize(
    ("bearer", "focus"), [(priestess, Focus.WHIP), (mage, Focus.STAFF), (mage, Focus.WAND)]
)
def test_a_whip_staff_or_wand_is_a_weapon_whose_blow_takes_two_hits(bearer, focus):
    table = meeting([OGRE], bearer(weapon=False, focus=focus))
    table.strike(4, 3)
    assert table.foes == {OGRE: 1}


@pytest.mark.rule("DUN-6")
@pytest.mark.parametrize(
    ("who", "focus"), [(warrior, "whip"), (warrior, "staff"), (mage, "whip"), (priestess, "wand")]
)
def test_nobody_declares_another_classs_whip_staff_or_wand(who, focus):
    table = Table(CAVE, at_gate=[who()])
    assert table.refusal(ANN, "enter", company="alone", **table.gear(ANN, focus=focus)) == "DUN-6"


@pytest.mark.rule("DUN-6")
@pytest.mark.parametrize(
    ("gift", "hits", "ogre_after_a_tie", "ogre_after_a_win"),
    [("damage", 3, 3, 1), ("attack", 3, 2, 1), ("health", 4, 3, 2)],
)
def test_the_master_chooses_what_a_staff_gives(gift, hits, ogre_after_a_tie, ogre_after_a_win):
    table = meeting([OGRE], mage(focus=Focus.STAFF), focus_gives=gift)
    assert table.hits() == hits
    table.strike(3, 3)
    assert table.foes == {OGRE: ogre_after_a_tie}
    table.defend(*LOSES)
    assert (table.hits(), table.sheet(ANN).wounds) == (hits - 1, gift != "health")
    table.strike(*WINS)
    assert table.foes == {OGRE: ogre_after_a_win}


@pytest.mark.rule("DUN-7")
@pytest.mark.parametrize(("settings", "casts"), [({}, 1), ({"spell_uses": 2}, 2)])
def test_a_personal_spell_is_spent_after_its_casts(settings, casts):
    table = meeting([OGRE], mage(spells=[MISSILE]), **settings)
    for _cast in range(casts):
        table.do(ANN, "cast", spell=MISSILE)
    assert table.foes == {OGRE: 3 - casts}
    assert table.refusal(ANN, "cast", spell=MISSILE) == "DUN-7"


@pytest.mark.rule("DUN-7")
def test_a_mage_uses_a_scroll_and_an_artifact_from_the_live_game():
    table = meeting([OGRE], mage(brings=[BOLT, WAND]))
    table.do(ANN, "use", item=BOLT)
    table.do(ANN, "use", item=WAND)
    assert table.foes == {OGRE: 1}


@pytest.mark.rule("DUN-70")
@pytest.mark.parametrize("calling", Calling)
def test_only_mages_and_priestesses_cast_but_anyone_uses_a_scroll_or_an_artifact(calling):
    table = meeting([OGRE], person(calling, holds=[BOLT, WAND], spells=[MISSILE]))
    table.do(ANN, "use", item=BOLT)
    table.do(ANN, "use", item=WAND)
    assert table.foes == {OGRE: 1}
    if calling in (Calling.MAGE, Calling.PRIESTESS):
        table.do(ANN, "cast", spell=MISSILE)
        assert table.foes == {}
    else:
        assert table.refusal(ANN, "cast", spell=MISSILE) == "DUN-70"


@pytest.mark.rule("DUN-8")
@pytest.mark.parametrize(("who", "ogre", "hits"), [(ranger, 2, 3), (warrior, 3, 2)])
def test_a_ranger_adds_one_to_both_rolls(who, ogre, hits):
    table = meeting([OGRE], who())
    table.strike(3, 3)
    table.defend(3, 4)
    assert (table.foes[OGRE], table.hits()) == (ogre, hits)


@pytest.mark.rule("DUN-8")
def test_a_ranger_adds_no_more_than_one_to_a_roll():
    table = meeting([OGRE], ranger())
    table.strike(3, 4)
    table.defend(3, 5)
    assert (table.foes[OGRE], table.hits()) == (3, 2)


@pytest.mark.rule("DUN-9")
@pytest.mark.parametrize(
    ("race", "noble", "ends_on"),
    [(Race.DROW, True, "B1"), (Race.DROW, False, "A1"), (Race.ELF, True, "A1")],
)
def test_only_a_noble_drow_levitates_by_birth(race, noble, ends_on):
    assert meeting([], warrior(race, noble=noble), on="a").position() == ends_on


@pytest.mark.rule("DUN-73")
def test_poison_takes_one_from_attack_rolls_until_it_is_cured():
    table = meeting(
        [event(does("poison"), does("poison"), does("draw")), OGRE], warrior(holds=[ANTIDOTE])
    )
    table.strike(4, 3)
    table.defend(3, 3)
    assert (table.foes[OGRE], table.hits()) == (3, 3)
    table.strike(5, 3)
    table.defend(*WINS)
    table.do(ANN, "use", item=ANTIDOTE)
    table.strike(4, 3)
    assert table.foes == {OGRE: 1}


@pytest.mark.rule("DUN-73")
def test_the_masters_healing_ends_poison():
    table = Table(CAVE, warrior(poisoned=True))
    assert table.view(ANN).me.attack == -1
    table.do(MASTER, "heal", hero=ANN)
    assert table.view(ANN).me.attack == 0


@pytest.mark.rule("DUN-78")
def test_a_guest_with_no_character_starts_each_delve_unhurt():
    table = meeting([DOOM], warrior(lasting=False))
    assert table.position() is None
    table.enter(ANN)
    assert table.hits() == 3
    assert table.effects_of(SaveSheet) == []
