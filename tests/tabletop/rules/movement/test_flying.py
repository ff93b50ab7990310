"""The optional rule Flying."""

import pytest

from tests.tabletop.rules.table import BOW, FLYER, HOLD, MEND, Refereed, Table, evil, good

BAT = evil("bat", 14, 10, **FLYER)


@pytest.mark.rule("TAB-16", "TAB-17")
def test_a_flyer_cannot_be_charged_unless_the_rule_is_off():
    assert Table(good("elf"), BAT).refused_move("elf", (13, 10)) == "TAB-17"
    assert Table(good("elf"), BAT, flying=False).move("elf", (13, 10))["bat"].foes


@pytest.mark.rule("TAB-17")
def test_once_a_flyer_has_charged_others_may_join_the_fight():
    table = Table(good("elf"), good("man", 16, 10), BAT, priority=(1, 6))
    table.move("bat", (15, 10)).move("elf", (14, 10))
    assert len(table["bat"].foes) == 2


def fight_of_flyers(*others, priority):
    return Table(good("eagle", **FLYER), BAT, good("man", 18, 10), *others, priority=priority)


@pytest.mark.rule("TAB-17", "TAB-19")
def test_only_a_flyer_joins_a_fight_against_a_flyer_that_was_charged():
    table = fight_of_flyers(good("hawk", 14, 14, **FLYER), evil("orc", 13, 6), priority=(6, 1))
    table.move("eagle", (13, 10))
    assert table.refused_move("man", (15, 10)) == "TAB-17"
    assert "did not charge" in str(table.ask("man", to=(14, 10)).why_not.message)
    assert len(table.move("hawk", (14, 11))["bat"].foes) == 2
    assert len(table.act("done").move("orc", (13, 9))["eagle"].foes) == 2


@pytest.mark.rule("TAB-17")
def test_a_flyer_that_charged_can_be_joined_though_another_flyer_charges_it():
    table = fight_of_flyers(good("elf", 14, 12), priority=(1, 6))
    table.move("bat", (14, 11)).move("eagle", (13, 11)).move("man", (15, 11))
    assert len(table["bat"].foes) == 3


@pytest.mark.rule("TAB-17")
def test_a_flyer_that_was_charged_in_one_round_and_charges_in_the_next_can_be_joined():
    table = fight_of_flyers(priority=(6, 1)).move("eagle", (13, 10))
    table.fight(1, 6, 1, 1, 6)
    table.move("bat", (13, 10)).move("man", (14, 10))
    assert len(table["bat"].foes) == 2


@pytest.mark.rule("TAB-17", "TAB-41")
def test_a_flyer_that_the_master_puts_into_a_fight_has_not_charged():
    table = fight_of_flyers(priority=(6, 1)).master("place_model", model="bat", to=(11, 10))
    table.master("place_model", model="man", to=(15, 10))
    assert table.refused_move("man", (12, 10)) == "TAB-17"


@pytest.mark.rule("TAB-17")
def test_a_prone_flyer_can_be_charged():
    table = Table(good("elf"), evil("bat", 14, 10, prone=True, **FLYER))
    assert table.move("elf", (13, 10))["bat"].foes


@pytest.mark.rule("TAB-19")
def test_a_flyer_can_charge_a_flyer():
    assert Table(good("eagle", **FLYER), BAT).move("eagle", (13, 10))["bat"].foes


@pytest.mark.rule("TAB-16", "TAB-18", "TAB-19")
@pytest.mark.parametrize(
    ("own", "flying", "reach"), [({}, True, 7), (FLYER, True, 12), ({}, False, 12)]
)
def test_shots_and_spells_count_a_flyer_five_inches_further_away(own, flying, reach):
    def facing_a_bat(gap, kind=Table):
        elf = good("elf", bow=BOW, will=1, spells=(HOLD,), **own)
        return kind(elf, evil("bat", 11 + gap, 10, **FLYER), evil("orc", 5, 10), flying=flying)

    spell, shot = {"model": "elf", "spell": 0, "target": "bat"}, {"model": "elf", "target": "bat"}
    assert facing_a_bat(reach).act("cast", 4, **spell)["bat"].held
    assert "bat" not in facing_a_bat(reach).until("shoot").act("shoot", 4, 4, 6, 1, **shot)

    beyond, real = facing_a_bat(reach + 0.01), facing_a_bat(0, Refereed)
    assert beyond.refused("cast", **spell) == ("TAB-18" if reach == 7 else "TAB-12")
    assert beyond.until("shoot").refused("shoot", **shot) == ("TAB-18" if reach == 7 else "TAB-8")
    assert f"Is it within {reach}″?" in real.copy().act("cast", **spell).questions
    assert f"Is it within {reach}″?" in real.until("shoot").act("shoot", **shot).questions


@pytest.mark.rule("TAB-18")
def test_a_friends_spell_counts_a_flyer_five_inches_further_away():
    def mending(x):
        table = Table(good("mage", will=1, spells=(MEND,)), good("eagle", x, 10, wounds=2, **FLYER))
        table["eagle"].wounds = 1
        return table

    spell = {"model": "mage", "spell": 0, "target": "eagle"}
    assert mending(18).act("cast", 4, **spell)["eagle"].wounds == 2
    assert mending(18.01).refused("cast", **spell) == "TAB-18"


@pytest.mark.rule("TAB-16", "TAB-17", "TAB-19")
def test_a_referee_asks_whether_the_flyer_charged():
    def fight(own=(), **options):
        table = Refereed(good("elf", **dict(own)), BAT, **options).until("fight")
        return table.act("fight", good=["elf"], evil=["bat"])

    assert fight().denial(aloft="no") == "TAB-17"
    assert fight().confirm().stage == fight(flying=False).stage == fight(FLYER).stage == "clash"


@pytest.mark.rule("TAB-17")
def test_a_referee_asks_about_every_flyer_that_faces_a_model_on_foot():
    models = good("elf"), good("eagle", **FLYER), BAT, evil("crow", **FLYER)
    mixed = Refereed(*models).until("fight").act("fight", good=["elf", "eagle"], evil=["bat"])
    assert mixed.questions == ["Did bat charge?"]
    two = Refereed(*models).until("fight").act("fight", good=["elf"], evil=["bat", "crow"])
    assert two.confirm().questions == ["Did crow charge?"]
    assert two.confirm().stage == "clash"
