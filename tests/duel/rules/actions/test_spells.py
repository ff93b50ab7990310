"""Spells, effect by effect, and the gifts of creatures."""

import pytest

from tests.duel.rules.table import (
    ANN,
    ANNS_CASTLE,
    BO,
    BOS_CASTLE,
    BOS_REALM,
    Player,
    Table,
    dealt,
)

pytestmark = pytest.mark.rule("DUEL-43")
EMPTY = ". | . | . | . | ."


def casting(spell, drawing=EMPTY, on=None, bo=None, **anns):
    return Table(drawing, Player(spell, **anns), bo).cast(spell, on)


@pytest.mark.rule("DUEL-16", "DUEL-41")
def test_a_spell_is_paid_for_with_experience_and_then_discarded():
    table = Table(ann=Player("learn3", experience=9, reserve=20))
    assert table.refused("cast", card="learn3") == "DUEL-41"
    table = casting("learn3", experience=10, reserve=2)
    assert (table.ann.experience, table.ann.reserve, table.view(ANN).limits.credits) == (3, 2, 8)
    assert (table.ann.hand, table.keys(table.ann.discards)) == ([], ["learn3"])


@pytest.mark.parametrize(
    ("spell", "on", "after"),
    [
        ("harm1", "G3", ". | . | g2+ G3:2+ G4+ | . | G5+"),
        ("harm1", "G5", ". | . | g2+ G3+ G4+ | . | G5:4+"),
        ("harm1-field", "G3", ". | . | g2+ G3:2+ G4:3+ | . | G5+"),
        ("harm1-all", None, ". | . | g2+ G3:2+ G4:3+ | . | G5:4+"),
    ],
)
def test_harm_reaches_one_enemy_anywhere_those_of_one_field_or_all(spell, on, after):
    assert casting(spell, ". | . | g2 G3 G4 | . | G5", on).picture == after


@pytest.mark.parametrize(("spell", "wrong"), [("harm1", "g2"), ("fury1", "G3"), ("harm1", 99)])
def test_a_spell_is_aimed_only_at_the_side_that_it_is_for(spell, wrong):
    table = Table(". | . | g2 G3 | . | .", Player(spell))
    assert table.refused("cast", card=spell, target=wrong) == "DUEL-43"


@pytest.mark.rule("DUEL-20", "DUEL-21", "DUEL-24")
def test_a_spell_defeats_a_creature_as_an_attack_does():
    table = casting("harm3", ". | . | . | G2h | .", "G2h")
    assert (table.picture, table.ann.experience, table.bo.experience) == (EMPTY, 70, 21)


@pytest.mark.rule("DUEL-19", "DUEL-22")
@pytest.mark.parametrize("pair", ["G2 B2", "B2 G2"])
def test_of_two_creatures_harmed_at_once_neither_gets_a_bonus_from_the_others_death(pair):
    table = casting("harm2-all", f". | . | {pair} | . | .")
    assert (table.picture, table.ann.experience, table.bo.experience) == (EMPTY, 50, 22)


@pytest.mark.rule("DUEL-8")
def test_a_spell_turns_up_those_that_it_touches_and_no_others():
    assert casting("harm1", ". | . | . | G2? G3? | .", "G3").picture == ". | . | . | G2? G3:2+ | ."


def test_a_snared_creature_neither_moves_nor_attacks_in_its_next_turn_alone():
    table = casting("snare", ". | . | g7 G1 G2 | . | .", "G2").end_turn()
    assert table.refused("move", creature="G2", field=BOS_REALM) == "DUEL-43"
    assert table.refused("attack", creature="G2", target="g7") == "DUEL-43"
    table.attack("G1", "g7").next_round().attack("G2", "g7").move("G2", BOS_REALM)
    assert table.picture == ". | . | g7:2+ G1+ | G2+ | ."


def test_enemies_are_pushed_one_field_towards_home_but_never_out_of_their_realm():
    table = casting("repel-all", "G1 | G2 | G3 | G4 | G5", walls=0)
    assert table.picture == ". | G1+ | G2+ | G3+ G4+ | G5+"
    table = Table(". | . | . | g1 | .", bo=Player("repel")).end_turn().cast("repel", "g1")
    assert table.picture == ". | . | g1+ | . | ."


@pytest.mark.rule("DUEL-28")
def test_pushing_stops_when_the_realm_is_full():
    table = casting("repel-field", ". | . | G1 G2 | G3 G4 | .", "G1")
    assert table.picture == ". | . | G2+ | G1+ G3+ G4+ | ."


@pytest.mark.rule("DUEL-34")
@pytest.mark.parametrize("realm", ["earth", "nature"])
def test_being_pushed_into_a_realm_is_not_entering_it(realm):
    table = casting("repel", ". | . | Y2 | . | .", "Y2", Player(realm=realm))
    assert table.picture == ". | . | . | Y2+ | ."


@pytest.mark.rule("DUEL-19")
def test_a_creature_that_is_pushed_off_its_bonus_dies():
    table = casting("repel", ". | G2:0 | . | . | B1", "G2", realm="nature")
    assert (table.picture, table.ann.experience) == (". | . | . | . | B1+", 10)


