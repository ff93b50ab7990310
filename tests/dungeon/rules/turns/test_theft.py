"""Stealing."""

import pytest

from dungeon.rules.sheets import SaveSheet
from tests.dungeon.rules.props import (
    BOLT,
    BOOTS,
    COINS,
    DAGGER,
    GEM,
    SILK,
    TRINKET,
    card,
    does,
)
from tests.dungeon.rules.table import (
    ANN,
    BO,
    CAVE,
    CY,
    DI,
    Table,
    rogue,
    warrior,
)
from waystation.engine.effects import (
    PassCertificate,
)
from waystation.engine.world import MASTER, SCREEN


def steal(table, die, what="treasure"):
    table.do(ANN, "steal", [die], victim=BO, what=what)


def heard_by(table, viewer):
    return [event.code for event in table.last.events if event.seen_by(viewer)]


@pytest.mark.rule("DUN-39")
@pytest.mark.parametrize("tile", ["A1", "B1", "A2"])
def test_a_thief_steals_on_their_own_tile_or_the_next(tile):
    table = Table("E . .\n. . ?", rogue(), warrior(at=tile, holds=[TRINKET]))
    steal(table, 6)
    assert (table.pack(ANN), table.pack(BO)) == ([TRINKET], [])


@pytest.mark.rule("DUN-39")
@pytest.mark.parametrize("tile", ["C1", "B2"])
@pytest.mark.parametrize("bystanders", [[], [warrior()]])
def test_nobody_is_robbed_from_more_than_one_tile_away(tile, bystanders):
    table = Table("E . .\n. . ?", rogue(), warrior(at=tile, holds=[TRINKET]), *bystanders)
    assert table.refusal(ANN, "steal", victim=BO, what="treasure") == "DUN-39"


@pytest.mark.rule("DUN-40")
def test_theft_needs_the_skill_and_not_the_class():
    assert Table(CAVE, rogue(theft=None), warrior()).refusal(ANN, "steal") == "DUN-40"
    assert Table(CAVE, warrior(theft=0), warrior()).can(ANN, "steal")


@pytest.mark.rule("DUN-40")
@pytest.mark.parametrize(
    ("thief", "settings", "least"),
    [
        (rogue(), {}, 6),
        (rogue(theft=2), {}, 4),
        (rogue(holds=[card("artifact", "gloves", does("theft"))]), {}, 5),
        (rogue(), {"theft_total": 3}, 3),
    ],
)
def test_a_theft_succeeds_when_die_and_skill_reach_the_tables_total(thief, settings, least):
    table = Table(CAVE, thief, warrior(holds=[TRINKET] * 3), **settings)
    steal(table, least)
    assert table.pack(BO) == [TRINKET] * 2
    steal(table, least - 1)
    assert table.pack(BO) == [TRINKET] * 2


@pytest.mark.rule("DUN-40")
def test_a_failed_theft_ends_all_of_that_turns_attempts():
    table = Table(CAVE, rogue(), warrior(), warrior())
    steal(table, 5)
    assert table.refusal(ANN, "steal", victim=CY, what="purse") == "DUN-40"
    table.wait(3)
    assert table.can(ANN, "steal")


@pytest.mark.rule("DUN-40", "DUN-43")
def test_the_thief_gets_only_the_kind_named():
    table = Table(CAVE, rogue(), warrior(holds=[TRINKET, BOLT, COINS]))
    steal(table, 6, "artifact")
    assert (table.pack(), table.sheet(ANN).thefts) == ([], 0)
    steal(table, 6, "scroll")
    assert table.pack() == [BOLT]


@pytest.mark.rule("DUN-41", "DUN-33")
def test_one_theft_takes_all_money_and_gems():
    table = Table(CAVE, rogue(), warrior(holds=[COINS, TRINKET, GEM, COINS]))
    steal(table, 6, "purse")
    assert (table.pack(ANN), table.pack(BO)) == ([COINS, GEM, COINS], [TRINKET])
    assert table.sheet(ANN).thefts == 1


