"""Hints and suggestions on a phone, and the table screen's sound."""

import re

from playwright.sync_api import expect

from tests.support.browser.devices import SCREEN, STILL, photograph, suggest, tap, tile
from tests.support.browser.taps import MID_GAME, last_move, sit_down
from tests.support.sockets import delver

COUNT_VOICES = """{
  window.voices = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.voices++; start.call(this, at); };
}"""
PEAKS = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { EFFECTS, sound } = await import(new URL("../live/sound/effects.js", main));
  const peaks = {};
  for (const name of Object.keys(EFFECTS)) {
    const context = new OfflineAudioContext(1, 3 * 22050, 22050);
    sound(context.destination, name, 0);
    const samples = (await context.startRendering()).getChannelData(0);
    peaks[name] = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  }
  return peaks;
}"""


def test_practice_gives_each_hint_once_and_suggests_a_move_that_can_be_played(server, device):
    code = server.call(MID_GAME + "open_game", game="duel", bots=1)
    phone = sit_down(device(), server, code, "Ada")
    tap(phone, "Begin")
    tap(phone, "Begin")
    expect(phone.locator(".dock.asked")).to_be_visible()
    hint = phone.locator("[data-hint]")
    first = hint.get_attribute("data-hint")
    photograph(phone, "hint")
    tap(phone, "Hide this hint")
    phone.reload()
    expect(phone.locator(".dock.asked")).to_be_visible()
    expect(phone.locator(f'[data-hint="{first}"], dialog[open]')).to_have_count(0)

    before = last_move(server, code)
    suggest(phone)
    expect(suggested := phone.locator(".suggested")).to_be_visible()
    photograph(phone, "suggestion")
    deck = suggested.locator("p").inner_text().partition(": ")[2]
    expect(phone.get_by_role("button", name=deck)).to_be_visible()
    assert last_move(server, code) == before
    tap(phone, "Do that")
    expect(suggested).to_have_count(0)
    expect(phone.get_by_role("button", name=deck)).to_have_count(0)


def test_the_screen_sounds_once_woken_until_it_is_muted_and_can_fill_the_display(server, device):
    code = server.call(MID_GAME + "open_game", game="dungeon")
    (screen := device(SCREEN | STILL)).add_init_script(COUNT_VOICES)
    screen.goto(f"{server.url}/t/{code}/screen/")

    def voices_of_a_tile(name):
        screen.evaluate("window.voices = 0")
        player = delver(server, code, name)
        explore = next(offer for offer in player.view["offers"] if offer["verb"] == "explore")
        player.do("explore", tile=(number := explore["params"][0]["options"][0]["value"]))
        player.close()
        expect(tile(screen, number)).not_to_have_attribute("aria-label", re.compile("face down"))
        return screen.evaluate("window.voices")

    tap(screen, "Turn the sound on")
    assert voices_of_a_tile("Ada") > 0
    tap(screen, "Turn the sound off")
    assert voices_of_a_tile("Bo") == 0

    tap(screen, "Full screen")
    expect(screen.get_by_role("button", name="Leave full screen")).to_be_visible()
    photograph(screen, "screen-switches")
    for name, peak in screen.evaluate(PEAKS).items():
        assert 0.03 < peak <= 1, name
