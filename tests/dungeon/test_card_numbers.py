"""A card's printed number: how it is read, and that it always means the same card."""

import pytest
from django.utils import translation

from dungeon.content import read_cards
from dungeon.kit import Cards
from dungeon.models import Card
from dungeon.rules.card_numbers import Printed, card_numbered, code_of, read_printed
from dungeon.starter import starter_setup
from waystation.sets.choosing import usual_set
from waystation.sets.kits import new_set
from waystation.sets.spreadsheets.exporting import spreadsheet
from waystation.sets.spreadsheets.importing import ImportOptions, make_plan

GEMS = "name,kind\nOpal,gem\nJet,gem\nOnyx,gem\n"


def imported(content_set, data, replace=False):
    data = data.encode() if isinstance(data, str) else data
    plan = make_plan(Cards(content_set), data, ImportOptions(replace=replace))
    assert not plan.faults
    plan.apply()
    return plan


def exported(content_set, extension="csv"):
    schema = Cards(content_set)
    return spreadsheet(schema, schema.entries, extension)


def numbers(content_set):
    return dict(Card.objects.filter(set=content_set).values_list("name", "number"))


def codes(content_set):
    return sorted(map(code_of, read_cards(set=content_set)))


def empty_set(name):
    return new_set(name, usual_set("dungeon"), without="cards")


@pytest.fixture
def gems(content):
    made = empty_set("Gems")
    imported(made, GEMS)
    return made


@pytest.mark.parametrize("typed", ["112", " 112\r\n", "#112", "№ 112", "No. 112", "0112", "１１２"])
def test_a_typed_number_is_read(typed):
    assert read_printed(typed) == Printed(112)


@pytest.mark.parametrize("arrived", ["112-14820", "112ß14820", "112'14820", '!!"?!$("='])
def test_a_scanned_code_is_read_in_every_keyboard_layout(arrived):
    assert read_printed(arrived) == Printed(112, 14820)


@pytest.mark.parametrize("text", ["", "0", "Opal", "2345-6789", "23456789", "1 2", "9" * 5000])
def test_other_text_is_no_number(text):
    assert read_printed(text) is None


def test_a_code_from_another_set_means_no_card(gems):
    cards, (starters, *_others) = read_cards(set=gems), codes(usual_set("dungeon"))
    opal = card_numbered(cards, "101")
    assert opal.name == "Opal" and card_numbered(cards, code_of(opal)) == opal
    assert starters.startswith("101-") and card_numbered(cards, starters) is None


def test_the_starter_sets_codes_never_change():
    assert code_of(starter_setup().cards_by_key["minotaur"]) == "138-15737"


def test_a_number_survives_a_rename_and_the_deletion_of_other_cards(gems):
    before = codes(gems)
    jet = Card.objects.get(set=gems, name="Jet")
    jet.name = "Black Amber"
    jet.save()
    Card.objects.filter(set=gems).exclude(pk=jet.pk).delete()
    Card.objects.create(set=gems, name="Jet", kind="gem")
    assert numbers(gems) == {"Black Amber": 102, "Jet": 104} and codes(gems)[0] == before[1]


@pytest.mark.parametrize("replace", [False, True])
def test_numbers_survive_an_import_in_another_order(gems, replace):
    imported(gems, "name,kind\nRuby,gem\nJet,money\nOpal,gem\n", replace)
    stays = {} if replace else {"Onyx": 103}
    assert numbers(gems) == {"Opal": 101, "Jet": 102, "Ruby": 104} | stays


def test_a_removed_card_that_comes_back_has_its_code_again(gems):
    before = codes(gems)
    imported(gems, "name,kind\nRuby,gem\n", replace=True)
    imported(gems, GEMS, replace=True)
    assert codes(gems) == before


def test_a_file_can_neither_change_a_number_nor_give_it_to_another_card(gems):
    rows = "Opal,gem,150\nRuby,gem,103\nAgate,gem,\nBeryl,gem,200\nTopaz,gem,200\n"
    plan = imported(gems, f"name,kind,printed number\n{rows}", replace=True)
    assert numbers(gems) == {"Opal": 101, "Beryl": 200, "Ruby": 201, "Agate": 202, "Topaz": 203}
    assert plan.remarks[0].endswith("Ruby (201), Topaz (203), Opal (101).")


@pytest.mark.parametrize("replace", [False, True])
def test_a_card_that_is_renamed_in_an_export_is_still_that_card(gems, replace):
    before, jet = codes(gems), Card.objects.get(set=gems, name="Jet")
    plan = imported(gems, exported(gems).replace(b"Jet", b"Black Amber"), replace)
    assert plan.counts() == {"added": 0, "changed": 1, "unchanged": 2, "removed": 0}
    assert "Jet → Black Amber" in plan.remarks[0] and codes(gems) == before
    assert Card.objects.get(pk=jet.pk, key=jet.key).name == "Black Amber"


@pytest.mark.parametrize("rows", ["Amber,gem,{0}\nJet,gem,{0}", "Amber,money,{0}", "Amber,gem,102"])
def test_a_copied_row_another_kind_or_a_bare_number_renames_nothing(gems, rows):
    imported(gems, "name,kind,printed number\n" + rows.format(codes(gems)[1]))
    assert numbers(gems) == {"Opal": 101, "Jet": 102, "Onyx": 103, "Amber": 104}


@pytest.mark.parametrize("bat", ["", "Bat,monster,,find,Jet", "Bat,monster,,find,Amber"])
def test_a_renamed_card_is_still_found_under_either_name(gems, bat):
    header = "name,kind,printed number,effect 1,find card 1\n"
    imported(gems, f"{header}Bat,monster,,find,Jet")
    imported(gems, f"{header}{bat}\nAmber,gem,{codes(gems)[1]},,")
    assert Card.objects.get(set=gems, name="Bat").effects.get().find_card.name == "Amber"


def test_a_cards_page_shows_its_number(gems, admin_client):
    page = admin_client.get(f"/admin/dungeon/card/{Card.objects.get(name='Jet').pk}/change/")
    assert b">102<" in page.content


@pytest.mark.parametrize("header", ["Number", "No.", "#", "Nr", "Номер", "ID"])
def test_a_masters_own_numbering_is_left_out(gems, header):
    plan = imported(gems, f"{header},name,kind\n7a,Ruby,gem\n")
    assert plan.ignored == [header] and numbers(gems)["Ruby"] == 104


def test_a_copy_keeps_the_codes_and_uses_no_deleted_cards_number(gems):
    Card.objects.filter(set=gems, name="Onyx").delete()
    copy = new_set("Copy", gems)
    assert codes(copy) == codes(gems)
    assert Card.objects.create(set=copy, name="Ruby", kind="gem").number == 104


def test_codes_travel_in_an_export_in_another_language(content):
    starter, elsewhere = usual_set("dungeon"), empty_set("Elsewhere")
    Card.objects.filter(key="cave-rats").delete()
    with translation.override("ru"):
        data = exported(starter, "xlsx")
    assert not imported(elsewhere, data).remarks
    assert codes(elsewhere) == codes(starter)
