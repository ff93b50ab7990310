"""A party leaves a table that was played on paper: three players, with eight cards."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, TABLET, photograph, sign_in

HANDS = [
    {"blood-ruby": "Blood ruby", "silver-purse": "Silver purse", "piwafwi": "Piwafwi"},
    {"lost-kobold": "Lost kobold", "iron-ore": "Iron ore", "soft-boots": "Soft boots"},
    {"cave-pearl": "Cave pearl", "scroll-of-lightning": "Scroll of lightning"},
]
OUTCOME = [[15, 3, False, ["piwafwi"]], [18, 1, True, []], [3, 3, False, ["scroll-of-lightning"]]]


@pytest.fixture(scope="module", autouse=True)
def password(server):
    server.call("set_password")


def call(server, function, **more):
    return server.call(f"tests.support.setups.paper.{function}", **more)


class Desk:
    """Counts each tap and scan, from the desk's page on."""

    def __init__(self, server, page):
        self.page, self.count = page, 0
        sign_in(page, server.url)
        page.goto(f"{server.url}/admin/desk/")
        self.tap(page.get_by_role("link", name="A party that played on paper"))
        page.wait_for_url("**/party/?*")

    def tap(self, target):
        self.count += 1
        target.click()

    def scan(self, text):
        """Wherever the focus is, and with no wait for the last scan's answer."""
        self.count += 1
        self.page.keyboard.type(f"{text}\n")

    def answer(self, name, question, answer):
        group = self.page.get_by_role("region", name=name).get_by_role("radiogroup", name=question)
        self.tap(group.get_by_label(answer, exact=True))

    def confirm(self, picture):
        button = self.page.get_by_role(
            "button", name="Confirm: Pay 36 coins · Issue 2 certificates"
        )
        expect(button).to_be_visible()
        expect(self.page.locator("#party")).not_to_have_attribute("aria-busy", "true")
        photograph(self.page, picture)
        self.tap(button)
        expect(self.page.locator(".messagelist li")).to_have_count(3)


def test_a_scanner_enters_a_party_in_16_scans_and_taps_and_one_reversal_undoes_it(server, device):
    names = ["Vierna", "Dinin", "Zak"]
    badges, desk = call(server, "party", names=names), Desk(server, device(TABLET))
    before = call(server, "outcome", names=names)
    for name, badge, hand in zip(names, badges, HANDS, strict=True):
        for code in [f"{server.url}/b/{badge}/", *call(server, "codes", keys=list(hand))]:
            desk.scan(code)
        if name == "Dinin":
            desk.answer(name, "Hits left", "1")
            desk.answer(name, "Poisoned", "Yes")
    desk.answer("Zak", "Scroll of fire", "Spent")
    desk.confirm("party-on-paper")
    assert (desk.count, call(server, "outcome", names=names)) == (16, OUTCOME)
    desk.page.go_back()
    expect(desk.page.get_by_text("This form has been sent already")).to_be_visible()
    desk.page.get_by_text("Reverse all of it").click()
    desk.page.get_by_label("Why").fill("The wrong party")
    desk.page.get_by_role("button", name="Reverse it").click()
    expect(desk.page.get_by_text("Take 18 coins back from Dinin.")).to_be_visible()
    assert call(server, "outcome", names=names) == before


def test_a_phone_enters_it_in_18_taps_through_a_lost_network_and_a_reload(server, device):
    names = ["Ilvra", "Pell", "Vorn"]
    call(server, "party", names=names)
    desk = Desk(server, page := device(PHONE))
    desk.tap(page.get_by_text("Pick a character", exact=True))
    desk.tap(page.get_by_text("Pick a card"))
    page.context.set_offline(True)
    for name, hand in zip(names, HANDS, strict=True):
        for pick in (name, *hand.values()):
            desk.tap(page.locator(".picks").get_by_role("button", name=pick, exact=True))
    expect(page.get_by_role("alert")).to_have_text("Offline. Reconnecting…")
    page.context.set_offline(False)
    expect(page.get_by_role("status")).to_have_text("Vorn: Scroll of lightning")
    page.reload()
    desk.answer("Pell", "Hits left", "1")
    desk.answer("Pell", "Poisoned", "Yes")
    desk.answer("Vorn", "Scroll of fire", "Spent")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    desk.confirm("party-on-paper-phone")
    assert (desk.count, call(server, "outcome", names=names)) == (18, OUTCOME)
