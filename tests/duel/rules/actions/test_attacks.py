"""Blows against creatures, walls and the King."""

import pytest

from tests.duel.rules.table import (
    ANN,
    ANNS_CASTLE,
    ANNS_REALM,
    BATTLEFIELD,
    BO,
    BOS_CASTLE,
    BOS_REALM,
    Player,
    Table,
)
from waystation.engine.effects import Victory


@pytest.mark.rule("DUEL-29")
def test_the_target_loses_as_many_credits_as_the_attacker_has_and_does_not_strike_back():
    table = Table("b1 | . | g5:3 G7 | . | B1").attack("g5", "G7")
    assert (table.picture, table.bo.lost) == ("b1 | . | g5:3 G7:4 | . | B1", 3)


@pytest.mark.rule("DUEL-29")
@pytest.mark.parametrize("target", ["G3", "g1", "g2", "walls", "king"])
def test_a_creature_attacks_only_an_enemy_in_its_own_field(target):
    table = Table(". | . | g1 g2 | G3 | .")
    assert table.refused("attack", creature="g2", target=target) == "DUEL-29"


@pytest.mark.rule("DUEL-21", "DUEL-29", "DUEL-35", "DUEL-36")
def test_a_blow_is_never_less_than_0_and_then_nobody_gains_experience():
    table = Table("y1 | . | . | b1 G3 | .", bo=Player(realm="desert")).attack("b1", "G3")
    assert (table.creature("G3").credits, table.bo.experience) == (3, 20)
    assert table.told("attacked")[0]["count"] == 0


@pytest.mark.rule("DUEL-29")
def test_a_creature_that_steps_onto_the_battlefield_is_safe_until_its_owners_next_turn():
    table = Table(". | g5 | G1 | . | .").move("g5", BATTLEFIELD).end_turn()
    assert table.refused("attack", creature="G1", target="g5") == "DUEL-29"
    assert table.next_round().attack("G1", "g5").creature("g5").credits == 3


@pytest.mark.rule("DUEL-29")
def test_spells_reach_a_sheltered_creature():
    table = Table(". | g5 | . | . | .", bo=Player("harm2")).move("g5", BATTLEFIELD).end_turn()
    assert table.cast("harm2", on="g5").creature("g5").credits == 3


@pytest.mark.rule("DUEL-29")
@pytest.mark.parametrize(
    ("drawing", "field"),
    [
        (". | . | G1 | g5 | .", BATTLEFIELD),
        (". | . | g5 | G1 | .", BOS_REALM),
        ("g5 | G1 | . | . | .", ANNS_REALM),
    ],
)
def test_only_the_step_from_its_own_realm_to_the_battlefield_shelters_a_creature(drawing, field):
    table = Table(drawing).move("g5", field).end_turn().attack("G1", "g5")
    assert table.creature("g5").credits == 3


@pytest.mark.rule("DUEL-4", "DUEL-20")
@pytest.mark.parametrize(("victim", "gain"), [("G5", 20), ("G5h", 40), ("G5d", 40)])
def test_a_defeat_gives_10_for_each_credit_before_the_last_blow_or_20_if_marked(victim, gain):
    table = Table(f". | . | g2 g7 {victim} | . | B1").attack("g2", victim)
    assert table.ann.experience == 20
    assert table.attack("g7", victim).ann.experience == 20 + gain


@pytest.mark.rule("DUEL-21")
def test_the_owner_gains_1_experience_for_each_loss_however_large_and_for_the_last():
    table = Table(". | . | g1 g2 g3 G7 | . | .")
    gains = [table.attack(attacker, "G7").bo.experience for attacker in ("g1", "g3", "g2")]
    assert (gains, table.keys(table.bo.discards)) == ([21, 22, 23], ["g7"])


@pytest.mark.rule("DUEL-30")
def test_walls_are_attacked_from_the_realm_and_bar_the_way_while_they_stand():
    table = Table(". | . | . | g3 G1 | .").attack("g3", "walls")
    assert (table.bo.walls, table.picture) == (1, ". | . | . | g3+ G1+ | .")
    assert table.refused("move", creature="g3", field=BOS_CASTLE) == "DUEL-30"


