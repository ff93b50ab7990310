"""An error while drawing shows a message, reaches the server's log, and passes."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, SCREEN, TABLET, photograph, sign_in, tap
from tests.support.browser.looks import faults
from tests.support.browser.taps import MID_GAME, press
from tests.support.server import ROOT, Server

MESSAGE = "This page could not be shown."
# Every game fills in its words while it draws, so the fault is planted there.
BREAK = """([words, name]) => {
  const real = window.interpolate;
  window.broken = true;
  window.interpolate = (pattern, ...rest) => {
    if (window.broken && pattern.includes(words)) throw new TypeError(`${name}\\nbroke`);
    return real(pattern, ...rest);
  };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    released = {"PYTHONPATH": str(ROOT / "tests/fixtures/games-0.1.0")}
    running = Server(tmp_path_factory.mktemp("data"), **released, WAYSTATION_MORE_GAMES="pig")
    yield running.prepared().start()
    running.stop()
    assert all("could not draw" in line for line in running.errors())


@pytest.fixture
def device(browser):
    """Unlike the usual one, its scripts may throw."""
    contexts = []

    def open_device(kind):
        contexts.append(browser.new_context(**kind))
        return contexts[-1].new_page()

    yield open_device
    for context in contexts:
        context.close()


def reports(server, name):
    return [line for line in server.errors() if f"TypeError: {name}\\nbroke" in line]


def seated(phone, server, code, name):
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_label("Your character’s name").fill(name)
    tap(phone, "Sit down")
    phone.locator(".phone").wait_for()
    return phone


def test_a_released_games_phone_screen_and_console_say_so_and_recover(server, device):
    code = server.call(MID_GAME + "open_game", game="pig")
    server.call("set_password")
    ada, bo = (seated(device(PHONE), server, code, name) for name in ("Ada", "Bo"))
    screen, console = device(SCREEN | {"locale": "de"}), device(TABLET)
    screen.goto(f"{server.url}/t/{code}/screen/")
    sign_in(console, server.url)
    console.goto(f"{server.url}/admin/t/{code}/")
    pages, thrown = {"phone": ada, "screen": screen, "console": console}, []
    ada.on("pageerror", lambda error: thrown.append(error))
    for name, page in pages.items():
        page.locator(".sty").wait_for()
        page.evaluate(BREAK, ["%(pot)s", name])
    press(bo, "begin")
    for page in (ada, console):
        expect(page.get_by_role("alert")).to_contain_text(MESSAGE)
    expect(screen.get_by_role("alert")).to_contain_text("Diese Seite")
    photograph(ada, "drawing-error")
    assert faults(ada) == []

    tap(ada, "Try again")
    for page in pages.values():
        # With no move made, only their own refresh can bring them back.
        page.evaluate("window.broken = false")
        expect(page.locator(".sty")).to_be_visible()
        assert page.evaluate("window.broken") is False, "It must not have been loaded again."
    press(ada, "roll")
    expect(bo.locator(".sty .die")).to_be_visible()
    assert [len(reports(server, name)) for name in pages] == [1, 1, 1]
    assert "pig/main.js" in reports(server, "phone")[0] and thrown


def test_a_replay_keeps_its_buttons_and_draws_the_next_move(server, device):
    code = server.call(MID_GAME + "open_game", game="pig", names=["Ada", "Bo", "Cy"])
    replay = device(TABLET)
    replay.goto(f"{server.url}/t/{code}/replay/")
    replay.locator(".sty").wait_for()
    replay.evaluate(BREAK, ["%(pot)s", "replay"])
    with replay.expect_response("**/api/errors/"):
        tap(replay, "Next")
    expect(replay.get_by_role("alert")).to_contain_text(MESSAGE)
    replay.evaluate("window.broken = false")
    tap(replay, "Back")
    expect(replay.locator(".sty")).to_be_visible()
    assert len(reports(server, "replay")) == 1


def test_a_builder_keeps_its_unsaved_work_but_for_the_change_that_broke_it(server, device):
    code = server.call(MID_GAME + "open_game", game="tabletop")
    phone = seated(device(PHONE), server, code, "Di")
    phone.goto(f"{server.url}/tabletop/warbands/")
    tap(phone, "No models yet, for Evil")
    tap(phone, "One more: Bog Shaman")
    expect(phone.get_by_label("Models: Bog Shaman")).to_have_value("1")
    phone.evaluate(BREAK, ["One more", "builder"])
    with phone.expect_response("**/api/errors/"):
        tap(phone, "One more: Bog Shaman")
    expect(phone.get_by_role("alert")).to_contain_text(MESSAGE)
    phone.evaluate("window.broken = false")
    expect(phone.get_by_label("Models: Bog Shaman")).to_have_value("1")
    tap(phone, "Save", exact=True)
    expect(phone.get_by_role("button", name="Saved")).to_be_visible()
    assert len(reports(server, "builder")) == 1
