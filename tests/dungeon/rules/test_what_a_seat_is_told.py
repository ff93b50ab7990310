"""The offers and the view say what a tap will do, and what it did."""

import pytest

from dungeon.rules.sheets import Armour
from tests.dungeon.rules.props import BOLT, COINS, DOOM, KOBOLD, SILK, TRINKET
from tests.dungeon.rules.table import ANN, BO, CAVE, CY, Table, newcomer, rogue, warrior
from waystation.engine.world import MASTER


def keys(cards):
    return [held.card.key for held in cards]


def laden(**more):
    return warrior(holds=[COINS, BOLT, TRINKET], carries=[SILK], captives=[KOBOLD], **more)


def test_after_a_fall_the_cashed_money_is_apart_from_what_was_lost():
    table = Table(CAVE, laden(), deck=[DOOM])
    table.do(ANN, "cash")
    table.explore()
    me = table.view(ANN).me
    assert (keys(me.gains), keys(me.losses)) == (["coins"], ["bolt", "trinket", "silk", "kobold"])


def test_walking_away_names_its_cost_before_and_its_losses_after():
    table = Table(CAVE, laden())
    assert "worth 15 coins" in str(table.offers(ANN, "walk_away")[0].confirm)
    table.do(ANN, "walk_away")
    assert keys(table.view(ANN).me.losses) == ["silk", "kobold", "trinket"]
    table.enter(ANN)
    assert table.view(ANN).me.losses == []


@pytest.mark.parametrize(
    ("recovery", "hint", "hits"), [("cycle", "1 hit left in all", 1), ("entering", "+3 hits", 6)]
)
def test_the_gate_tells_the_wounded_how_many_hits_they_will_have(recovery, hint, hits):
    battered = warrior(armour=Armour.HEAVY, armour_lost=3, wounds=2)
    table = Table(CAVE, at_gate=[battered], recovery=recovery)
    (enter,) = table.offers(ANN, "enter")
    assert str(enter.params[1].options[-1].hint) == hint
    assert bool(enter.hint) == (hits == 1)
    table.enter(ANN)
    assert table.hits() == hits


@pytest.mark.rule("DUN-69")
def test_a_newcomer_is_told_that_race_and_class_are_for_good():
    (offer,) = Table(CAVE, at_gate=[newcomer()]).offers(ANN, "make_sheet")
    assert "only the master can change" in str(offer.hint)


def test_only_the_thief_is_sent_the_card_that_was_stolen():
    table = Table(CAVE, rogue(), warrior(holds=[BOLT]))
    table.do(ANN, "steal", [6], victim=BO, what="scroll")
    assert b'"stole"' not in table.sent_to(BO)
    assert table.game.tell(table.world, table.last.events[-1]).data["card"]["kind"] == "scroll"


def test_the_bots_strength_is_for_the_master_and_for_people_at_the_gate():
    table = Table(CAVE, warrior(), at_gate=[warrior(), warrior(bot=True)])
    assert [seat for seat in (MASTER, ANN, BO, CY) if table.can(seat, "strong_bots")] == [
        MASTER,
        BO,
    ]
    assert [table.view(seat).played_by_bot for seat in (BO, CY)] == [False, True]
    table.do(BO, "strong_bots")
    assert table.world.strong_bots
    assert not Table(CAVE, warrior()).can(MASTER, "strong_bots")
