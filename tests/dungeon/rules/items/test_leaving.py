"""Leaving, what goes to the desk, and coming back."""

import pytest

from dungeon.game import DUNGEON
from dungeon.rules.setup import City, Race
from dungeon.rules.sheets import Armour, RestoreAbsent
from tests.dungeon.rules.props import (
    BOLT,
    BOOTS,
    COINS,
    DAGGER,
    DOOM,
    GEM,
    KOBOLD,
    MISSILE,
    MOSS,
    OGRE,
    SILK,
    TRINKET,
    card,
    does,
    event,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    CY,
    Table,
    mage,
    meeting,
    warrior,
)
from waystation.engine.effects import (
    Allowance,
    Award,
    EndCertificate,
    UseCertificate,
)
from waystation.engine.world import HOST, MASTER

CITIES = [
    City("Mantol-Derith"),
    City("Mithril Hall", (Race.DROW,)),
    City("Blingdenstone", (Race.DROW,)),
]


def after_leaving(*party, **options):
    table = Table(CAVE, list(party), **options)
    table.answer("leave")
    return table


@pytest.mark.rule("DUN-45")
def test_a_party_leaves_from_an_entrance_with_its_whole_haul():
    table = after_leaving(
        warrior(holds=[COINS, TRINKET], carries=[SILK]), warrior(captives=[KOBOLD])
    )
    assert set(table.awards) == {
        (ANN, "coins", "coins", 1, 5),
        (ANN, "goods", "silk", 2, 3),
        (BO, "goods", "kobold", 1, 9),
    }
    assert set(table.discards) == {COINS, TRINKET, SILK, KOBOLD}
    assert table.world.parties == []


@pytest.mark.rule("DUN-45")
def test_away_from_an_entrance_a_player_can_only_walk_away_leaving_resources_and_captives():
    bo = warrior(holds=[COINS, BOLT, TRINKET], carries=[SILK], captives=[KOBOLD])
    table = Table("E . ?", [warrior(at="B1"), bo], warrior())
    assert table.refusal(ANN, "leave") == "DUN-45"
    table.wait()
    table.do(BO, "walk_away")
    assert table.awards == [(BO, "coins", "coins", 1, 5), (BO, "item", "bolt", 1, 0)]
    assert (table.lying_on("B1"), table.party(ANN).members) == ({SILK: 2}, [ANN])
    assert KOBOLD in table.discards


@pytest.mark.rule("DUN-45")
def test_nobody_walks_away_from_their_own_fight_but_a_bystander_may():
    table = meeting([OGRE], [warrior(), warrior()], warrior())
    assert table.refusal(BO, "walk_away") == "DUN-45"
    table.do(CY, "walk_away")
    assert table.can(ANN, "strike")


@pytest.mark.rule("DUN-45", "DUN-16")
def test_nobody_walks_away_from_a_dead_end():
    table = Table("E # .\n? # #", warrior(at="C1"))
    assert table.refusal(ANN, "walk_away") == "DUN-45"


@pytest.mark.rule("DUN-45", "DUN-30", "DUN-31")
@pytest.mark.parametrize(
    ("held", "found", "rule"), [([BOLT] * 8, BOLT, "DUN-30"), ([BOOTS], BOOTS, "DUN-31")]
)
def test_nobody_walks_away_while_a_discard_is_due(held, found, rule):
    table = meeting([found], warrior(holds=held))
    assert table.refusal(ANN, "walk_away") == rule
    table.do(ANN, "discard", item=found)
    assert table.can(ANN, "walk_away")


@pytest.mark.rule("DUN-45")
def test_a_seat_is_freed_only_once_its_player_is_off_the_board():
    table = Table(CAVE, warrior())
    assert table.refusal(HOST, "dismiss", seat=ANN) == "DUN-45"
    table.answer("leave")
    table.do(HOST, "dismiss", seat=ANN)
    assert table.world.heroes == []


