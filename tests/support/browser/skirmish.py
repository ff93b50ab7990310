"""Playing Skirmish by touch."""

from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    SCREEN,
    STILL,
    TABLET,
    middle,
    sign_in,
    tap,
)
from tests.support.browser.taps import last_move, saved_world
from tests.support.server import wait_until
from waystation.engine import referee
from waystation.tables import devices

SETUP = "tests.support.setups.skirmishes."
STATUS = "document.querySelector('.dock .status')?.textContent"


def _wait_for_the_answer(phone):
    """Not by `expect`, which looks less and less often."""
    wait_until(lambda: phone.evaluate(STATUS) != "Sending…", "the answer", seconds=15)


class Skirmish:
    """Ada, who will play Evil, and Bo have sat down."""

    def __init__(self, server, device, **settings):
        self.server, self.device = server, device
        self.code = server.call(SETUP + "open_table", **settings)
        self.ada, self.bo = map(self._seated_phone, ("Ada", "Bo"))
        for phone in (self.ada, self.bo):
            phone.locator(".phone").wait_for()

    def _seated_phone(self, name):
        """Past the page for sitting down, which other tests go through."""
        phone, url = self.device(PHONE | STILL), self.server.url
        secret = self.server.call(SETUP + "seat", code=self.code, name=f"{name} {self.code}")
        phone.context.add_cookies([{"name": devices.COOKIE, "value": secret, "url": url}])
        phone.goto(f"{url}/t/{self.code}/", wait_until="commit")
        return phone

    def open_screen(self):
        """As late as a test can, since drawing it costs more than all else."""
        screen = self.device(SCREEN | STILL)
        screen.goto(f"{self.server.url}/t/{self.code}/screen/")
        screen.locator(".show").wait_for()
        return screen

    @property
    def battle(self):
        return saved_world(self.server, self.code)

    @property
    def mover(self):
        return (self.ada, self.bo)[referee.asked(self.battle)[0] - 1]

    def do(self, phone, *names):
        """Tap these buttons, the last of which makes a move."""
        self.moving(phone, lambda: [tap(phone, name) for name in names])

    def moving(self, phone, act):
        _wait_for_the_answer(phone)
        before = last_move(self.server, self.code)
        act()
        wait_until(lambda: last_move(self.server, self.code) != before, "a move", seconds=15)
        _wait_for_the_answer(phone)

    def end_move(self, phone):
        """Past the warning, since some models have not moved."""
        tap(phone, "End my move")
        expect(phone.locator("dialog[open]")).to_contain_text("not moved")
        self.do(phone, "End my move")

    def roll(self, phone, *faces):
        wanted = f"die 1 of {len(faces)}" if len(faces) > 1 else "your die"
        expect(phone.locator(".dice-form")).to_contain_text(wanted)
        keys = phone.locator(".faces").get_by_role("button")
        self.moving(phone, lambda: [keys.nth(face - 1).tap() for face in faces])

    def stage(self, *models, dice=()):
        self.server.call(SETUP + "stage", code=self.code, models=models, dice=dice)
        expect(self.ada.locator(".model")).to_have_count(len(models))

    def finish_the_round(self):
        now = self.battle.round
        while (battle := self.battle).round == now and battle.playing:
            phone = self.mover
            offers = referee.answers(battle, referee.asked(battle)[0])
            first = phone.locator('[data-verb="done"], [data-verb="fight"], .answers button').first
            if offers[0].confirm:
                self.end_move(phone)
            else:
                self.moving(phone, first.tap)


def console_of(server, device, code):
    server.call("set_password")
    master = device(TABLET | STILL)
    sign_in(master, server.url)
    master.goto(f"{server.url}/admin/t/{code}/")
    return master


def console_with(server, device, *models):
    """The master's console of a battle whose players have no phones, and the table's code."""
    code = server.call(SETUP + "open_table", names=["Ada", "Bo"])
    server.call(SETUP + "stage", code=code, models=models)
    return console_of(server, device, code), code


def base(page, number):
    return page.locator(f'[data-model="{number}"] .base')


def tap_model(phone, number):
    phone.touchscreen.tap(*middle(base(phone, number)))


def spot(phone, point):
    """Where a point of the field is on this phone, which may see it turned round."""
    return phone.locator(".turf").evaluate(
        "(turf, [x, y]) => { const p = new DOMPoint(100 * x, 100 * y)"
        ".matrixTransform(turf.getScreenCTM()); return [p.x, p.y]; }",
        point,
    )
