"""From the deal to the first turn."""

import pytest

from tests.duel.rules.table import (
    ANN,
    ANNS_CASTLE,
    BATTLEFIELD,
    BO,
    Player,
    Table,
    choosing,
    dealt,
    opened,
    started,
)
from waystation.engine.effects import Victory
from waystation.engine.refusals import Malformed

GOOD, NO_CREDIT, NO_CREATURE = "g1 credit", "g1 g2", "credit credit"


@pytest.mark.rule("DUEL-6")
def test_nothing_is_shuffled_or_dealt_until_both_decks_are_chosen():
    table = choosing().will_deal(GOOD, GOOD).do(BO, "choose_deck", deck="earth")
    assert (table.shuffles, table.bo.hand, table.asked) == (0, [], [ANN])
    table.do(ANN, "choose_deck", deck="desert")
    assert (table.shuffles, table.ann.realm, table.bo.realm) == (2, "desert", "earth")


@pytest.mark.rule("DUEL-5", "DUEL-7", "DUEL-39")
def test_a_player_starts_with_the_top_8_cards_no_credits_20_experience_5_walls_and_a_king_of_3():
    table = dealt("g1 g2 credit", GOOD)
    assert table.keys(table.ann.hand) == ["credit", *["dud"] * 5, "g1", "g2"]
    for side in table.view(ANN).sides:
        assert (side.hand, side.deck, side.reserve, side.experience) == (8, 52, 0, 20)
        assert (side.walls, side.king) == (5, 3)


@pytest.mark.rule("DUEL-5")
def test_the_master_can_set_the_walls():
    table = dealt(GOOD, GOOD, walls=9)
    assert (table.ann.walls, table.bo.walls) == (9, 9)


@pytest.mark.rule("DUEL-8")
def test_both_lay_their_creatures_at_once_face_down_in_their_own_realms():
    table = dealt("g1 g2 credit credit credit credit", "b2 credit credit")
    table.do(BO, "open", cards=["b2"])
    assert (table.picture, table.asked) == (". | . | . | . | .", [ANN])
    table.do(ANN, "open", cards=["g2", "g1"])
    assert table.picture == ". | g1? g2? | . | B2? | ."
    assert table.keys(table.ann.hand) == ["credit", "dud", "dud"]


@pytest.mark.rule("DUEL-8", "DUEL-28")
def test_an_opening_is_one_to_five_creatures():
    table = dealt("g1 g1 g1 g1 g1 g1 credit3 credit3", GOOD)
    assert table.refusal(ANN, "open", cards=[]) == "DUEL-8"
    assert table.refusal(ANN, "open", cards=["g1"] * 6) == "DUEL-8"
    table.do(ANN, "open", cards=["g1"] * 5).do(BO, "open", cards=["g1"])
    assert table.picture == ". | g1? g1? g1? g1? g1? | . | G1? | ."


@pytest.mark.rule("DUEL-8")
@pytest.mark.parametrize(
    "cards", [["g4"], ["g2", "b2"], ["g2h"], ["g2", "g2"], ["g1"], ["credit"], ["dud"]], ids=str
)
def test_an_opening_holds_only_creatures_from_the_hand_that_can_be_paid_for_and_no_hero(cards):
    table = dealt("g2 b2 g4 g2h credit credit credit", GOOD)
    assert table.refusal(ANN, "open", cards=cards) == "DUEL-8"


@pytest.mark.rule("DUEL-4", "DUEL-8")
def test_the_change_from_a_large_credit_card_stays_in_the_reserve():
    table = opened("g2 credit3")
    assert (table.creature("g2").credits, table.ann.reserve) == (2, 1)


@pytest.mark.rule("DUEL-8", "DUEL-16")
def test_the_opening_may_cost_more_than_a_turn_allows_and_uses_none_of_the_first():
    table = dealt("g4 g4 g1 credit3 credit3 credit credit credit", GOOD)
    table.do(ANN, "open", cards=["g4", "g4", "g1"]).do(BO, "open", cards=["g1"])
    table.do(ANN, "start", who="me").do(BO, "start", who="them")
    assert table.picture == ". | g1? g4? g4? | . | G1? | ."
    assert table.view(ANN).limits.credits == 8


@pytest.mark.rule("DUEL-8")
def test_a_creature_turns_up_when_it_moves_attacks_or_is_attacked():
    table = Table(". | g1? g2? g3? G8 | . | . | .").move("g1", ANNS_CASTLE)
    assert table.picture == "g1+ | g2? g3? G8 | . | . | ."
    assert table.attack("g2", "G8").picture == "g1+ | g2+ g3? G8:5+ | . | . | ."
    table = Table(". | . | . | g1 G4? G5? | .").attack("g1", "G4")
    assert table.picture == ". | . | . | g1+ G4:2+ G5? | ."


