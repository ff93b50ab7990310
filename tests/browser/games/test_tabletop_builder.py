"""Building a warband by touch."""

from playwright.sync_api import expect

from tabletop.starter import starter_setup
from tests.support.browser.devices import photograph, tap
from tests.support.browser.long_words import TABS, faults_in_long_languages
from tests.support.browser.looks import faults
from tests.support.browser.taps import MID_GAME, saved_world

POINTS = {profile.key: profile.points for profile in starter_setup().profiles}


def test_a_warband_is_built_within_the_tables_limit_and_reaches_it(server, device):
    code = server.call(MID_GAME + "open_game", game="tabletop", settings={"points_limit": 400})
    phone = device()
    phone.goto(f"{server.url}/t/{code}/")
    phone.get_by_label("Your character’s name").fill("Ada")
    tap(phone, "Sit down")
    phone.locator("[data-workshop]").wait_for(state="attached")
    phone.goto(server.url + phone.locator("#table").get_attribute("data-workshop"))
    tap(phone, "No models yet, for Evil")
    points, models = (phone.locator(f'[data-counts="{what}"]') for what in ("points", "models"))
    expect(points).to_contain_text("at most 400")
    expect(models).to_have_class("bad")
    expect(phone.locator('[data-side="good"]')).to_have_count(0)

    tap(phone, "One more: Bog Shaman")
    expect(models.locator("b")).to_have_text("1 model")
    expect(phone.locator(".stat-key")).to_be_in_viewport()
    phone.get_by_label("Models: Cave Troll").fill("20")
    expect(points).to_have_class("bad")
    photograph(phone, "tabletop-builder-profiles")
    assert (
        faults(phone) == faults_in_long_languages(phone, "tabletop-builder", TABS, axe=True) == []
    )
    phone.get_by_label("Models: Cave Troll").fill("2")
    tap(phone, "One fewer: Cave Troll")
    expect(points).to_contain_text(f"{POINTS['bog-shaman'] + POINTS['cave-troll']} points")
    expect(phone.locator(".checks .good")).to_have_count(2)

    tap(phone, "More", exact=True)
    phone.get_by_label("Name").fill("Bog <b>")
    tap(phone, "Warband", exact=True)
    expect(phone.locator(".row-card")).to_have_count(2)
    expect(phone.locator('[data-profile="cave-troll"]')).to_contain_text("Throws")
    expect(phone.locator('td[data-stat="will"]')).to_have_count(1)
    photograph(phone, "tabletop-builder")
    tap(phone, "Save, and go back to my warbands")
    expect(phone.get_by_role("link", name="Bog <b>")).to_contain_text("Models: 2")
    photograph(phone, "tabletop-warbands")
    assert faults(phone) == []
    (kept,) = saved_world(server, code).find_sitter(1).dossier
    assert kept["models"] == {"bog-shaman": 1, "cave-troll": 1}

    phone.get_by_role("link", name="Bog <b>").click()
    tap(phone, "More", exact=True)
    phone.once("dialog", lambda question: question.accept())
    tap(phone, "Delete this warband")
    expect(phone.get_by_role("heading", name="My warbands")).to_be_visible()
    assert saved_world(server, code).find_sitter(1).dossier is None
