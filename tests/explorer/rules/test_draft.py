"""Choosing leaders, bidding for them, and the order of play."""

from collections import Counter

import pytest

from tests.explorer.rules.table import ANN, BO, CY, DI, begun, draft


@pytest.mark.rule("EXP-3")
@pytest.mark.parametrize(("players", "face_up"), [(2, 6), (3, 5), (4, 4), (5, 3), (6, 2)])
def test_the_first_player_draws_two_spare_leaders_and_two_of_the_rest_lie_face_down(
    players, face_up
):
    table = draft(*[""] * players)
    assert (table.mover, len(table.hand)) == (ANN, players + 2)
    assert (len(table.world.face_down), len(table.view().face_up)) == (2, face_up)
    assert sorted(table.hand + table.world.face_down + table.view().face_up) == [*range(1, 13)]


@pytest.mark.rule("EXP-3")
def test_any_leader_may_be_dealt_to_the_hand():
    dealt = Counter(leader for seed in range(30) for leader in begun(seed).hand)
    assert sorted(dealt) == [*range(1, 13)]
    assert max(dealt.values()) < 30


@pytest.mark.rule("EXP-4")
def test_the_hand_goes_left_and_the_last_player_lays_two_of_three_face_down():
    table = draft("", "", "")
    assert table.hand == [8, 9, 10, 11, 12]
    table.keep(10)
    assert (table.mover, table.hand) == (BO, [8, 9, 11, 12])
    table.keep(12)
    assert (table.mover, table.hand) == (CY, [8, 9, 11])
    table.keep(9)
    assert sorted(table.world.face_down) == [6, 7, 8, 11]
    assert table.view().face_up == [1, 2, 3, 4, 5]


@pytest.mark.rule("EXP-4")
def test_only_the_player_with_the_hand_may_keep_and_only_a_card_that_is_in_it():
    table = draft("", "", "")
    table.keep(10)
    assert table.refusal(CY, "keep", leader=8) == "EXP-4"
    assert [table.refusal(BO, "keep", leader=gone) for gone in (10, 7, 1)] == ["EXP-4"] * 3


@pytest.mark.rule("EXP-4")
def test_a_kept_leader_is_seen_by_its_holder_alone():
    table = draft("", "", "")
    table.keep(10)
    assert table.view(ANN).me.leader == 10
    assert (table.party(ANN, BO).has_chosen, table.party(ANN, BO).leader) == (True, None)


@pytest.mark.rule("EXP-5")
def test_a_bid_that_all_pass_buys_the_leader_and_its_winner_is_skipped_in_the_draft():
    table = draft("wood gold", "iron", "iron")
    table.answer("bid", leader=4, bid=1)
    table.do(BO, "pass")
    table.do(CY, "pass")
    table.do(ANN, "pay", give=["gold"])
    assert [table.screen(seat) for seat in (ANN, BO, CY)] == ["wood", "iron", "iron"]
    assert (table.party(ANN).leader, table.view().face_up) == (4, [1, 2, 3, 5])
    assert (table.mover, table.hand) == (BO, [8, 9, 10, 11, 12])
    table.keep(8, 9)
    assert sorted(table.world.face_down) == [6, 7, 10, 11, 12]
    assert table.lying_on("A1") == ""


@pytest.mark.rule("EXP-5")
def test_an_outbid_player_pays_nothing_and_chooses_again():
    table = draft("wood", "iron iron gold", "")
    table.answer("bid", leader=4, bid=1)
    table.do(BO, "outbid", bid=2)
    table.do(CY, "pass")
    table.do(ANN, "pass")
    table.do(BO, "pay", give=["iron", "iron"])
    assert (table.screen(ANN), table.screen(BO)) == ("wood", "gold")
    assert (table.question, table.answers) == ((ANN, "choose"), {"keep", "bid"})
    table.keep(8)
    assert table.question == (CY, "choose")


@pytest.mark.rule("EXP-5")
def test_a_player_who_passed_may_come_back_in_after_a_higher_bid():
    table = draft("wood", "iron iron iron", "gold gold")
    table.answer("bid", leader=4, bid=1)
    table.do(BO, "pass")
    table.do(CY, "outbid", bid=2)
    table.do(ANN, "pass")
    table.do(BO, "outbid", bid=3)
    table.do(CY, "pass")
    table.do(ANN, "pass")
    assert table.questions[BO] == "pay"
    assert (table.view().auction.bidder, table.view().auction.bid) == (BO, 3)


@pytest.mark.rule("EXP-5")
def test_a_player_who_has_chosen_may_not_outbid():
    table = draft("wood wood", "iron", "gold")
    table.keep(8)
    table.answer("bid", leader=1, bid=1)
    assert not table.can(ANN, "outbid")
    table.do(CY, "pass")
    assert table.questions[BO] == "pay"


