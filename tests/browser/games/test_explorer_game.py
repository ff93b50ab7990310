"""A whole game of explorer, by touch."""

from random import Random

from playwright.sync_api import expect

from explorer.bot.trials import TRIALS
from tests.support.browser.devices import PHONE, SCREEN, STILL, photograph, tap
from tests.support.browser.explorer_taps import tap_in
from tests.support.browser.taps import (
    MID_GAME,
    enter,
    saved_world,
    sit_down,
)
from tests.support.server import wait_until
from waystation.engine.simulation import next_move


def test_three_phones_and_a_screen_play_from_the_draft_to_the_prize(server, device):
    code = server.call(MID_GAME + "open_game", game="explorer", prize=12)
    screen = device(SCREEN | STILL)
    screen.goto(f"{server.url}/t/{code}/screen/")
    names = ["Ada", "Boromil", "Cressida"]
    phones = [sit_down(device(PHONE | STILL), server, code, name) for name in names]
    expect(screen.locator(".waiting strong")).to_have_text(names)
    expect(screen.locator(".invitation h2")).to_be_visible()
    photograph(screen, "explorer-screen-lobby")
    photograph(phones[0], "explorer-phone-lobby")
    for _and_confirm in range(2):
        tap(phones[0], "Begin")
    wait_until(lambda: saved_world(server, code).playing, "the game to begin")

    random, verbs, watcher = Random(71), set(), None
    while (land := saved_world(server, code)).playing:
        seat, command = next_move(TRIALS["mixed"], land, [1, 2, 3], random)
        if command.verb == "base":
            continue  # Chance may name it, but no page shows it.
        # Late, since one more phone that draws every move makes the whole game slower.
        if command.verb == "fame" and not watcher:
            watcher = sit_down(device(PHONE | STILL), server, code, "Dunstan")
        verbs.add(command.verb)
        enter(phones[seat - 1], server, code, command, tap_in)

    assert verbs >= {"keep", "lay", "move", "collect", "fame"}
    assert land.result.how == "fame"
    winner = land.result.winner
    expect(screen.locator(".outcome-card h2")).to_have_text(f"{names[winner - 1]} wins!")
    expect(screen.locator(".finale .ribbon")).to_have_text(f"{names[winner - 1]} wins!")
    expect(watcher.locator(".outcome-card h2")).to_have_text(f"{names[winner - 1]} wins!")
    expect(screen.locator(".tile")).to_have_count(len(land.tiles))
    expect(phones[winner - 1].locator(".outcome-card")).to_contain_text("You win!")
    expect(phones[winner - 1].locator(".outcome-card")).to_contain_text("12 coins waits for")
    photograph(screen, "explorer-screen-won")
    photograph(phones[winner - 1], "explorer-phone-won")
    assert server.call(MID_GAME + "prizes", code=code) == [[names[winner - 1], 12]]