@pytest.mark.rule("DUEL-8")
def test_unmasking_turns_enemies_up_and_leaves_ones_own_alone():
    table = casting("unmask-all", ". | g1? | G4:0 | G2? B3? | .")
    assert table.picture == ". | g1? | . | B3 G2 | ."


@pytest.mark.rule("DUEL-26", "DUEL-31")
@pytest.mark.parametrize(("has", "lost", "gain"), [(1, 9, 3), (4, 9, 2), (1, 1, 1)])
def test_mending_takes_lost_credits_up_to_its_amount_and_the_creatures_cost(has, lost, gain):
    table = casting("mend3", f". | g6:{has} | . | . | .", "g6", lost=lost, reserve=1)
    assert (table.creature("g6").credits, table.ann.lost) == (has + gain, lost - gain)
    assert (table.ann.reserve, table.view(ANN).limits.credits) == (1, 8)


@pytest.mark.rule("DUEL-31")
def test_mending_counts_as_one_of_the_two_healings():
    table = Table(". | g6:1 | . | . | .", Player("mend1 mend1", lost=5, reserve=5))
    table.cast("mend1", "g6").heal("g6", 1).next_round()
    assert table.refused("heal", creature="g6", credits=1) == "DUEL-31"
    assert table.refused("cast", card="mend1", target="g6") == "DUEL-43"


@pytest.mark.rule("DUEL-26")
def test_a_creature_for_which_no_lost_credit_is_left_keeps_its_healings():
    table = casting("mend2-all", ". | g3:1 g4:1 | . | . | .", lost=2)
    assert (table.picture, table.creature("g4").heals) == (". | g3+ g4:1+ | . | . | .", 0)


def test_fury_adds_to_the_attack_in_this_turn_and_is_no_credit():
    table = casting("fury2", ". | . | g1 G7 | . | .", "g1").attack("g1", "G7")
    assert table.picture == ". | . | g1+ G7:3+ | . | ."
    assert table.next_round().attack("g1", "G7").creature("G7").credits == 1


def test_a_ward_stops_attacks_until_its_owners_next_turn():
    table = casting("ward-field", ". | g3 g4 G1 | g5 G2 | . | .", "g3").end_turn()
    assert table.refused("attack", creature="G1", target="g4") == "DUEL-29"
    table.attack("G2", "g5").next_round().attack("G1", "g4")
    assert table.picture == ". | g3+ g4:2+ G1+ | g5:2+ G2+ | . | ."


@pytest.mark.rule("DUEL-33", "DUEL-34", "DUEL-35")
@pytest.mark.parametrize("realm", ["earth", "nature", "desert"])
def test_a_guided_creature_ignores_every_hazard(realm):
    table = casting("guide", ". | . | p3 | . | .", "p3", Player(realm=realm))
    table.move("p3", BOS_REALM).attack("p3", "walls")
    assert (table.picture, table.bo.walls) == (". | . | . | p3+ | .", 1)


def test_a_guided_creature_meets_hazards_again_in_the_next_turn():
    table = casting("guide", ". | . | p3 | . | .", "p3", Player(realm="nature")).next_round()
    assert table.move("p3", BOS_REALM).creature("p3").credits == 2


@pytest.mark.rule("DUEL-11")
def test_drawn_cards_go_to_the_hand_and_their_credits_to_the_reserve():
    table = casting("draw3", deck="g1 credit g2 g4")
    assert (table.keys(table.ann.hand), table.ann.reserve) == (["g1", "g2"], 1)


def test_a_spell_that_draws_cannot_draw_itself():
    table = Table(ann=Player("draw3", lost=1))
    table.run_down_the_deck(table.ann).cast("draw3")
    assert (table.keys(table.ann.discards), table.ann.reserve) == (["draw3"], 1)


@pytest.mark.parametrize(("deck", "reserve"), [("g1 credit credit credit", 2), ("g1 credit3", 3)])
def test_fetching_takes_credit_cards_as_far_as_there_are_any_and_shuffles(deck, reserve):
    table = casting("fetch2", deck=deck)
    assert (table.ann.reserve, table.ann.hand, table.shuffles) == (reserve, [], 1)


@pytest.mark.rule("DUEL-26")
@pytest.mark.parametrize(("lost", "back"), [(4, 3), (2, 2)])
def test_recovering_brings_back_no_more_than_was_lost(lost, back):
    table = casting("recover3", lost=lost)
    assert (table.ann.reserve, table.ann.lost) == (back, lost - back)


@pytest.mark.rule("DUEL-38")
@pytest.mark.parametrize(("before", "after"), [(1, 4), (3, 5)])
def test_fortifying_stops_at_the_walls_first_strength(before, after):
    assert casting("fortify3", walls=before).ann.walls == after


@pytest.mark.rule("DUEL-30", "DUEL-42")
def test_a_breach_counts_as_walls_struck_down_and_lets_creatures_walk_in():
    table = casting("breach3", ". | . | . | g1 | .", bo=Player(walls=2))
    assert (table.bo.walls, table.ann.walls_struck, table.bo.king) == (0, 2, 3)
    assert table.move("g1", BOS_CASTLE).picture == ". | . | . | . | g1+"


