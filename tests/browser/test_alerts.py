"""A phone that has been put down gets its player's attention."""

from playwright.sync_api import expect

from tests.support.browser.devices import photograph, tap
from tests.support.sockets import take_seat

# As on an iPhone: no vibration, and an element plays only once a gesture has loaded it.
LIKE_AN_IPHONE = """
  delete Navigator.prototype.vibrate;
  const { load, play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.load = function () {
    this.isAllowed ||= ["touchend", "click"].includes(window.event?.type);
    load.call(this);
  };
  HTMLMediaElement.prototype.play = async function () {
    if (!this.isAllowed) throw new DOMException("", "NotAllowedError");
    await play.call(this);
    document.documentElement.dataset.rang = this.duration > 0.5;
  };
"""


def test_a_waiting_phone_rings_as_its_game_begins_and_remembers_being_silenced(server, device):
    code = server.call("tests.support.setups.mid_game.open_game", game="duel")
    (phone := device()).add_init_script(LIKE_AN_IPHONE)
    phone.clock.install()
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_label("Your character’s name").fill("Ada")
    tap(phone, "Sit down")
    phone.locator(".lobby").wait_for()
    phone.clock.fast_forward(5000)
    expect(hint := phone.get_by_text("Tap anywhere")).to_be_attached()
    phone.get_by_role("heading", name="In the next game").click()
    expect(hint).not_to_be_attached()
    plain_title = phone.title()
    photograph(phone, "alert-lobby")

    phone.clock.fast_forward(5000)
    (rival := take_seat(server, code, "Bo")).do("begin")
    expect(phone.get_by_text("Your game begins!")).to_be_visible()
    expect(phone).to_have_title(f"Your game begins! · {plain_title}")
    expect(phone.locator("html")).to_have_attribute("data-rang", "true")
    photograph(phone, "alert")
    tap(phone, "Menu")
    expect(phone).to_have_title(plain_title)
    tap(phone, "Turn the sound off")
    phone.reload()
    tap(phone, "Menu")
    expect(phone.get_by_role("button", name="Turn the sound on")).to_be_visible()
    photograph(phone, "alert-menu")
    rival.close()
