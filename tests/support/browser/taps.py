"""Playing on a phone, with an eye on what the server has saved."""

import json
from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser.devices import tap
from tests.support.faults.records import Records
from tests.support.server import wait_until
from waystation.engine.codec import codec_of
from waystation.tables.stations import stations

MID_GAME = "tests.support.setups.mid_game."
STATUS = "document.querySelector('.dock.asked .status')?.textContent"


def _saved(server, query, code):
    with closing(Records(server)) as records:
        (row,) = records.rows(query, code)
    return row


def last_move(server, code):
    query = """SELECT m.version, verb, args FROM tables_move m JOIN tables_table t
        ON table_id = t.id AND m.version = t.version WHERE code = ?"""
    version, verb, args = _saved(server, query, code)
    return version, verb, json.loads(args)


def saved_world(server, code):
    query = """SELECT game, snapshot, data, t.format FROM tables_table t
        JOIN tables_frozensetup ON table_id = t.id WHERE code = ?"""
    game, snapshot, setup, number = _saved(server, query, code)
    codec = codec_of(stations[game].game)
    return codec.load(snapshot, codec.load_setup(setup, number), number)


def sit_down(phone, server, code, name):
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_label("Your character’s name").fill(name)
    tap(phone, "Sit down")
    phone.locator(".phone").wait_for()
    return phone


def in_the_middle(phone, server, game, verb, **wishes):
    """Take a seat that is being offered this verb, in a game that is under way."""
    code, handover = server.call(MID_GAME + "open_in_mid_game", game=game, verb=verb, **wishes)
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_text("I have a badge").click()
    phone.get_by_label("Code", exact=True).fill(handover)
    tap(phone, "Use it")
    expect(phone.locator(".dock.asked")).to_be_visible()
    return code


def press(phone, verb):
    phone.locator(f'.dock button[data-verb="{verb}"]').tap()


def enter(phone, server, code, command, tap_in):
    """The taps must reach the server as this very command, less what it had no choice in."""
    before = last_move(server, code)
    # Not by `expect`, which looks less and less often: that doubles the time of a whole game.
    wait_until(lambda: phone.evaluate(STATUS) not in (None, "Sending…"), "its turn", seconds=15)
    tap_in(phone, saved_world(server, code), command)
    wait_until(lambda: last_move(server, code) != before, command, seconds=15)
    _version, verb, args = last_move(server, code)
    assert verb == command.verb
    for name, value in args.items():
        wanted = command.args[name]
        assert sorted(value) == sorted(wanted) if isinstance(value, list) else value == wanted, (
            command
        )
