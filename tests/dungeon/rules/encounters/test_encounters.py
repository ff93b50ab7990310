"""Drawing cards, the order in which they are played, and the deck."""

import pytest

from dungeon.rules.cards import Tag
from dungeon.rules.sheets import Armour
from tests.dungeon.rules.props import (
    BOLT,
    BOOTS,
    COINS,
    CROWN,
    DAGGER,
    DOOM,
    GEM,
    MOSS,
    OGRE,
    PIT,
    RAT,
    TRINKET,
    card,
    does,
    event,
    monster,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    CY,
    DI,
    WINS,
    Table,
    meeting,
    noble_drow,
    rows,
    warrior,
)
from waystation.engine.world import HOST


def order_of(table, *codes):
    return [event.code for event in table.events if event.code in codes]


@pytest.mark.rule("DUN-18")
def test_everyone_draws_one_card_before_any_is_played():
    table = meeting([DOOM, TRINKET, BOOTS], [warrior(), warrior(), warrior()])
    assert [drew["who"] for drew in table.told("drew")] == ["Ann", "Bo", "Cy"]
    assert order_of(table, "drew", "fell") == ["drew", "drew", "drew", "fell"]


@pytest.mark.rule("DUN-19")
def test_events_come_first_then_monsters_then_finds():
    table = meeting([DAGGER, RAT, PIT], [warrior(), warrior(), warrior()])
    assert (table.hits(CY), table.foes, table.pack(ANN)) == (2, {RAT: 1}, [])
    table.strike(*WINS)
    assert table.pack(ANN) == [DAGGER]


@pytest.mark.rule("DUN-19")
def test_an_event_that_an_event_draws_is_still_played_before_the_monsters():
    table = meeting([RAT, event(does("draw")), PIT], [warrior(), warrior()])
    assert (table.hits(BO), table.foes) == (2, {RAT: 1})


@pytest.mark.rule("DUN-20")
def test_a_find_is_its_drawers_to_keep_or_to_share_within_the_party():
    table = meeting([TRINKET, BOOTS], [warrior(), warrior()], warrior())
    assert (table.pack(ANN), table.pack(BO)) == ([TRINKET], [BOOTS])
    table.wait()
    assert table.refusal(BO, "give", item=BOOTS, to=CY) == "DUN-20"
    assert table.refusal(ANN, "give", item=BOOTS, to=BO) == "DUN-11"
    table.do(BO, "give", item=BOOTS, to=ANN)
    assert (table.pack(ANN), table.pack(BO)) == ([TRINKET, BOOTS], [])


@pytest.mark.rule("DUN-21")
@pytest.mark.parametrize(("choice", "hits"), [("ignore", 3), ("face", 2)])
def test_some_cards_are_ignored_by_choice(choice, hits):
    table = meeting([event(does("hurt"), may_ignore=True)])
    table.answer(choice)
    assert table.hits() == hits


@pytest.mark.rule("DUN-21")
@pytest.mark.parametrize(("die", "hits"), [(3, 2), (4, 3)])
def test_some_cards_are_ignored_on_a_roll(die, hits):
    table = meeting([event(does("hurt"), ignore_roll=4)])
    assert not table.can(ANN, "ignore")
    table.answer("avoid", [die])
    assert table.hits() == hits


@pytest.mark.rule("DUN-21", "DUN-28", "DUN-36")
def test_a_monster_that_is_passed_by_gives_no_fight_loot_or_captive():
    shy = monster(does("find", subject="gem"), may_ignore=True, shackles=True)
    table = meeting([shy, GEM])
    table.answer("ignore")
    assert (table.pack(), table.discards) == ([], [shy])
    assert table.can(ANN, "explore")


@pytest.mark.rule("DUN-21")
@pytest.mark.parametrize(("tags", "hits"), [((Tag.FLOOR,), 3), ((), 2)])
def test_levitation_floats_over_floor_traps_only(tags, hits):
    assert meeting([card("trap", "trap", does("hurt"), tags=tags)], noble_drow()).hits() == hits


