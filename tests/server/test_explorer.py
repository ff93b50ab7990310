"""Explorer over real sockets."""

import pytest

from tests.support.browser.taps import saved_world
from tests.support.server import Server
from tests.support.sockets import Client, all_that_reached, take_seat

pytestmark = pytest.mark.on_both_databases


def begun(server):
    code = server.manage("open_table", "explorer")["code"]
    players = [take_seat(server, code, name) for name in ("Ada", "Bo", "Cy")]
    players[0].do("begin")
    return code, players


def test_a_restart_in_the_middle_of_an_auction_loses_nothing(tmp_path):
    server = Server(tmp_path).prepared().start()
    try:
        code, (ada, bo, cy) = begun(server)
        leader = ada.view["game"]["face_up"][0]
        ada.do("bid", leader=leader, bid=1)
        bo.do("outbid", bid=2)
        for player in (ada, bo, cy):
            player.catch_up()
        before = saved_world(server, code)
        server.stop()
        server.start()

        back = [Client(server, code, "seat", player.token) for player in (ada, bo, cy)]
        assert [player.view for player in back] == [player.view for player in (ada, bo, cy)]
        assert saved_world(server, code) == before
        ada, bo, cy = back
        cy.do("pass")
        ada.do("pass")
        bo.do("pay", give=before.party(2).screen[:2])
        assert bo.view["game"]["me"]["leader"] == leader
        assert sum(bo.view["game"]["me"]["resources"].values()) == len(before.party(2).screen) - 2
        ada.until_view(lambda view: view["asked"])
        assert "keep" in [offer["verb"] for offer in ada.view["offers"]]
    finally:
        server.stop()


def test_nothing_that_a_rival_or_the_screen_receives_depends_on_a_secret(server):
    """Two tables alike, but for Ada's resources and the leader that she keeps."""
    heard = []
    for secret, resource in ((0, "wood"), (1, "gold")):
        code = server.call("tests.support.setups.mid_game.open_game", game="explorer")
        ada, bo, cy = (take_seat(server, code, name) for name in ("Ada", "Bo", "Cy"))
        screen = Client(server, code)
        ada.do("begin")
        server.call("tests.support.setups.mid_game.rig_screen", code=code, resources=[resource] * 2)
        ada.catch_up()
        ada.do("keep", leader=ada.view["offers"][0]["params"][0]["options"][secret]["value"])
        heard.append((all_that_reached(server, code, cy, screen), ada.view["game"]["me"]))
        bo.close()
    (one, own), (other, other_own) = heard
    assert own != other_own and "has chosen a leader" in one
    assert one == other


def test_bots_alone_play_a_game_to_its_end_for_the_screen(server):
    code = server.call(
        "tests.support.setups.mid_game.open_game",
        game="explorer",
        settings={"last_round": 2},
        bots=3,
    )
    screen = Client(server, code)
    screen.until_view(lambda view: view["game"]["result"])
    assert screen.view["game"]["round"] == 2


def test_real_dice_are_refused_for_a_game_that_has_none(server):
    done = server.run("open_table", "explorer", "--real-dice")
    assert done.returncode and "No dice are rolled in explorer." in done.stderr
