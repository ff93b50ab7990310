"""Tiles, travel and meetings on a board that the app cannot see."""

import pytest

from dungeon.game import DUNGEON
from dungeon.rules.setup import Terrain, Tile
from tests.dungeon.rules.props import (
    BOLT,
    GEM,
    KOBOLD,
    OGRE,
    ORE,
    QUIET,
    SPORE_CHARM,
    TRINKET,
    WINGS,
    card,
    does,
)
from tests.dungeon.rules.real_board.table import RealBoard
from tests.dungeon.rules.table import ANN, BO, CAVE, Table, noble_drow, rogue, warrior
from waystation.engine.bots import next_bot_move
from waystation.engine.effects import Victory
from waystation.engine.world import MASTER

HOMECOMING = card("scroll", "homecoming", does("escape"))
LICHEN = card("scroll", "lichen", does("reveal"))


@pytest.mark.rule("DUN-94")
def test_a_refereed_view_says_so_and_has_no_tiles():
    view = RealBoard().view()
    assert (view.refereed, view.tiles, view.parties[0].terrain) == (True, [], "entrance")
    assert not Table(CAVE, warrior()).view().refereed


@pytest.mark.rule("DUN-94", "DUN-83")
def test_the_lantern_burns_on_a_real_board_and_then_no_card_is_asked_for():
    table = RealBoard(lantern=1).turn_up("tunnel", QUIET).turn_up()
    assert table.told("too_dark") and table.step == "turn"


@pytest.mark.rule("DUN-94", "DUN-81")
def test_the_master_corrects_the_terrain_under_a_party():
    table = RealBoard()
    table.do(MASTER, "move_party", party=table.party(ANN).id, terrain="ruins")
    assert table.stands_on() == "ruins"


@pytest.mark.rule("DUN-95", "DUN-13")
@pytest.mark.parametrize(
    ("who", "terrain", "enters"),
    [
        (warrior(), "rock", False),
        (warrior(), "acid", False),
        (noble_drow(), "acid", True),
        (noble_drow(captives=[KOBOLD]), "acid", False),
    ],
)
def test_the_app_says_whether_the_party_can_enter_the_named_tile(who, terrain, enters):
    table = RealBoard(who)
    (hint,) = [
        o.hint for o in table.offers(ANN, "explore")[0].params[0].options if o.value == terrain
    ]
    table.turn_up(terrain)
    assert (hint is None) == enters
    assert table.stands_on() == (terrain if enters else "entrance")
    assert table.can(ANN, "name_card") == enters


@pytest.mark.rule("DUN-95", "DUN-52", "DUN-60")
def test_magic_does_not_carry_a_party_off_a_real_dead_zone():
    table = RealBoard(warrior(holds=[WINGS])).do(MASTER, "begin_silence")
    table.turn_up("portal", QUIET).turn_up("acid")
    assert table.stands_on() == "dead_zone"


@pytest.mark.rule("DUN-95")
def test_only_the_sets_own_tiles_can_be_named():
    table = RealBoard()
    table.world.setup.tiles = [Tile(Terrain.LAKE), Tile(Terrain.ACID, copies=0)]
    assert table.offers(ANN, "explore")[0].choices("terrain") == ["tunnel", "lake"]
    assert table.refused("explore", terrain="entrance") == "DUN-95"


@pytest.mark.rule("DUN-95", "DUN-15", "DUN-45")
def test_a_party_leaves_once_it_has_stopped_on_an_entrance():
    table = RealBoard().turn_up("tunnel", QUIET)
    assert table.refused("leave") == "DUN-45"
    table.answer("travel")
    assert table.refused("go", terrain="lake") == "DUN-55"
    table.answer("go", terrain="mines")
    assert table.step == "turn"
    assert table.go_home().hero(ANN).ending == "left"


@pytest.mark.rule("DUN-95", "DUN-14")
def test_without_real_dice_the_app_rolls_to_travel():
    table = RealBoard(real_dice=False).answer("travel", [4])
    assert "up to 4 tiles" in str(table.status(ANN))


