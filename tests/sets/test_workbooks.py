"""XLSX, XLS and ODS. The files in `workbooks` were saved by LibreOffice."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from tests.sets.files import workbook
from tests.sets.test_reading import cards_of, faults_of, plan_of, zipped
from waystation.files import grids

pytestmark = [pytest.mark.django_db]

FORMATS = ["xlsx", "xls", "ods"]


def saved(name):
    return (Path(__file__).parent / "workbooks" / name).read_bytes()


def with_cells(**cells):
    book = Workbook()
    for place, value in cells.items():
        book.active[place] = value
    book.save(file := BytesIO())
    return file.getvalue()


def ods_with_repeats(rows, columns):
    archive = ZipFile(BytesIO(saved("cards.ods")))
    parts = {name: archive.read(name) for name in archive.namelist()}
    repeated = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="float" office:value="1"/>'
        "</table:table-row><table:table-row "
    )
    parts["content.xml"] = parts["content.xml"].decode().replace("<table:table-row ", repeated, 1)
    return zipped(**parts)


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_gives_merged_cells_formulas_and_dates_but_no_hidden_sheet(extension):
    plan = plan_of(saved(f"cards.{extension}"))
    assert (plan.faults, plan.sheets, plan.header_row, plan.encoding) == ([], ["cards"], 4, "")
    assert plan.columns[0].letter == "B"
    rows = [outcome.entry.row for outcome in plan.outcomes]
    assert [(row.name, row.kind, row.copies, row.text) for row in rows] == [
        ("Opal", "gem", 3, "2026-03-01 12:30:00"),
        ("Жук", "gem", 2, "Two\nlines"),
        ("Größe", "artifact", 1, "2026-03-01"),
    ]
    assert rows[0].value == 1200 and rows[2].carries_over


@pytest.mark.parametrize(
    ("extension", "fault"),
    [
        ("xlsx", "Row 3, value: Its formula has failed, with #DIV/0!."),
        ("ods", "Row 3, value: Its formula has failed, with #DIV/0!."),
        ("xls", "A formula in row 3 has failed. Correct it, or save the file as XLSX or ODS."),
    ],
)
def test_a_failed_formula_is_not_read_as_a_blank(extension, fault):
    assert faults_of(saved(f"failed-formula.{extension}")) == [fault]


def test_a_long_whole_number_keeps_its_digits():
    (grid,) = grids.read_grids(with_cells(A1=1234567890123456, B1=0.1 + 0.2, C1=3), "")
    assert grid.lines[0].cells == ["1234567890123456", "0.3", "3"]


def test_excels_carriage_return_is_a_line_break():
    file = workbook(a=[["name", "kind", "text"], ["Opal", "gem", "Two_x000D_\nlines"]])
    assert cards_of(file)[0]["text"] == "Two\nlines"


REFUSED = {
    "a cell in the far corner": (lambda: with_cells(A1="name", XFD1048576="x"), "far outside"),
    "gigabytes of empty cells": (lambda: with_cells(A1="name", GR400000="x"), "far outside"),
    "one cell, far to the right": (lambda: with_cells(XFD7="x"), "Row 7 has more than 200 columns"),
    "repeated rows": (lambda: ods_with_repeats(20_000, 1), "more than 20000 rows"),
    "repeated columns": (lambda: ods_with_repeats(1, 201), "Row 1 has more than 200 columns"),
    "both repeated": (lambda: ods_with_repeats(1_000_000, 16_000), "far outside"),
    "a cut XLS": (lambda: saved("cards.xls")[:3000], "damaged"),
    "a password": (lambda: saved("password.xls"), "has a password"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(case):
    make, cause = REFUSED[case]
    assert cause in faults_of(make())[0]


def test_a_workbook_that_takes_too_long_is_refused_and_logged(monkeypatch, caplog):
    monkeypatch.setattr(grids, "MOST_SECONDS", 0.001)
    assert "damaged" in faults_of(saved("cards.ods"))[0]
    assert "TimeoutExpired" in caplog.text
