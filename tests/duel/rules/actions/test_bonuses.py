"""The bonus credit, and the ways in which its sources meet."""

import pytest

from tests.duel.rules.table import ANNS_CASTLE, ANNS_REALM, BATTLEFIELD, BOS_REALM, Player, Table


@pytest.mark.rule("DUEL-22")
def test_creatures_of_one_colour_each_have_a_bonus_until_another_colour_joins_them():
    table = Table("g1 | . | g2 Y3 | . | .", Player("b1", reserve=1))
    assert table.picture == "g1+ | . | g2+ Y3+ | . | ."
    assert table.play("b1").picture == "g1 | b1 | g2 Y3+ | . | ."


@pytest.mark.rule("DUEL-22")
def test_the_bonus_returns_when_the_other_colour_is_gone():
    table = Table(". | . | g3 B1 | Y2 | .").attack("g3", "B1")
    assert table.picture == ". | . | g3+ | Y2+ | ."


@pytest.mark.rule("DUEL-23")
def test_a_creature_has_a_bonus_in_either_players_realm_and_castle_of_its_colour():
    table = Table(" | ".join(["g1 b1"] * 5), Player(realm="nature"), Player(realm="earth"))
    assert table.picture == "b1 g1+ | b1 g1+ | b1 g1 | b1+ g1 | b1+ g1"


@pytest.mark.rule("DUEL-23", "DUEL-37")
def test_purple_has_a_bonus_on_the_battlefield_and_in_the_neutral_realm():
    table = Table(" | ".join(["p1 y1"] * 5), Player(realm="neutral"), Player(realm="earth"))
    assert table.picture == "p1+ y1 | p1+ y1 | p1+ y1 | p1 y1 | p1 y1"


@pytest.mark.rule("DUEL-25")
@pytest.mark.parametrize("drawing", [". | p2 P7 | . | . | .", ". | . | p2 P7 | . | ."])
def test_two_sources_of_a_bonus_give_one_credit(drawing):
    assert Table(drawing).attack("p2", "P7").creature("P7").credits == 4


@pytest.mark.rule("DUEL-22", "DUEL-23", "DUEL-25", "DUEL-37")
def test_a_creature_with_all_three_bonuses_has_one_credit_and_lives_on_whichever_is_left():
    table = Table(". | p2:0 | P7 | . | .", Player("g1", reserve=1), Player(realm="desert"))
    table.play("g1").move("p2", BATTLEFIELD).attack("p2", "P7")
    assert table.picture == ". | g1 | p2:0+ P7:6+ | . | ."
    assert table.next_round().move("p2", BOS_REALM).picture == ". | g1+ | P7:6+ | . | ."


@pytest.mark.rule("DUEL-17")
@pytest.mark.parametrize(("attacker", "left"), [("g6", 2), ("g7", 1), ("g8", 1)])
def test_no_creature_has_more_than_8_credits_with_its_bonus(attacker, left):
    table = Table(f". | . | . | {attacker} | .", bo=Player(walls=9), walls=9)
    assert table.attack(attacker, "walls").bo.walls == left


@pytest.mark.rule("DUEL-17", "DUEL-20")
def test_a_blow_of_8_kills_a_creature_of_8_and_earns_80():
    table = Table(". | . | g7 G8 | . | .").attack("g7", "G8")
    assert (table.picture, table.ann.experience) == (". | . | g7+ | . | .", 100)


@pytest.mark.rule("DUEL-17", "DUEL-31")
def test_a_creature_of_8_has_its_bonus_only_while_it_is_hurt():
    table = Table(". | g8 | . | . | .", Player(reserve=1))
    assert table.sacrifice("g8", 1).picture == ". | g8:7+ | . | . | ."
    assert table.heal("g8", 1).picture == ". | g8 | . | . | ."


@pytest.mark.rule("DUEL-19")
@pytest.mark.parametrize(("attacker", "after"), [("g1", " G3:1+"), ("g2", " G3:0+"), ("g3", "")])
def test_damage_takes_a_creatures_own_credits_first_and_the_whole_total_kills(attacker, after):
    table = Table(f". | . | {attacker} G3 | . | .").attack(attacker, "G3")
    assert table.picture == f". | . | {attacker}+{after} | . | ."


