"""What each class has to match the ranger's bonus."""

import pytest

from dungeon.rules.sheets import Armour
from tests.dungeon.rules.props import MISSILE, OGRE, PIT, RAT, card, does, monster
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    LOSES,
    WINS,
    Table,
    mage,
    meeting,
    priestess,
    ranger,
    rogue,
    warrior,
)

pytestmark = pytest.mark.rule("DUN-93")

MEND = card("spell", "mend", does("heal"))
SHIELD = card("spell", "a-shield", does("defence"))


@pytest.mark.parametrize(
    ("who", "gifts", "hits"),
    [
        (warrior(hits=5, wounds=3), True, 4),
        (warrior(wounds=1), True, 3),
        (warrior(wounds=2), False, 1),
        (ranger(wounds=2), True, 1),
        (warrior(armour=Armour.LIGHT, armour_lost=1), True, 3),
    ],
)
def test_a_warrior_regains_two_hits_of_their_own_for_a_fight_won(who, gifts, hits):
    table = meeting([RAT], who, class_gifts=gifts)
    table.strike(*WINS)
    assert table.hits() == hits


def test_a_warrior_regains_hits_once_however_many_monsters_the_party_beats():
    table = meeting([RAT, RAT], [ranger(), warrior(hits=6, wounds=5)], class_gifts=True)
    table.strike(*WINS)
    table.strike(*WINS)
    assert table.hits(BO) == 3


def test_a_warrior_regains_nothing_by_running_or_for_a_quiet_tile():
    table = meeting([OGRE], warrior(wounds=1), class_gifts=True)
    table.strike(*LOSES)
    table.defend(*WINS)
    table.answer("retreat")
    table.defend(*WINS)
    table.explore("A2")
    assert table.hits() == 2


@pytest.mark.parametrize(
    ("foe", "die", "fights"),
    [(OGRE, 3, False), (OGRE, 2, True), (monster(ignore_roll=2), 2, False)],
)
def test_a_rogue_may_roll_to_avoid_any_monster(foe, die, fights):
    table = meeting([foe], rogue(), class_gifts=True)
    assert table.can(ANN, "face")
    table.answer("avoid", [die])
    assert bool(table.foes) == fights


def test_a_rogue_avoids_no_trap_and_nothing_at_a_table_without_gifts():
    assert meeting([PIT], rogue(), class_gifts=True).hits() == 2
    assert meeting([OGRE], rogue()).foes


@pytest.mark.parametrize(
    ("who", "gifts", "spells"),
    [
        (mage(), True, ["missile"]),
        (priestess(), True, ["mend"]),
        (mage(spells=[SHIELD]), True, ["a-shield"]),
        (warrior(), True, []),
        (mage(), False, []),
    ],
)
def test_a_caster_with_no_spell_is_lent_one(who, gifts, spells):
    table = Table(CAVE, who, at_gate=[mage(spells=[SHIELD, MISSILE, MEND])], class_gifts=gifts)
    assert [spell.card.key for spell in table.view(ANN).me.spells] == spells


def test_a_lent_spell_is_cast_once_and_never_joins_the_sheet():
    table = meeting([OGRE], mage(), at_gate=[mage(spells=[MISSILE])], class_gifts=True)
    table.do(ANN, "cast", spell=MISSILE)
    assert (table.foes, table.sheet(ANN).spells) == ({OGRE: 2}, [])
    assert table.refusal(ANN, "cast", spell=MISSILE) == "DUN-7"
