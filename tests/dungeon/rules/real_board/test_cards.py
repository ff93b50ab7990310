"""Naming real cards, and what the desk is told of them."""

import pytest

from dungeon.rules.card_numbers import code_of
from tests.dungeon.rules.props import (
    BOLT,
    COINS,
    CROWN,
    GEM,
    KOBOLD,
    MISSILE,
    MOSS,
    ORE,
    PIT,
    QUIET,
    RAT,
    TRINKET,
    card,
    does,
    event,
    monster,
)
from tests.dungeon.rules.real_board.table import RealBoard
from tests.dungeon.rules.table import ANN, BO, mage, rogue, warrior
from waystation.engine.refusals import Refusal
from waystation.engine.world import HOST, MASTER

NAMED = ["named_card"]
TOOTH = card("scroll", "tooth", loot_only=True)
WORM = monster(does("find", subject="tooth"), does("find", subject="gem"), key="worm")
PEARL = card("gem", "pearl")
ECHO = event(does("draw"), key="echo")


@pytest.mark.rule("DUN-97")
@pytest.mark.parametrize(
    "typed",
    [
        lambda card: card.key,
        lambda card: card.number,
        lambda card: f" {card.number} ",
        code_of,
        lambda card: code_of(card).replace("-", "ß"),
    ],
)
def test_a_card_is_named_by_its_key_number_or_scanned_code(typed):
    table = RealBoard(deck=[RAT, BOLT]).turn_up()
    table.answer("name_card", card=typed(table.world.card_named("bolt")))
    assert (table.pack(), table.step) == ([BOLT], "turn")


@pytest.mark.rule("DUN-97", "DUN-98")
@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("999", "No card here has the number “999”"),
        ("101-19999", "is not of this table’s set"),
        ("x" * 5000, f"“{'x' * 20}”"),
        ("missile", "not a kind of card that can come up now"),
        ("tooth", "not a kind of card that can come up now"),
    ],
)
def test_what_is_no_card_of_the_deck_is_refused_with_the_cause(typed, words):
    table = RealBoard(mage(spells=[MISSILE]), deck=[TOOTH]).turn_up()
    with pytest.raises(Refusal) as refused:
        table.answer("name_card", card=typed)
    assert words in str(refused.value.message)


@pytest.mark.rule("DUN-97", "DUN-18", "DUN-38")
def test_nothing_is_played_until_the_leader_or_its_drawer_has_entered_each_card():
    table = RealBoard([warrior(), warrior(captives=[KOBOLD])], deck=[BOLT, PIT, TRINKET]).turn_up()
    assert table.refusal(BO, "draw") == "DUN-97"
    table.answer("name_card", card="pit")
    assert (table.asked, table.hits()) == ([ANN], 3)
    table.do(BO, "name_card", card="trinket")
    assert "caravan" in str(table.status(ANN))
    table.answer("draw")
    assert (table.hits(), table.pack(BO)) == (2, [TRINKET, BOLT])


@pytest.mark.rule("DUN-97", "DUN-52", "DUN-58")
def test_the_named_terrain_rules_a_named_card_out_or_doubles_it():
    table = RealBoard(deck=[ORE, MOSS]).turn_up("mines", ORE)
    assert [told["rule"] for told in table.told("does_not_work")] == ["DUN-59"]
    assert table.turn_up("springs", MOSS).hero(ANN).items[0].units == 2


@pytest.mark.rule("DUN-98", "DUN-61")
def test_ruins_ask_for_a_second_treasure_and_take_nothing_else():
    table = RealBoard(deck=[TRINKET, BOLT, RAT]).turn_up("ruins", TRINKET)
    assert table.refused("name_card", card="rat") == "DUN-98"
    assert table.answer("name_card", card="bolt").pack() == [TRINKET, BOLT]


@pytest.mark.rule("DUN-98", "DUN-28")
def test_loot_of_a_kind_is_asked_for_and_loot_by_name_is_not():
    table = RealBoard(deck=[WORM, TOOTH, GEM, PEARL, BOLT], keep_money=True).turn_up("tunnel", WORM)
    table.answer("strike", die=6, foe_die=1)
    assert table.offers(ANN, "name_card")[0].choices("card") == ["gem", "pearl"]
    assert table.answer("name_card", card="gem").pack() == [TOOTH, GEM]


@pytest.mark.rule("DUN-98", "DUN-96")
@pytest.mark.parametrize(("is_real", "fetched"), [(True, ["tooth", "gem"]), (False, [])])
def test_loot_that_can_be_only_one_card_is_not_asked_for_but_fetched(is_real, fetched):
    table = RealBoard(deck=[WORM, TOOTH, GEM], keep_money=True).turn_up()
    table.answer("name_card", card="worm") if is_real else table.answer("draw")
    assert table.answer("strike", die=6, foe_die=1).pack() == [TOOTH, GEM]
    assert [told["card"] for told in table.told("board_task")] == fetched


