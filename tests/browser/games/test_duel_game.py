"""Building a deck, and a whole duel with it, by touch."""

from random import Random

from playwright.sync_api import expect

from duel.bot.trials import TRIALS
from tests.support.browser.devices import PHONE, SCREEN, STILL, photograph, tap
from tests.support.browser.duel_taps import tap_in
from tests.support.browser.long_words import TABS, faults_in_long_languages
from tests.support.browser.looks import faults
from tests.support.browser.taps import MID_GAME, enter, saved_world, sit_down
from tests.support.server import wait_until
from waystation.engine.offers import Command
from waystation.engine.simulation import next_move


def check(phone, rule):
    return phone.locator(f'[data-rule="{rule}"]')


def mend_a_list_and_go_back(phone):
    phone.get_by_text("Paste or upload").click()
    text = phone.get_by_label("One card a line")
    text.fill("30 Credit\n" + "1 Grey Wulf\n" * 20)
    tap(phone, "Read the list")
    for part in (phone.locator(".problem"), text):
        expect(part).to_be_in_viewport(ratio=0.9)
    photograph(phone, "duel-decks-errors")
    tap(phone, "Line 2:")
    assert text.evaluate("(t) => t.value.slice(t.selectionStart, t.selectionEnd)") == "1 Grey Wulf"
    text.fill("30 Credit")
    tap(phone, "Read the list")
    expect(phone.locator(".bar")).to_contain_text("Defends: Earth")
    phone.go_back()
    phone.get_by_role("link", name="From a list").click()


def save_through_faults(phone):
    """The first save hangs, and arrives only for its answer to be a 502."""
    held, alert = [], phone.get_by_role("alert")
    tap(phone, "Add cards")
    tap(phone, "One more: Grey Wolf")
    expect(phone.locator(".bar")).to_contain_text("Defends: Nature")
    phone.route(phone.url, lambda route: held.append(route), times=1)
    tap(phone, "Save", exact=True)
    expect(phone.get_by_role("button", name="Saving…")).to_be_disabled()
    post = (
        "(body) => fetch('', {method: 'POST', body: new URLSearchParams(body)}).then((r) => r.ok)"
    )
    sent = held[0].request.post_data
    assert phone.evaluate(post, sent)
    held[0].fulfill(status=502, body="Bad gateway")
    expect(alert).to_contain_text("error 502")
    tap(phone, "One more: Grey Wolf")
    tap(phone, "Save", exact=True)
    expect(phone.get_by_role("button", name="Saved")).to_be_visible()

    # As another tab would.
    assert phone.evaluate(post, sent.partition("&revision")[0])
    tap(phone, "One more: Grey Wolf")
    tap(phone, "Save", exact=True)
    expect(alert).to_contain_text("A newer version has been saved")
    tap(phone, "Save, and go back to my decks")
    expect(phone.get_by_role("button", name="Leave without saving")).to_be_visible()
    photograph(phone, "duel-builder-outdated")
    tap(phone, "Open the newer one")
    expect(phone.get_by_label("Copies: Grey Wolf")).to_have_value("1")


def delete_and_go_back(phone):
    tap(phone, "More", exact=True)
    phone.once("dialog", lambda question: question.accept())
    tap(phone, "Delete this deck")
    expect(phone.get_by_role("heading", name="My decks")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("heading", name="My decks")).to_be_visible()


