"""Duel's commands, entered by tapping what a person would."""

from tests.support.browser.devices import tap
from tests.support.browser.taps import press


def piece(page, name):
    return page.locator(f'[data-piece="{name}"]')


def take_up(phone, creature):
    if "chosen" not in piece(phone, creature).get_attribute("class"):
        piece(phone, creature).tap()


def _step_to(phone, wanted):
    dialog = phone.locator("dialog")
    while (
        dialog.locator("output").count()
        and (now := int(dialog.locator("output").inner_text())) != wanted
    ):
        tap(phone, "More" if now < wanted else "Fewer")
    dialog.locator(".submit").tap()


def _with_card(phone, verb, card, target=None):
    phone.locator(f'.hand [data-card="{card}"]').tap()
    if target is not None:
        piece(phone, target).tap()
    press(phone, verb)
    if verb == "immolate":
        phone.locator("dialog .submit").tap()


def _with_creature(phone, board, verb, creature, **args):
    take_up(phone, creature)
    if verb == "move":
        phone.locator(f'[data-field="{args["field"]}"] .way').tap()
        if "die" in args:
            tap(phone, str(args["die"]), exact=True)
    elif verb == "attack":
        target, end = args["target"], 1 - board.creature(creature).end
        piece(phone, target if isinstance(target, int) else f"{target}-{end}").tap()
        press(phone, verb)
    else:
        press(phone, verb)
        _step_to(phone, args["credits"])


def tap_in(phone, board, command):
    verb, args = command.verb, command.args
    if verb == "choose_deck":
        phone.locator(f'[data-deck="{args["deck"]}"]').tap()
    elif verb == "open":
        for key in args["cards"]:
            phone.locator(f'[data-card="{key}"][aria-pressed="false"]').first.tap()
        press(phone, verb)
    elif verb == "start":
        phone.locator('[data-verb="start"]').nth(["die", "me", "them"].index(args["who"])).tap()
    elif verb == "roll":
        tap(phone, str(args["die"]), exact=True)
    elif "card" in args:
        _with_card(phone, verb, **args)
    elif "creature" in args:
        _with_creature(phone, board, verb, **args)
    else:
        if phone.locator(".piece.chosen").count():
            tap(phone, "Put it down")
        press(phone, verb)
        if verb == "rebuild":
            _step_to(phone, args["credits"])