@pytest.mark.rule("DUN-45", "DUN-46", "DUN-32")
@pytest.mark.parametrize(
    ("kind", "mark", "certified"),
    [
        ("scroll", None, True),
        ("scroll", False, False),
        ("artifact", None, False),
        ("artifact", True, True),
        ("treasure", None, False),
        ("treasure", True, True),
        ("alchemy", True, True),
    ],
)
def test_the_cards_mark_decides_what_becomes_a_certificate(kind, mark, certified):
    table = after_leaving(warrior(holds=[card(kind, "find", carries_over=mark)]))
    assert table.awards == [(ANN, "item", "find", 1, 0)] * certified
    assert table.pack() == []


@pytest.mark.rule("DUN-46", "DUN-47")
def test_the_desk_is_told_which_item_to_certify():
    relic = card("artifact", "relic", carries_over=True, text="It hums.")
    (award,) = after_leaving(warrior(holds=[relic])).effects_of(Award)
    assert (award.item_key, award.description) == ("relic", "It hums.")


@pytest.mark.rule("DUN-48")
@pytest.mark.parametrize("item", [BOLT, TRINKET, GEM], ids=lambda c: c.key)
@pytest.mark.parametrize("way_out", ["leave", "walk_away"])
def test_a_brought_item_is_kept_on_leaving_and_earns_nothing(item, way_out):
    table = Table(CAVE, warrior(brings=[item]))
    table.answer(way_out)
    assert (table.effects, table.discards) == ([], [])
    table.enter(ANN)
    assert table.pack() == [item]


@pytest.mark.rule("DUN-48")
@pytest.mark.parametrize("mishap", [DOOM, event(does("lose_item"))])
def test_a_brought_item_that_is_lost_ends_its_certificate_and_never_enters_the_deck(mishap):
    table = meeting([mishap], warrior(brings=[DAGGER]))
    assert table.effects_of(EndCertificate) == [EndCertificate(100, "lost")]
    assert (table.discards, table.hero(ANN).belongings) == ([mishap], [])
    assert table.view(ANN).me.packed == []


@pytest.mark.rule("DUN-48")
def test_an_item_that_was_not_brought_is_safe_from_a_fall():
    table = Table(CAVE, at_gate=[warrior(brings=[DAGGER])], deck=[DOOM])
    table.enter(ANN)
    table.explore()
    assert (table.position(), table.effects_of(EndCertificate)) == (None, [])


@pytest.mark.rule("DUN-48", "DUN-67")
def test_a_used_dose_of_a_brought_item_does_not_come_back_on_entering_again():
    table = Table(CAVE, warrior(wounds=2, brings=[MOSS], brought_units=2))
    table.do(ANN, "use", item=MOSS)
    table.answer("leave")
    table.enter(ANN)
    table.do(ANN, "use", item=MOSS)
    assert table.pack() == []
    assert table.effects_of(UseCertificate | EndCertificate) == [
        UseCertificate(100),
        EndCertificate(100, "spent"),
    ]


@pytest.mark.rule("DUN-48")
def test_a_pack_follows_what_the_desk_does_to_a_certificate():
    table = Table(CAVE, warrior(brings=[MOSS, DAGGER], brought_units=2))
    table.people[ANN] = warrior(brings=[MOSS], brought_units=1)
    table.admit(ANN)
    assert [(item.key, item.units) for item in table.hero(ANN).items] == [("moss", 1)]


@pytest.mark.rule("DUN-49")
def test_goods_are_sold_only_to_cities_friendly_to_their_seller():
    sellers = warrior(Race.DROW, carries=[SILK]), warrior(Race.DWARF, captives=[KOBOLD])
    drow, dwarf = after_leaving(*sellers, cities=CITIES).effects_of(Award)
    assert drow.buyers == ["Mantol-Derith"]
    assert dwarf.buyers == ["Mantol-Derith", "Mithril Hall", "Blingdenstone"]


