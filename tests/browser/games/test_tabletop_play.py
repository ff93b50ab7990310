"""A battle and a refereed round, by touch."""

from math import dist

from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    SCREEN,
    SHARP,
    STILL,
    TABLET,
    drag,
    middle,
    photograph,
    sign_in,
    suggest,
    tap,
)
from tests.support.browser.long_words import HELP_AND_MENU, faults_in_long_languages
from tests.support.browser.looks import faults, in_grey, look_alikes
from tests.support.browser.taps import MID_GAME, last_move, saved_world, sit_down
from tests.support.server import wait_until
from waystation.engine import referee

SETUP = "tests.support.setups.skirmishes."


class Skirmish:
    """Ada, who will play Evil, and Bo have sat down."""

    def __init__(self, server, device, **settings):
        self.server, self.device = server, device
        self.code = server.call(SETUP + "open_table", **settings)
        self.ada, self.bo = (
            sit_down(device(PHONE | STILL), server, self.code, f"{name} {self.code}")
            for name in ("Ada", "Bo")
        )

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
        expect(phone.locator(".dock .status")).not_to_have_text("Sending…")
        before = last_move(self.server, self.code)
        act()
        wait_until(lambda: last_move(self.server, self.code) != before, "a move", seconds=15)
        expect(phone.locator(".dock .status")).not_to_have_text("Sending…")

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


def console_with(server, device, *models):
    """The master's console of a battle whose players have no phones, and the table's code."""
    server.call("set_password")
    code = server.call(SETUP + "open_table", names=["Ada", "Bo"])
    server.call(SETUP + "stage", code=code, models=models)
    master = device(TABLET | STILL)
    sign_in(master, server.url)
    master.goto(f"{server.url}/admin/t/{code}/")
    return master, code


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


def test_whole_warbands_deploy_move_together_and_turn_in_a_few_taps(server, device):
    table = Skirmish(server, device)
    ada, bo, screen = table.ada, table.bo, table.open_screen()
    expect(screen.locator(".parade")).to_contain_text("The Troll Gang")
    photograph(screen, "tabletop-screen-idle")
    table.do(ada, "Begin")
    photograph(ada, "tabletop-phone-muster")
    expect(ada.locator('[data-warband="trolls"]')).to_contain_text("Cave Troll × 2 Throws")
    forest = bo.locator('[data-warband="forest"]')
    place = forest.bounding_box()
    table.do(ada, "The Troll Gang")
    expect(bo.locator('[data-warband="trolls"]')).to_contain_text("has taken this side")
    assert forest.bounding_box()["y"] == place["y"]
    photograph(bo, "tabletop-phone-muster-second")
    table.do(bo, "The Waking Forest")

    photograph(screen, "tabletop-screen-deploy")
    battle = table.battle
    troll = next(model for model in battle.models if battle.profile(model).key == "cave-troll")
    ada.locator(f'[data-troop="{troll.id}"]').tap()
    ada.touchscreen.tap(*spot(ada, (3, 8)))
    expect(ada.get_by_role("alert")).to_contain_text("in your own zone. TAB-2")
    table.moving(ada, lambda: ada.touchscreen.tap(*spot(ada, (2, 2))))
    assert dist(table.battle.model(troll.id).at, (2, 2)) < 0.15
    (x, y), (to_x, to_y) = middle(ada.locator(".handle circle")), spot(ada, (6, 2))
    photograph(ada, "tabletop-phone-deploy")
    table.moving(ada, lambda: drag(ada, (x, y, to_x - x, to_y - y)))
    assert (table.battle.model(troll.id).facing + 5) % 360 < 10
    for phone in (ada, bo):
        table.do(phone, "Ready")

    first = table.mover
    expect(first.get_by_role("switch", name="Turn by hand")).not_to_be_checked()
    photograph(first, "tabletop-phone-moving")
    assert faults(first) == []
    first.set_viewport_size({"width": 320, "height": 568})
    assert first.locator(".slate").evaluate("(one) => one.scrollHeight <= one.clientHeight")
    first.set_viewport_size(PHONE["viewport"])
    table.moving(first, first.get_by_role("switch").tap)
    expect(first.get_by_role("switch")).to_be_checked()
    for nth, side in enumerate(table.battle.order):
        battle, phone = table.battle, table.mover
        for page in (phone, screen):
            expect(page.locator(".rolls")).to_contain_text(f"{battle.priority.title()} goes first")
        tap(phone, "Together")
        phone.touchscreen.tap(*spot(phone, (11, 11)))
        expect(phone.locator(".march").first).to_be_attached()
        photograph(phone, "tabletop-phone-together")
        if nth:
            table.do(phone, "Go, and end my move")
        else:
            go = phone.get_by_role("button", name="Go", exact=True).bounding_box()
            table.do(phone, "Go")
            end = phone.get_by_role("button", name="End my move").bounding_box()
            assert end["y"] + end["height"] < go["y"] - 44
            table.do(phone, "End my move")
            table.do(phone, "Undo")
            assert table.mover is phone
            table.do(phone, "End my move")
        assert sum(model.moved > 1 for model in table.battle.troops(side)) >= 8
    table.do(first, "All face the nearest enemy")
    photograph(screen, "tabletop-screen-turning")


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


def test_sides_terrain_and_the_prone_differ_in_grey_and_the_master_corrects_by_tapping(
    server, device
):
    models = ["orc-archer", 3, 2, 90], ["ranger", 11, 19, 90], ["ranger", 14, 19, 90]
    master, code = console_with(server, device, *models)
    screen = device(SCREEN | STILL | SHARP)
    screen.goto(f"{server.url}/t/{code}/screen/")
    master.mouse.click(*middle(base(master, 3)))
    tap(master, "Prone or standing")
    expect(screen.locator('[data-model="3"] .prone')).to_be_attached()
    photograph(master, "tabletop-console")
    assert look_alikes({number: in_grey(base(screen, number)) for number in (1, 2, 3)}) == []
    expect(screen.locator(".painting")).to_be_attached()
    kinds = ("hill", "block", "wall", "difficult")
    assert (
        look_alikes({kind: in_grey(screen.locator(f".terrain.{kind}").first) for kind in kinds})
        == []
    )
    tap(master, "Put it elsewhere")
    master.mouse.click(*spot(master, (11, 11)))
    wait_until(lambda: dist(saved_world(server, code).model(3).at, (11, 11)) < 0.1, "the move")


def test_a_visitor_alone_fights_a_bot_from_the_home_page(server, device):
    phone = device(PHONE)
    fetched = []
    phone.on("request", lambda request: fetched.append(request.url))
    phone.goto(server.url)
    phone.get_by_role("region", name="Skirmish").get_by_text("Play with bots").click()
    tap(phone, "Begin")
    phone.locator("[data-warband]").first.click()
    expect(phone.locator(".advice")).to_contain_text("lined up already")
    tap(phone, "Ready")
    expect(phone.locator(".advice")).to_contain_text("all at once with “Together”")
    suggest(phone)
    expect(phone.locator(".suggestion circle").first).to_be_attached()
    photograph(phone, "tabletop-phone-suggestion")
    for _warning in range(2):
        tap(phone, "End my move")
    wait_until(lambda: "tabletop/move" in phone.evaluate("localStorage.hints"), "the hint to go")
    assert not [name for name in fetched if "/show/" in name or "console" in name]
    code = phone.locator("#table").get_attribute("data-code")
    wait_until(lambda: any(m.origin for m in saved_world(server, code).models), "the bot’s move")
