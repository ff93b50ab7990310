"""What a party can hold, wear, use, cash and carry."""

import pytest

from tests.dungeon.rules.props import (
    ANTIDOTE,
    AXE,
    BAT,
    BOLT,
    BOOTS,
    COINS,
    DAGGER,
    DRAUGHT,
    FLOAT,
    GEM,
    KOBOLD,
    MISSILE,
    MOSS,
    OGRE,
    ORE,
    QUIET,
    RAT,
    SILK,
    TRINKET,
    VENOM,
    WAND,
    card,
    does,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    CY,
    LOSES,
    Table,
    mage,
    meeting,
    warrior,
)
from waystation.engine.refusals import Malformed
from waystation.engine.world import MASTER


@pytest.mark.rule("DUN-30")
@pytest.mark.parametrize(("size", "limit"), [(1, 8), (2, 9), (3, 10)])
def test_a_party_holds_treasure_up_to_its_limit_and_discards_at_once_beyond_it(size, limit):
    party = [*(warrior() for _ in range(size - 1)), warrior(holds=[TRINKET] * (limit - 1))]
    quiet = [QUIET] * (size - 1)
    table = meeting([BOOTS, *quiet, DAGGER], party)
    table.explore("C1")
    assert table.refusal(ANN, "wait") == "DUN-30"
    table.do(ANN, "discard", item=TRINKET)
    assert table.view(ANN).outlook.treasure == limit
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-30", "DUN-33")
@pytest.mark.parametrize(
    "held", [COINS, GEM, BOLT, WAND, DRAUGHT, VENOM, ANTIDOTE], ids=lambda c: c.key
)
def test_every_kind_of_treasure_counts_towards_the_limit(held):
    table = meeting([TRINKET], warrior(holds=[held] * 8))
    assert not table.can(ANN, "wait")


@pytest.mark.rule("DUN-30")
def test_spells_resources_alchemy_and_captives_do_not_count_towards_the_limit():
    ann = mage(holds=[TRINKET] * 8, spells=[MISSILE], carries=[SILK], captives=[KOBOLD])
    table = meeting([MOSS], ann)
    assert MOSS in table.pack()
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-30", "DUN-74")
def test_brought_items_count_towards_the_limit_but_only_found_ones_are_discarded():
    table = meeting([BOOTS], warrior(brings=[TRINKET] * 8))
    assert table.refusal(ANN, "discard", item=TRINKET) == "DUN-74"
    table.do(ANN, "discard", item=BOOTS)
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-30")
def test_a_party_that_shrinks_in_a_fight_discards_before_the_next_blow():
    table = meeting([BAT], [warrior(hits=1), warrior(holds=[TRINKET] * 9)])
    table.defend(*LOSES)
    assert not table.can(BO, "strike")
    table.do(BO, "discard", item=TRINKET)
    assert table.can(BO, "strike")


@pytest.mark.rule("DUN-30")
def test_too_many_brought_items_are_refused_on_entering():
    table = Table(CAVE, at_gate=[warrior(brings=[TRINKET] * 9), warrior(brings=[TRINKET] * 2)])
    for seat in (ANN, BO):
        for item in table.hero(seat).belongings:
            table.do(seat, "pack", item=item.id)
    assert table.refusal(ANN, "enter", company="gather", **table.gear(ANN)) == "DUN-30"
    table.do(ANN, "unpack", item=TRINKET)
    table.enter(ANN, "gather")
    assert table.refusal(BO, "enter", company=table.party(ANN).id, **table.gear(BO)) == "DUN-30"
    table.do(BO, "unpack", item=-200)
    table.enter(BO, table.party(ANN).id)
    assert table.view(BO).outlook.treasure == 9


@pytest.mark.rule("DUN-31")
@pytest.mark.parametrize(
    ("held", "found"),
    [([BOOTS], BOOTS), ([DAGGER], AXE), ([AXE], DAGGER), ([AXE], AXE), ([DAGGER, DAGGER], DAGGER)],
)
def test_an_item_too_many_for_its_slot_must_go(held, found):
    table = meeting([found], warrior(weapon=False, holds=held))
    assert table.refusal(ANN, "wait") == "DUN-31"
    table.do(ANN, "discard", item=found)
    assert table.pack() == held
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-31")
def test_two_daggers_and_a_pair_of_boots_fit_one_who_has_no_real_weapon():
    table = meeting([DAGGER], warrior(weapon=False, holds=[DAGGER, BOOTS]))
    assert table.can(ANN, "wait")
    assert table.view(ANN).me.attack == 2


@pytest.mark.rule("DUN-31")
def test_the_extra_item_may_go_to_a_companion_with_room_for_it():
    table = meeting([BOOTS], [warrior(holds=[BOOTS]), warrior(holds=[BOOTS]), warrior()])
    assert table.refusal(ANN, "give", item=BOOTS, to=BO) == "DUN-31"
    table.do(ANN, "give", item=BOOTS, to=CY)
    assert [table.pack(seat) for seat in (ANN, BO, CY)] == [[BOOTS]] * 3


@pytest.mark.rule("DUN-31")
def test_two_items_for_one_slot_cannot_be_brought():
    table = Table(CAVE, at_gate=[warrior(brings=[AXE, DAGGER])])
    table.do(ANN, "pack", item=AXE)
    assert table.refusal(ANN, "pack", item=DAGGER) == "DUN-31"


