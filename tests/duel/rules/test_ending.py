"""Running out of turns, conceding, and leaving."""

import pytest

from duel.rules.state import Step
from tests.duel.rules.moments import MOMENTS
from tests.duel.rules.table import ANN, BO, CY, Player, Table, dealt, started
from waystation.engine.codec import step_kinds
from waystation.engine.effects import Victory
from waystation.engine.world import HOST, MASTER

RANKINGS = [
    (Player(king=3), Player(king=2, walls_struck=9, experience=99), ANN),
    (Player(king=1, walls_struck=9), Player(king=2), BO),
    (Player(walls_struck=2, walls=0), Player(walls_struck=1, experience=99), ANN),
    (Player(experience=20, reserve=9), Player(experience=21), BO),
    (Player(walls=1), Player(reserve=9), None),
]


@pytest.mark.rule("DUEL-42")
@pytest.mark.parametrize(("ann", "bo", "winner"), RANKINGS)
def test_at_the_end_the_king_decides_then_walls_struck_then_experience(ann, bo, winner):
    table = Table(ann=ann, bo=bo, last_turn=2).next_round()
    assert (table.result, table.effects) == (
        ("turns", winner),
        [Victory([winner] if winner else [])],
    )


@pytest.mark.rule("DUEL-42")
def test_each_player_has_30_turns():
    table = started()
    for _turn in range(59):
        table.end_turn()
    assert (table.result, table.asked, table.bo.turns) == (None, [BO], 30)
    assert table.end_turn().result == ("turns", None)


@pytest.mark.rule("DUEL-42")
def test_the_tie_break_counts_all_walls_struck_even_those_that_were_rebuilt():
    table = Table(". | . | . | g2 | .", bo=Player(reserve=3)).attack("g2", "walls").end_turn()
    table.answer("rebuild", credits=3).end_turn().attack("g2", "walls")
    assert (table.ann.walls_struck, table.bo.walls) == (6, 2)


def test_the_sample_moments_cover_every_kind_of_question():
    assert set(MOMENTS) == set(step_kinds(Step)) - {"begin_turn"}
    assert [make().step for make in MOMENTS.values()] == list(MOMENTS)


@pytest.mark.rule("DUEL-42")
@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(("loser", "winner"), [(ANN, BO), (BO, ANN)])
def test_either_player_may_concede_at_any_moment(moment, loser, winner):
    table = MOMENTS[moment]().do(loser, "concede")
    assert (table.result, table.asked) == (("conceded", winner), [])
    assert table.effects == [Victory([winner], conceded=True)]


@pytest.mark.rule("DUEL-42")
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_player_keeps_the_seat_until_taken_out_and_then_the_rival_wins(moment):
    table = MOMENTS[moment]()
    assert table.refusal(HOST, "dismiss", seat=ANN) == "DUEL-42"
    table.do(HOST, "remove", seat=ANN).do(HOST, "dismiss", seat=ANN)
    assert table.effects == [Victory([BO], conceded=True)]


@pytest.mark.parametrize("moment", ["choose_decks", "opening", "agree"])
def test_a_player_may_leave_after_sealing_an_answer_and_the_next_duel_starts_afresh(moment):
    table = MOMENTS[moment]().skip(ANN).do(ANN, "concede").sit(CY)
    table.do(ANN, "join").do(CY, "begin")
    assert (table.step, table.asked, table.result) == ("choose_decks", [ANN, CY], None)
    assert (table.ann.opening, table.ann.wish, table.world.creatures) == ([], None, [])


@pytest.mark.parametrize(
    ("moment", "following"),
    [("choose_decks", "opening"), ("opening", "agree"), ("agree", "turn"), ("toss", "turn")],
)
def test_skipping_whoever_is_asked_moves_the_opening_on(moment, following):
    table = MOMENTS[moment]().will_roll(1)
    for seat in table.asked:
        table.skip(seat)
    assert table.step == following


def test_a_skipped_turn_spends_nothing_and_moves_nothing():
    table = Table(". | g2:1 G1 | . | . | .", Player("g1 harm1", reserve=3, walls=1)).skip(ANN)
    assert (table.asked, table.picture) == ([BO], ". | g2:1+ G1+ | . | . | .")
    assert (table.ann.reserve, len(table.ann.hand)) == (3, 2)


@pytest.mark.parametrize(("hand", "laid"), [("g4 g2h g2 g1", "g2"), ("g1 g2", "g1")])
def test_a_skipped_opening_is_the_first_legal_creature_and_not_always_the_cheapest(hand, laid):
    table = dealt(f"{hand} credit3", "g1 credit").skip(ANN)
    assert table.view(ANN).me.opening == [laid]


@pytest.mark.rule("DUEL-46")
@pytest.mark.parametrize(("ann", "bo", "winner"), RANKINGS)
def test_the_master_ends_a_duel_as_it_stands(ann, bo, winner):
    table = Table(ann=ann, bo=bo).do(MASTER, "end_game")
    assert (table.result, table.effects) == (
        ("master", winner),
        [Victory([winner] if winner else [])],
    )


@pytest.mark.rule("DUEL-46")
@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(("seat", "verb"), [(MASTER, "call_off"), (HOST, "close")])
def test_calling_a_duel_off_or_closing_the_table_leaves_no_winner(moment, seat, verb):
    table = MOMENTS[moment]().do(seat, verb)
    assert (table.result, table.effects, table.asked) == (("called_off", None), [], [])


@pytest.mark.rule("DUEL-42")
@pytest.mark.parametrize(
    ("bo", "words"),
    [
        (Player(king=2, walls_struck=4), "The King with more credits wins: 3 to 2."),
        (Player(walls_struck=4, experience=0), "by walls struck down: 4 to 0."),
        (Player(experience=7), "by experience: 20 to 7."),
        (Player(), "are all level."),
    ],
)
def test_a_judged_result_says_what_decided_it(bo, words):
    told = str(Table(bo=bo).do(MASTER, "end_game").view(ANN).why_it_ended)
    assert told.startswith("The master has ended the duel.") and told.endswith(words)


def test_whoever_concedes_is_named():
    table = Table()
    assert [str(offer.label) for offer in table.offers(BO, "concede")] == ["Concede"]
    told = [str(table.do(BO, "concede").view(ANN).why_it_ended), str(table.view(BO).why_it_ended)]
    assert told == ["Bo has conceded.", "You have conceded."]
