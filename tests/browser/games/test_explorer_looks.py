"""Explorer's screen, in colour and in grey."""

from gettext import NullTranslations

import pytest
from playwright.sync_api import expect

from explorer.rules.setup import Kind, Resource
from explorer.views.view import LEGEND
from tests.support.browser.devices import SCREEN, SHARP, STILL, photograph, tap
from tests.support.browser.long_words import faults_in_long_languages
from tests.support.browser.looks import faults, in_grey, look_alikes
from tests.support.browser.taps import MID_GAME
from waystation.engine.text import worded

LONG_NAME = "The long table by the old oak, behind the smithy and the inn"
# The game's own drawing code, at the size of a tile on a phone.
SAMPLER = """async ({ resources, kinds, legend }) => {
  const { html, render } = await import("/static/live/ui.js");
  const things = await import("/static/explorer/things.js");
  const { Ground } = await import("/static/explorer/terrain.js");
  const samples = {
    resource: resources.map((kind) => html`<${things.Cube} kind=${kind} legend=${legend} />`),
    creature: kinds.map((kind) => html`<${things.Beast} kind=${kind} legend=${legend} />`),
    lair: kinds.map((kind) => html`<${things.Landmark} icon=${legend.lairs[kind].icon} />`),
    edge: ["pppp", "ffff", "rrrr"].map((edges) => html`<${Ground} edges=${edges} />`),
  };
  const box = (group) => (group === "edge" ? "30 0 40 40" : "0 0 100 100");
  const draw = (group) => (art) =>
    html`<svg data-sample=${group} viewBox=${box(group)} width="48" height="48">${art}</svg>`;
  const all = Object.entries(samples).flatMap(([group, arts]) => arts.map(draw(group)));
  render(all, document.body.insertBefore(document.createElement("div"), document.body.firstChild));
}"""


def watching(server, device, light, verb, **wishes):
    wishes["table"] = {"settings": {"fame_to_win": 5}, "name": LONG_NAME, "prize": 10}
    code, _handover = server.call(
        MID_GAME + "open_in_mid_game", game="explorer", verb=verb, rivals=5, **wishes
    )
    screen = device(SCREEN | STILL | SHARP)
    screen.goto(f"{server.url}/t/{code}/screen/")
    if light == "sun":
        tap(screen, "Switch between night and sun")
    expect(screen.locator(".party")).to_have_count(6)
    return screen


@pytest.mark.parametrize(
    ("light", "verb"), [("night", "keep"), ("sun", "outbid"), ("night", "lay"), ("sun", "prowl")]
)
def test_the_screen_of_a_full_table_cuts_nothing_off_and_passes_axe(server, device, light, verb):
    screen = watching(server, device, light, verb, from_round=9)
    photograph(screen, f"explorer-screen-{verb}")
    assert faults(screen) == []
    is_drafting = verb in ("keep", "outbid")
    assert bool(screen.locator(".track .out").count()) != is_drafting
    assert bool(screen.locator(".track .for-sale").count()) == is_drafting
    expect(screen.locator('[data-tile="0,0"] .village')).to_be_attached()
    if verb == "prowl":
        assert faults_in_long_languages(screen, f"explorer-screen-{verb}") == []
    expect(screen.locator(".party").last).to_contain_text("<i>Fenwick</i>")
    expect(screen.locator(".party").last).to_be_in_viewport(ratio=0.99)
    expect(screen.locator(".happenings .leader").last).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("light", ["night", "sun"])
def test_sides_resources_creatures_and_edges_differ_in_grey(server, device, light):
    screen = watching(server, device, light, "keep")
    shapes = screen.locator(".piece .token-base").evaluate_all(
        "(all) => all.map((e) => e.getAttribute('d'))"
    )
    assert len(set(shapes)) == 6
    legend = worded(LEGEND, NullTranslations())
    screen.evaluate(SAMPLER, {"resources": list(Resource), "kinds": list(Kind), "legend": legend})
    expect(screen.locator("symbol:empty")).to_have_count(0)
    for group, count in {"resource": 7, "creature": 3, "lair": 3, "edge": 3}.items():
        samples = screen.locator(f'[data-sample="{group}"]')
        expect(samples).to_have_count(count)
        assert look_alikes(dict(enumerate(map(in_grey, samples.all())))) == [], group