@pytest.mark.rule("DUN-96", "DUN-57")
@pytest.mark.parametrize(("die", "tasks"), [(6, ["portal"]), (5, [])])
def test_a_six_on_a_portal_tells_the_players_to_move_the_figures(die, tasks):
    table = RealBoard().turn_up("portal", QUIET)
    assert table.can(ANN, "stay")
    assert (table.answer("roll", die=die).tasks, table.step) == (tasks, "turn")


@pytest.mark.rule("DUN-96", "DUN-57")
def test_a_set_with_one_portal_asks_for_no_roll():
    table = RealBoard()
    table.world.setup.tiles = [Tile(Terrain.PORTAL, copies=1)]
    assert table.turn_up("portal", QUIET).step == "turn"


@pytest.mark.rule("DUN-96", "DUN-56")
def test_a_party_on_a_shaft_is_told_that_it_can_explore_along_it():
    assert "along the shaft" in str(RealBoard().turn_up("shaft", QUIET).status(ANN))


@pytest.mark.rule("DUN-96", "DUN-52")
def test_the_words_say_why_a_caravan_is_barred_and_whose_task_it_is():
    table = RealBoard(noble_drow(captives=[KOBOLD])).turn_up("acid").turn_up("araumycos")
    said = [str(DUNGEON.wording.tell(table.world, event).text) for event in table.events]
    assert any(line.startswith("Captives cross a hazard only by boat") for line in said)
    assert any(line.startswith("Ann, on the board: cover") for line in said)


@pytest.mark.rule("DUN-96", "DUN-62")
def test_araumycos_covers_the_explorers_own_tile_and_its_load_but_no_entrance():
    table = RealBoard(deck=[ORE]).turn_up("araumycos")
    assert (table.tasks, table.stands_on()) == (["cover"], "entrance")
    table.turn_up("tunnel", ORE).turn_up("araumycos")
    assert table.stands_on() == "araumycos" and table.can(ANN, "pick_up")


@pytest.mark.rule("DUN-96", "DUN-64")
def test_stopping_on_real_araumycos_draws_a_card():
    assert RealBoard(warrior(holds=[SPORE_CHARM])).go_to("araumycos").can(ANN, "name_card")


@pytest.mark.rule("DUN-96")
def test_cards_that_look_or_move_across_the_board_say_what_to_do_on_it():
    table = RealBoard(warrior(holds=[LICHEN, HOMECOMING])).turn_up("tunnel", QUIET)
    table.answer("use", item=LICHEN).answer("use", item=HOMECOMING)
    assert (table.tasks, table.stands_on()) == (["reveal", "escape"], "entrance")


@pytest.mark.rule("DUN-96", "DUN-66")
def test_a_retreat_returns_to_the_terrain_that_the_party_came_from():
    table = RealBoard(deck=[OGRE]).turn_up("mines", QUIET).turn_up("tunnel", OGRE)
    table.answer("strike", die=1, foe_die=6).answer("defend", die=6, foe_die=1)
    table.answer("retreat").answer("defend", die=6, foe_die=1)
    assert (table.tasks, table.stands_on()) == (["retreat"], "mines")


@pytest.mark.rule("DUN-101", "DUN-42")
def test_a_load_can_be_picked_up_by_any_party_on_its_terrain():
    table = RealBoard(warrior(), warrior(), deck=[ORE]).turn_up("springs", ORE)
    assert table.view(ANN).outlook.laid_here and not table.can(BO, "pick_up")
    table.go_to("springs", BO).do(BO, "pick_up", load=ORE)
    assert table.carried(BO) == {ORE: 2} and not table.view(BO).outlook.laid_here
    assert [(one.terrain, one.loads[0].units) for one in table.view().lying] == [("springs", 3)]
    assert not table.go_to("springs").view(ANN).outlook.laid_here


@pytest.mark.rule("DUN-102", "DUN-3")
def test_parties_on_one_terrain_can_join_up_and_split_again():
    table = RealBoard(warrior(), warrior()).go_to("ruins")
    assert not table.can(ANN, "invite")
    table.go_to("ruins", BO).do(ANN, "invite", party=table.party(BO).id).do(BO, "accept")
    assert table.party(ANN).members == [ANN, BO]
    assert table.do(BO, "split").stands_on(BO) == "ruins"


