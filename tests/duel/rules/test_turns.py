"""The draw, the piles, and the limits of a turn."""

import pytest

from tests.duel.rules.table import (
    ANN,
    ANNS_CASTLE,
    ANNS_REALM,
    BATTLEFIELD,
    BO,
    BOS_REALM,
    Player,
    Table,
    started,
)


@pytest.mark.rule("DUEL-11")
def test_a_turn_begins_with_two_cards_and_credit_cards_go_to_the_reserve_at_no_cost():
    table = Table(bo=Player("credit", deck="g1 credit3 g2")).end_turn()
    assert (table.keys(table.bo.hand), table.bo.reserve) == (["g1"], 4)
    assert (table.view(BO).limits.credits, table.ann.hand) == (8, [])


@pytest.mark.rule("DUEL-11")
@pytest.mark.parametrize("cards", [1, 2, 5])
def test_the_master_sets_how_many_are_drawn_and_whoever_starts_draws_one_fewer(cards):
    table = started(cards_a_turn=cards)
    assert (len(table.ann.deck), len(table.bo.deck)) == (52 - cards + 1, 52)


@pytest.mark.rule("DUEL-11")
def test_nobody_acts_in_the_others_turn():
    table = Table(". | . | . | G2 | .")
    assert table.refusal(BO, "move", creature="G2", field=BATTLEFIELD) == "DUEL-11"
    assert table.refusal(BO, "end_turn") == "DUEL-11"
    assert table.refused("move", creature="G2", field=BATTLEFIELD) == "DUEL-14"


@pytest.mark.rule("DUEL-11")
def test_dead_cards_and_lost_credits_are_shuffled_in_when_the_deck_runs_out():
    table = Table(". | . | g4 G3 | . | .", bo=Player(deck="b2", reserve=1, lost=1))
    table.run_down_the_deck(table.bo, to=1).attack("g4", "G3")
    assert (table.keys(table.bo.discards), table.bo.lost) == (["g3"], 4)
    table.end_turn()
    (drew,) = table.told("drew")
    assert sorted(drew["cards"] + table.keys(table.bo.deck)) == ["b2", *["credit"] * 4, "g3"]
    assert (drew["cards"][0], table.shuffles, table.bo.discards, table.bo.lost) == ("b2", 1, [], 0)


@pytest.mark.rule("DUEL-11")
def test_a_deck_that_just_suffices_is_not_shuffled():
    table = Table(bo=Player(lost=3))
    table.run_down_the_deck(table.bo, to=2).end_turn()
    assert (table.bo.deck, table.bo.lost, table.shuffles) == ([], 3, 0)


@pytest.mark.rule("DUEL-11")
def test_with_no_deck_and_no_discards_nothing_is_drawn_and_play_goes_on():
    table = Table(bo=Player(reserve=2))
    table.run_down_the_deck(table.bo).end_turn()
    assert (table.told("drew"), table.asked, table.bo.reserve) == ([], [BO], 2)


@pytest.mark.rule("DUEL-4", "DUEL-11")
@pytest.mark.parametrize(
    ("paid", "drawn", "lost"), [(2, [], 2), (3, ["credit3"], 0), (4, ["credit3"], 1)]
)
def test_a_large_credit_card_goes_back_only_once_all_its_worth_is_lost(paid, drawn, lost):
    table = Table(bo=Player(deck="credit3 credit3", walls=1)).end_turn()
    table.answer("rebuild", credits=paid).run_down_the_deck(table.bo).end_turn()
    table.events.clear()
    table.end_turn()
    assert [key for drew in table.told("drew") for key in drew["cards"]] == drawn
    assert (table.bo.lost, table.bo.reserve) == (lost, 6 - lost)


@pytest.mark.rule("DUEL-13")
def test_one_creature_and_one_spell_are_played_in_a_turn():
    table = Table(ann=Player("g1 g2 learn1 learn2", reserve=3)).play("g1").cast("learn1")
    assert table.refused("play", card="g2") == "DUEL-13"
    assert table.refused("cast", card="learn2") == "DUEL-13"
    table.next_round().cast("learn2").play("g2")
    assert (table.picture, table.ann.experience) == (". | g1+ g2+ | . | . | .", 3)


@pytest.mark.rule("DUEL-13")
def test_only_a_card_in_the_hand_is_played():
    table = Table(ann=Player(deck="g1 learn1", reserve=3))
    assert table.refused("play", card="g1") == "DUEL-13"
    assert table.refused("cast", card="learn1") == "DUEL-13"


@pytest.mark.rule("DUEL-5", "DUEL-14")
def test_each_creature_moves_one_field_in_a_turn_forwards_or_back():
    table = Table("g3 | g1 g2 | . | . | .")
    for field in (ANNS_REALM, BOS_REALM):
        assert table.refused("move", creature="g1", field=field) == "DUEL-14"
    assert table.refused("move", creature="g3", field=-1) == "DUEL-14"
    table.move("g1", BATTLEFIELD).move("g2", ANNS_CASTLE)
    assert table.refused("move", creature="g1", field=BOS_REALM) == "DUEL-14"
    assert table.next_round().move("g1", BOS_REALM).picture == "g2+ g3+ | . | . | g1+ | ."


@pytest.mark.rule("DUEL-14")
def test_each_creature_attacks_once_in_a_turn():
    table = Table(". | . | g1 g2 G8 | . | .").attack("g1", "G8")
    assert table.refused("attack", creature="g1", target="G8") == "DUEL-14"
    table.attack("g2", "G8").next_round().attack("g1", "G8")
    assert table.creature("G8").credits == 1


@pytest.mark.rule("DUEL-14")
def test_a_creature_may_move_and_attack_in_either_order():
    table = Table(". | g1 | g2 G7 | . | .").move("g1", BATTLEFIELD).attack("g1", "G7")
    table.attack("g2", "G7").move("g2", BOS_REALM)
    assert table.picture == ". | . | g1+ G7:2+ | g2+ | ."


@pytest.mark.rule("DUEL-15")
@pytest.mark.parametrize("first", ["sacrifice", "immolate"])
@pytest.mark.parametrize("second", ["sacrifice", "immolate"])
def test_sacrifices_and_immolations_share_one_limit_a_turn(first, second):
    args = {"sacrifice": {"creature": "g4", "credits": 1}, "immolate": {"card": "g1"}}
    table = Table(". | g4 | . | . | .", Player("g1 g1", lost=5)).answer(first, **args[first])
    assert table.refused(second, **args[second]) == "DUEL-15"
    table.next_round().answer(second, **args[second])
    assert len(table.told("sacrificed") + table.told("immolated")) == 2


@pytest.mark.rule("DUEL-16")
def test_creatures_healing_and_walls_share_8_credits_a_turn():
    table = Table(". | g5:1 | . | . | .", Player("g4", reserve=20, walls=1))
    table.play("g4").heal("g5", 2).answer("rebuild", credits=2)
    assert table.refused("heal", creature="g5", credits=1) == "DUEL-16"
    assert table.refused("rebuild", credits=1) == "DUEL-16"
    assert table.next_round().heal("g5", 2).ann.reserve == 10


@pytest.mark.rule("DUEL-16")
def test_whatever_would_be_the_ninth_credit_is_refused():
    table = Table(". | g8:1 g5:1 | . | . | .", Player("g2 g3", reserve=20, walls=1)).heal("g8", 6)
    assert table.refused("play", card="g3") == "DUEL-16"
    assert table.refused("heal", creature="g5", credits=3) == "DUEL-16"
    assert table.refused("rebuild", credits=3) == "DUEL-16"
    assert table.play("g2").view(ANN).limits.credits == 0
