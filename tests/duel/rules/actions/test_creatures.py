"""Playing, healing, sacrificing and immolating."""

import pytest

from tests.duel.rules.table import ANNS_CASTLE, ANNS_REALM, BATTLEFIELD, Player, Table


@pytest.mark.rule("DUEL-27")
def test_a_creature_is_played_into_its_owners_realm_with_credits_from_the_reserve():
    table = Table(ann=Player("g3 g4", reserve=3), bo=Player("y2", reserve=5))
    assert table.refused("play", card="g4") == "DUEL-27"
    table.play("g3").end_turn().play("y2")
    assert (table.picture, table.ann.reserve, table.bo.reserve) == (". | g3+ | . | Y2+ | .", 0, 3)


@pytest.mark.rule("DUEL-27")
def test_a_new_creature_can_attack_at_once_but_moves_only_in_the_next_turn():
    table = Table(". | G6 | . | . | .", Player("g3", reserve=3)).play("g3").attack("g3", "G6")
    assert table.refused("move", creature="g3", field=BATTLEFIELD) == "DUEL-27"
    assert table.next_round().move("g3", BATTLEFIELD).picture == ". | G6:2+ | g3+ | . | ."


@pytest.mark.rule("DUEL-28")
def test_nothing_is_played_or_moved_into_a_realm_that_holds_three():
    table = Table("g4 | g1 g2 g3? | g5 | . | .", Player("g6", reserve=6))
    assert table.refused("play", card="g6") == "DUEL-28"
    assert table.refused("move", creature="g4", field=ANNS_REALM) == "DUEL-28"
    assert table.refused("move", creature="g5", field=ANNS_REALM) == "DUEL-28"
    table.move("g1", BATTLEFIELD).move("g4", ANNS_REALM).move("g2", ANNS_CASTLE).play("g6")
    assert table.picture == "g2+ | g3? g4+ g6+ | g1+ g5+ | . | ."


@pytest.mark.rule("DUEL-28")
def test_a_large_opening_must_come_down_to_two_before_another_joins_it():
    table = Table(". | g1? g2? g3? g4? | . | . | .", Player("g5", reserve=5))
    assert table.move("g1", BATTLEFIELD).refused("play", card="g5") == "DUEL-28"
    assert table.move("g2", BATTLEFIELD).play("g5").picture == ". | g3? g4? g5+ | g1+ g2+ | . | ."


@pytest.mark.rule("DUEL-28")
def test_the_limit_of_a_realm_counts_no_enemies_bars_none_and_holds_in_no_other_field():
    table = Table("g1 g1 g1 | g2 g3 g4 G1 G1 G1 | G2 | . | .", Player("g5", reserve=5))
    table.move("g2", ANNS_CASTLE).play("g5").end_turn().move("G2", ANNS_REALM)
    assert table.picture == "g1+ g1+ g1+ g2+ | g3+ g4+ g5+ G1+ G1+ G1+ G2+ | . | . | ."


@pytest.mark.rule("DUEL-31")
def test_healing_is_paid_from_the_reserve_up_to_the_creatures_cost():
    table = Table(". | . | . | g5:1 | .", Player(reserve=7))
    assert table.refused("heal", creature="g5", credits=5) == "DUEL-31"
    assert table.refused("heal", creature="g5", credits=0) == "DUEL-31"
    assert (table.heal("g5", 4).picture, table.ann.reserve) == (". | . | . | g5+ | .", 3)
    assert table.refused("heal", creature="g5", credits=1) == "DUEL-31"


@pytest.mark.rule("DUEL-31")
def test_nobody_heals_with_more_than_the_reserve_holds():
    table = Table(". | g5:1 | . | . | .", Player(reserve=2))
    assert table.refused("heal", creature="g5", credits=3) == "DUEL-31"
    assert table.heal("g5", 2).refused("heal", creature="g5", credits=1) == "DUEL-31"