def build_a_deck(phone):
    phone.get_by_role("link", name="Build your own deck").click()
    photograph(phone, "duel-decks")
    assert faults(phone) == []
    mend_a_list_and_go_back(phone)
    save_through_faults(phone)
    delete_and_go_back(phone)
    tap(phone, "The Wild Wood")
    expect(check(phone, "DUEL-1")).to_have_class("good")
    photograph(phone, "duel-builder")
    assert (
        faults(phone) == faults_in_long_languages(phone, "duel-builder", TABS[:1], axe=True) == []
    )
    phone.set_viewport_size({"width": 640, "height": 360})
    assert phone.locator("main").bounding_box()["height"] == 360
    phone.set_viewport_size(PHONE["viewport"])
    cheap = int(phone.locator('[data-cost="1"] b').inner_text())

    tap(phone, "Add cards")
    phone.get_by_label("Any kind").select_option("Heroes")
    phone.get_by_label("Any colour").select_option("Neutral")
    expect(phone.locator(".row-card")).to_have_count(2)
    phone.get_by_label("Copies: Captain Vey").fill("4")
    expect(check(phone, "DUEL-3")).to_have_class("bad")
    expect(check(phone, "DUEL-1")).to_contain_text("64")
    photograph(phone, "duel-builder-cards")
    assert faults(phone) == []
    phone.get_by_label("Copies: Captain Vey").fill("0")
    for name in ("Any kind", "Any colour"):
        phone.get_by_label(name).select_option(name)
    phone.get_by_role("searchbox").fill("hedge f")
    for _twice in range(2):
        tap(phone, "One more: Hedge Fox")

    tap(phone, "In the deck")
    expect(phone.locator('[data-cost="1"] b')).to_have_text(str(cheap + 2))
    credits = int(phone.get_by_label("Copies: Credit").input_value())
    phone.get_by_label("Copies: Credit").fill("24")
    expect(check(phone, "DUEL-2")).to_have_class("bad")
    phone.get_by_label("Copies: Credit").fill(str(credits - 2))
    expect(phone.locator(".checks .good")).to_have_count(3)

    tap(phone, "More", exact=True)
    phone.get_by_label("Name").fill("Foxes <b>")
    phone.route("**/list.txt", lambda route: route.fulfill(status=502, body="Bad"), times=1)
    tap(phone, "Export as a list")
    expect(phone.get_by_role("alert")).to_contain_text("error 502")
    tap(phone, "Export as a list")
    assert "4 Hedge Fox" in phone.locator("textarea").input_value()
    tap(phone, "Close")
    tap(phone, "Save, and go back to the table")


def test_a_deck_is_built_and_a_duel_is_played_with_it_to_the_prize(server, device):
    code = server.call(MID_GAME + "open_game", game="duel", settings={"walls": 2}, prize=8)
    screen = device(SCREEN | STILL)
    screen.goto(f"{server.url}/t/{code}/screen/")
    names = ["Ada", "Boromil"]
    phones = [sit_down(device(PHONE | STILL), server, code, name) for name in names]
    expect(screen.locator(".idle-show .card")).to_have_count(2)
    expect(screen.locator(".invitation")).to_be_in_viewport(ratio=1)
    photograph(screen, "duel-screen-lobby")
    build_a_deck(phones[0])
    photograph(phones[0], "duel-phone-lobby")
    tap(phones[0], "Begin")
    wait_until(lambda: saved_world(server, code).playing, "the duel to begin")
    tap(phones[0], "Foxes <b>")
    wait_until(lambda: saved_world(server, code).sides[0].realm, "the deck")
    enter(phones[1], server, code, Command("choose_deck", {"deck": "earth"}), tap_in)
    board = saved_world(server, code)
    cards = [board.setup.cards[card].key for card in board.sides[0].deck + board.sides[0].hand]
    assert cards.count("hedge-fox") == 4

    random, verbs = Random(9), set()
    while (board := saved_world(server, code)).playing:
        seat, command = next_move(TRIALS["bots"], board, [1, 2], random)
        # To keep the game short, the second player soon stops resisting.
        if seat == 2 and board.side(2).turns > 2:
            command = Command("end_turn")
        verbs.add(command.verb)
        enter(phones[seat - 1], server, code, command, tap_in)
        if board.sides[0].turns == 5:
            photograph(screen, f"duel-screen-{command.verb}")

    assert verbs >= {"open", "start", "play", "move", "attack", "end_turn"}
    assert board.result.how == "king"
    winner = board.result.winner - 1
    expect(screen.locator(".outcome-card h2")).to_have_text(f"{names[winner]} wins!")
    expect(phones[winner].locator(".outcome-card")).to_contain_text("You win!")
    expect(phones[1 - winner].locator(".last-blow")).to_contain_text("attacks the King")
    expect(screen.locator(".toppled .pennant")).to_have_text(names[1 - winner])
    expect(screen.locator(".victor .card").first).to_be_visible()
    photograph(screen, "duel-screen-won")
    assert faults_in_long_languages(phones[winner], "duel-won") == []
    assert server.call(MID_GAME + "prizes", code=code) == [[names[winner], 8]]