@pytest.mark.rule("DUN-42")
def test_carried_resources_are_safe_and_unattended_ones_are_taken_with_no_roll():
    table = Table(CAVE, rogue(), warrior(carries=[SILK]), warrior())
    assert table.refusal(ANN, "steal", victim=BO, what="resource") == "DUN-42"
    assert not table.can(ANN, "pick_up")
    table.wait()
    table.do(BO, "put_down", load=SILK)
    table.wait()
    table.do(CY, "pick_up", load=SILK)
    assert table.carried(CY) == {SILK: 2}


@pytest.mark.rule("DUN-43")
@pytest.mark.parametrize(
    ("skill", "settings", "skills"),
    [
        (0, {}, [0, 0, 0, 0, 1, 1]),
        (2, {}, [2, 2, 2, 2, 3, 3]),
        (3, {}, [3] * 6),
        (0, {"thefts_to_train": 2, "most_theft_skill": 2}, [0, 1, 1, 2, 2, 2]),
        (0, {"thefts_to_train": 0}, [0] * 6),
    ],
)
def test_successful_thefts_train_the_skill_on_the_sheet(skill, settings, skills):
    victims = [warrior(holds=[TRINKET]) for _victim in range(6)]
    table = Table(CAVE, rogue(theft=skill), *victims, **settings)
    for victim in range(BO, BO + 6):
        table.do(ANN, "steal", [6], victim=victim, what="treasure")
    assert [saved.sheet.theft for saved in table.effects_of(SaveSheet)] == skills


@pytest.mark.rule("DUN-43")
def test_robbing_a_companion_and_giving_it_back_teaches_nothing():
    table = Table(CAVE, [rogue(), warrior(holds=[TRINKET])], thefts_to_train=1)
    for _round in range(2):
        steal(table, 6)
        table.do(ANN, "give", item=TRINKET, to=BO)
    assert (table.sheet(ANN).thefts, table.sheet(ANN).theft) == (0, 0)


@pytest.mark.rule("DUN-43")
@pytest.mark.parametrize("way", ["split", "walk_away"])
def test_robbing_a_former_companion_teaches_nothing(way):
    table = Table(CAVE, [rogue(), warrior(holds=[TRINKET])], in_turns=False)
    table.do(ANN, way)
    if way == "walk_away":
        table.enter(ANN)
    steal(table, 6)
    assert (table.pack(ANN), table.sheet(ANN).thefts) == ([TRINKET], 0)


@pytest.mark.rule("DUN-43")
def test_a_card_teaches_only_its_first_thief():
    table = Table(CAVE, rogue(), rogue(holds=[TRINKET]), in_turns=False)
    for _round in range(2):
        steal(table, 6)
        table.do(BO, "steal", [6], victim=ANN, what="treasure")
    assert [table.sheet(seat).thefts for seat in (ANN, BO)] == [1, 0]


@pytest.mark.rule("DUN-43")
def test_a_victim_teaches_a_thief_once_in_each_delve():
    table = Table(CAVE, rogue(), warrior(holds=[TRINKET] * 2), deck=[DAGGER], in_turns=False)
    for _card in range(2):
        steal(table, 6)
    assert table.sheet(ANN).thefts == 1
    table.do(BO, "leave")
    table.enter(BO)
    table.do(BO, "explore", tile="B1")
    steal(table, 6)
    assert table.sheet(ANN).thefts == 2


@pytest.mark.rule("DUN-43")
def test_a_brought_item_teaches_nothing_since_it_can_be_brought_again():
    table = Table(CAVE, rogue(), warrior(brings=[DAGGER]), brought_can_be_stolen=True)
    steal(table, 6)
    assert (table.pack(ANN), table.sheet(ANN).thefts) == ([DAGGER], 0)