@pytest.mark.rule("DUEL-19", "DUEL-20", "DUEL-21", "DUEL-22")
def test_a_creature_that_lives_on_its_bonus_dies_when_another_colour_is_played_and_nobody_gains():
    table = Table(". | . | g3:0 | . | .", Player("g1 b1", reserve=2)).play("g1")
    assert table.picture == ". | g1+ | g3:0+ | . | ."
    assert table.next_round().play("b1").picture == ". | b1 g1 | . | . | ."
    assert (table.ann.experience, table.bo.experience) == (20, 20)
    assert table.keys(table.ann.discards) == ["g3"]


@pytest.mark.rule("DUEL-8", "DUEL-19", "DUEL-22")
def test_a_creature_on_its_bonus_dies_when_another_colour_turns_up_by_moving_or_under_attack():
    table = Table(". | b2? | g3:0 | . | .").move("b2", ANNS_CASTLE)
    assert table.picture == "b2+ | . | . | . | ."
    table = Table(". | . | G3:0 | y1 Y4? | .").attack("y1", "Y4")
    assert (table.picture, table.ann.experience) == (". | . | . | y1+ Y4:2+ | .", 20)


@pytest.mark.rule("DUEL-19", "DUEL-23")
def test_a_creature_on_its_bonus_dies_when_it_leaves_the_realm_that_gave_the_bonus():
    table = Table("b1 | g2:0 g3:0 | . | . | .", Player(realm="nature"))
    assert (
        table.move("g2", ANNS_CASTLE).move("g3", BATTLEFIELD).picture == "b1 g2:0+ | . | . | . | ."
    )


@pytest.mark.rule("DUEL-19", "DUEL-23")
def test_a_creature_on_its_bonus_lives_if_it_steps_from_one_source_to_another():
    table = Table("b1 | . | p2:0 | . | .").move("p2", ANNS_REALM)
    assert table.picture == "b1 | p2:0+ | . | . | ."


@pytest.mark.rule("DUEL-20", "DUEL-24")
@pytest.mark.parametrize(
    ("victim", "company", "gain"),
    [("G3", "B1", 30), ("G3", ".", 40), ("G3:0", ".", 10), ("G3d", ".", 80)],
)
def test_a_defeated_creatures_bonus_counts_for_experience(victim, company, gain):
    table = Table(f". | . | g7 {victim} | . | {company}").attack("g7", victim.split(":")[0])
    assert table.ann.experience == 20 + gain


@pytest.mark.rule("DUEL-8", "DUEL-24")
def test_a_creature_that_turns_up_under_attack_has_its_bonus_in_time():
    assert Table(". | . | . | g1 G2? | .").attack("g1", "G2").picture == ". | . | . | g1+ G2:0+ | ."


@pytest.mark.rule("DUEL-19", "DUEL-34")
@pytest.mark.parametrize(
    ("company", "walker", "after"),
    [
        (".", "y2:1", ". | . | . | y2:0+ | ."),
        (".", "y2:0", ". | . | . | . | ."),
        ("b1", "y2:1", "b1+ | . | . | . | ."),
    ],
)
def test_thorns_take_a_creatures_own_credit_first_and_else_its_last(company, walker, after):
    table = Table(f"{company} | . | {walker} | . | .", bo=Player(realm="nature"))
    assert table.move("y2", BOS_REALM).picture == after
    assert (table.ann.experience, table.bo.experience) == (21, 20)


@pytest.mark.rule("DUEL-19", "DUEL-21", "DUEL-37")
def test_a_creature_whose_bonus_ends_at_the_border_is_dead_before_the_thorns():
    table = Table("b1 | . | p2:0 | . | .", bo=Player(realm="nature")).move("p2", BOS_REALM)
    assert (table.picture, table.ann.experience) == ("b1+ | . | . | . | .", 20)
