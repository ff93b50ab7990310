import pytest

from dungeon.rules.cards import Card, CardEffect, Do, Kind, Slot
from tests.dungeon.rules.table import ANN, BO, CAVE, CY, Table, rogue, warrior
from waystation.engine.effects import Award, Victory
from waystation.engine.world import HOST, MASTER

RUBY = Card("ruby", "Ruby", Kind.GEM)
ORE = Card("ore", "Ore", Kind.RESOURCE, units=2, carry=2)
BOOTS = Card("boots", "Boots", Kind.ARTIFACT, slot=Slot.FEET, carries_over=True)
OGRE = Card("ogre", "Ogre", Kind.MONSTER, hits=3)


def bot(**traits):
    return warrior(bot=True, lasting=False, **traits)


@pytest.mark.rule("DUN-79")
def test_a_party_that_sets_off_with_a_bot_earns_nothing_even_after_it_splits():
    table = Table(CAVE, [bot(), warrior(holds=[RUBY, BOOTS])])
    table.do(BO, "split")
    table.do(BO, "walk_away")
    assert table.effects_of(Award) == []


@pytest.mark.rule("DUN-79")
def test_practice_and_paid_parties_neither_join_nor_rob_nor_supply_each_other():
    table = Table(
        CAVE, rogue(bot=True, lasting=False, carries=[ORE]), warrior(holds=[RUBY]), at_gate=[bot()]
    )
    assert table.refusal(ANN, "invite", party=table.party(BO).id) == "DUN-79"
    assert table.refusal(ANN, "steal", victim=BO, what="purse") == "DUN-39"
    table.do(ANN, "put_down", load=ORE)
    assert table.world.cells[0].loads == []
    table.party(BO).gathering = True
    assert table.refusal(CY, "enter", company=table.party(BO).id, **table.gear(CY)) == "DUN-79"


@pytest.mark.rule("DUN-80")
@pytest.mark.parametrize(
    ("needed", "way_out", "winners"),
    [(1, "leave", [[ANN]]), (2, "leave", []), (1, "walk_away", [])],
)
def test_the_prize_is_for_exploring_enough_and_leaving_by_an_entrance(needed, way_out, winners):
    table = Table(CAVE, warrior(), prize_tiles=needed)
    table.explore()
    table.travel(1, "A1")
    table.do(ANN, way_out)
    assert [victory.winners for victory in table.effects_of(Victory)] == winners


@pytest.mark.rule("DUN-81")
def test_the_master_corrects_hits_cards_and_position():
    table = Table("E . #\n? ? ?", warrior(armour="medium", holds=[RUBY]), deck=[OGRE, BOOTS])
    table.do(MASTER, "set_hits", hero=ANN, hits=2)
    assert (table.sheet(ANN).armour_lost, table.sheet(ANN).wounds) == (2, 1)
    table.do(MASTER, "take_card", hero=ANN, item=table.hero(ANN).items[0].id)
    table.do(MASTER, "give_card", hero=ANN, card="boots")
    assert [item.key for item in table.hero(ANN).items] == ["boots"]
    party = table.party(ANN).id
    for barred in ("C1", "A2"):
        table.refusal(MASTER, "move_party", party=party, tile=barred)
    table.do(MASTER, "move_party", party=party, tile="B1")
    table.explore("B2")
    assert table.refusal(MASTER, "move_party", party=party, tile="A1") == "DUN-81"


@pytest.mark.rule("DUN-31", "DUN-81")
def test_a_player_removed_while_they_owe_a_discard_takes_out_only_what_fits():
    table = Table(CAVE, warrior(holds=[BOOTS]), deck=[BOOTS])
    table.explore()
    table.do(HOST, "remove", seat=ANN)
    assert [award.name for award in table.effects_of(Award)] == ["Boots"]


def test_a_newcomer_is_not_sent_to_an_entrance_that_is_walled_in():
    table = Table("E # ? E\n# # ? ?", at_gate=[warrior()])
    table.do(ANN, "enter", company="alone", **table.gear(ANN))
    assert table.position() == "D1"


@pytest.mark.rule("DUN-76")
@pytest.mark.parametrize(
    ("who", "practice", "asked"),
    [(warrior, False, MASTER), (bot, False, ANN), (warrior, True, ANN)],
)
def test_no_table_waits_for_the_master_on_a_bots_behalf_or_in_practice(who, practice, asked):
    riddle = Card("riddle", "Riddle", Kind.EVENT, effects=(CardEffect(Do.ASK_MASTER),))
    table = Table(CAVE, who(), deck=[riddle])
    table.world.setup.practice = practice
    table.explore()
    assert table.mover == asked