@pytest.mark.rule("DUN-32")
@pytest.mark.parametrize("item", [BOLT, VENOM, ANTIDOTE, DRAUGHT], ids=lambda c: c.key)
def test_a_scroll_poison_antidote_or_potion_is_held_until_its_one_use(item):
    table = Table(CAVE, warrior(holds=[item], wounds=1, poisoned=True), deck=[OGRE])
    table.wait(3)
    table.explore()
    table.do(ANN, "use", item=item)
    assert (table.pack(), table.discards) == ([], [item])


@pytest.mark.rule("DUN-32")
@pytest.mark.parametrize("item", [BOLT, VENOM, ANTIDOTE, DRAUGHT], ids=lambda c: c.key)
def test_a_card_is_not_wasted_where_it_would_do_nothing(item):
    assert Table(CAVE, warrior(holds=[item])).refusal(ANN, "use", item=item) == "DUN-32"


@pytest.mark.rule("DUN-32", "DUN-72")
def test_an_artifact_works_again_and_again_but_once_a_turn_whoever_holds_it():
    chalice = card("artifact", "chalice", does("heal"))
    table = Table(CAVE, [warrior(holds=[chalice], wounds=2), warrior()])
    table.do(ANN, "use", item=chalice)
    assert table.refusal(ANN, "use", item=chalice) == "DUN-72"
    table.do(ANN, "give", item=chalice, to=BO)
    assert table.refusal(BO, "use", item=chalice) == "DUN-72"
    table.wait()
    table.do(BO, "use", item=chalice)
    assert (table.hits(ANN), table.pack(BO)) == (3, [chalice])


@pytest.mark.rule("DUN-72")
def test_gear_works_for_its_holder_as_soon_as_it_is_held():
    table = meeting([DAGGER], [warrior(), warrior()])
    assert [table.view(seat).me.attack for seat in (ANN, BO)] == [1, 0]
    table.do(ANN, "give", item=DAGGER, to=BO)
    assert [table.view(seat).me.attack for seat in (ANN, BO)] == [0, 1]


@pytest.mark.rule("DUN-72")
def test_a_power_lasts_its_number_of_the_partys_own_turns():
    table = Table("E a ?\n? ? ?", warrior(holds=[FLOAT]), warrior())
    table.do(ANN, "use", item=FLOAT)
    table.wait(2)
    assert table.can(ANN, "travel")
    table.wait(2)
    assert not table.can(ANN, "travel")


def test_a_blast_at_every_monster_ends_the_fight_even_as_one_strikes():
    fire = card("scroll", "fire", does("blast", 2, everyone=True))
    table = meeting([BAT, RAT], [warrior(), warrior(holds=[fire])])
    table.do(BO, "use", item=fire)
    assert (table.foes, table.hits(ANN)) == ({}, 3)
    assert table.can(ANN, "explore")


def test_an_escape_leads_to_the_nearest_entrance_but_not_out_of_a_fight():
    home = card("scroll", "home", does("escape"))
    assert meeting([RAT], warrior(holds=[home])).refusal(ANN, "use", item=home) == "DUN-32"
    table = Table("E ? ? . ? E", warrior(at="D1", holds=[home]))
    table.do(ANN, "use", item=home)
    assert table.position() == "F1"


@pytest.mark.rule("DUN-33")
def test_money_is_offered_for_cashing_as_soon_as_it_is_taken():
    table = meeting([QUIET, COINS], [warrior(), warrior()])
    assert (table.mover, table.awards) == (BO, [])
    table.do(BO, "cash")
    assert (table.awards, table.pack(BO)) == ([(BO, "coins", "coins", 1, 5)], [])


@pytest.mark.rule("DUN-33")
def test_a_purse_that_is_kept_goes_to_the_desk_on_leaving():
    table = meeting([GEM])
    table.answer("keep")
    assert (table.pack(), table.awards) == ([GEM], [])
    table.do(ANN, "walk_away")
    assert table.awards == [(ANN, "coins", "gem", 1, 3)]


@pytest.mark.rule("DUN-30", "DUN-33")
def test_cashing_brings_a_party_back_within_its_limit():
    table = meeting([COINS], warrior(holds=[TRINKET] * 8))
    table.answer("keep")
    assert not table.can(ANN, "wait")
    table.do(ANN, "cash")
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-34")
def test_a_resource_lies_where_it_was_found_and_one_carrier_takes_what_its_card_says():
    table = meeting([ORE])
    assert (table.lying_on("B1"), table.carried()) == ({ORE: 5}, {})
    with pytest.raises(Malformed):
        table.do(ANN, "pick_up", load=ORE, units=3)
    table.do(ANN, "pick_up", load=ORE, units=2)
    assert table.refusal(ANN, "pick_up", load=ORE, units=1) == "DUN-34"
    table.travel(1, "A1")
    assert (table.lying_on("B1"), table.carried()) == ({ORE: 3}, {ORE: 2})


@pytest.mark.rule("DUN-34", "DUN-35")
def test_a_resource_card_is_discarded_only_with_its_last_unit():
    table = meeting([ORE])
    table.do(ANN, "pick_up", load=ORE)
    table.travel(1, "A1")
    table.answer("leave")
    assert table.discards == []
    table.do(MASTER, "new_cycle")
    assert table.discards == [ORE]


@pytest.mark.rule("DUN-74")
def test_a_brought_item_is_neither_given_nor_discarded_by_choice():
    table = Table(CAVE, [warrior(brings=[DAGGER]), warrior()])
    assert table.refusal(ANN, "give", item=DAGGER, to=BO) == "DUN-74"
    assert table.refusal(ANN, "discard", item=DAGGER) == "DUN-74"
