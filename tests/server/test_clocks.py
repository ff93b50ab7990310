"""Deadlines and presence on real servers, whose wall clock is set while they run."""

import json

import pytest

from tests.support.clocks import faked_clock, set_clock
from tests.support.server import Server
from tests.support.sockets import Client, delver, take_seat

DAY = 24 * 3600


@pytest.fixture
def faked(tmp_path):
    server = Server(tmp_path / "data").prepared()
    server.clock = tmp_path / "clock"
    server.env |= faked_clock(server.clock) | {"WAYSTATION_BACKUP_MINUTES": "0"}
    yield server.start()
    server.stop()
    assert not server.errors()


def seconds_left(message):
    """Of the turn and of the cycle, from a whole view, as docs/developer/protocol.md says."""
    view = message["view"]
    clock = message["now"] - view["table"]["paused_seconds"]
    return view["table"]["turn_ends"] - clock, view["game"]["cycle_ends"] - clock


def is_hardly_begun(left):
    return all(500 < seconds <= 603 for seconds in left)


def ten_minute_table(server):
    code = server.call("open_rigged", turn_seconds=600, settings={"cycle_minutes": 10})
    return code, delver(server, code, "Ada")


def test_no_deadline_moves_when_the_clock_is_set_or_the_server_is_down(faked):
    code, ada = ten_minute_table(faked)
    hand_over = faked.call("offer_handover", code=faked.call("open_rigged", parties=1))
    began = ada.first["now"]
    for offset, days in (("+365d", 365), ("-1d", -1)):
        set_clock(faked.clock, offset)
        told = ada.until("view")
        assert round((told["now"] - began) / DAY) == days and is_hardly_begun(seconds_left(told))

    faked.stop()
    set_clock(faked.clock, "+2d")
    faked.start()
    again = Client(faked, code, "seat", ada.token)
    assert is_hardly_begun(seconds_left(again.first))
    again.do("explore", tile=25)
    assert not {"table.skipped", "new_cycle"} & {event["code"] for event in again.events}
    assert faked.request(f"/api/tables/{hand_over[0]}/seats/", {"badge": hand_over[1]})[0] == 201


def test_turn_clocks_and_bots_go_on_after_the_clock_is_set_back(faked):
    code = faked.call("tests.support.setups.mid_game.open_game", game="duel", turn_seconds=5)
    ada, _bo = (take_seat(faked, code, name) for name in ("Ada", "Bo"))
    ada.do("begin")
    screen = Client(
        faked, faked.call("tests.support.setups.mid_game.open_game", game="duel", bots=2)
    )
    set_clock(faked.clock, "-1d")
    screen.until_view(lambda view: view["game"]["active"] is not None or view["game"]["result"])

    ada.until_view(lambda view: "come_back" in [offer["verb"] for offer in view["offers"]])
    assert ada.send(ada.command("come_back") | {"prompt": 0})["type"] == "done"
    assert "table.back" in [event["code"] for event in ada.events]


def test_a_second_process_sees_who_is_connected_to_the_first(server):
    other = Server(server.data, DATABASE_URL=server.env.get("DATABASE_URL", "")).start()
    try:
        code = server.call("tests.support.setups.mid_game.open_game", game="duel")
        # It sends nothing at all, as a script may.
        silent = take_seat(other, code, "Silent")
        gone, here = take_seat(other, code, "Gone"), take_seat(server, code, "Here")
        gone.close()
        here.until_view(lambda view: view["table"]["absent"])
        assert [one["seat"] for one in here.view["table"]["absent"]] == [2]

        back = Client(other, code, "seat", gone.token)
        assert back.view["table"]["absent"] == []
        here.until_view(lambda view: not view["table"]["absent"])

        server.call("remove", code=code, seat=1)
        told = [silent.until("goodbye"), Client(server, code, "seat", silent.token).first]
        assert all("The master has taken you off" in json.dumps(one) for one in told)
    finally:
        other.stop()
