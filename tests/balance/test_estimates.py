"""Ranges against the textbook's, and the bins of a chart."""

import pytest
from pytest import approx

from waystation.balance.charts import Bar, histogram, percent
from waystation.balance.estimates import Sums


def sums(*games):
    added = Sums()
    for total, of in games:
        added.add(total, of)
    return added


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (1, 1, 0.2065, 1)],
)
def test_a_share_of_single_results_has_wilsons_range(wins, games, low, high):
    share = sums(*[(1, 1)] * wins, *[(0, 1)] * (games - wins)).share()
    assert (share.value, share.low, share.high) == approx((wins / games, low, high), abs=1e-4)


def test_identical_results_within_a_game_count_as_one_sample():
    together = sums(*[(6, 6), (0, 6)] * 50).share()
    assert (together.low, together.high) == approx((0.4038, 0.5962), abs=1e-4)
    assert (together.total, together.of) == (300, 600)


def test_a_mean_has_students_range():
    mean = sums(*((n, 1) for n in range(1, 11))).mean()
    assert (mean.value, mean.low, mean.high) == approx((5.5, 3.334, 7.666), abs=0.01)


def test_one_game_gives_a_mean_no_range():
    mean = sums((12, 4)).mean()
    assert (mean.value, mean.low, mean.high) == (3, None, None)


def test_a_share_is_never_rounded_to_0_or_100_percent():
    assert [percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_histogram_bins_have_round_edges_and_hold_every_value():
    chart = histogram("", "", "", {0: 5, 9: 1, 35: 2, 99: 2}, cap=60)
    assert [column.times for column in chart.columns] == [6, 0, 0, 2, 0, 0, 0, 0, 0, 2]
    assert (chart.columns[3].amounts, chart.columns[3].share) == ("30 to 39", "20%")
    assert (chart.cap_x, chart.summary) == ("60.00%", "Least: 0. Typical: 0. Most: 99.")


def test_a_cap_outside_the_histogram_is_not_drawn():
    assert histogram("", "", "", {0: 1, 3: 1}, cap=60).cap == ""


@pytest.mark.parametrize(
    ("even", "verdict"), [(0.3, "▲ above even"), (0.55, ""), (0.7, "▼ below even")]
)
def test_a_bar_is_flagged_only_if_its_whole_range_is_off_even(even, verdict):
    assert Bar("", 0.5, "", low=0.4, high=0.6, even=even).verdict == verdict
