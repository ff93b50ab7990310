"""The duel on a phone and on the table screen. Each test starts in the middle of a game."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from duel.views.faces import card_face
from duel.views.forecasts import forecast
from tests.support.browser.devices import (
    PHONE,
    SCREEN,
    SHARP,
    STILL,
    TABLET,
    photograph,
    sign_in,
    suggest,
    tap,
)
from tests.support.browser.duel_taps import piece, take_up, tap_in
from tests.support.browser.long_words import HELP_AND_MENU, faults_in_long_languages
from tests.support.browser.looks import faults, in_grey, look_alikes
from tests.support.browser.taps import enter, in_the_middle, last_move, press, saved_world, sit_down
from tests.support.server import wait_until
from waystation.engine import referee
from waystation.engine.offers import enabled

SMALL = {"viewport": {"width": 360, "height": 640}}
SIDEWAYS = {"width": 640, "height": 360}
RIG = "tests.support.setups.duels."
SMALLEST = {"viewport": {"width": 320, "height": 568}}
WATCH_END_TURN = """() => new MutationObserver(() => {
  const button = document.querySelector('[data-verb="end_turn"]');
  if (button) window.cameBackDisabled ??= button.disabled;
  else window.cameBackDisabled = undefined;
}).observe(document.body, {childList: true, subtree: true})"""
REAL_DICE = {"table": {"real_dice": True}}
MOMENTS = {
    "choose_deck": {},
    "open": {},
    "start": {},
    "roll": REAL_DICE,
    "cast": {"param": "target", "from_round": 6},
    "move": {"param": "die", **REAL_DICE},
    "attack": {"args": {"target": "king"}},
    "heal": {"from_round": 7},
    "sacrifice": {"from_round": 9},
    "immolate": {"from_round": 5},
    "rebuild": {},
}
IN_LONG_LANGUAGES = {"open": [], "cast": HELP_AND_MENU}


def duelling(phone, server, verb, **moment):
    return in_the_middle(phone, server, "duel", verb, rivals=1, **moment)


def offer_of(board, verb, args=None, param=None, **_others):
    return next(
        offer
        for offer in enabled(referee.answers(board, 1), verb)
        if (args or {}).items() <= offer.args.items()
        and param in (None, *(one.name for one in offer.params))
    )


@pytest.mark.parametrize("verb", MOMENTS)
def test_every_kind_of_choice_is_made_by_touch_on_a_page_that_passes_axe(server, device, verb):
    phone = device(PHONE | STILL | SMALL)
    if list(MOMENTS).index(verb) % 2:
        phone.goto(server.url)
        tap(phone, "Switch between night and sun")
    code = duelling(phone, server, verb, **MOMENTS[verb])
    photograph(phone, f"duel-phone-{verb}")
    assert faults(phone) == []
    if verb in IN_LONG_LANGUAGES:
        assert faults_in_long_languages(phone, f"duel-{verb}", IN_LONG_LANGUAGES[verb]) == []
    offer = offer_of(saved_world(server, code), verb, **MOMENTS[verb])
    enter(phone, server, code, offer.any_command(Random(1)), tap_in)


def test_an_attack_shows_its_sum_and_outcome_first_and_is_then_played_out(server, device):
    phone, screen = device(PHONE | SMALL), device(SCREEN)
    code = duelling(phone, server, "attack", from_round=7, args={"target": 5})
    screen.goto(f"{server.url}/t/{code}/screen/")
    board, before = saved_world(server, code), last_move(server, code)
    attacker = board.creature(offer_of(board, "attack", {"target": 5}).args["creature"])
    expected = forecast(board, attacker, board.creature(5))
    take_up(phone, attacker.id)
    in_reach = [c for c in board.troops(board.sides[1], attacker.field) if not c.sheltered]
    expect(phone.locator(".creature.target")).to_have_count(len(in_reach))
    photograph(phone, "duel-phone-aiming")
    piece(phone, 5).tap()
    expect(phone.locator(".dock .blow")).to_have_text(f"= {expected.blow}")
    names = [board.card(creature).name for creature in (attacker, board.creature(5))]
    expect(phone.locator(".dock .about strong")).to_have_text(" attacks ".join(names))
    outcomes = {"kills": f"you gain {expected.reward}", "wounds": f"with {expected.left} left"}
    expect(phone.locator(".dock em")).to_contain_text(outcomes[expected.outcome])
    photograph(phone, "duel-phone-forecast")
    assert last_move(server, code) == before

    expect(piece(screen, 5)).to_be_visible()
    press(phone, "attack")
    expect(screen.locator(".stage .blow")).to_have_text(f"= {expected.blow}")
    expect(screen.locator(".stage .card")).to_have_count(2)
    photograph(screen, "duel-screen-attack")
    expect(phone.locator(".recap")).to_contain_text(" attacks ".join(names))
    take_up(phone, attacker.id)
    expect(phone.locator(".about .recap")).to_contain_text(" attacks ".join(names))
    expect(piece(screen, 5)).to_have_count(int(expected.outcome == "wounds"))


def test_the_limits_of_the_turn_are_in_sight_and_a_barred_card_says_why(server, device):
    phone = device(PHONE | STILL | SMALL)
    code = duelling(phone, server, "play", from_round=1)
    board = saved_world(server, code)
    offer = offer_of(board, "play")
    expect(phone.locator(".limits")).to_have_text("creature 1spell 1sacrifice 1spend 8")
    phone.evaluate(WATCH_END_TURN)
    enter(phone, server, code, offer.command(), tap_in)
    cost = board.setup.cards_by_key[offer.args["card"]].cost
    expect(phone.locator(".limits")).to_have_text(f"creature 0spell 1sacrifice 1spend {8 - cost}")
    # It comes under the finger that tapped "Play".
    expect(phone.locator('[data-verb="end_turn"]')).to_be_enabled()
    assert phone.evaluate("window.cameBackDisabled")
    assert "duel/play" in phone.evaluate("localStorage.hints").split()
    take_up(phone, saved_world(server, code).creatures[-1].id)
    expect(phone.locator(".dock")).to_contain_text("cannot move in the turn in which it was played")
    expect(phone.locator(".limits")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_text("Left this turn")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_text(re.compile(r"Turn \d+ of 30"))).to_be_in_viewport(ratio=1)


def test_the_home_field_and_the_reasons_for_a_refused_tap_come_from_the_server(server, device):
    """The messages are altered on their way, so a script that knew the rule would differ."""
    phone = device(PHONE | STILL | SMALL)

    def alter(socket):
        def pass_on(message):
            socket.send(re.sub(r'"home":\d', '"home":2', message).replace("DUEL-", "RULE-"))

        socket.connect_to_server().on_message(pass_on)

    phone.route_web_socket("**/ws/**", alter)
    code = duelling(phone, server, "play", from_round=2)
    server.call(RIG + "hide_a_stranger", code=code)
    server.call(RIG + "crowd", code=code, counts=[0, 0, 0, 2, 0])
    phone.reload()
    board = saved_world(server, code)
    rival = board.rival(board.side(1))
    phone.locator(f'.hand [data-card="{offer_of(board, "play").args["card"]}"]').tap()
    expect(phone.locator('[data-field="2"] .way')).to_have_text("Play it here")
    take_up(phone, 1)
    for name, words in (
        (board.troops(rival)[0].id, "A creature attacks an enemy in its own field. RULE-29"),
        (f"walls-{rival.end}", "Walls are attacked from the realm before them. RULE-30"),
        (f"king-{rival.end}", "A King is attacked from inside his castle. RULE-40"),
    ):
        piece(phone, name).dispatch_event("click")
        expect(phone.locator(".note")).to_have_text(words)
    phone.get_by_label("Put it down").dispatch_event("click")
    piece(phone, f"king-{rival.end}").dispatch_event("click")
    expect(phone.locator(".note")).to_contain_text("Whoever’s King has no credits left loses.")


def all_in_sight(page, selector):
    for one in page.locator(selector).all():
        expect(one).to_be_in_viewport(ratio=0.98)


def test_a_crowd_fits_the_screen_and_leaves_every_field_in_sight_on_a_phone(server, device):
    phone, screen = device(PHONE | STILL | SMALL), device(SCREEN | STILL)
    code = duelling(phone, server, "move", from_round=7, args={"field": 3})
    mover = offer_of(saved_world(server, code), "move", {"field": 3}).args["creature"]
    server.call(RIG + "crowd", code=code, counts=[10, 3, 20, 7, 0])
    screen.goto(f"{server.url}/t/{code}/screen/")
    expect(screen.locator('[data-field="2"] .creature')).to_have_count(20)
    photograph(screen, "duel-screen-crowded")
    all_in_sight(screen, ".piece")
    assert faults_in_long_languages(screen, "duel-screen") == []
    phone.reload()
    take_up(phone, mover)
    for size in (SMALL["viewport"], SIDEWAYS):
        phone.set_viewport_size(size)
        photograph(phone, f"duel-phone-crowded-{size['width']}")
        all_in_sight(phone, ".keep, .way, .dock button, .limits")
        expect(phone.locator('[data-field="2"] .more').first).to_be_visible()
        label, row = (
            phone.locator(f'[data-field="3"] {part}').bounding_box() for part in (".place", ".lane")
        )
        assert label["x"] + label["width"] <= row["x"]


def test_the_one_playable_card_comes_into_view_and_the_dock_tells_all_it_does(server, device):
    phone = device(PHONE | STILL | SMALL)
    code = duelling(phone, server, "attack", from_round=7)
    cards = saved_world(server, code).setup.cards
    spell = next(card for card in cards if card.kind == "spell" and len(card.effects) > 1)
    hand = [*[card.key for card in cards if card.colour][:7], spell.key]
    server.call(RIG + "deal", code=code, keys=hand, experience=spell.cost)
    phone.reload()
    expect(phone.locator(".hand .playable")).to_be_in_viewport(ratio=1)
    photograph(phone, "duel-phone-long-hand")
    phone.locator(".hand .playable").tap()
    for line in card_face(spell).lines:
        expect(phone.locator(".dock .about")).to_contain_text(str(line))
    photograph(phone, "duel-phone-two-effects")

    server.call(RIG + "deal", code=code, keys=["griffin"], experience=200, reserve=2)
    phone.set_viewport_size(SMALLEST["viewport"])
    phone.reload()
    phone.locator(".hand .playable").tap()
    expect(phone.locator('.dock [data-verb="immolate"]')).to_be_visible()
    expect(phone.locator(".dock .primary")).to_have_text("Play for 2 credits and 60 experience")
    all_in_sight(phone, ".way, .dock button")
    taps = [".hand .playable", ".creature:not(.opposite)"]
    assert faults_in_long_languages(phone, "duel-smallest", taps) == []


def test_selecting_a_face_down_creature_marks_the_friend_that_it_would_kill(server, device):
    phone = device(PHONE | STILL | SMALL)
    code = duelling(phone, server, "end_turn", from_round=2)
    server.call(RIG + "hide_a_stranger", code=code)
    phone.reload()
    take_up(phone, 2)
    expect(piece(phone, 1).locator(".forecast")).to_be_visible()
    expect(phone.locator(".dock")).to_contain_text("Turning it up kills")
    photograph(phone, "duel-phone-stranger")


def test_with_reduced_motion_a_roll_shows_and_then_stays_readable(server, device):
    phone = device(PHONE | STILL | SMALL)
    code = duelling(phone, server, "move", **MOMENTS["move"])
    offer = offer_of(saved_world(server, code), "move", param="die")
    enter(phone, server, code, offer.command(die=2), tap_in)
    expect(phone.locator(".flash")).to_have_css("opacity", "1")
    photograph(phone, "duel-phone-flash")
    expect(phone.locator(".flash")).to_have_count(0)
    expect(phone.locator(".recap")).to_contain_text("rolls 2, and loses the way")
    if phone.locator(".piece.chosen").count():
        tap(phone, "Put it down")
    tap(phone, "The last two turns")
    expect(phone.locator(".news")).to_contain_text("rolls 2")


def test_a_seat_handed_to_a_bot_says_so_and_a_watcher_sees_the_result(server, device):
    server.call("set_password")
    phone, watcher, master = device(PHONE | STILL | SMALL), device(PHONE), device(TABLET | STILL)
    code = duelling(phone, server, "end_turn", from_round=2)
    sit_down(watcher, server, code, "Cressida")
    sign_in(master, server.url)
    master.locator(".slip", has_text=code).get_by_role("link", name="Run it").click()
    master.get_by_role("button", name="Hand to a bot").first.click()
    expect(phone.locator(".dock")).to_contain_text("A bot has your seat")
    photograph(phone, "duel-phone-handed-over")
    for _and_confirm in range(2):
        tap(master, "End the game now")
    expect(watcher.locator(".outcome-card")).to_contain_text("The master has ended the duel.")
    photograph(watcher, "duel-phone-watched")
    expect(sit_down(device(PHONE), server, code, "Dunstan").locator(".welcome")).to_be_visible()


def test_with_lag_three_taps_end_one_turn_and_draw_once(server, device):
    phone, held = device(PHONE | STILL), []

    def lag(socket):
        upstream = socket.connect_to_server()
        socket.on_message(
            lambda m: held.append((upstream, m)) if "command" in m else upstream.send(m)
        )

    phone.route_web_socket("**/ws/**", lag)
    code = duelling(phone, server, "end_turn", from_round=2)
    before, button = saved_world(server, code), phone.locator('[data-verb="end_turn"]')
    for _impatient in range(3):
        button.tap(force=True)
        phone.wait_for_timeout(200)
    expect(phone.locator(".dock .status")).to_have_text("Sending…")
    expect(phone.locator("button.pending")).to_be_visible()
    ((upstream, message),) = held
    for _repeat in range(3):
        upstream.send(message)
    expect(phone.locator(".dock .status")).to_contain_text("Boromil is to move")
    assert len(saved_world(server, code).sides[1].deck) == len(before.sides[1].deck) - 2


@pytest.mark.parametrize("light", ["night", "sun"])
def test_the_screen_shows_no_face_down_card_and_realms_and_sides_differ_in_grey(
    server, device, light
):
    phone, screen = device(PHONE | STILL), device(SCREEN | STILL | SHARP)
    code = duelling(phone, server, "start")
    screen.goto(f"{server.url}/t/{code}/screen/")
    if light == "sun":
        for page in (screen, phone):
            page.evaluate("document.documentElement.dataset.light = 'sun'")
    board = saved_world(server, code)
    expect(screen.locator(".creature .back")).to_have_count(len(board.creatures))
    assert not any(card.name in screen.content() for card in board.setup.cards[1:])
    expect(screen.locator('[data-count="hand"] b')).to_have_text(["?", "?"])
    photograph(screen, f"duel-screen-{light}")
    assert faults(screen) == []
    shapes = screen.locator(".duellist .token-base").evaluate_all(
        "(all) => all.map((e) => e.getAttribute('d'))"
    )
    assert len(set(shapes)) == 2
    tap(phone, "How to play")
    phone.get_by_text("The realms").click()
    expect(phone.locator("dialog")).to_contain_text("Each can be healed 2 times.")
    phone.get_by_text("The badges on a creature").click()
    photograph(phone, "duel-phone-lesson")
    crests = phone.locator("dialog .crest").all()
    assert len(crests) == 4 and look_alikes(dict(enumerate(map(in_grey, crests)))) == []


def test_the_master_sees_both_hands_and_corrects_a_creature_by_tapping_it(server, device):
    server.call("set_password")
    phone, master = device(PHONE | STILL), device(TABLET | STILL)
    code = duelling(phone, server, "sacrifice", from_round=5)
    sign_in(master, server.url)
    master.locator(".slip", has_text=code).get_by_role("link", name="Run it").click()
    board = saved_world(server, code)
    expect(master.locator(".duellist .card")).to_have_count(sum(len(s.hand) for s in board.sides))
    creature = board.creatures[0].id
    piece(master, creature).click()
    photograph(master, "duel-console")
    for _and_confirm in range(2):
        tap(master, "Remove it")
    expect(piece(phone, creature)).to_have_count(0)
    master.locator(".duellist", has_text="Boromil").get_by_role("button", name="King’s").click()
    for name in ("Fewer", "Set the King’s credits"):
        tap(master, name)
    expect(piece(phone, "king-1")).to_have_text(str(max(1, board.sides[1].king - 1)))
    for _and_confirm in range(2):
        tap(master, "End the game now")
    expect(phone.locator(".outcome-card")).to_contain_text("You win!")
    master.get_by_role("link", name="Replay and rewind").click()
    tap(master, "Back", exact=True)
    expect(master.locator(".duellist")).to_have_count(2)


def test_a_visitor_alone_duels_a_bot_from_the_home_page(server, device):
    phone, suggestion = device(PHONE | STILL | SMALLEST), {}

    def answer_suggestions(socket):
        """In place of the strong bot, whose process is slow to start."""
        upstream = socket.connect_to_server()

        def pass_on(text):
            if (message := json.loads(text))["type"] != "suggest":
                return upstream.send(text)
            return socket.send(json.dumps(message | {"type": "answer", "answer": suggestion}))

        socket.on_message(pass_on)

    phone.route_web_socket("**/ws/**", answer_suggestions)
    phone.goto(server.url)
    phone.get_by_role("region", name="Duel of Realms").get_by_text("Play with bots").click()
    expect(phone.locator(".bot-strength")).to_be_in_viewport(ratio=1)
    for name in ("Begin", "Halls of Stone"):
        tap(phone, name)
    phone.locator(".card.playable").first.tap()
    press(phone, "open")
    expect(phone.locator('[data-hint="duel/goal"]')).to_be_visible()
    tap(phone, "Let the die decide")
    expect(phone.locator('[data-verb="end_turn"]')).to_be_visible()
    hint = phone.locator("[data-hint]").get_attribute("data-hint")
    photograph(phone, "duel-phone-hint")
    all_in_sight(phone, ".creature")
    code = phone.locator("#table").get_attribute("data-code")
    (creature,) = (one.id for one in saved_world(server, code).creatures if one.end == 0)
    suggestion.update(verb="sacrifice", args={"creature": creature, "credits": 1})
    suggest(phone)
    expect(piece(phone, creature)).to_have_class(re.compile("chosen"))
    board = saved_world(server, code)
    name = board.card(board.creature(creature)).name
    expect(phone.locator(".suggested p")).to_have_text(f"{name} · Sacrifice: Credits: 1")
    photograph(phone, "duel-phone-suggested")
    phone.reload()
    expect(phone.locator(f'[data-hint="{hint}"]')).to_be_visible()
    expect(phone.locator("dialog")).to_have_count(0)
    server.call(RIG + "deal", code=code, keys=["pit-rat"], experience=0, reserve=1)
    suggestion.update(verb="play", args={"card": "pit-rat"})
    phone.reload()
    suggest(phone)
    expect(phone.locator(".dock .about")).to_have_text("Suggested: Pit Rat.")
    expect(phone.locator(".advice")).to_have_count(0)
    tap(phone, "Put it down")
    tap(phone, "End my turn")
    wait_until(lambda: saved_world(server, code).sides[0].turns == 2, "the bot's turn to end")
    expect(phone.locator(".dock.asked .recap")).to_be_visible()
    photograph(phone, "duel-phone-recap")
    tap(phone, "The last two turns")
    expect(phone.locator('.news [data-code="turn"]')).to_have_count(2)
    photograph(phone, "duel-phone-news")
