"""Totals and markup, which would otherwise become a tile or a character."""

import pytest

TILES = ("import_cards", "explorer", "--dry-run")


def names(result):
    return [card["name"] for card in result["cards"]]


@pytest.mark.parametrize("word", ["Total", "ИТОГО:", "Totale", "Summe"])
def test_a_last_row_of_totals_is_left_out_and_named(command, word):
    result = command(*TILES, file=f"name,copies\nGlade,2\nFord,3\n{word},5")
    assert (names(result), result["total_row"]) == (["Glade", "Ford"], 4)


def test_a_row_that_is_only_called_total_is_imported(command):
    result = command(*TILES, file="name,copies,north\nGlade,2,\nTotal,5,road")
    assert (names(result), result["total_row"]) == (["Glade", "Total"], None)


@pytest.mark.parametrize(
    "file",
    ["```csv\nname,copies\nGlade,2\n```\n", "| name | copies |\n| --- | ---: |\n| Glade | 2 |\n"],
)
def test_a_table_copied_from_a_chat_reads_without_its_markup(command, file):
    result = command(*TILES, file=file)
    assert (names(result), result["errors"]) == (["Glade"], [])