@pytest.mark.rule("DUEL-31")
def test_each_creature_is_healed_twice_in_a_duel():
    table = Table(". | g5:1 g2:0 | . | . | .", Player(reserve=7)).heal("g5", 1).heal("g5", 1)
    assert table.next_round().refused("heal", creature="g5", credits=1) == "DUEL-31"
    assert table.heal("g2", 2).picture == ". | g2+ g5:3+ | . | . | ."


@pytest.mark.rule("DUEL-18", "DUEL-21")
def test_sacrificed_credits_give_3_experience_each_and_nothing_more():
    table = Table(". | g5 | . | . | .").sacrifice("g5", 2)
    assert (table.picture, table.ann.lost) == (". | g5:3+ | . | . | .", 2)
    assert (table.ann.experience, table.bo.experience) == (26, 20)


@pytest.mark.rule("DUEL-18", "DUEL-19")
def test_all_a_creatures_own_credits_may_be_sacrificed_but_never_the_bonus():
    table = Table(". | g3 | . | . | .")
    assert table.refused("sacrifice", creature="g3", credits=4) == "DUEL-18"
    assert table.refused("sacrifice", creature="g3", credits=0) == "DUEL-18"
    assert table.sacrifice("g3", 3).picture == ". | g3:0+ | . | . | ."
    assert table.next_round().refused("sacrifice", creature="g3", credits=1) == "DUEL-18"


@pytest.mark.rule("DUEL-18", "DUEL-19", "DUEL-20")
def test_a_creature_with_no_bonus_dies_of_a_whole_sacrifice_and_nobody_has_defeated_it():
    table = Table(". | g3 b1 | . | . | .").sacrifice("g3", 3)
    assert (table.picture, table.keys(table.ann.discards)) == (". | b1+ | . | . | .", ["g3"])
    assert (table.ann.experience, table.bo.experience) == (29, 20)


@pytest.mark.rule("DUEL-8", "DUEL-18")
def test_a_sacrifice_turns_a_creature_up():
    assert Table(". | g3? | . | . | .").sacrifice("g3", 1).picture == ". | g3:2+ | . | . | ."


@pytest.mark.rule("DUEL-26", "DUEL-32")
@pytest.mark.parametrize(("lost", "recovered"), [(5, 4), (4, 4), (3, 3)])
def test_immolating_recovers_the_cards_cost_but_no_more_than_was_lost(lost, recovered):
    table = Table(ann=Player("g4", lost=lost)).answer("immolate", card="g4")
    assert (table.ann.reserve, table.ann.lost) == (recovered, lost - recovered)
    assert (table.ann.hand, table.keys(table.ann.discards), table.ann.experience) == (
        [],
        ["g4"],
        20,
    )


@pytest.mark.rule("DUEL-26", "DUEL-38")
def test_nothing_is_recovered_until_something_is_lost_as_by_paying_for_walls():
    table = Table(ann=Player("g4", reserve=2, walls=3))
    assert table.refused("immolate", card="g4") == "DUEL-26"
    assert table.answer("rebuild", credits=2).answer("immolate", card="g4").ann.reserve == 2


@pytest.mark.rule("DUEL-32")
def test_a_player_immolates_three_times_in_a_duel():
    table = Table(ann=Player("g1 g1 g1 g1", lost=9), bo=Player("g1", lost=1))
    for _time in range(3):
        table.answer("immolate", card="g1").next_round()
    assert table.refused("immolate", card="g1") == "DUEL-32"
    assert table.end_turn().answer("immolate", card="g1").bo.reserve == 1


@pytest.mark.rule("DUEL-32")
@pytest.mark.parametrize("key", ["learn1", "g2"])
def test_only_a_creature_in_the_hand_is_immolated(key):
    table = Table(". | g2 | . | . | .", Player("learn1", lost=5))
    assert table.refused("immolate", card=key) == "DUEL-32"


@pytest.mark.rule("DUEL-13", "DUEL-16", "DUEL-32")
def test_an_immolation_is_no_play_and_its_credits_can_be_spent_at_once():
    table = Table(ann=Player("g8 b8", lost=8)).answer("immolate", card="b8").play("g8")
    assert table.picture == ". | g8 | . | . | ."
