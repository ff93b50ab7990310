"""What can be checked of how a page looks."""

import io
from itertools import combinations

from PIL import Image, ImageChops, ImageStat

from tests.support.server import ROOT

AXE = (ROOT / "tests/vendor/axe-core/axe.min.js").read_text()
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button, .button, summary, g.lit, input:not([type=hidden])")]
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


def in_grey(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("L").resize((24, 24))


def look_alikes(pictures):
    """Pairs that differ, in grey and at a glance, by under a twelfth of the range on average."""
    return [
        (one, other)
        for one, other in combinations(pictures, 2)
        if ImageStat.Stat(ImageChops.difference(pictures[one], pictures[other])).mean[0] < 255 / 12
    ]