@pytest.mark.rule("DUN-50")
@pytest.mark.parametrize(
    ("value", "settings", "captive", "goods"),
    [
        (None, {}, 9, 3),
        (None, {"captive_price": 12, "goods_price": 2}, 12, 2),
        (20, {}, 20, 20),
        (0, {}, 0, 0),
    ],
)
def test_prices_are_the_minimum_unless_the_card_has_its_own(value, settings, captive, goods):
    gem, ore, slave = (card(kind, kind, value=value) for kind in ("gem", "resource", "captive"))
    table = after_leaving(warrior(holds=[gem], carries=[ore], captives=[slave]), **settings)
    prices = {award.name: award.price for award in table.effects_of(Award)}
    assert prices == {"captive": captive, "gem": goods, "resource": goods}


@pytest.mark.rule("DUN-51")
def test_a_gem_but_not_money_may_be_offered_to_lolth_instead_of_cashed():
    table = Table(CAVE, warrior(holds=[GEM, GEM, COINS]))
    assert table.refusal(ANN, "offer", item=COINS) == "DUN-51"
    table.do(ANN, "offer", item=GEM)
    table.do(ANN, "cash")
    assert [(a.name, a.altar, a.offered) for a in table.effects_of(Award)] == [
        ("gem", "Lolth", True),
        ("gem", "Lolth", False),
        ("coins", "", False),
    ]


def worn_out():
    ann = mage(armour=Armour.LIGHT, armour_lost=1, wounds=1, spells=[MISSILE])
    ann.sheet.spells_used = [MISSILE.key]
    return ann


def strength(table):
    return table.hits(), table.view(ANN).me.spells[0].casts


SPENT, FRESH = (2, 0), (4, 1)


@pytest.mark.rule("DUN-67", "DUN-7")
@pytest.mark.parametrize(
    ("settings", "then"),
    [({}, SPENT), ({"recovery": "healing"}, SPENT), ({"recovery": "entering"}, FRESH)],
)
def test_leaving_and_coming_back_restores_nothing_unless_the_master_says_so(settings, then):
    table = after_leaving(worn_out(), **settings)
    table.enter(ANN)
    assert strength(table) == then


@pytest.mark.rule("DUN-67")
@pytest.mark.parametrize(("settings", "then"), [({}, FRESH), ({"recovery": "healing"}, SPENT)])
def test_a_new_cycle_restores_unless_only_healing_does(settings, then):
    table = Table(CAVE, worn_out(), **settings)
    table.do(MASTER, "new_cycle")
    assert strength(table) == then
    assert bool(table.effects_of(RestoreAbsent)) == (then == FRESH)


@pytest.mark.rule("DUN-67")
def test_the_masters_healing_restores_and_a_mere_new_layer_does_not():
    table = Table("E .", worn_out())
    table.wait()
    assert (table.world.layer, strength(table)) == (2, SPENT)
    table.do(MASTER, "heal", hero=ANN)
    assert strength(table) == FRESH


@pytest.mark.rule("DUN-68")
@pytest.mark.parametrize(
    ("settings", "caps"), [({}, (60, 2)), ({"coin_cap": 10, "certificate_cap": 0}, (10, 0))]
)
def test_every_award_carries_the_allowance_of_its_cycle(settings, caps):
    table = Table(CAVE, warrior(holds=[COINS, BOLT], carries=[SILK]), **settings)
    table.do(ANN, "cash")
    table.do(MASTER, "new_cycle")
    table.answer("leave")
    allowances = [award.allowance for award in table.effects_of(Award)]
    assert allowances == [Allowance(cycle, *caps) for cycle in "122"]


@pytest.mark.rule("DUN-77")
def test_closing_the_table_pays_even_the_fighting_and_the_stuck_as_if_at_an_entrance():
    table = Table(
        "E ? # .\n? ? # #",
        [warrior(holds=[COINS]), warrior()],
        warrior(at="D1", carries=[SILK], captives=[KOBOLD]),
        deck=[OGRE, GEM],
        cycle_minutes=5,
    )
    table.explore()
    table.do(HOST, "close")
    assert [award[2] for award in table.awards] == ["coins", "silk", "kobold"]
    assert {OGRE, GEM} <= set(table.discards)
    assert (table.world.parties, table.world.stack, DUNGEON.deadline(table.world)) == ([], [], None)
