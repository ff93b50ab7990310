"""Tables that were saved in format 1, in the middle of what has changed since."""

import pytest

from explorer.game import EXPLORER
from tests.explorer.rules.table import Lobby
from tests.test_saved_data import SAMPLES
from waystation.engine.codec import codec_of


def reopened(step):
    saved, codec = SAMPLES["explorer-format-1"], codec_of(EXPLORER)
    table = Lobby(codec.load_setup(saved["setup"], 1))
    table.world = codec.load(saved["worlds"][step], table.world.setup, 1)
    return table


def test_an_open_table_still_ends_at_two_fame():
    assert reopened("walk").view().fame_to_win == 2


def test_an_open_table_still_deals_two_random_resources_and_allows_fame_after_a_capture():
    settings = reopened("walk").world.setup.settings
    assert (settings.starting_resources, settings.start_in_pairs) == (2, False)
    assert settings.trade_after_capture


def test_a_player_who_was_choosing_a_power_is_still_asked_and_then_draws():
    table = reopened("show")
    assert (table.step, table.drawn) == ("show", [])
    assert table.answer("base").told("drew")


def test_the_rival_who_was_asked_for_a_bid_has_the_same_question():
    table = reopened("auction")
    (seat,), (step,) = table.asked, table.world.top_steps
    assert "pass" in table.answers
    assert [p.seat for p in table.world.prompts if p.question == step.question_number] == [seat]


@pytest.mark.parametrize("step", ["auction", "pay"])
def test_an_auction_goes_on_until_its_bidder_has_paid_once_and_holds_the_leader(step):
    table = reopened(step)
    auction = table.view().auction
    held = len(table.screen(auction.bidder).split())
    while not table.view().called:
        table.skip()
    assert table.party(auction.bidder).leader == auction.leader
    assert len(table.screen(auction.bidder).split()) == held - auction.bid