@pytest.mark.parametrize(
    ("spell", "drawing", "anns"),
    [
        ("harm1", ". | g1 | . | . | .", {}),
        ("harm1-all", ". | g1 | . | . | .", {}),
        ("unmask-all", ". | g1? | . | G1 | .", {}),
        ("repel", ". | . | . | G1 | G2", {}),
        ("repel", ". | . | G4 | G1 G2 G3 | .", {}),
        ("mend1", ". | g2 | . | . | .", {"lost": 1}),
        ("mend1", ". | g2:1 | . | . | .", {}),
        ("fetch1", EMPTY, {"lost": 1}),
        ("recover1", EMPTY, {}),
        ("fortify1", EMPTY, {}),
        ("fortify1", "G1 | . | . | . | .", {"walls": 0}),
        ("breach1", EMPTY, {}),
    ],
)
def test_a_spell_that_would_do_nothing_cannot_be_cast(spell, drawing, anns):
    table = Table(drawing, Player(spell, **anns), Player(walls=0))
    assert table.refused("cast", card=spell) == "DUEL-43"


def test_a_spell_that_draws_cannot_be_cast_with_nothing_to_draw():
    table = Table(ann=Player("draw1", reserve=2))
    assert table.run_down_the_deck(table.ann).refused("cast", card="draw1") == "DUEL-43"


def test_fury_cannot_be_cast_on_a_creature_that_has_attacked_or_is_snared():
    table = Table(". | g1 G7 | . | . | .", Player("fury1"), Player("snare")).attack("g1", "G7")
    assert table.refused("cast", card="fury1", target="g1") == "DUEL-43"
    table.end_turn().cast("snare", "g1").end_turn()
    assert table.refused("cast", card="fury1", target="g1") == "DUEL-43"


@pytest.mark.parametrize("effect", ["ward", "guide"])
def test_a_ward_or_a_guide_cannot_be_cast_on_a_creature_that_has_one(effect):
    table = Table(ann=Player(f"g1/{effect} {effect}", reserve=1)).play(f"g1/{effect}")
    assert table.refused("cast", card=effect, target="g1") == "DUEL-43"


def test_a_spell_can_be_cast_if_one_of_its_effects_would_do_something():
    assert casting("unmask-all&recover1&learn4").ann.experience == 14


def test_a_later_effect_passes_over_a_target_that_the_first_has_killed():
    table = casting("harm2&snare", ". | . | G1 G5 | . | .", "G1")
    assert (table.picture, table.told("snared")) == (". | . | G5+ | . | .", [])


@pytest.mark.rule("DUEL-13", "DUEL-44")
def test_a_gift_works_once_when_played_for_nothing_and_is_not_the_turns_spell():
    table = Table(ann=Player("g2h/learn5 learn1", reserve=2)).play("g2h/learn5")
    assert table.ann.experience == 25
    assert table.cast("learn1").next_round().ann.experience == 16


@pytest.mark.rule("DUEL-44")
@pytest.mark.parametrize(
    ("gift", "after"),
    [
        ("harm1-field", ". | g2+ g4:1+ G3:2+ | g5:1+ G6+ | . | ."),
        ("harm1-all", ". | g2+ g4:1+ G3:2+ | g5:1+ G6:5+ | . | ."),
        ("mend1-field", ". | g2+ g4:2+ G3+ | g5:1+ G6+ | . | ."),
        ("mend1-all", ". | g2+ g4:2+ G3+ | g5:2+ G6+ | . | ."),
    ],
)
def test_a_gifts_field_is_its_own_realm(gift, after):
    table = Table(". | g4:1 G3 | g5:1 G6 | . | .", Player(f"g2/{gift}", reserve=2, lost=5))
    assert table.play(f"g2/{gift}").picture == after


@pytest.mark.rule("DUEL-44")
def test_a_gift_for_one_creature_is_for_its_bearer():
    table = Table(". | g1 G7 | . | . | .", Player("g2/fury2", reserve=2)).play("g2/fury2")
    assert (table.creature("g2").fury, table.creature("g1").fury) == (2, 0)


@pytest.mark.rule("DUEL-44")
def test_a_creature_whose_gift_would_do_nothing_can_still_be_played():
    table = Table(ann=Player("g2/fortify2", reserve=2)).play("g2/fortify2")
    assert (table.picture, table.ann.walls) == (". | g2+ | . | . | .", 5)


@pytest.mark.rule("DUEL-44")
def test_a_creature_of_the_opening_brings_no_gift_even_when_it_turns_up():
    table = dealt("g1 credit", "g1 credit", keys=["g1d/learn5"])
    table.ann.hand[-1:] = table.numbers(["g1d/learn5"])
    table.do(ANN, "open", cards=["g1d/learn5"]).do(BO, "open", cards=["g1"])
    table.do(ANN, "start", who="them").do(BO, "start", who="me")
    table.end_turn().move("g1d", ANNS_CASTLE)
    assert (table.picture, table.ann.experience) == ("g1d+ | . | . | G1? | .", 20)