@pytest.mark.rule("DUN-40")
def test_a_roll_of_1_fails_the_best_thief():
    table = Table(CAVE, rogue(theft=9), warrior(holds=[TRINKET] * 2))
    steal(table, 2)
    steal(table, 1)
    assert table.pack(ANN) == [TRINKET]


@pytest.mark.rule("DUN-40", "DUN-41")
@pytest.mark.parametrize(
    ("held", "what", "taken"),
    [
        ([BOLT, TRINKET], "scroll", [BOLT]),
        ([COINS, TRINKET], "scroll", [TRINKET]),
        ([TRINKET], "purse", [TRINKET]),
        ([COINS, GEM], "scroll", [COINS, GEM]),
        ([], "scroll", []),
    ],
)
def test_a_thief_who_finds_nothing_of_the_kind_takes_something_else(held, what, taken):
    table = Table(CAVE, rogue(), warrior(holds=held), thief_takes_other=True)
    steal(table, 6, what)
    assert table.pack(ANN) == taken


def test_steal_names_its_only_victim_and_says_that_they_are_a_companion():
    (offer,) = Table(CAVE, [rogue(theft=1), warrior()]).offers(ANN, "steal")
    assert str(offer.label) == "Steal from Bo"
    assert [str(option.hint) for option in offer.params[0].options] == ["In your own party"]
    assert str(offer.hint).startswith("You need 5 or more on the die.")


@pytest.mark.rule("DUN-44")
def test_a_failed_theft_is_announced_and_a_successful_one_is_not():
    table = Table(CAVE, rogue(), warrior(holds=[TRINKET]), warrior())
    steal(table, 6)
    assert [heard_by(table, viewer) for viewer in (BO, CY, SCREEN)] == [[], [], []]
    assert heard_by(table, ANN) == heard_by(table, MASTER) == ["theft_roll", "stole"]
    steal(table, 1)
    assert [heard_by(table, viewer) for viewer in (BO, CY, SCREEN)] == [["theft_failed"]] * 3


@pytest.mark.rule("DUN-44")
def test_a_pack_is_seen_by_its_party_and_the_master():
    table = Table(CAVE, [warrior(), warrior()], warrior(), at_gate=[warrior()])
    seen = {v: [p.seat for p in table.view(v).packs] for v in (ANN, BO, CY, DI, MASTER, SCREEN)}
    assert seen == {
        ANN: [ANN, BO],
        BO: [ANN, BO],
        CY: [CY],
        DI: [],
        MASTER: [ANN, BO, CY],
        SCREEN: [],
    }


@pytest.mark.rule("DUN-30", "DUN-31")
@pytest.mark.parametrize("held", [[BOOTS], [TRINKET] * 8])
def test_stolen_goods_must_fit_like_any_others(held):
    table = Table(CAVE, rogue(holds=held), warrior(holds=[BOOTS]))
    steal(table, 6)
    assert not table.can(ANN, "wait")
    table.do(ANN, "discard", item=BOOTS)
    assert table.can(ANN, "wait")


@pytest.mark.rule("DUN-48")
def test_a_brought_item_cannot_be_stolen():
    table = Table(CAVE, rogue(), warrior(brings=[DAGGER]))
    steal(table, 6)
    assert (table.pack(BO), table.effects) == ([DAGGER], [])


@pytest.mark.rule("DUN-48")
def test_where_a_brought_item_can_be_stolen_its_certificate_goes_to_the_thief():
    table = Table(CAVE, rogue(), warrior(brings=[BOLT]), brought_can_be_stolen=True)
    steal(table, 6, "scroll")
    assert table.effects_of(PassCertificate) == [PassCertificate(200, BO, ANN)]
    table.answer("leave")
    table.answer("leave")
    assert [len(table.hero(seat).belongings) for seat in (ANN, BO)] == [1, 0]
    assert (table.awards, table.view(BO).me.packed) == ([], [])
