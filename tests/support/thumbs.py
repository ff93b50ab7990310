"""Playing explorer on a phone: any command, entered by tapping what a person would."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from explorer.rules.game import EXPLORER
from explorer.rules.places import turned
from tests.support.phones import tap
from tests.support.server import wait_until
from waystation.engine.codec import codec_of

LANDS = "tests.support.lands."


def _saved(server, query, code):
    with closing(sqlite3.connect(server.data / "waystation.sqlite3")) as database:
        return database.execute(query, [code]).fetchone()


def last_move(server, code):
    query = """SELECT m.version, verb, args FROM tables_move m JOIN tables_table t
        ON table_id = t.id AND m.version = t.version WHERE code = ?"""
    version, verb, args = _saved(server, query, code)
    return version, verb, json.loads(args)


def saved_land(server, code):
    query = """SELECT snapshot, data, t.format FROM tables_table t
        JOIN tables_frozensetup ON table_id = t.id WHERE code = ?"""
    snapshot, setup, number = _saved(server, query, code)
    codec = codec_of(EXPLORER)
    return codec.load(snapshot, codec.load_setup(setup, number), number)


def sit_down(phone, server, code, name):
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_label("Your character’s name").fill(name)
    tap(phone, "Sit down")
    phone.get_by_role("button", name="Got it").click()
    return phone


def in_the_middle(phone, server, verb, **wishes):
    """Take a seat that is being offered this verb, in a game that is under way."""
    code, handover = server.backstage(LANDS + "open_wound_on", verb=verb, **wishes)
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_text("I have a badge").click()
    phone.get_by_label("Code", exact=True).fill(handover)
    tap(phone, "Use it")
    expect(phone.locator(".dock.asked")).to_be_visible()
    return code


def lit(phone, place, kind=""):
    return phone.locator(f'.lit{kind}[data-place="{place}"]')


def tap_place(phone, place, kind=""):
    target = lit(phone, place, kind)
    box, window = target.bounding_box(), phone.locator(".land").bounding_box()
    across, down = (
        (box[edge] + box[size] / 2 - window[edge]) / window[size]
        for edge, size in (("x", "width"), ("y", "height"))
    )
    if not (0.02 < across < 0.98 and 0.02 < down < 0.98):
        tap(phone, "Show the whole map")
    target.tap()


def press(phone, verb):
    phone.locator(f'.dock button[data-verb="{verb}"]').tap()


def _step_up_to(phone, bid):
    while phone.locator(".stepper").count() and int(phone.locator("output").inner_text()) < bid:
        tap(phone, "More")


def _give_up(form, give):
    if give and form.locator(".submit").is_disabled():
        for resource in sorted(give):
            form.locator(f'.picks [data-value="{resource}"]').tap()
    form.locator(".submit").tap()


def _lay(phone, land, drawn, turns, place):
    held = phone.locator("button.drawn").nth(drawn)
    if held.get_attribute("aria-pressed") == "false":
        held.tap()
    wanted = turned(land.setup.tile(land.drawn[drawn]).edges, turns)
    for _quarter in range(3):
        if held.locator("svg").get_attribute("data-edges") != wanted:
            tap(phone, "Turn", exact=True)
    tap_place(phone, place, ".fits")


def _command_creature(phone, land, verb, creature, tile):
    toggle = phone.get_by_role("button", name="Dark call")
    if verb == "dark_call" and toggle.count():
        toggle.tap()
    home = land.creature(creature).tile
    if home is None:
        phone.locator(f'.dock [data-creature="{creature}"]').tap()
    elif not phone.locator(f'.chosen[data-at="{home}"]').count():
        if not lit(phone, home, ".pick").count():
            tap_place(phone, phone.locator(".lit.held").get_attribute("data-place"))
        tap_place(phone, home, ".pick")
    tap_place(phone, tile, ".go")


def _enter(phone, land, command):
    expect(phone.locator(".dock.asked")).to_be_visible()
    expect(phone.locator(".dock .status")).not_to_have_text("Sending…")
    verb, args = command.verb, command.args
    match verb:
        case "keep" | "bid" | "outbid":
            if verb == "bid":
                tap(phone, "Auction")
            if "leader" in args:
                phone.locator(f'.hand [data-leader="{args["leader"]}"]').tap()
            _step_up_to(phone, args.get("bid", 0))
            press(phone, verb)
        case "pay":
            _give_up(phone.locator(".dock"), args.get("give"))
        case "lay":
            _lay(phone, land, **args)
        case "move" | "flee" | "send":
            tap_place(phone, args["tile"], ".go")
        case "appease":
            tap_place(phone, args["tile"], ".danger")
            _give_up(phone.locator("dialog"), args.get("give"))
        case "prowl" | "dark_call":
            _command_creature(phone, land, verb, **args)
        case "swap":
            press(phone, verb)
            for name, legend in (("give", "Give"), ("take", "Take")):
                group = phone.get_by_role("group", name=legend, exact=True)
                if group.count():
                    group.locator(f'[data-value="{args[name]}"]').tap()
            if phone.locator("dialog .submit").count():
                phone.locator("dialog .submit").tap()
        case "bounty":
            press(phone, verb)
            phone.locator(f'dialog [data-value="{args["resource"]}"]').tap()
        case "collect" | "pick_up" | "hoard" if "resource" in args:
            buttons = phone.locator(f'.dock [data-verb="{verb}"]').filter(has_text=args["resource"])
            passed = "tile" in args and not land.parties_at(args["tile"])
            (buttons.last if passed else buttons.first).tap()
        case "steal":
            tap(phone, f"Rob {land.party(args['victim']).name}")
        case _:
            press(phone, verb)


def enter(phone, server, code, command):
    """The taps must reach the server as this very command, less what it had no choice in."""
    before = last_move(server, code)
    _enter(phone, saved_land(server, code), command)
    wait_until(lambda: last_move(server, code) != before, command, seconds=15)
    _version, verb, args = last_move(server, code)
    assert verb == command.verb
    for name, value in args.items():
        wanted = command.args[name]
        assert sorted(value) == sorted(wanted) if name == "give" else value == wanted, command
