"""What can be checked of how the screens look."""

import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from dungeon.rules.setup import Terrain
from dungeon.starter import starter_setup
from tests.support.phones import PHONE, SCREEN, enter, photograph, sit_down, tap, tap_tile, tile
from tests.support.server import ROOT

AXE = (ROOT / "tests/vendor/axe-core/axe.min.js").read_text()
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button, .button, summary, .tile.lit, input:not([type=hidden])")]
  .map((element) => [element.textContent, element.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.5).map(([text]) => text)"""


def faults(page):
    page.evaluate(AXE)
    found = page.evaluate("axe.run({preload: false, runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa']})")[
        "violations"
    ]
    wide = page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('main')]"
        ".some((e) => e.scrollWidth > e.clientWidth)"
    )
    return (
        [(v["id"], v["nodes"][0]["html"]) for v in found]
        + page.evaluate(SMALL_TARGETS)
        + ["too wide"] * wide
    )


@pytest.mark.parametrize("light", ["night", "sun"])
def test_pages_fit_a_phone_with_large_targets_and_pass_axe(server, device, light):
    code = server.backstage("open_rigged", deck=["mind-flayer"])
    certificate = server.manage("issue_certificate", "--item", "Piwafwi", "--holder", "Ada")["code"]
    phone, screen = (device({**kind, "reduced_motion": "reduce"}) for kind in (PHONE, SCREEN))
    for page in (phone, screen):
        page.goto(server.url)
        if light == "sun":
            tap(page, "Switch between night and sun")
    for path in ("/", f"/t/{code}/", "/rules/dungeon/", f"/c/{certificate}/", f"/t/{code}/dice/"):
        phone.goto(server.url + path)
        assert faults(phone) == [], path

    # The longest name, and one that would be markup.
    sit_down(phone, f"{server.url}/t/{code}/", f"<img src=x>{light}".ljust(40, "W"))
    assert faults(phone) == []
    enter(phone)
    assert faults(phone) == []
    tap_tile(phone, 25)
    expect(phone.locator(".encounter")).to_be_visible()
    screen.goto(f"{server.url}/t/{code}/screen/")
    expect(screen.locator(".party")).to_contain_text("<img src=x>")
    photograph(phone, f"phone-{light}")
    photograph(screen, f"screen-{light}")
    assert faults(phone) == faults(screen) == []
    phone.goto(f"{server.url}/me/")
    assert faults(phone) == []


def in_grey(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("L").resize((24, 24))


def look_alikes(pictures):
    """Pairs that differ, in grey and at a glance, by under a twelfth of the range on average."""
    return [
        (one, other)
        for one, other in combinations(pictures, 2)
        if ImageStat.Stat(ImageChops.difference(pictures[one], pictures[other])).mean[0] < 255 / 12
    ]


@pytest.mark.field_case("F20")
@pytest.mark.parametrize("light", ["night", "sun"])
def test_terrains_and_parties_differ_in_grey(server, device, light):
    terrains = dict(enumerate(terrain.value for terrain in Terrain))
    code = server.backstage("open_rigged", tiles=terrains, face_up=True, parties=6)
    screen = device({**SCREEN, "reduced_motion": "reduce"})
    screen.goto(f"{server.url}/t/{code}/screen/")
    if light == "sun":
        tap(screen, "Switch between night and sun")
    expect(screen.locator(".party")).to_have_count(6)
    photograph(screen, f"terrains-{light}")
    tiles = {name: in_grey(tile(screen, n)) for n, name in {**terrains, 63: "face down"}.items()}
    assert look_alikes(tiles) == []
    assert look_alikes({"one": tiles["tunnel"], "same": tiles["tunnel"]}) != []
    shapes = screen.locator(".token .token-base").evaluate_all(
        "(all) => all.map((e) => e.getAttribute('d'))"
    )
    assert len(set(shapes)) == 6


@pytest.mark.field_case("F20")
def test_every_resource_has_a_picture_of_its_own():
    icons = [card.icon for card in starter_setup().cards if card.kind == "resource"]
    assert len(set(icons)) == len(icons) > 1
