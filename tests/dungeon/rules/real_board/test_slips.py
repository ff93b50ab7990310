"""Taking back a mistyped die, terrain or card."""

import pytest

from tests.dungeon.rules.props import (
    BOLT,
    COINS,
    DOOM,
    KOBOLD,
    OGRE,
    ORE,
    PIT,
    QUIET,
    RAT,
    RIDDLE,
    SILK,
    TRINKET,
    card,
    does,
)
from tests.dungeon.rules.real_board.table import CODEC, RealBoard
from tests.dungeon.rules.table import ANN, BO, CY, rogue, warrior
from waystation.engine.effects import Award
from waystation.engine.world import SCREEN

pytestmark = pytest.mark.rule("DUN-105")
PICKPOCKET = card("trap", "pickpocket", does("lose_item"))


def anns_share(table):
    world, party = table.world, table.party(ANN)
    loads = [cell.loads for cell in world.cells]
    return party, table.hero(ANN), world.find_lane(party.id), world.questions, loads, world.deck


@pytest.mark.parametrize("slip", [PIT, DOOM, RAT, BOLT, COINS, ORE, RIDDLE, PICKPOCKET, QUIET])
def test_a_mistyped_card_is_taken_back_though_another_party_has_moved(slip):
    table = RealBoard(warrior(holds=[TRINKET]), warrior(), deck=[slip, SILK]).turn_up()
    table.turn_up("tunnel", seat=BO)
    expected = table.copy().do(BO, "name_card", card="silk")
    table.moves = {}
    table.do(ANN, "name_card", card=slip.key).do(BO, "name_card", card="silk")
    assert table.undo()
    assert anns_share(table) == anns_share(expected)
    assert (table.world.on_trust, table.effects_of(Award)) == (expected.world.on_trust, [])


@pytest.mark.parametrize("terrain", ["ruins", "rock", "araumycos"])
def test_a_mistapped_terrain_is_taken_back_with_its_light_and_its_count(terrain):
    table = RealBoard(lantern=5).go_to("tunnel")
    before = CODEC.copy(table.world)
    assert table.turn_up(terrain).undo()
    assert (table.world.heroes, table.world.parties) == (before.heroes, before.parties)


def test_a_mistyped_die_is_taken_back_even_if_it_killed_the_monster():
    table = RealBoard(deck=[RAT]).turn_up("tunnel", RAT).answer("strike", die=6, foe_die=1)
    assert table.foes == {} and table.undo() and table.foes == {RAT: 1}


def test_a_typed_blow_that_would_fell_a_hero_waits_to_be_confirmed():
    table = RealBoard(warrior(hits=1), deck=[OGRE]).turn_up("tunnel", OGRE)
    table.answer("strike", die=1, foe_die=6).answer("defend", die=1, foe_die=6)
    assert "ogre takes the last hit of Ann" in str(table.status(ANN))
    assert table.undo()
    table.answer("defend", die=1, foe_die=6).answer("confirm")
    assert table.hero(ANN).ending == "fell" and not table.can_take_back


def test_a_choice_after_a_named_card_does_not_send_its_money_to_the_desk_unasked():
    table = RealBoard([warrior(), warrior()], deck=[KOBOLD, COINS])
    table.turn_up("tunnel", KOBOLD, COINS).answer("capture")
    assert table.flags == [] and table.undo()
    assert table.answer("let_go").answer("confirm").flags == [(BO, "coins", ["named_card"])]


@pytest.mark.parametrize("effect", [does("ask_master", subject="Why?"), does("hurt", 9)])
@pytest.mark.parametrize("is_real", [True, False])
def test_taking_the_chance_on_a_real_card_can_be_taken_back(effect, is_real):
    table = RealBoard(deck=[card("event", "lure", effect, may_ignore=True)]).turn_up()
    table.answer("name_card", card="lure") if is_real else table.answer("draw")
    assert table.answer("face").can_take_back is is_real


def test_a_blow_that_the_app_rolled_waits_for_nothing():
    table = RealBoard(warrior(hits=1), deck=[OGRE], real_dice=False).turn_up("tunnel", OGRE)
    assert table.answer("fight", [1, 6, 1, 6]).hero(ANN).ending == "fell"


def test_the_leader_confirms_a_card_that_fells_a_companion_and_the_rest_is_played():
    table = RealBoard([warrior(), warrior()], deck=[BOLT, DOOM]).turn_up("tunnel", BOLT, DOOM)
    assert table.asked == [ANN]
    assert (table.answer("confirm").hero(BO).ending, table.pack()) == ("fell", [BOLT])


def test_the_wait_before_a_loss_does_not_show_what_is_in_the_pack():
    rich = RealBoard(warrior(holds=[TRINKET]), warrior(), deck=[PICKPOCKET])
    poor = RealBoard(warrior(), warrior(holds=[TRINKET]), deck=[PICKPOCKET])
    for table in (rich, poor):
        table.turn_up("tunnel", PICKPOCKET)
    assert rich.sent_to(SCREEN) == poor.sent_to(SCREEN) and rich.step == poor.step
    assert rich.do(ANN, "confirm").pack() == []


def test_money_goes_to_the_desk_once_it_is_confirmed_and_then_stands():
    table = RealBoard(deck=[COINS]).turn_up("tunnel", COINS)
    assert table.awards == [] and str(table.offers(ANN, "confirm")[0].label).endswith("5 coins")
    assert table.answer("confirm").awards == [(ANN, "coins", "coins", 1, 5)]
    assert not table.undo()


def test_a_card_from_the_apps_deck_stands():
    assert not RealBoard(deck=[BOLT]).turn_up().answer("draw").undo()


@pytest.mark.parametrize(("die", "undone"), [(2, True), (6, False)])
def test_a_failed_theft_is_taken_back_and_one_that_showed_a_card_stands(die, undone):
    table = RealBoard(rogue(), warrior(holds=[TRINKET]))
    assert table.do(ANN, "steal", victim=BO, what="treasure", die=die).undo() == undone


@pytest.mark.parametrize(
    ("slip", "acting_on_it"),
    [
        (TRINKET, lambda table: table.do(CY, "steal", victim=BO, what="treasure", die=6)),
        (ORE, lambda table: table.go_to("tunnel", CY).do(CY, "pick_up", load=ORE)),
        (RIDDLE, lambda table: table.rule_on_the_card("nothing")),
        (TRINKET, lambda table: table.do(BO, "discard", item=TRINKET)),
    ],
)
def test_a_card_that_somebody_else_has_acted_on_stands(slip, acting_on_it):
    table = RealBoard([warrior(), warrior()], rogue(), deck=[slip]).turn_up("tunnel", QUIET, slip)
    assert table.copy().undo()
    acting_on_it(table)
    assert not table.undo()
