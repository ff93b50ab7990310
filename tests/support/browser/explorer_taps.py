"""Explorer's commands, entered by tapping what a person would."""

import re

from explorer.rules.places import turned
from tests.support.browser.devices import tap
from tests.support.browser.taps import press


def lit(phone, place, kind=""):
    return phone.locator(f'.lit{kind}[data-place="{place}"]')


def tap_place(phone, place, kind=""):
    target = lit(phone, place, kind)
    box, window = target.bounding_box(), phone.locator(".land").bounding_box()
    across, down = (
        (box[edge] + box[size] / 2 - window[edge]) / window[size]
        for edge, size in (("x", "width"), ("y", "height"))
    )
    if not (0.02 < across < 0.98 and 0.02 < down < 0.98):
        tap(phone, "Show the whole map")
    target.tap()


def _step_up_to(phone, bid):
    while phone.locator(".stepper").count() and int(phone.locator("output").inner_text()) < bid:
        tap(phone, "More")


def _give_up(form, give):
    if give and form.locator(".submit").is_disabled():
        for resource in sorted(give):
            form.locator(f'.picks [data-value="{resource}"]').tap()
    form.locator(".submit").tap()


def _lay(phone, land, drawn, turns, place):
    held = phone.locator("button.drawn").nth(drawn)
    if held.get_attribute("aria-pressed") == "false":
        held.tap()
    wanted = turned(land.setup.tile(land.drawn[drawn]).edges, turns)
    for _quarter in range(3):
        if held.locator("svg").get_attribute("data-edges") != wanted:
            tap(phone, "Turn", exact=True)
    tap_place(phone, place, ".fits")


def _command_creature(phone, land, verb, creature, tile):
    toggle = phone.get_by_role("button", name="Dark call")
    if verb == "dark_call" and toggle.count():
        toggle.tap()
    home = land.creature(creature).tile
    if not phone.locator(f'.chosen[data-at="{home}"]').count():
        if not lit(phone, home, ".pick").count():
            tap_place(phone, phone.locator(".lit.held").get_attribute("data-place"))
        tap_place(phone, home, ".pick")
    tap_place(phone, tile, ".go")


def _choose(phone, verb, words=""):
    """A choice that has no room in the dock is on a sheet."""
    buttons = phone.locator(f'.dock [data-verb="{verb}"]').filter(has_text=words)
    if not buttons.count():
        phone.locator(".more-choices").tap()
    buttons.first.tap()


def tap_in(phone, land, command):
    verb, args = command.verb, command.args
    match verb:
        case "keep" | "bid" | "outbid":
            if verb == "bid":
                tap(phone, "Auction")
            if "leader" in args:
                phone.locator(f'.hand [data-leader="{args["leader"]}"]').tap()
            _step_up_to(phone, args.get("bid", 0))
            press(phone, verb)
        case "pay":
            _give_up(phone.locator(".dock"), args.get("give"))
        case "lay":
            _lay(phone, land, **args)
        case "move" | "flee" | "send":
            tap_place(phone, args["tile"], ".go")
        case "appease":
            tap_place(phone, args["tile"], ".danger")
            _give_up(phone.locator("dialog"), args.get("give"))
        case "prowl" | "dark_call":
            _command_creature(phone, land, verb, **args)
        case "swap":
            _choose(phone, verb)
            if phone.locator(".giving").count():
                phone.locator(f'.giving [data-value="{args["give"]}"]').tap()
            phone.locator(f'.offer-form [data-value="{args["take"]}"]').tap()
        case "bounty" | "escort" | "forage":
            _choose(phone, verb)
            phone.locator(f'dialog [data-value="{args["resource"]}"]').tap()
        case "collect" | "pick_up" if args["tile"] != land.from_seat(land.first)[0].tile:
            _choose(phone, verb, f"{args['resource']} on the way")
        case "collect" | "pick_up" | "hoard":
            _choose(phone, verb, re.compile(rf"{args['resource']}\s*$"))
        case "steal":
            _choose(phone, verb, f"Rob {land.party(args['victim']).name}")
        case "end_turn" | "fame":
            _choose(phone, verb)
        case _:
            press(phone, verb)
