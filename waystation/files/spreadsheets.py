"""Rows as a CSV, TSV or XLSX file, in which nobody's text can become a formula."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from waystation.files.workbook_reader import MOST_ROWS

Cell = str | int | float | datetime
Row = Sequence[Cell]
# The entries of drop-down lists, by column from 0.
Menus = Mapping[int, Sequence[str]]
# Apostrophes count too, so that taking one off always gives the text back.
LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and LIKE_A_FORMULA.match(cell) else cell


def csv_bytes(rows: Iterable[Row], separator: str = ",") -> bytes:
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses a code page.


def _cell_of(sheet: Any, value: Cell, is_header: bool = False) -> object:
    if not isinstance(value, str):
        return value
    if not value:
        return None
    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
    cell.data_type = "s"
    if LIKE_A_FORMULA.match(value):
        cell.quotePrefix = True  # So that it stays text when it is edited.
    if is_header:
        cell.font = Font(bold=True)
    return cell


def _add_menus(book: Workbook, sheet: Any, menus: Menus) -> None:
    """A menu's entries lie on a hidden sheet, since a formula holds only 255 characters."""
    hidden = book.create_sheet("menus")
    hidden.sheet_state = "hidden"
    for row, (column, entries) in enumerate(menus.items(), 1):
        hidden.append([_cell_of(hidden, entry) for entry in entries])
        cells = f"menus!$A${row}:${get_column_letter(len(entries))}${row}"
        letter = get_column_letter(column + 1)
        area = f"{letter}2:{letter}{MOST_ROWS + 1}"
        sheet.data_validations.append(DataValidation("list", cells, allow_blank=True, sqref=area))


def file_bytes(rows: Iterable[Row], extension: str, menus: Menus | None = None) -> bytes:
    """The first row is the header."""
    if extension != "xlsx":
        return csv_bytes(rows, "\t" if extension == "tsv" else ",")
    book, rows = Workbook(write_only=True), iter(rows)
    sheet, header = book.create_sheet(), next(rows)
    sheet.freeze_panes = "B2"
    for column, title in enumerate(header, 1):
        sheet.column_dimensions[get_column_letter(column)].width = max(20, len(str(title)) + 2)
    sheet.append([_cell_of(sheet, title, is_header=True) for title in header])
    for row in rows:
        sheet.append([_cell_of(sheet, value) for value in row])
    if menus:
        _add_menus(book, sheet, menus)
    book.save(written := BytesIO())
    return written.getvalue()


def download(data: bytes, name: str, extension: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")}
    return HttpResponse(data, CONTENT_TYPES[extension], headers=headers)
