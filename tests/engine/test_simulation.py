"""Simulated games, and what their report counts."""

from random import Random

import pytest

from tests.engine.toy import TOY, Rules, seated
from waystation.engine.game import Guest
from waystation.engine.simulation import Report, Trial, Watcher, next_move, simulate

# The toy's bot sits still, so the table stakes one coin for it. Chance stakes up to three.
FULL = 12


class Filling(Trial):
    """Two seats stake until the pot is full."""

    game = TOY

    def guests(self, setup, random):
        return [Guest(1, "One"), Guest(2, "Two")]

    def still_playing(self, world):
        return world.seats if world.coins < FULL else []

    def winners(self, world):
        return [1]


class Whimsical(Filling):
    def __init__(self, share):
        self.share = share

    def whim(self, seat):
        return self.share if seat == 1 else 0


class Counted(Filling):
    def __init__(self, lengths):
        self.lengths = iter(lengths)

    def tally(self, world):
        return {"length": next(self.lengths), "pot": "full" if world.coins == FULL else "spilt"}


def moves(trial, world):
    random = Random(0)
    return [next_move(trial, world, world.seats, random)[1] for _move in range(400)]


@pytest.mark.parametrize(("share", "least", "most"), [(0, 0, 0), (0.3, 70, 130), (1, 300, 370)])
def test_chance_answers_a_seats_share_of_its_questions(share, least, most):
    # One in six of chance's answers is the plain stake as well.
    unusual = [move for move in moves(Whimsical(share), seated(1, 2)) if move.args != {"coins": 1}]
    assert least <= len(unusual) <= most


def test_chance_only_answers_the_question_and_takes_no_free_action():
    assert {move.verb for move in moves(Whimsical(1), seated(1, 2))} == {"stake", "spin"}


def test_one_seats_whim_is_not_anothers():
    assert all(move.args == {"coins": 1} for move in moves(Whimsical(1), seated(2, 1)))


def test_a_trial_has_no_whims_and_no_tallies_unless_it_says_so():
    report = simulate(Filling(), Rules(), games=3, seed=0)
    assert (report.finished, report.moves, report.tallies) == (3, 3 * FULL, {})


def test_the_report_counts_the_games_with_each_value_of_each_fact():
    report = simulate(Counted([9, 10, 9]), Rules(), games=3, seed=0)
    assert report.tallies == {"length": {"9": 2, "10": 1}, "pot": {"full": 3}}


def test_a_game_that_breaks_down_is_a_problem_and_is_not_tallied():
    class Broken(Counted):
        def stand_in(self, world, random):
            raise RuntimeError("the master has gone home")

    report = simulate(Broken([9]), Rules(), games=1, seed=0)
    assert report.problems == ["game 0: RuntimeError: the master has gone home"]
    assert (report.finished, report.tallies) == (0, {})


@pytest.mark.parametrize(
    ("counts", "median"), [({"100": 1, "9": 3, "20": 1}, 9), ({"10": 1, "9": 1}, 9.5)]
)
def test_the_median_is_of_the_games_and_by_number(counts, median):
    assert Report(tallies={"length": counts}).median("length") == median


def test_a_bot_is_shown_only_the_offers_that_the_trial_considers_for_its_seat(monkeypatch):
    class Blinkered(Filling):
        def considers(self, world, seat, offer):
            return (seat, offer.verb) != (1, "wave")

    def shown(trial):
        verbs = []
        monkeypatch.setattr(
            TOY, "bot", lambda _view, offers, _random: verbs.append([o.verb for o in offers])
        )
        next_move(trial, seated(1, 2), [1, 2], Random(0))
        return verbs

    assert shown(Filling()) == [["peek", "wave"], ["stake", "spin", "peek", "wave"]]
    assert shown(Blinkered()) == [["peek", "wave"], ["stake", "spin", "peek"]]


class Onlooker(Watcher):
    def __init__(self, endings):
        self.pots, self.endings = [], endings

    def see(self, before, play):
        self.pots.append((before.coins, play.world.coins))

    def finish(self, world, seats, winners):
        self.endings.append((self.pots, world.coins, seats, winners))


def test_each_game_has_a_watcher_of_its_own_which_sees_every_move_and_the_end():
    endings = []
    simulate(Filling(), Rules(), 2, 0, lambda: Onlooker(endings))
    assert endings == 2 * [([(n, n + 1) for n in range(FULL)], FULL, [1, 2], [1])]


def test_a_game_that_breaks_down_is_progress_but_has_no_end_to_watch():
    endings, played = [], []
    simulate(Counted([9]), Rules(), 2, 0, lambda: Onlooker(endings), played.append)
    assert (len(endings), played) == (1, [1, 2])