@pytest.mark.rule("DUEL-30")
@pytest.mark.parametrize("breaker", ["g4", "g7"])
def test_the_creature_that_breaks_the_walls_is_inside_at_once_and_attacks_no_more(breaker):
    table = Table(f". | . | {breaker} | . | .").move(breaker, BOS_REALM).attack(breaker, "walls")
    assert table.picture == f". | . | . | . | {breaker}+"
    assert (table.bo.walls, table.bo.king, table.ann.walls_struck) == (0, 3, 5)
    assert table.refused("attack", creature=breaker, target="king") == "DUEL-14"


@pytest.mark.rule("DUEL-30")
def test_creatures_walk_into_a_castle_while_the_walls_are_down_and_may_attack():
    table = Table(". | . | . | g1 g4 | .").attack("g4", "walls")
    assert table.refused("attack", creature="g1", target="walls") == "DUEL-29"
    assert table.move("g1", BOS_CASTLE).attack("g1", "king").bo.king == 1


@pytest.mark.rule("DUEL-30")
def test_the_owners_creatures_pass_their_walls_freely():
    table = Table("g1 | g2 | . | . | .").move("g1", ANNS_REALM).move("g2", ANNS_CASTLE)
    assert (table.picture, table.ann.walls) == ("g2+ | g1+ | . | . | .", 5)


@pytest.mark.rule("DUEL-38")
def test_walls_are_rebuilt_one_for_one_up_to_their_first_strength():
    table = Table(ann=Player(reserve=7, walls=2), walls=6)
    assert table.refused("rebuild", credits=5) == "DUEL-38"
    table.answer("rebuild", credits=4)
    assert (table.ann.walls, table.ann.reserve) == (6, 3)
    assert table.refused("rebuild", credits=1) == "DUEL-38"


@pytest.mark.rule("DUEL-38")
def test_walls_are_not_rebuilt_with_more_than_the_reserve_holds():
    table = Table(ann=Player(reserve=1, walls=2))
    assert table.refused("rebuild", credits=2) == "DUEL-38"
    assert table.answer("rebuild", credits=1).refused("rebuild", credits=1) == "DUEL-38"


@pytest.mark.rule("DUEL-30", "DUEL-38")
def test_walls_are_not_rebuilt_while_an_enemy_is_inside_though_one_may_stand_before_them():
    table = Table("g4 G1 | G2 | . | . | .", Player(reserve=3, walls=0))
    assert table.refused("rebuild", credits=1) == "DUEL-38"
    table.attack("g4", "G1").answer("rebuild", credits=1).end_turn()
    assert table.refused("move", creature="G2", field=ANNS_CASTLE) == "DUEL-30"


@pytest.mark.rule("DUEL-39")
def test_the_king_has_3_credits_and_whoever_loses_the_last_has_lost():
    table = Table(". | . | . | . | g1 g2:0", bo=Player(walls=0)).attack("g1", "king")
    assert (table.bo.king, table.result) == (1, None)
    table.attack("g2", "king")
    assert (table.result, table.effects, table.asked) == (("king", ANN), [Victory([ANN])], [])


@pytest.mark.rule("DUEL-39")
def test_either_king_can_fall_and_to_one_blow():
    table = Table("G7 | . | . | . | .", Player(walls=0)).end_turn().attack("G7", "king")
    assert (table.ann.king, table.result) == (0, ("king", BO))


@pytest.mark.rule("DUEL-40")
@pytest.mark.parametrize("guarded", ["G1 | g1", "G1? | g1", ". | g1 G1"])
def test_one_creature_in_the_realm_or_the_castle_guards_the_king(guarded):
    table = Table(f". | . | . | {guarded}", bo=Player(walls=0))
    assert table.refused("attack", creature="g1", target="king") == "DUEL-40"


@pytest.mark.rule("DUEL-40")
def test_a_creature_further_out_or_a_dead_one_does_not_guard_the_king():
    table = Table(". | G2 | G3 | g4 G1 | g1", bo=Player(walls=0))
    assert table.attack("g4", "G1").attack("g1", "king").bo.king == 1


@pytest.mark.rule("DUEL-40")
def test_the_king_is_out_of_reach_from_his_realm_even_with_the_walls_down():
    table = Table(". | . | . | g4 | .", bo=Player(walls=0))
    assert table.refused("attack", creature="g4", target="king") == "DUEL-29"