@pytest.mark.rule("DUN-97", "DUN-98")
def test_a_member_is_told_what_to_look_for_in_the_real_deck():
    table = RealBoard([warrior(), warrior()], deck=[TRINKET]).turn_up("ruins", QUIET, TRINKET)
    assert "until another treasure comes" in str(table.status(BO))


@pytest.mark.rule("DUN-99")
def test_only_a_card_that_a_player_named_is_flagged():
    table = RealBoard(deck=[COINS] * 3).turn_up("tunnel", COINS).answer("confirm")
    table.turn_up().answer("draw").turn_up().by_crew(ANN, "name_card", card="coins")
    assert [flags for *_, flags in table.answer("confirm").flags] == [NAMED, [], []]


@pytest.mark.rule("DUN-99")
def test_a_named_card_that_comes_up_again_from_the_apps_deck_is_not_flagged():
    table = RealBoard(deck=[COINS], quiet_cards=0).turn_up("tunnel", COINS).answer("confirm")
    assert table.turn_up().answer("draw").flags == [(ANN, "coins", NAMED), (ANN, "coins", [])]


@pytest.mark.rule("DUN-99")
def test_the_flag_follows_a_card_that_is_given_stolen_hauled_or_sold():
    table = RealBoard([warrior(), warrior()], rogue(), deck=[BOLT, CROWN, ORE, KOBOLD])
    table.turn_up("tunnel", BOLT, CROWN).turn_up("tunnel", KOBOLD, ORE).do(ANN, "capture")
    table.do(ANN, "give", item=BOLT, to=BO).do(ANN, "give_captive", captive=KOBOLD, to=BO)
    table.do(3, "steal", victim=BO, what="artifact", die=6)
    table.go_to("tunnel", 3).do(3, "pick_up", load=ORE).go_home(3).go_home()
    earned = [(3, "ore"), (3, "crown"), (BO, "kobold"), (BO, "bolt")]
    assert table.flags == [(*taking, NAMED) for taking in earned]


@pytest.mark.rule("DUN-99")
def test_what_a_named_card_brings_from_the_apps_deck_is_flagged_too():
    table = RealBoard(deck=[BOLT, ECHO, WORM, TOOTH, GEM, TRINKET, COINS, PEARL])
    table.turn_up("tunnel", ECHO).answer("draw")
    table.turn_up("tunnel", WORM).answer("strike", die=6, foe_die=1).answer("draw")
    table.turn_up("ruins", TRINKET).answer("draw").go_home()
    assert table.flags == [(ANN, name, NAMED) for name in ("gem", "coins", "bolt", "tooth")]


@pytest.mark.rule("DUN-99", "DUN-58", "DUN-61")
@pytest.mark.parametrize(
    ("by_crew", "flags"), [("", ["named_tiles"]), ("explore", []), ("draw", [])]
)
def test_what_a_named_tile_doubles_is_flagged_though_the_app_drew_it(by_crew, flags):
    lichen = card("alchemy", "lichen", carries_over=True)
    table = RealBoard([warrior()], rogue(), deck=[COINS, BOLT, lichen])

    def enter(verb, **args):
        (table.by_crew if verb == by_crew else table.do)(ANN, verb, **args)

    for terrain, cards in (("ruins", 2), ("springs", 1)):
        enter("explore", terrain=terrain)
        for _card in range(cards):
            enter("draw")
    table.do(BO, "steal", victim=ANN, what="scroll", die=6).go_home().do(BO, "leave")
    assert table.flags == [(ANN, "coins", []), (ANN, "lichen", flags), (BO, "bolt", flags)]


@pytest.mark.rule("DUN-99", "DUN-81")
def test_a_card_that_the_master_gives_is_not_flagged():
    table = RealBoard(deck=[COINS]).do(MASTER, "give_card", hero=ANN, card="coins")
    assert table.flags == [(ANN, "coins", [])]


@pytest.mark.rule("DUN-100", "DUN-35", "DUN-44")
def test_a_card_of_which_no_copy_is_free_is_refused_but_still_listed():
    table = RealBoard(warrior(), warrior(holds=[BOLT]), deck=[BOLT]).turn_up("tunnel", BOLT)
    assert table.turn_up().refusal(ANN, "name_card", card="bolt") == "DUN-100"
    assert table.offers(ANN, "name_card")[0].choices("card") == ["bolt", QUIET.key]


@pytest.mark.rule("DUN-100")
def test_a_certified_one_of_a_kind_card_cannot_be_named():
    table = RealBoard(deck=[CROWN]).do(HOST, "news", news=["crown"]).turn_up()
    with pytest.raises(Refusal) as refused:
        table.answer("name_card", card="crown")
    assert "one of a kind" in str(refused.value.message)
