"""Parties that play at the same time."""

import re

from PIL import ImageChops
from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    SCREEN,
    STILL,
    TABLET,
    drag,
    enter,
    middle,
    photograph,
    sign_in,
    sit_down,
    tap,
    tap_tile,
    tile,
)
from tests.support.browser.long_words import faults_in_long_languages
from tests.support.browser.looks import faults, in_grey
from tests.support.sockets import delver

WEST_ENTRANCE, WEST, EAST = 24, 25, 38
HIGH, LOW = [4, 5, 6], [1, 2, 3]
SMALLEST = {"viewport": {"width": 320, "height": 568}}
WINS, LOSES = [[6], LOW], [LOW, HIGH]


def playing(server, device, code, name, size=None):
    phone = device(PHONE | STILL | (size or {}))
    sit_down(phone, f"{server.url}/t/{code}/", name)
    enter(phone)
    return phone


def test_two_parties_fight_at_once_and_the_screen_shows_both(server, device):
    code = server.call("open_rigged", deck=["minotaur", "cave-rats"])
    ada, bo = (playing(server, device, code, name) for name in ("Ada", "Bo"))
    screen = device(SCREEN | STILL)
    screen.goto(f"{server.url}/t/{code}/screen/")
    tap_tile(ada, WEST)
    expect(screen.locator(".large-scene")).to_contain_text("Minotaur")
    tap_tile(bo, EAST)
    expect(screen.locator(".party-line.fighting")).to_have_count(2)
    expect(screen.locator(".link")).to_have_count(2)
    expect(ada.locator(".encounter .card .name")).to_have_text(["Minotaur"])
    expect(bo.locator(".encounter .card .name")).to_have_text(["Cave rats"])

    # One tap plays both blows of a round, while the other phone has a sheet open.
    tap(bo, "Menu")
    server.call("rig", code=code, dice=WINS + LOSES)
    tap(ada, "Fight")
    for rolls in (ada.locator(".encounter"), screen.locator(".large-scene")):
        expect(rolls.locator(".outcome")).to_have_text(["hits", "hits"])
    tap(ada, "Retreat")
    expect(ada.locator("dialog[open]")).to_contain_text("Each monster gets a parting blow")
    tap(ada, "Close")
    expect(bo.locator("dialog[open]")).not_to_contain_text("Minotaur")
    tap(bo, "Close")
    expect(bo.locator(".roll")).to_have_count(0)
    expect(bo.locator(".unseen[role=log]")).to_contain_text("Cave rats")
    expect(bo.locator(".unseen[role=log]")).not_to_contain_text("Minotaur")
    photograph(ada, "round"), photograph(screen, "two-fights")
    assert faults(screen) == faults_in_long_languages(screen, "dungeon-two-fights") == []
    assert faults(ada) == faults_in_long_languages(ada, "dungeon-round") == []

    server.call("rig", code=code, dice=WINS)
    tap(bo, "Fight")
    expect(bo.locator(".latest")).to_contain_text("Beaten")
    expect(screen.locator(".party-line", has_text="Bo").locator(".die")).to_have_count(2)
    expect(screen.locator(".party-line.fighting")).to_contain_text("Minotaur")
    expect(ada.locator(".encounter .roll")).to_have_count(2)
    photograph(bo, "won")


def test_a_delve_ends_by_its_lantern_with_the_money_and_the_prize_at_the_desk(server, device):
    code = server.call(
        "tests.support.setups.crowds.open_crowd",
        parties=[],
        settings={"lantern": 1, "prize_tiles": 1},
        rigging={"deck": ["blood-ruby"]},
        prize=5,
    )
    screen = device(SCREEN | STILL)
    screen.goto(f"{server.url}/t/{code}/screen/")
    expect(screen.locator(".idle .join-code")).to_be_in_viewport(ratio=1)
    photograph(screen, "idle")
    assert faults(screen) == faults_in_long_languages(screen, "dungeon-idle") == []
    phone = playing(server, device, code, "Cy")
    expect(screen.locator(".board .token")).to_have_count(1)
    fetched = phone.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert any("/cavern/" in name for name in fetched)
    assert not [name for name in fetched if re.search("dungeon/.*(show|crowd|screen)", name)]
    expect(phone.locator(".lantern-gauge")).to_have_accessible_name(
        "Lantern. Light for 1 encounter"
    )
    tap_tile(phone, WEST)
    expect(phone.locator(".latest")).to_contain_text("Cashed")
    expect(phone.locator("p.takings")).to_have_text("Safe10")
    expect(phone.locator(".to-carry-out")).to_contain_text("1/1")
    expect(phone.locator(".lantern-gauge")).to_contain_text("Burnt low")
    expect(phone.locator(".board .exit")).to_be_visible()
    # Only the rock round the new tile was painted again, and it matches a whole new painting.
    expect(tile(screen, WEST)).to_have_attribute("data-terrain", "tunnel")
    in_part = in_grey(screen.locator(".board"), 200)
    screen.reload()
    expect(screen.locator(".scenery")).to_be_visible()
    expect(screen.locator("symbol:empty")).to_have_count(0)
    whole = in_grey(screen.locator(".board"), 200)
    assert ImageChops.difference(in_part, whole).getextrema()[1] < 8
    photograph(phone, "dark")
    expect(phone.locator(".dock .primary")).to_have_text("Travel")
    tap(phone, "Travel")
    tap_tile(phone, WEST_ENTRANCE)
    for _and_confirm in range(2):
        tap(phone, "Leave", exact=True)
    # The ruby was cashed in secret.
    expect(screen.locator(".finale.large")).to_have_text(
        re.compile(r"^Out with the haul!\s*Cy\s*1 tile explored\s*Prize: 5$")
    )
    expect(phone.locator(".aftermath")).to_contain_text("Prize: 5")
    expect(phone.locator(".aftermath")).not_to_contain_text("nothing out")
    photograph(phone, "prize")