@pytest.mark.rule("DUEL-8", "DUEL-22", "DUEL-23")
def test_a_face_down_creature_neither_gets_a_bonus_nor_ends_one():
    table = Table(". | b2? | g2 | . | .", Player(realm="earth"))
    assert table.picture == ". | b2? | g2+ | . | ."
    assert table.move("b2", ANNS_CASTLE).picture == "b2+ | . | g2 | . | ."


@pytest.mark.rule("DUEL-9")
@pytest.mark.parametrize("bad", [NO_CREDIT, NO_CREATURE, "g2 credit", "g2h credit credit"])
def test_a_hand_with_no_creature_to_pay_for_is_dealt_again(bad):
    table = dealt(bad, "b2 credit credit", GOOD)
    assert table.told("redrew") == [{"who": "Ann"}]
    assert (table.keys(table.ann.hand)[:3], len(table.ann.hand)) == (["b2", "credit", "credit"], 8)


@pytest.mark.rule("DUEL-9")
def test_the_third_shuffle_is_the_last_and_the_first_counts():
    assert dealt(NO_CREDIT, NO_CREDIT, GOOD, GOOD).step == "opening"
    table = dealt(GOOD, NO_CREDIT, NO_CREDIT, NO_CREDIT, GOOD)
    assert (table.result, table.effects) == (
        ("no_opening", ANN),
        [Victory([ANN], flags=["no_opening"])],
    )


@pytest.mark.rule("DUEL-9")
def test_if_neither_can_open_it_is_a_draw():
    table = dealt(*[NO_CREATURE] * 6)
    assert table.result == ("no_opening", None)
    assert table.effects == [Victory([], flags=["no_opening"])]


@pytest.mark.rule("DUEL-10")
@pytest.mark.parametrize(("anns", "bos", "starter"), [("me", "them", ANN), ("them", "me", BO)])
def test_players_who_agree_who_starts_need_no_die(anns, bos, starter):
    table = opened().do(ANN, "start", who=anns).do(BO, "start", who=bos)
    assert (table.step, table.asked, table.last.rolls) == ("turn", [starter], [])


@pytest.mark.rule("DUEL-10")
@pytest.mark.parametrize("wishes", ["me me", "them them", "die die", "me die", "die them"])
@pytest.mark.parametrize(("die", "starter"), [(3, ANN), (4, BO)])
def test_players_who_disagree_get_an_even_chance_to_start_from_a_die(wishes, die, starter):
    anns, bos = wishes.split()
    table = opened().will_roll(die).do(ANN, "start", who=anns).do(BO, "start", who=bos)
    assert (table.step, table.asked) == ("turn", [starter])


@pytest.mark.rule("DUEL-10")
def test_with_real_dice_the_toss_is_typed_in():
    table = opened(real_dice=True).do(ANN, "start", who="die").do(BO, "start", who="die")
    with pytest.raises(Malformed):
        table.do(ANN, "roll", die=7)
    table.do(ANN, "roll", die=6)
    assert (table.asked, [roll.typed for roll in table.last.rolls]) == ([BO], [True])


@pytest.mark.rule("DUEL-27")
def test_the_starters_opening_cannot_move_in_the_first_turn_but_the_others_can():
    table = started()
    assert table.refused("move", creature="g1", field=BATTLEFIELD) == "DUEL-27"
    table.end_turn().move("B2", BATTLEFIELD).end_turn().move("g1", BATTLEFIELD)
    assert table.picture == ". | . | g1+ B2+ | . | ."


@pytest.mark.rule("DUEL-27")
def test_the_second_seats_opening_cannot_move_in_the_first_turn_if_it_starts():
    table = opened().do(ANN, "start", who="them").do(BO, "start", who="me")
    assert table.refused("move", creature="B2", field=BATTLEFIELD) == "DUEL-27"
    assert table.end_turn().move("g1", BATTLEFIELD).picture == ". | . | g1+ | B2? | ."


@pytest.mark.rule("DUEL-13", "DUEL-27")
def test_the_starter_may_still_play_a_creature_in_the_first_turn():
    table = started("g1 g2 credit credit credit").play("g2")
    assert table.picture == ". | g1? g2+ | . | B2? | ."


@pytest.mark.rule("DUEL-12")
def test_neither_player_may_play_a_hero_before_their_second_turn():
    table = started(*["g1 g2h credit credit credit"] * 2)
    for _player in (ANN, BO):
        assert table.refused("play", card="g2h") == "DUEL-12"
        table.end_turn()
    table.play("g2h").end_turn().play("g2h")
    assert table.picture == ". | g1? g2h+ | . | G1? G2h+ | ."


@pytest.mark.rule("DUEL-4", "DUEL-12")
def test_a_deity_is_no_hero_and_may_come_at_once():
    table = Table(ann=Player("g2d", reserve=2))
    table.ann.turns = 1
    assert table.play("g2d").picture == ". | g2d+ | . | . | ."
