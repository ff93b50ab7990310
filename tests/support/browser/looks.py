"""What can be checked of how a page looks."""

import io
from itertools import combinations

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.support.server import ROOT

AXE = (ROOT / "tests/vendor/axe-core/axe.min.js").read_text()
RUN_AXE = """(runOnly) => axe.run({preload: false, resultTypes: ["violations"], runOnly})
  .then((found) => found.violations.map((one) => [one.id, one.nodes[0].html]))"""
CLIPPING = (ROOT / "tests/support/clipping.js").read_text()
PAINTED = "(canvas) => canvas.toDataURL()"
NAMES_TOO_LONG_ON_PURPOSE = "Fenwick|WWWW"
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button, .button, summary, g.lit, input:not([type=hidden])")]
  .map((element) => [element.textContent, element.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.5).map(([text]) => text)"""


def axe_faults(page, only=("wcag2a", "wcag2aa", "wcag21aa")):
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE)
    # Colours that are still fading from the other theme.
    page.evaluate("document.getAnimations().forEach((a) => a.transitionProperty && a.finish())")
    return page.evaluate(RUN_AXE, list(only))


def clipped(page):
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page.evaluate(CLIPPING, NAMES_TOO_LONG_ON_PURPOSE)


def faults(page):
    wide = page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('main')]"
        ".some((e) => e.scrollWidth > e.clientWidth)"
    )
    return axe_faults(page) + page.evaluate(SMALL_TARGETS) + ["too wide"] * wide


def in_grey(locator, side=24):
    # The cavern is painted aside from the page.
    expect(locator.page.locator("canvas[aria-busy]")).to_have_count(0)
    return Image.open(io.BytesIO(locator.screenshot())).convert("L").resize((side, side))


def look_alikes(pictures):
    """Pairs that differ, in grey and at a glance, by under a twelfth of the range on average."""
    return [
        (one, other)
        for one, other in combinations(pictures, 2)
        if ImageStat.Stat(ImageChops.difference(pictures[one], pictures[other])).mean[0] < 255 / 12
    ]
