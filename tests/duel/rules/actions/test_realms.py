"""What the realms do to strangers, and the colours to one another."""

import pytest

from tests.duel.rules.table import ANNS_REALM, BATTLEFIELD, BOS_CASTLE, BOS_REALM, Player, Table

EARTH, NATURE, DESERT, SEA = (Player(realm=key) for key in ("earth", "nature", "desert", "sea"))


@pytest.mark.rule("DUEL-33")
@pytest.mark.parametrize(("die", "field"), [(3, BATTLEFIELD), (4, BOS_REALM)])
@pytest.mark.parametrize("stranger", ["g2", "y2", "p2"])
def test_a_creature_of_another_colour_enters_earth_on_4_or_more(stranger, die, field):
    table = Table(f". | . | {stranger} | . | .", bo=EARTH).will_roll(die).move(stranger, BOS_REALM)
    assert (table.creature(stranger).field, table.creature(stranger).credits) == (field, 2)


@pytest.mark.rule("DUEL-33")
def test_a_failed_roll_in_the_caves_uses_a_creatures_move_but_not_its_attack():
    table = Table(". | . | g2 G5 | . | .", bo=EARTH).will_roll(1).move("g2", BOS_REALM)
    for field in (BOS_REALM, ANNS_REALM):
        assert table.refused("move", creature="g2", field=field) == "DUEL-14"
    assert table.attack("g2", "G5").creature("G5").credits == 2


@pytest.mark.rule("DUEL-33")
@pytest.mark.parametrize(("die", "field"), [(3, BATTLEFIELD), (4, BOS_REALM)])
def test_with_real_dice_the_roll_for_the_caves_is_typed_in(die, field):
    table = Table(". | . | g2 | . | .", bo=EARTH, real_dice=True)
    table.answer("move", creature="g2", field=BOS_REALM, die=die)
    assert (table.creature("g2").field, table.last.rolls[0].typed) == (field, True)


@pytest.mark.rule("DUEL-33", "DUEL-34")
@pytest.mark.parametrize(("native", "realm"), [("b2", EARTH), ("g2", NATURE), ("y2", Player())])
def test_a_creature_of_the_realms_colour_enters_freely_and_anybody_the_neutral_one(native, realm):
    table = Table(f". | . | {native} | . | .", bo=realm).move(native, BOS_REALM)
    assert (table.picture, table.last.rolls) == (f". | . | . | {native}+ | .", [])


@pytest.mark.rule("DUEL-21", "DUEL-34")
@pytest.mark.parametrize("stranger", ["b3", "y3", "p3"])
def test_another_colour_loses_1_credit_on_entering_nature_and_no_more_for_staying(stranger):
    table = Table(f". | . | {stranger} | . | .", bo=NATURE).move(stranger, BOS_REALM).next_round()
    assert table.picture == f". | . | . | {stranger}:2+ | ."
    assert (table.ann.lost, table.ann.experience) == (1, 21)


@pytest.mark.rule("DUEL-33", "DUEL-34")
def test_a_realms_hazard_hits_its_own_players_other_colours_too():
    assert Table(". | . | y3 | . | .", NATURE).move("y3", ANNS_REALM).creature("y3").credits == 2
    table = Table(". | . | y3 | . | .", EARTH).will_roll(2).move("y3", ANNS_REALM)
    assert table.creature("y3").field == BATTLEFIELD


@pytest.mark.rule("DUEL-33", "DUEL-34")
@pytest.mark.parametrize("realm", ["earth", "nature"])
def test_being_played_in_a_realm_leaving_it_and_coming_from_the_castle_are_not_entering(realm):
    table = Table(
        "y1 | y2 | . | y5 | y4", Player("y3", realm, reserve=3), Player("", realm, walls=0)
    )
    table.play("y3").move("y1", ANNS_REALM).move("y2", BATTLEFIELD)
    table.move("y4", BOS_REALM).move("y5", BOS_CASTLE)
    assert table.picture == ". | y1+ y3+ | y2+ | y4+ | y5+"


@pytest.mark.rule("DUEL-35")
@pytest.mark.parametrize(("attacker", "blow"), [("b3", 3), ("g3", 3), ("p3", 3), ("y3", 4)])
def test_in_the_desert_another_colours_attack_is_1_weaker_and_it_loses_nothing(attacker, blow):
    table = Table(f". | . | {attacker} | P7 | .", bo=DESERT).move(attacker, BOS_REALM)
    table.attack(attacker, "P7")
    assert (table.creature("P7").credits, table.creature(attacker).credits) == (7 - blow, 3)


@pytest.mark.rule("DUEL-35")
def test_the_heat_weakens_a_blow_at_the_walls_and_a_defender_but_none_in_the_castle():
    assert Table(". | . | . | g3 | .", bo=DESERT).attack("g3", "walls").bo.walls == 2
    assert Table(". | g3 G7 | . | . | .", DESERT).attack("g3", "G7").creature("G7").credits == 4
    assert Table(". | . | . | . | g1", bo=DESERT).attack("g1", "king").bo.king == 1


@pytest.mark.rule("DUEL-36")
@pytest.mark.parametrize("theirs", "BGYP")
@pytest.mark.parametrize("ours", "bgyp")
def test_green_beats_brown_brown_beats_yellow_and_yellow_beats_green(ours, theirs):
    edge = {"gB": 1, "bY": 1, "yG": 1, "bG": -1, "yB": -1, "gY": -1}.get(ours + theirs, 0)
    table = Table(f". | . | {ours}2 {theirs}7 | . | .").attack(f"{ours}2", f"{theirs}7")
    assert table.creature(f"{theirs}7").credits == 7 - (3 + edge)


@pytest.mark.rule("DUEL-17", "DUEL-36")
def test_a_colours_advantage_is_no_credit_so_a_blow_may_exceed_8():
    table = Table(". | . | g8 B8 | . | .").attack("g8", "B8")
    assert table.told("attacked")[0]["count"] == 9


@pytest.mark.rule("DUEL-36")
def test_the_advantage_goes_by_the_creatures_colours_and_not_by_their_players_realms():
    table = Table(". | . | y2 Y7 | . | .", NATURE, EARTH).attack("y2", "Y7")
    assert table.creature("Y7").credits == 4
    assert Table(". | . | . | g2 | .", NATURE, EARTH).attack("g2", "walls").bo.walls == 2


@pytest.mark.rule("DUEL-4", "DUEL-23", "DUEL-34", "DUEL-37")
def test_a_masters_own_realm_has_its_hazard_and_its_bonuses():
    table = Table("s1 | . | s2 s3 g3 | . | .", bo=SEA).move("s3", BOS_REALM).move("g3", BOS_REALM)
    assert table.picture == "s1 | . | s2+ | g3:2 s3+ | ."


@pytest.mark.rule("DUEL-4", "DUEL-36")
def test_a_masters_own_realm_attacks_the_realm_that_it_beats_harder_and_is_attacked_weaker():
    table = Table(". | . | s7 Y7 | . | .").attack("s7", "Y7")
    assert table.told("attacked")[0]["count"] == 9
    assert Table(". | . | y2 S7 | . | .").attack("y2", "S7").creature("S7").credits == 5
