"""Throwing, shooting, spells and fights on the screen, by touch."""

from playwright.sync_api import expect

from tests.support.browser.devices import (
    drag,
    middle,
    photograph,
    tap,
)
from tests.support.browser.long_words import HELP_AND_MENU, faults_in_long_languages
from tests.support.browser.looks import faults
from tests.support.browser.skirmish import Skirmish, base, spot, tap_model
from tests.support.browser.taps import MID_GAME, last_move


def test_a_battle_with_a_throw_a_catch_and_an_assassination(server, device):
    table = Skirmish(server, device, scenario="ruins", last_round=1, prize=6)
    ada, bo = table.ada, table.bo
    table.stage(
        ["cave-troll", 15, 2, 90],
        ["goblin", 11, 2.5, 90],
        ["hasharin", 9, 19, 0],
        ["ent", 14.5, 11.5, 270],
        ["wood-warden", 13.5, 19, 0],
        ["ranger", 2, 17, 270],
        dice=[[3, 4, 5, 6], [3, 4, 5, 6], [6]],
    )
    expect(ada.locator(".phases")).to_contain_text("Last round")
    tap_model(ada, 2)
    expect(ada.locator(".reach polygon").first).to_be_attached()
    photograph(ada, "tabletop-phone-reach")
    assert faults(ada) == []
    assert (
        faults_in_long_languages(ada, "tabletop-move", ['[data-model="2"] .base', *HELP_AND_MENU])
        == []
    )
    table.do(ada, "Go to Cave Troll")

    tap_model(ada, 1)
    tap(ada, "Throw")
    tap_model(ada, 4)
    expect(ada.locator(".landing.hits")).to_be_visible()
    expect(ada.locator(".odds")).to_contain_text("It hits Ent")
    photograph(ada, "tabletop-phone-throw")
    table.do(ada, "Throw")
    expect(bo.locator(".odds")).to_contain_text("To catch 2+ 83% 5/6")
    photograph(bo, "tabletop-phone-catch")
    assert faults(bo) == faults_in_long_languages(bo, "tabletop-catch", axe=True) == []
    screen = table.open_screen()
    table.do(bo, "Try to catch")
    expect(screen.locator(".rolls")).to_contain_text("Ent catches Goblin!")
    expect(screen.locator(".trace.thrown")).to_be_attached()
    photograph(screen, "tabletop-screen-catch")
    assert not table.battle.model(2).prone

    tap_model(ada, 3)
    expect(ada.locator(".watched polygon")).to_have_count(3)
    expect(ada.locator('.stealth[data-model="5"]')).to_be_attached()
    photograph(ada, "tabletop-phone-watched")
    tap_model(ada, 6)
    expect(ada.get_by_role("alert")).to_contain_text("outside its arc of sight. TAB-31")
    tap_model(ada, 5)
    expect(ada.locator(".odds")).to_contain_text("7/12")
    photograph(ada, "tabletop-phone-assassin")
    table.do(ada, "Assassinate")
    photograph(bo, "tabletop-phone-fate")
    table.do(bo, "Take 2 wounds")
    expect(screen.locator(".rolls")).to_contain_text("Wood Warden is slain.")
    expect(screen.locator(".trace")).to_have_count(0)
    expect(screen.locator(".roll .needed").last).to_contain_text("6")
    assert faults(screen) == faults_in_long_languages(screen, "tabletop-screen", axe=True) == []

    table.finish_the_round()
    expect(ada.locator(".outcome-card")).to_contain_text("You win!")
    for page in (ada, screen):
        expect(page.locator(".rolls")).to_contain_text("Wood Warden is slain.")
    assert server.call(MID_GAME + "prizes", code=table.code) == [[f"Ada {table.code}", 6]]


