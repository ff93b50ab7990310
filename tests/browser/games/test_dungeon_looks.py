"""How the dungeon's screens look."""

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from dungeon.rules.setup import Terrain
from dungeon.starter import starter_setup
from tests.support.browser.devices import (
    PHONE,
    SCREEN,
    SHARP,
    STILL,
    enter,
    photograph,
    sit_down,
    tap,
    tap_tile,
    tile,
)
from tests.support.browser.long_words import HELP_AND_MENU, faults_in_long_languages
from tests.support.browser.looks import PAINTED, faults, in_grey, look_alikes


@pytest.mark.parametrize("light", ["night", "sun"])
def test_a_delve_fits_a_phone_with_large_targets_and_passes_axe(server, device, light):
    def in_long_languages(*what):
        return faults_in_long_languages(*what) if light == "night" else []

    code = server.call("open_rigged", deck=["mind-flayer"])
    phone, screen = (device(kind | STILL) for kind in (PHONE, SCREEN))
    for page in (phone, screen):
        page.goto(server.url)
        if light == "sun":
            tap(page, "Switch between night and sun")

    # The longest name, and one that would be markup.
    sit_down(phone, f"{server.url}/t/{code}/", f"<img src=x>{light}".ljust(40, "W"))
    assert faults(phone) == in_long_languages(phone, "dungeon-gate", HELP_AND_MENU[:1]) == []
    enter(phone)
    assert faults(phone) == in_long_languages(phone, "dungeon-move", HELP_AND_MENU[1:]) == []
    tap_tile(phone, 25)
    expect(phone.locator(".encounter")).to_be_visible()
    screen.goto(f"{server.url}/t/{code}/screen/")
    expect(screen.locator(".party")).to_contain_text("<img src=x>")
    photograph(phone, f"phone-{light}")
    photograph(screen, f"screen-{light}")
    assert faults(phone) == faults(screen) == []
    assert (
        in_long_languages(phone, "dungeon-encounter")
        == in_long_languages(screen, "dungeon-screen")
        == []
    )
    phone.goto(f"{server.url}/me/")
    assert faults(phone) == []


@pytest.mark.parametrize("light", ["night", "sun"])
def test_terrains_and_parties_differ_in_grey(server, device, light):
    terrains = dict(enumerate(terrain.value for terrain in Terrain))
    code = server.call("open_rigged", tiles=terrains, face_up=True, parties=6)
    screen = device(SCREEN | STILL | SHARP)
    screen.goto(f"{server.url}/t/{code}/screen/")
    if light == "sun":
        tap(screen, "Switch between night and sun")
    expect(screen.locator(".party")).to_have_count(6)
    photograph(screen, f"terrains-{light}")
    at_first = screen.locator(".motion").evaluate(PAINTED)
    tiles = {name: in_grey(tile(screen, n)) for n, name in {**terrains, 63: "face down"}.items()}
    assert look_alikes(tiles) == []
    assert look_alikes({"one": tiles["tunnel"], "same": tiles["tunnel"]}) != []
    assert screen.locator(".motion").evaluate(PAINTED) == at_first, "motion is reduced"
    shapes = screen.locator(".token .token-base").evaluate_all(
        "(all) => all.map((e) => e.getAttribute('d'))"
    )
    assert len(set(shapes)) == 6


def test_every_resource_has_a_picture_of_its_own():
    icons = [card.icon for card in starter_setup().cards if card.kind == "resource"]
    assert len(set(icons)) == len(icons) > 1


def test_a_phone_with_no_canvas_in_workers_paints_the_same_cavern_and_no_light_pulses_for_ever(
    server, device
):
    code, phone = server.call("open_rigged", tiles={25: "lake"}, face_up=True), device()
    sit_down(phone, f"{server.url}/t/{code}/", "Olden")
    enter(phone)
    expect(phone.locator(".lit").first).to_be_visible()
    ends = "document.getAnimations().map((one) => String(one.effect.getComputedTiming().endTime))"
    assert "Infinity" not in phone.evaluate(ends)
    phone.emulate_media(reduced_motion="reduce")
    aside = in_grey(phone.locator(".cavern"), 200)
    assert len(phone.workers) == 1
    phone.add_init_script("delete window.OffscreenCanvas")
    phone.reload()
    expect(phone.locator(".scenery")).to_be_visible()
    expect(phone.locator("symbol:empty")).to_have_count(0)
    here = in_grey(phone.locator(".cavern"), 200)
    assert not phone.workers and ImageChops.difference(aside, here).getextrema()[1] < 8
