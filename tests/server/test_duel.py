"""Duel over real sockets."""

import pytest

from tests.support.sockets import Client, all_that_reached, take_seat

pytestmark = pytest.mark.on_both_databases

MID_GAME = "tests.support.setups.mid_game."


def test_nothing_that_a_rival_or_the_screen_receives_depends_on_a_secret(server):
    """Two tables alike, but for the creature that Ada lays face down and the cards she draws."""
    heard, secrets = [], []
    for pick in (0, -1):
        code = server.call(MID_GAME + "open_game", game="duel")
        ada, bo = (take_seat(server, code, name) for name in ("Ada", "Bo"))
        screen = Client(server, code)
        ada.do("begin")
        for player in (ada, bo):
            player.do("choose_deck", deck="nature")
        for player, nth in ((ada, pick), (bo, 0)):
            player.catch_up()
            options = player.view["offers"][0]["params"][0]["options"]
            player.do("open", cards=[[o["value"] for o in options if "why_not" not in o][nth]])
        server.call(MID_GAME + "shift_deck", code=code, by=5 * pick)
        ada.do("start", who="them")
        bo.do("start", who="me")
        bo.do("end_turn")
        ada.do("end_turn")
        heard.append(all_that_reached(server, code, bo, screen))
        secrets.append((ada.view["game"]["creatures"]["1"], ada.view["game"]["me"]["cards"]))
    assert secrets[0][0] != secrets[1][0] and secrets[0][1] != secrets[1][1]
    assert heard[0] == heard[1] and "lays 1 creature face down" in heard[0]
