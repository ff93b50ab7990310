"""The books on a laptop whose clock is wrong. Each test steps a real process's clock."""

import pytest

from tests.support.clocks import faked_clock, set_clock
from tests.support.server import Server

pytestmark = pytest.mark.on_both_databases


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("laptop")
    laptop = Server(folder, **faked_clock(folder / "clock")).prepared()

    def at(offset, function, **kwargs):
        set_clock(folder / "clock", offset)
        return laptop.call(f"tests.treasury.at_the_desk.{function}", **kwargs)

    at("+0", "prepare")
    return at


@pytest.mark.parametrize("looked_at", ["-365d", "+0"])
def test_an_events_report_holds_what_was_paid_with_the_clock_put_back(laptop, looked_at):
    laptop("+0", "start")
    for offset, coins in (("+0", 7), ("-1d", 11), ("-365d", 13)):
        laptop(offset, "pay", coins=coins)
    for query in ("", "?whole_event"):
        report = laptop(looked_at, "report", query=query)
        assert (report["paid"], report["exported"], report["bars"]) == (31, [7, 11, 13], 31)
    assert laptop(looked_at, "lists") == {"entry": 3, "character": 1, "table": 0, "purse": 31}


def test_an_event_that_began_a_year_ahead_has_its_lists_and_its_prize_cap(laptop):
    laptop("+365d", "start")
    laptop("+0", "pay", coins=7)
    assert [laptop("+0", "win_a_prize") for _win in range(2)] == [[], ["prize_cap"]]
    assert laptop("+0", "report")["paid"] == 7
    assert laptop("+0", "lists") == {"entry": 1, "character": 1, "table": 2, "purse": 7}


def test_correcting_a_slow_clock_hides_nothing_from_the_report(laptop):
    laptop("-365d", "start")
    laptop("-365d", "pay", coins=7)
    laptop("+0", "pay", coins=13)
    assert laptop("+0", "report")["exported"] == [7, 13]

    laptop("-1d", "start")
    laptop("-1d", "pay", coins=7)
    laptop("+0", "pay", coins=13)
    assert "whole event has paid 20 coins" in laptop("+0", "text_of", path="/admin/desk/report/")


def test_a_new_events_export_has_none_of_the_last_ones_coins(laptop):
    last = laptop("+0", "start")
    laptop("+0", "pay", coins=7)
    laptop("+0", "start")
    laptop("+0", "pay", coins=11)
    assert laptop("+0", "report")["exported"] == [11]
    assert laptop("+0", "report", query=f"?event={last}")["exported"] == [7]


def test_a_clock_that_starts_again_in_1970_loses_nothing(laptop):
    laptop("+0", "start")
    laptop("+0", "pay", coins=7)
    laptop("@1970-01-02 00:00:00", "pay", coins=11)
    assert laptop("@1970-01-02 00:00:00", "report")["exported"] == [7, 11]


def test_hopping_between_tables_is_flagged_for_an_hour_though_the_clock_goes_back(laptop):
    laptop("+0", "start")
    assert laptop("+0", "cash_in") == []
    assert laptop("-24h", "cash_in") == ["other_tables"]
    assert laptop("-22h", "cash_in") == []


def test_the_crew_are_warned_of_a_clock_that_is_behind_until_they_say_it_is_right(laptop):
    laptop("+0", "confirm_the_clock")
    laptop("+0", "pay", coins=1)
    assert not laptop("+0", "is_warned") and not laptop("-30", "is_warned")
    assert laptop("-1d", "is_warned")
    laptop("-1d", "pay", coins=1)
    assert laptop("-1d", "is_warned") and not laptop("+0", "is_warned")

    laptop("+365d", "pay", coins=1)
    assert laptop("+0", "is_warned")
    laptop("+0", "confirm_the_clock")
    assert not laptop("+0", "is_warned")
    laptop("+0", "pay", coins=1)
    assert laptop("-1h", "is_warned")