@pytest.mark.rule("DUN-102", "DUN-85")
def test_a_thief_chooses_anybody_who_is_not_in_an_encounter():
    table = RealBoard(rogue(), warrior(holds=[TRINKET]), theft_total=4).turn_up("baruchie", seat=BO)
    assert table.refusal(ANN, "steal", victim=BO, what="treasure", die=6) == "DUN-85"
    table.do(BO, "name_card", card="quiet").do(ANN, "steal", victim=BO, what="treasure", die=4)
    assert table.pack() == [TRINKET]


@pytest.mark.rule("DUN-103", "DUN-16")
def test_a_party_that_says_that_it_is_stuck_has_one_turn_and_then_falls():
    table = RealBoard()
    assert not table.can(ANN, "stuck")
    table.go_to("tunnel").answer("stuck")
    assert table.told("stuck") and table.refused("walk_away") == "DUN-45"
    assert not table.can(ANN, "new_layer")
    assert table.answer("wait").hero(ANN).ending == "fell"


@pytest.mark.rule("DUN-103")
@pytest.mark.parametrize(
    "way_out",
    [
        lambda table: table.turn_up("rock"),
        lambda table: table.go_to("tunnel"),
        lambda table: table.answer("use", item=HOMECOMING),
        lambda table: table.do(MASTER, "new_cycle"),
    ],
)
def test_a_stuck_party_that_finds_a_way_out_lives(way_out):
    table = RealBoard(warrior(holds=[HOMECOMING])).go_to("tunnel").answer("stuck")
    way_out(table).answer("wait")
    assert not table.party(ANN).warned


@pytest.mark.rule("DUN-104", "DUN-88")
@pytest.mark.parametrize(
    ("seat", "verb"), [(ANN, "new_layer"), (MASTER, "new_layer"), (MASTER, "new_cycle")]
)
def test_a_new_layer_discards_the_loads_that_lie_under_no_party(seat, verb):
    table = RealBoard(deck=[ORE, ORE]).turn_up("tunnel", ORE).turn_up("tunnel", ORE)
    table.do(seat, verb)
    assert (table.world.layer, table.tasks, table.discards) == (2, ["shuffle"], [ORE])
    assert len(table.offers(ANN, "pick_up")) == 1


@pytest.mark.rule("DUN-99", "DUN-80")
@pytest.mark.parametrize(("by_crew", "flags"), [(False, ["named_tiles"]), (True, [])])
def test_a_prize_won_on_tiles_that_a_player_named_is_flagged(by_crew, flags):
    table = RealBoard(prize_tiles=1)
    (table.by_crew if by_crew else table.do)(ANN, "explore", terrain="rock")
    assert [won.flags for won in table.answer("leave").effects_of(Victory)] == [flags]


@pytest.mark.rule("DUN-106")
def test_a_skipped_player_draws_from_the_apps_deck_and_stays_put():
    table = RealBoard(deck=[BOLT]).turn_up("springs").skip()
    assert (table.pack(), table.world.on_trust) == ([BOLT], [])
    assert table.answer("travel").skip().skip().stands_on() == "springs"
    assert table.go_to("portal").skip().last.rolls == []


@pytest.mark.rule("DUN-106")
@pytest.mark.parametrize("companions", [0, 1])
def test_a_bot_that_takes_over_a_character_makes_up_no_tile(companions):
    table = RealBoard([warrior(), *[warrior()] * companions], deck=[GEM]).turn_up()
    table.people[ANN].bot = True
    table.admit(ANN)
    while table.party(ANN) and (move := next_bot_move(DUNGEON, table.world, [ANN], None)):
        table.apply(*move)
    assert (table.hero(ANN).explored, table.flags) == (1, [(ANN, "gem", [])])
    assert table.party(BO).decider == BO if companions else table.hero(ANN).ending == "walked_away"