def test_an_invitation_moves_no_button_and_is_answered_in_a_sheet(server, device):
    code = server.call("open_rigged", deck=["dripping-silence"])
    phone = device(PHONE | STILL | SMALLEST)
    sit_down(phone, f"{server.url}/t/{code}/", "Dee")
    early = delver(server, code, "Fay", company="gather", entrance=EAST + 1)
    expect(phone.get_by_text("The desk sees what you declare")).to_be_in_viewport()
    tap(phone, "Join Fay")
    early.do("walk_away")
    expect(phone.get_by_role("button", name="Join Fay")).to_contain_text("Has set off")
    enter(phone)
    places = "(all) => all.map((one) => JSON.stringify(one.getBoundingClientRect()))"
    buttons = phone.locator('.dock [data-verb="wait"], .tile.lit')
    expect(phone.locator(".dock .status")).to_contain_text("Your turn")
    before = buttons.evaluate_all(places)
    host = delver(server, code, "Eli", entrance=WEST_ENTRANCE)
    host.do("invite", party=host.view["game"]["parties"][0]["id"])
    expect(phone.get_by_role("button", name="Invitation")).to_be_visible()
    assert buttons.evaluate_all(places) == before
    expect(phone).to_have_title(re.compile("^Invitation"))
    photograph(phone, "invited")
    tap(phone, "Invitation")
    photograph(phone, "invitation")
    tap(phone, "Join up with Eli")
    expect(phone.locator(".packs .party")).to_have_count(1)
    expect(phone.locator(".beside > .log")).to_contain_text("join forces")


def test_a_full_table_fits_the_screen_and_the_console(server, device):
    server.call("set_password")
    trios = [[f"{'W' * 30} {party}.{member}" for member in range(3)] for party in range(8)]
    code = server.call("tests.support.setups.crowds.open_crowd", parties=trios)
    screen, master = device(SCREEN | STILL), device(TABLET | STILL)
    sign_in(master, server.url)
    master.goto(f"{server.url}/admin/t/{code}/")
    master.locator(".party-picker button").nth(2).click()
    expect(master.locator(".controls .figure strong")).to_have_text(trios[2])
    tap(master, "Move the party")
    tile(master, WEST_ENTRANCE).click()
    expect(master.locator(".log")).to_contain_text("The master moves")
    expect(master.locator(".party-picker button").last).to_be_in_viewport()
    photograph(master, "crowded-console")

    screen.goto(f"{server.url}/t/{code}/screen/")
    expect(screen.locator(".party-line")).to_have_count(8)
    for last in (".roster .figure", ".party-line", ".join-code"):
        expect(screen.locator(last).last).to_be_in_viewport(ratio=1)
    expect(screen.locator(".board .token")).to_have_count(8)
    expect(screen.locator(".board")).not_to_contain_text("W")
    assert screen.locator(".parties").evaluate("(list) => list.scrollHeight <= list.clientHeight")


def test_one_tap_travels_to_a_far_tile_and_explores_it(server, device):
    known = dict.fromkeys([16, 25, 32, 40, 48, 41], "tunnel")
    code = server.call("open_rigged", deck=["minotaur"], tiles=known, face_up=True, dice=[[2], LOW])
    wren = playing(server, device, code, "Wren", SMALLEST)
    expect(wren.locator(".status")).to_contain_text("If you roll its number")
    expect(tile(wren, 56)).to_have_text("3+")
    photograph(wren, "far-tiles")

    # The dock covers the board's foot, which a finger brings up.
    expect(tile(wren, 56)).not_to_be_in_viewport(ratio=0.9)
    drag(wren, (*middle(tile(wren, 33)), 0, -120))
    expect(tile(wren, 56)).to_be_in_viewport(ratio=0.9)
    tap_tile(wren, 56)
    expect(wren.locator(".last-outcome")).to_contain_text("Wren does not reach that tile")
    expect(wren.locator(".last-outcome .bare-dice")).to_have_accessible_name(re.compile("rolls 2"))
    tap_tile(wren, 56)
    expect(wren.locator(".encounter .card .name")).to_have_text(["Minotaur"])
