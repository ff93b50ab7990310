"""Playing by touch."""

from playwright.sync_api import expect

from tests.support.browser.devices import (
    TABLET,
    drag,
    enter,
    middle,
    photograph,
    sign_in,
    sit_down,
    suggest,
    tap,
    tap_tile,
    tile,
)
from tests.support.browser.taps import MID_GAME


def playing(server, device, name="Ada", calling="Warrior", **rigging):
    code, phone = server.call("open_rigged", **rigging), device()
    sit_down(phone, f"{server.url}/t/{code}/", f"{name} {code}", calling=calling)
    enter(phone)
    return code, phone


def test_pinching_and_panning_over_lit_tiles_zooms_and_sends_no_move(server, device):
    code, phone = playing(server, device, deck=["dripping-silence"])
    expect(phone.locator(".dock .status")).to_contain_text("Your turn")
    width = tile(phone, 25).bounding_box()["width"]
    drag(phone, (*middle(tile(phone, 16)), 0, -40), (*middle(tile(phone, 32)), 0, 40))
    assert tile(phone, 25).bounding_box()["width"] > 1.5 * width
    x, y = middle(tile(phone, 25))
    drag(phone, (x, y, -30, 0))
    assert middle(tile(phone, 25))[0] < x - 15
    phone.mouse.move(*middle(tile(phone, 25)))
    phone.mouse.down()
    phone.mouse.move(x, y, steps=5)
    phone.mouse.up()
    assert server.call("verbs", code=code)[-1] == "enter"

    tile(phone, 25).tap()
    expect(tile(phone, 25)).to_have_attribute("data-terrain", "tunnel")


def test_real_dice_are_tapped_in(server, device):
    _code, phone = playing(server, device, real_dice=True, deck=["cave-rats"])
    tap_tile(phone, 25)
    phone.get_by_role("group", name="Your die").get_by_role("button", name="2").click()
    photograph(phone, "real-dice")
    phone.get_by_role("group", name="The monster’s die").get_by_role("button", name="2").click()
    expect(phone.get_by_role("log")).to_contain_text("2 + 0 against 2 − 1: a hit")
    tap(phone, "Travel")
    tap(phone, "1", exact=True)
    expect(phone.locator(".dock .status")).to_contain_text("1 step away")


def test_a_card_is_used_from_the_hand_and_a_barred_move_says_why(server, device):
    _code, phone = playing(server, device, deck=["scroll-of-lightning", "orc-deserter"])
    tap_tile(phone, 25)
    phone.locator(".hand").get_by_role("button", name="Scroll of lightning").click()
    tap(phone, "Use")
    expect(phone.get_by_role("alert")).to_contain_text("It would do nothing now. DUN-32")
    photograph(phone, "card")
    tap(phone, "Close")
    tap_tile(phone, 26)
    expect(phone.locator(".hand .card.lit")).to_have_count(1)
    phone.locator(".hand .card.lit").click()
    tap(phone, "Use")
    expect(phone.locator(".encounter")).to_contain_text("Beaten")


def test_the_master_answers_a_card_and_works_the_switches(server, device):
    server.call("set_password")
    code, phone = playing(
        server,
        device,
        deck=["riddling-stranger"],
        tiles={25: "portal"},
        settings={"master_seconds": 0},
    )
    master = device(TABLET)
    sign_in(master, server.url)
    photograph(master, "masters-page")
    master.locator(".slip", has_text=code).get_by_role("link", name="Run it").click()
    tap_tile(phone, 25)
    tap(phone, "Take the chance")
    expect(phone.locator(".dock")).to_contain_text("Call the master")
    tap(master, "Loses hits")
    photograph(master, "ruling")
    tap(master, "Rule on Riddling stranger")
    expect(phone.locator(".bar .die")).to_have_accessible_name("3 hits")

    tap(master, "Begin Lolth’s silence")
    expect(tile(phone, 25)).to_have_attribute("data-terrain", "dead_zone")
    for _and_confirm in range(2):
        tap(master, "Start a new cycle")
    expect(phone.locator(".bar .die")).to_have_accessible_name("4 hits")

    tap(master, "Hand to a bot")
    expect(phone.get_by_text("A bot has your seat")).to_be_visible()
    expect(phone.locator(".dock.asked, .dock [data-verb], .lit[data-tile]")).to_have_count(0)
    expect(master.get_by_role("button", name="Make the bots strong")).to_be_visible()

    master.once("dialog", lambda dialog: dialog.accept())
    tap(master, "Close the table")
    expect(phone.get_by_text("This table is closed.")).to_be_visible()


def test_a_full_hand_keeps_its_height_on_a_laptop_and_opens_from_the_bar(server, device):
    _code, page = playing(server, device, deck=["piwafwi", "bitterroot", "minotaur"])
    for number in (25, 26, 27):
        tap_tile(page, number)
    expect(page.locator(".encounter")).to_be_visible()
    page.set_viewport_size({"width": 640, "height": 360})
    assert page.locator(".beside > .hand").bounding_box()["height"] > 70
    tap(page, "Your pack")
    tap(page, "Bitterroot")
    expect(page.locator("dialog")).to_contain_text("cures poison")


def test_a_visitor_alone_plays_with_bots_from_the_home_page(server, device):
    phone = device()
    phone.goto(server.url)
    photograph(phone, "home")
    phone.get_by_role("region", name="The Underdark").get_by_text("Play with bots").click()
    for choice in ("Dwarf", "Ranger", "That is me"):
        tap(phone, choice)
    tap(phone, "Strong")
    expect(phone.get_by_role("button", name="Strong")).to_have_attribute("aria-pressed", "true")
    enter(phone, armour="Heavy", company="Gather a party")
    expect(phone.locator(".advice")).to_contain_text("Each new tile deals everyone a card")
    expect(phone.locator(".packs .party").first.locator(".figure")).to_have_count(2)
    # The other two bots set off without waiting for this party.
    expect(phone.locator("[data-terrain]")).not_to_have_count(2)


def test_a_suggestion_lights_the_tile_to_explore(server, device):
    """With no bots, which could turn up every tile in reach."""
    code, phone = server.call(MID_GAME + "open_game", game="dungeon", practice=True), device()
    sit_down(phone, f"{server.url}/t/{code}/", f"Ada {code}")
    enter(phone)
    suggest(phone)
    expect(phone.locator(".advice.suggested")).to_contain_text("Explore")
    expect(phone.locator(".tile.suggested")).to_have_count(1)
