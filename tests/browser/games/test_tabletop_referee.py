"""The table as a referee beside real miniatures, by touch."""

from playwright.sync_api import expect

from tests.support.browser.devices import (
    photograph,
    tap,
)
from tests.support.browser.long_words import faults_in_long_languages
from tests.support.browser.looks import faults
from tests.support.browser.skirmish import (
    SETUP,
    Skirmish,
    console_of,
)


def test_a_refereed_round_with_real_dice(server, device):
    table = Skirmish(server, device, way="referee", real_dice=True)
    server.call(SETUP + "muster", code=table.code)
    ada, bo, screen = table.ada, table.bo, table.open_screen()

    roll = table.roll
    for page in (ada, screen):
        expect(page.locator(".table-layout")).to_contain_text("each zone is 4″ deep")
        expect(page.locator(".table-layout .terrain").first).to_be_visible()
    photograph(ada, "tabletop-referee-layout")
    for phone in (ada, bo):
        table.do(phone, "Ready")
    roll(bo, 5)
    roll(ada, 2)
    photograph(bo, "tabletop-referee-move")
    assert faults(bo) == []
    table.do(bo, "Jump or climb", "Elf Blade 1", "Up or over", "Jump or climb")
    table.do(bo, "Ent helps")
    for phone in (bo, ada):
        table.do(phone, "End my move")
    expect(ada.locator(".dock")).to_contain_text("First both of you turn your models")
    photograph(bo, "tabletop-referee-turn")

    table.do(bo, "Shoot", "Ranger 1", "Goblin 1", "Shoot")
    bo.get_by_role("group", name="Is it within 18″?").get_by_role("button", name="No").tap()
    expect(bo.get_by_role("alert")).to_contain_text("out of range. TAB-8")
    photograph(bo, "tabletop-referee-facts")
    assert faults(bo) == faults_in_long_languages(bo, "tabletop-facts") == []
    table.do(bo, "Up to half", "Go ahead")
    expect(screen.locator(".odds")).to_contain_text("To hit 4+ 50%")
    roll(bo, 4)
    roll(bo, 5)
    expect(screen.locator(".rolls")).to_contain_text("Goblin 1 is slain.")
    expect(screen.locator(".army").first).to_contain_text("9 of 10 models")
    for phone in (bo, ada):
        table.do(phone, "Hold your fire")

    table.do(bo, "A fight", "Elf Blade 2", "Orc Chieftain", "A fight")
    photograph(screen, "tabletop-referee-screen")
    roll(bo, 4)
    roll(ada, 4, 1)
    photograph(ada, "tabletop-referee-might")
    table.do(ada, "Spend 1 Might point")
    table.do(bo, "There is room")
    roll(ada, 1, 2)
    expect(
        screen.locator(".model-row", has_text="Chieftain").locator('[data-points="might"]')
    ).to_have_text("Might 1")
    table.do(bo, "No more fights")
    assert table.battle.round == 2 and faults(screen) == []


def test_a_referee_with_forty_a_side_forgives_each_slip(server, device):
    table = Skirmish(server, device, way="referee", real_dice=True, last_round=1)
    ada, bo = table.ada, table.bo
    evil = {"orc-chieftain": 2, "orc-warrior": 37, "orc-archer": 1}
    counts = evil | {"ranger": 2, "hill-captain": 2, "shieldman": 36}
    server.call(SETUP + "referee_phase", code=table.code, phase="shoot", counts=counts)
    screen = table.open_screen()
    for last in screen.locator(".model-row:last-child").all():
        expect(last).to_be_in_viewport(ratio=1)
    expect(screen.locator(".model-row")).to_have_count(80)
    photograph(screen, "tabletop-referee-forty")
    screen.close()

    table.do(ada, "Hold your fire")
    table.do(bo, "Shoot", "Ranger 1", "Orc Warrior 37", "Shoot")
    expect(bo.locator(".odds")).to_contain_text("In all 11% 1/9")
    tap(bo, "Up to half")
    bo.locator(".stepper").get_by_role("button", name="More").tap()
    expect(bo.locator(".odds")).to_contain_text("In all 4% 1/24")
    expect(bo.locator(".odds")).to_contain_text("To hit 4+")
    for width, height in ((320, 568), (1024, 768), (768, 1024), (360, 720)):
        bo.set_viewport_size({"width": width, "height": height})
        for part in (bo.get_by_role("button", name="Go ahead"), bo.locator(".odds")):
            expect(part).to_be_in_viewport(ratio=0.99)
        photograph(bo, f"tabletop-referee-shot-{width}")
    table.do(bo, "Cancel")
    for _move in range(2):
        table.do(bo, "Undo")
    table.do(bo, "Hold your fire")

    for name in ("A fight", "Ranger 1", "Ranger 2", "Orc Warrior 36", "Orc Warrior 37", "A fight"):
        tap(ada, name)
    expect(ada.get_by_role("alert")).to_contain_text("Split the combat")
    expect(ada.locator('dialog [aria-pressed="true"]')).to_have_count(4)
    expect(ada.locator("dialog .submit")).to_be_in_viewport(ratio=0.99)
    photograph(ada, "tabletop-referee-refused")
    table.do(ada, "Ranger 2", "Orc Warrior 36", "A fight")
    table.roll(ada, 6)
    expect(bo.locator(".rolls")).to_contain_text("Evil rolls 6 for the fight.")
    photograph(bo, "tabletop-referee-first-dice")
    table.roll(bo, 1)
    table.do(bo, "There is room")
    table.roll(ada, 6)
    expect(bo.locator(".rolls")).to_contain_text("Ranger 1 is slain.")
    table.do(ada, "Undo")
    expect(bo.locator(".rolls")).to_contain_text("takes back a move")
    expect(bo.locator(".rolls")).not_to_contain_text("slain")
    expect(bo.locator(".army").first).to_contain_text("40 of 40 models")
    photograph(ada, "tabletop-referee-undone")
    table.roll(ada, 1)
    table.do(ada, "No more fights")

    for phone, answer in ((ada, "Evil"), (bo, "Good")) * 2:
        table.do(phone, answer)
    expect(ada.locator(".dock")).to_contain_text("the master is called")
    photograph(ada, "tabletop-referee-differ")
    master = console_of(server, device, table.code)
    expect(master.locator(".ruling")).to_contain_text(f"Ada {table.code}: “Evil”.")
    photograph(master, "tabletop-referee-ruling")
    master.locator(".ruling").get_by_role("button", name="Good").click()
    expect(bo.locator(".outcome-card")).to_contain_text("You win!")

    server.call(SETUP + "begin_with", code=table.code, names=["Cy", "Di"])
    expect(bo.locator(".dock")).to_contain_text("The next battle has begun.")
    expect(bo.locator(".outcome-card")).to_contain_text("You win!")
    photograph(bo, "tabletop-result-kept")
    tap(bo, "Watch it")
    expect(bo.locator(".outcome-card")).to_have_count(0)
