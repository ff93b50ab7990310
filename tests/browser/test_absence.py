"""What phones and the screen show when somebody is away."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import SCREEN, STILL, enter, photograph, sit_down, tap
from tests.support.browser.taps import MID_GAME, in_the_middle
from tests.support.sockets import take_seat


def test_an_absent_rival_is_shown_called_off_and_passed_over(server, device):
    code = server.call("tests.support.setups.mid_game.open_game", game="duel", name="By the oak")
    phone, screen = device(), device(SCREEN | STILL)
    screen.goto(f"{server.url}/t/{code}/screen/")
    expect(screen.get_by_role("heading", level=1)).to_have_text("By the oakDuel of Realms")
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_label("Your character’s name").fill("Ada")
    tap(phone, "Sit down")
    phone.locator(".phone").wait_for()
    rival, queued = (take_seat(server, code, name) for name in ("Bo", "Cy"))
    rival.do("begin")
    rival.close(), queued.close()

    server.call("tests.support.tables.pass_time", seconds=11, connected=["Ada"])
    for page in (phone, screen):
        expect(page.get_by_text(f"Offline: Bo of {code}.")).to_be_visible()
    photograph(phone, "absent-rival"), photograph(screen, "absent-rival-screen")
    tap(phone, "Call the game off")
    expect(phone.get_by_text("you keep your place in the queue")).to_be_visible()
    phone.locator("dialog[open] .submit").click()
    expect(phone.get_by_role("heading", name="The game is called off")).to_be_visible()
    expect(phone.get_by_text(f"Cy of {code}: offline, and passed over")).to_be_visible()
    photograph(phone, "passed-over")


def test_a_player_who_timed_out_takes_over_with_one_tap(server, device):
    code = server.call("open_rigged", turn_seconds=300)
    phone = device()
    sit_down(phone, f"{server.url}/t/{code}/", "Dee")
    enter(phone)
    server.call("tests.support.tables.pass_time", seconds=300, connected=["Dee"])
    expect(phone.get_by_text("Your time ran out")).to_be_visible()
    photograph(phone, "timed-out")
    tap(phone, "I am back")
    expect(phone.get_by_text("Your time ran out")).to_be_hidden()
    expect(phone.get_by_role("timer")).to_contain_text("4:5")


@pytest.mark.parametrize(
    ("game", "verb"), [("duel", "end_turn"), ("explorer", "keep"), ("explorer", "lay")]
)
def test_a_seat_that_a_bot_has_taken_prompts_nobody(server, device, game, verb):
    code = in_the_middle(phone := device(), server, game, verb)
    server.call(MID_GAME + "mark_as_a_bot", code=code, seat=1)
    expect(phone.locator(".dock")).to_contain_text("A bot has your seat, and plays for you.")
    expect(phone.locator(".dock.asked, .dock button, .advice, .lit")).to_have_count(0)
    photograph(phone, f"{game}-{verb}-handed-over")
