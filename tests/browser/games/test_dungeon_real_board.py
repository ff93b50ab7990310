"""A delve with real tiles, cards and dice, from the master's form to a certificate."""

from playwright.sync_api import expect

from dungeon.rules.card_numbers import code_of
from dungeon.starter import starter_setup
from tests.support.browser.devices import (
    SCREEN,
    STILL,
    TABLET,
    enter,
    photograph,
    sign_in,
    sit_down,
    tap,
)
from tests.support.browser.looks import faults

CARDS = starter_setup().cards_by_key


def tap_terrain(phone, name):
    phone.locator(".terrains").get_by_role("button", name=name).click()


def roll(phone, own, monsters):
    for label, face in (("Your die", own), ("The monster’s die", monsters)):
        phone.get_by_role("group", name=label).get_by_role("button", name=str(face)).click()


def test_a_refereed_delve_ends_in_a_certificate(server, device):
    server.call("set_password")
    master, screen, phone = device(TABLET), device(SCREEN | STILL), device()
    sign_in(master, server.url)
    master.get_by_role("link", name="Open a table: The Underdark").click()
    master.get_by_label("Way of playing").select_option(label="Referee")
    master.get_by_label("Real dice").check()
    tap(master, "Open the table")
    url = f"{server.url}/t/{master.locator('.console-bar .code').inner_text()}/"
    sit_down(phone, url, "Vierna")
    enter(phone)
    expect(phone.locator(".terrains button")).to_have_count(12)
    assert faults(phone) == []

    # A wrong number on the pad is taken back, and the right card is scanned.
    tap_terrain(phone, "Tunnel")
    for digit in str(CARDS["blood-ruby"].number):
        tap(phone, digit, exact=True)
    assert faults(phone) == []
    tap(phone, "Blood ruby")
    expect(phone.locator(".dock")).to_contain_text("Cash in for 10 coins")
    tap(phone, "Undo")
    expect(phone.locator(".card-pad")).to_be_visible()
    expect(phone.locator(".card")).to_have_count(0)
    phone.keyboard.type(code_of(CARDS["cave-rats"]) + "\n")

    # So is a wrong die. The table screen shows the fight, and no board.
    screen.goto(url + "screen/")
    roll(phone, 1, 6)
    expect(screen.locator(".large-scene .card .name")).to_have_text(["Cave rats"])
    expect(screen.locator(".roll .outcome")).to_have_text("misses")
    expect(screen.locator(".board")).to_have_count(0)
    photograph(screen, "real-board-screen")
    tap(phone, "Undo")
    expect(screen.locator(".roll")).to_have_count(0)
    roll(phone, 6, 1)
    expect(screen.locator(".large-scene")).to_contain_text("Beaten")
    screen.close()

    # The terrain rules a card out. Another is found by its name.
    tap_terrain(phone, "Old mines")
    phone.keyboard.type(code_of(CARDS["iron-ore"]) + "\n")
    expect(phone.locator(".last-outcome")).to_contain_text("Iron ore (Not here)")
    tap_terrain(phone, "Hot springs")
    phone.get_by_role("searchbox").fill("echoing")
    tap(phone, "Echoing steps")
    # It draws another card, and so does that. Neither scan waits for the table's answer.
    phone.keyboard.type("".join(code_of(CARDS[key]) + "\n" for key in ("echoing-steps", "piwafwi")))
    expect(master.locator(".delver")).to_contain_text("Piwafwi")
    tap(phone, "Travel")
    tap_terrain(phone, "Entrance")
    for _and_confirm in range(2):
        tap(phone, "Leave", exact=True)
    expect(phone.locator(".aftermath")).to_contain_text("Piwafwi")

    master.get_by_role("link", name="The desk").click()
    tap(master, "Approve")
    expect(master.get_by_role("form", name="Vierna")).to_contain_text("a card that a player named")
    tap(master, "Allow it")
    phone.goto(f"{server.url}/c/{master.locator('.messagelist .code').inner_text()}/")
    for words in ("Piwafwi", "Vierna"):
        expect(phone.locator(".certificate")).to_contain_text(words)


def test_a_phone_at_an_ordinary_table_fetches_nothing_of_the_referee(server, device):
    code, phone, fetched = server.call("open_rigged"), device(), []
    phone.on("request", lambda request: fetched.append(request.url))
    sit_down(phone, f"{server.url}/t/{code}/", "Ada")
    assert [url for url in fetched if "/dungeon/phone.js" in url]
    assert [url for url in fetched if "/real-board/" in url] == []
