"""A real weapon takes a hand."""

import pytest

from dungeon.rules.cards import Slot
from dungeon.rules.sheets import Focus
from tests.dungeon.rules.props import DAGGER, OGRE, card, does
from tests.dungeon.rules.table import ANN, BO, CAVE, Table, mage, meeting, warrior
from waystation.engine.world import MASTER

pytestmark = pytest.mark.rule("DUN-31")

GREATAXE = card("treasure", "greataxe", does("damage"), slot=Slot.TWO_HANDS)
HEIRLOOM = card("treasure", "heirloom", does("damage"), slot=Slot.TWO_HANDS, carries_over=True)
ROD = card("artifact", "rod", does("blast"), slot=Slot.ONE_HAND)


@pytest.mark.parametrize(
    ("finder", "found"),
    [(mage(weapon=False, focus=Focus.STAFF), GREATAXE), (warrior(holds=[DAGGER]), DAGGER)],
)
def test_a_find_for_which_the_real_weapon_leaves_no_hand_must_go(finder, found):
    table = meeting([found], finder)
    assert "real weapon takes a hand" in str(table.status(ANN))
    assert not table.can(ANN, "wait")
    table.do(ANN, "discard", item=found)
    assert table.can(ANN, "wait")


@pytest.mark.parametrize(
    ("finder", "found"), [(warrior(), DAGGER), (warrior(weapon=False), GREATAXE)]
)
def test_a_find_for_which_there_are_hands_stays(finder, found):
    table = meeting([found], finder)
    assert table.can(ANN, "wait")
    assert not table.view(ANN).packs[0].items[0].stowed


def test_a_card_that_carries_over_is_kept_unused_and_certified():
    table = meeting([HEIRLOOM], mage(focus=Focus.STAFF))
    assert (table.view(ANN).me.damage, table.view(ANN).packs[0].items[0].stowed) == (2, True)
    table.do(ANN, "walk_away")
    assert table.awards == [(ANN, "item", "heirloom", 1, 0)]


@pytest.mark.parametrize("how", ["holds", "brings"])
def test_of_two_daggers_that_are_already_in_a_pack_only_one_works_beside_a_sword(how):
    table = Table(CAVE, warrior(**{how: [DAGGER, DAGGER]}))
    assert table.view(ANN).me.attack == 1
    table.do(MASTER, "correct_gear", hero=ANN, **table.gear(ANN, weapon="no"))
    assert table.view(ANN).me.attack == 2


def test_a_card_with_no_hand_cannot_be_set_off():
    table = meeting([OGRE], warrior(holds=[DAGGER, ROD]))
    assert table.refusal(ANN, "use", item=ROD) == "DUN-31"


def test_nobody_is_given_what_they_have_no_hand_for():
    table = Table(CAVE, [warrior(holds=[DAGGER]), warrior(holds=[ROD])])
    assert table.refusal(ANN, "give", item=DAGGER, to=BO) == "DUN-31"