def test_a_drag_moves_with_a_ruler_but_a_pinch_or_a_pan_sends_no_move(server, device):
    table = Skirmish(server, device)
    table.stage(
        ["orc-warrior", 10, 6.5, 90],
        ["orc-archer", 17, 12, 180],
        ["goblin", 2, 2, 90],
        ["ranger", 13, 17, 270],
        ["orc-archer", 9, 20, 180],
        dice=[[3], [4, 5, 6], [4, 5, 6], [5, 6]],
    )
    ada, before = table.ada, last_move(server, table.code)
    tap_model(ada, 1)
    expect(ada.locator(".by-a-roll polygon").first).to_be_visible()
    (x, y), width = middle(base(ada, 1)), base(ada, 1).bounding_box()["width"]
    drag(ada, (x, y, -20, 0), (x + 40, y, 20, 0))
    assert base(ada, 1).bounding_box()["width"] > 1.5 * width
    x, y = middle(base(ada, 1))
    drag(ada, (x + 80, y - 60, -30, 0))
    assert middle(base(ada, 1))[0] < x - 15 and last_move(server, table.code) == before
    tap(ada, "Follow the game")

    (x, y), (to_x, to_y) = middle(base(ada, 1)), spot(ada, (10, 9.5))
    drag(ada, (x, y, to_x - x, to_y - y))
    expect(ada.locator(".odds")).to_contain_text("Climb 2+ 83%")
    expect(ada.locator(".ruler text")).to_have_text("4″")
    photograph(ada, "tabletop-phone-climb")
    table.do(ada, "Go")
    assert table.battle.level(table.battle.model(1).at) == 2

    table.end_move(ada)
    table.end_move(table.bo)
    expect(ada.locator('.target[data-model="4"]')).to_contain_text("8%")
    tap_model(ada, 4)
    expect(ada.locator(".odds")).to_contain_text("In all 8% 1/12")
    expect(ada.locator(".slate")).to_contain_text("All in turn, until it falls")
    photograph(ada, "tabletop-phone-shoot")
    assert faults_in_long_languages(ada, "tabletop-volley", ['[data-model="4"] .base']) == []
    screen = table.open_screen()
    table.do(ada, "All 2")
    expect(screen.locator(".finale .outcome-card")).to_contain_text("wins!")
    for page in (ada, table.bo, screen):
        expect(page.locator(".outcome-card")).to_contain_text("at the banner decide it: 1 to 0.")
        expect(page.locator(".tally tr", has_text="At the banner")).to_have_text("1At the banner0")
        expect(page.locator(".roll", has_text="To wound Ranger").last).to_be_in_viewport()
        expect(page.locator('[data-code="slain"]')).to_be_in_viewport()
    expect(ada.locator(".losses")).to_have_text("Ranger is slain.")
    photograph(ada, "tabletop-phone-result")
    photograph(screen, "tabletop-screen-result")
    assert faults(ada) == faults(screen) == []


def test_a_small_phone_alone_shows_a_spell_and_each_fights_odds_dice_and_result(server, device):
    table = Skirmish(server, device, sight_arc=False, assassinate=False, real_dice=True)
    ada, bo = table.ada, table.bo
    table.stage(
        ["orc-chieftain", 5, 19, 0],
        ["goblin", 6, 20, 0],
        ["elf-blade", 6, 19, 0],
        ["cave-troll", 12, 19, 0],
        ["goblin", 13.4, 20, 0],
        ["shieldman", 13.4, 19, 0],
        ["bog-shaman", 15, 3, 0],
        ["hill-captain", 20, 3, 0],
    )
    ada.set_viewport_size({"width": 640, "height": 360})
    expect(ada.locator(".turf")).to_be_in_viewport(ratio=0.98)
    ada.set_viewport_size({"width": 360, "height": 640})
    ada.locator('[data-troop="7"]').tap()
    tap(ada, "Grasping Roots")
    expect(ada.locator('.target[data-model="8"]')).to_be_attached()
    tap_model(ada, 8)
    tap(ada, "More")
    expect(ada.locator(".slate")).to_contain_text("It stops the target moving")
    table.do(ada, "Cast")
    table.roll(ada, 6, 1)
    table.do(bo, "Resist with 1 Will point")
    table.roll(bo, 6)
    table.end_move(ada)
    table.end_move(bo)

    expect(ada.locator(".odds li").last).to_be_in_viewport(ratio=0.9)
    assert base(ada, 3).bounding_box()["width"] > 22
    tap(ada, "Another fight")
    table.do(ada, "Fight")
    table.roll(ada, 1, 2, 3, 5)
    table.roll(bo, 2)
    table.roll(ada, 6, 6, 6)
    expect(ada.locator('[data-code="slain"]')).to_be_in_viewport(ratio=0.9)
    expect(ada.locator(".odds li").last).to_be_in_viewport(ratio=0.9)
    photograph(ada, "tabletop-phone-fights")
    assert faults(ada) == []
    table.do(ada, "Fight")
    table.roll(ada, 4, 1, 1)
    table.roll(bo, 4)
    expect(ada.locator(".roll")).to_have_count(1)
    expect(ada.locator(".roll", has_text="Elf Blade")).to_be_in_viewport(ratio=0.99)
    photograph(ada, "tabletop-phone-might")

    server.call(MID_GAME + "mark_as_a_bot", code=table.code, seat=1)
    expect(ada.locator(".dock")).to_have_text("A bot has your seat, and plays for you.")
    assert table.mover is ada