@pytest.mark.rule("DUN-21")
def test_a_floor_trap_that_a_companion_springs_misses_whoever_levitates():
    collapse = card("trap", "collapse", does("hurt", everyone=True), tags=(Tag.FLOOR,))
    table = meeting([collapse], [warrior(), noble_drow(), warrior()])
    assert [table.hits(seat) for seat in (ANN, BO, CY)] == [2, 3, 2]


@pytest.mark.rule("DUN-19", "DUN-29")
def test_a_cards_effect_on_the_party_applies_even_if_its_drawer_falls():
    cave_in = event(does("hurt", 3), does("poison"), does("hurt", everyone=True), does("delay"))
    table = meeting([cave_in], [warrior(), warrior()])
    assert (table.position(ANN), table.hits(BO), table.sheet(BO).poisoned) == (None, 2, False)
    assert len(table.told("turn_missed")) == 1


@pytest.mark.rule("DUN-29", "DUN-35")
def test_the_cards_of_a_party_that_is_wiped_out_are_discarded_and_play_goes_on():
    flood = event(does("hurt", 3, everyone=True), does("draw"))
    table = meeting([flood, OGRE, GEM], [warrior(), warrior(), warrior()], warrior())
    assert table.discards == [flood, OGRE, GEM]
    assert table.can(DI, "explore")


@pytest.mark.rule("DUN-35")
def test_discards_and_what_leavers_give_up_become_the_next_deck():
    table = meeting([PIT], warrior(), warrior(holds=[TRINKET]), quiet_cards=0)
    table.do(BO, "leave")
    assert table.told("deck_shuffled") == []
    table.explore("C1")
    table.explore("D1")
    assert len(table.told("deck_shuffled")) == 1
    assert set(table.drawn[1:]) == {PIT, TRINKET}


@pytest.mark.rule("DUN-35")
def test_with_every_card_in_hand_nothing_is_drawn():
    table = meeting([TRINKET], [warrior(), warrior()], quiet_cards=0)
    assert (table.pack(ANN), table.told("deck_empty")) == ([TRINKET], [{"who": "Bo"}])


@pytest.mark.rule("DUN-35")
def test_cards_that_draw_cards_run_out_with_the_deck():
    echo = event(does("draw", 2))
    table = meeting([echo] * 5, quiet_cards=0)
    assert table.drawn == table.discards == [echo] * 5


@pytest.mark.rule("DUN-35")
def test_cashed_and_certified_cards_return_but_a_unique_one_waits_for_its_certificate_to_end():
    table = Table(CAVE, warrior(holds=[COINS, BOLT, CROWN]))
    table.answer("leave")
    assert table.discards == [COINS, BOLT]
    table.do(HOST, "news", news=["crown"])
    assert table.discards == [COINS, BOLT]
    table.do(HOST, "news", news=[])
    assert table.discards == [COINS, BOLT, CROWN]


@pytest.mark.rule("DUN-35")
def test_a_unique_card_certified_elsewhere_is_not_drawn():
    table = Table(CAVE, warrior(), deck=[CROWN, TRINKET])
    table.do(HOST, "news", news=["crown"])
    table.explore()
    assert table.drawn == [TRINKET]


@pytest.mark.rule("DUN-35")
def test_a_unique_card_that_was_never_certified_goes_back_to_the_discards():
    assert CROWN in meeting([DOOM], warrior(holds=[CROWN])).discards


def test_events_heal_mend_and_reveal():
    rest = event(does("heal", 5, everyone=True), does("mend"), does("reveal"))
    ann = warrior(wounds=1, armour=Armour.MEDIUM, armour_lost=2)
    table = meeting([rest], [ann, warrior(wounds=2)])
    assert (table.hits(ANN), table.hits(BO)) == (4, 3)
    assert table.board == rows("E . . ?\n? . ? ?")


def test_a_card_takes_the_purse_or_some_treasure_but_never_alchemy():
    holds = [COINS, GEM, TRINKET, MOSS]
    assert meeting([event(does("lose_purse"))], warrior(holds=holds)).pack() == [TRINKET, MOSS]
    assert len(meeting([event(does("lose_item", 2))], warrior(holds=holds)).pack()) == 2
    assert meeting([event(does("lose_item", 9))], warrior(holds=holds)).pack() == [MOSS]