@pytest.mark.rule("EXP-5")
def test_the_last_player_bids_unopposed_and_all_three_cards_go_face_down():
    table = draft("wood wood", "iron")
    table.keep(9)
    table.answer("bid", leader=1, bid=1)
    table.do(BO, "pay", give=["iron"])
    assert sorted(table.world.face_down) == [7, 8, 10, 11, 12]
    assert table.question == (BO, "walk")


@pytest.mark.rule("EXP-5")
def test_a_bid_is_for_a_face_up_leader_and_within_what_the_player_holds():
    table = draft("wood wood", "iron iron", "")
    assert [table.refusal(ANN, "bid", leader=n, bid=1) for n in (7, 8)] == ["EXP-5"] * 2
    (offer,) = table.offers(ANN, "bid")
    assert (offer.params[1].least, offer.params[1].most) == (1, 2)
    table.answer("bid", leader=1, bid=2)
    assert table.refusal(BO, "outbid", bid=2) == "EXP-5"


@pytest.mark.rule("EXP-5")
def test_a_player_with_nothing_cannot_bid():
    assert draft("", "wood").refusal(ANN, "bid", leader=1, bid=1) == "EXP-5"


@pytest.mark.rule("EXP-5")
@pytest.mark.parametrize("give", [["wood"], ["wood", "wood"], ["wood", "gold", "trophy"]])
def test_the_winner_pays_the_whole_bid_and_no_more_from_what_they_hold(give):
    table = draft("wood gold trophy", "")
    table.answer("bid", leader=1, bid=2)
    table.answer("pass")
    table.refusal(ANN, "pay", give=give)
    table.answer("pay", give=["gold", "trophy"])
    assert (table.screen(), table.creatures) == ("wood", {})


@pytest.mark.rule("EXP-5")
def test_once_the_face_up_leaders_are_sold_there_is_nothing_to_bid_for():
    table = draft(*["wood"] * 6)
    for leader in (1, 2):
        table.answer("bid", leader=leader, bid=1)
        while "answer_bid" in table.questions.values():
            table.answer("pass")
        table.answer("pay", give=["wood"])
    assert (table.mover, table.answers) == (CY, {"keep"})


@pytest.mark.rule("EXP-6")
def test_players_act_in_rising_order_and_each_leader_is_shown_as_its_turn_starts():
    table = draft("", "", "", "")
    table.keep(11, 7, 12, 9)
    shown = []
    for seat in (BO, DI, ANN, CY):
        assert table.question == (seat, "walk")
        shown.append([party.leader for party in table.view().parties])
        table.show().answer("end_turn")
    assert shown == [[None, 7, None, None], [None, 7, None, 9], [11, 7, None, 9], [11, 7, 12, 9]]


@pytest.mark.rule("EXP-6")
def test_the_view_lists_the_leaders_for_sale_and_then_those_known_to_be_out_of_play():
    table = draft("", "")
    assert (table.view().for_sale, table.view().out_of_play) == ([*range(1, 7)], [])
    table.keep(11, 9)
    assert (table.view().for_sale, table.view().out_of_play) == ([], [*range(1, 9)])
    table.show().answer("end_turn")
    assert table.view().out_of_play == [*range(1, 9), 10]


@pytest.mark.rule("EXP-6")
def test_nobody_plays_out_of_turn():
    table = draft("", "")
    table.keep(11, 9)
    assert table.refusal(ANN, "base") == "EXP-6"


@pytest.mark.rule("EXP-37")
def test_the_holder_of_the_highest_leader_deals_all_twelve_again():
    table = draft("", "", "wood")
    table.keep(8, 11)
    table.answer("bid", leader=1, bid=1)
    table.answer("pay", give=["wood"])
    table.skip_to_the_next_round()
    assert table.who("called") == ["Cy", "Ann", "Bo"]
    assert (table.view().round, table.mover, table.hand) == (2, BO, [8, 9, 10, 11, 12])
    assert table.view().face_up == [1, 2, 3, 4, 5]
    assert [(p.leader, p.has_chosen) for p in table.view().parties] == [(None, False)] * 3
    table.keep(8)
    assert table.mover == CY
    table.keep(9)
    assert table.mover == ANN


@pytest.mark.rule("EXP-5")
def test_an_outbid_player_is_told_so_when_asked_again_and_when_the_leader_is_lost():
    table = draft("wood", "iron iron", "")
    table.answer("bid", leader=4, bid=1).do(BO, "outbid", bid=2)
    assert ["You are outbid" in str(table.status(seat)) for seat in (ANN, CY)] == [True, False]
    table.do(ANN, "pass").do(CY, "pass")
    assert str(table.status(ANN)) == "You were outbid for Hobbit (4). Choose again."


@pytest.mark.rule("EXP-56")
def test_a_bidder_sees_their_own_bid_while_the_last_buyer_pays():
    table = draft("wood gold", "iron", "")
    table.answer("bid", leader=4, bid=1).answer("pass").answer("pass")
    table.do(BO, "bid", leader=3, bid=1)
    assert [table.view(seat).auction.leader for seat in (ANN, BO, CY)] == [4, 3, 4]
    assert "Your bid for Merchant (3) is next." in str(table.status(BO))
