"""A shared tablet's sockets: the one that waits, and those of its seats."""

import json

import pytest

from tests.support.setups.mid_game import NAMES
from tests.support.sockets import Client, delver, take_seat

MID_GAME = "tests.support.setups.mid_game."
TABLETS = "tests.support.setups.shared_tablets."


class Tablet:
    def __init__(self, server, code):
        cookie = server.call(TABLETS + "share", code=code)
        self.server, self.code, self.cookie = server, code, "{name}={value}".format(**cookie)
        self.waiting = self.open()

    def open(self, seat="", code=None):
        return Client(self.server, code or self.code, f"shared&seat={seat}", Cookie=self.cookie)

    def heard_while_waiting(self):
        """Live and on reconnecting, less what differs between any two tables."""
        self.waiting.catch_up()
        messages = map(json.loads, self.waiting.raw + self.open().raw)
        return json.dumps([message | {"now": 0} for message in messages]).replace(self.code, "")


def options(client):
    offered = client.view["offers"][0]["params"][0]["options"]
    return [option["value"] for option in offered if "why_not" not in option]


def a_hand(server, secret):
    code = server.call(MID_GAME + "open_game", game="duel", names=NAMES[:2])
    tablet = Tablet(server, code)
    ada, bo = tablet.open(1), tablet.open(2)
    ada.do("begin")
    for player in (ada, bo):
        player.do("choose_deck", deck="nature")
    for player, nth in ((ada, -secret), (bo, 0)):
        player.catch_up()
        player.do("open", cards=[options(player)[nth]])
    server.call(MID_GAME + "shift_deck", code=code, by=-5 * secret)
    ada.do("start", who="them")
    bo.do("start", who="me")
    bo.do("end_turn")
    ada.catch_up()
    return tablet, ada.view["game"]["me"]["cards"]


def a_leader(server, secret):
    code = server.call(MID_GAME + "open_game", game="explorer", names=NAMES[:3])
    tablet = Tablet(server, code)
    (ada := tablet.open(1)).do("begin")
    server.call(MID_GAME + "rig_screen", code=code, resources=[("wood", "gold")[secret]] * 2)
    ada.catch_up()
    ada.do("keep", leader=options(ada)[secret])
    return tablet, ada.view["game"]["me"]


def a_theft(server, secret):
    code = server.call(MID_GAME + "open_game", game="dungeon", settings={"keep_money": True})
    delver(server, code, "Ada", calling="rogue", entrance=24)
    bo = delver(server, code, "Bo", entrance=24)
    server.call("rig", code=code, deck=["blood-ruby"], dice=[[6]])
    bo.do("explore", tile=25)
    bo.do("keep")
    tablet = Tablet(server, code)
    ada = tablet.open(1)
    if secret:
        ada.do("steal", victim=2, what="purse")
    return tablet, ada.view["game"]["packs"][0]["items"]


@pytest.mark.parametrize("play", [a_hand, a_leader, a_theft])
def test_what_it_receives_while_it_waits_to_be_passed_depends_on_no_secret(server, play):
    heard, secrets = [], []
    for secret in (0, 1):
        tablet, known_to_ada = play(server, secret)
        heard.append(tablet.heard_while_waiting())
        secrets.append(known_to_ada)
        assert any(one["asked"] for one in tablet.waiting.view["table"]["sharing"]["players"])
    assert secrets[0] != secrets[1] and heard[0] == heard[1]


def test_it_opens_only_its_own_seats_and_loses_them_when_it_is_replaced(server):
    code, other = (server.call(MID_GAME + "open_game", game="duel", names=["Ada"]) for _ in "ab")
    tablet = Tablet(server, code)
    server.call(TABLETS + "share", code=other)
    phone = take_seat(server, code, "Bo")
    assert phone.view["table"]["has_shared_device"] and phone.view["table"]["sharing"] is None
    assert tablet.waiting.send(tablet.waiting.command("begin"))["code"] == "forbidden"
    assert tablet.open(2).first["code"] == "no_seat"
    assert tablet.open(1, other).first["code"] == "not_shared"
    for role, refusal in [("master", "not_master"), ("crew", "not_master"), ("seat", "no_seat")]:
        assert Client(server, code, role, Cookie=tablet.cookie).first["code"] == refusal
    secret = tablet.cookie.partition("=")[2]
    assert Client(server, code, "seat", token=secret).first["code"] == "no_seat"

    ada = tablet.open(1)
    server.call(TABLETS + "share", code=code)
    for socket in (ada, tablet.waiting):
        assert socket.until("goodbye")["code"] == "not_shared"
