"""Rows as a CSV or XLSX download, in which nobody's text can become a formula."""

import csv
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.http import HttpResponse
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

Row = Sequence[str | int | datetime]
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _download(content_type: str, filename: str) -> HttpResponse:
    disposition = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return HttpResponse(content_type=content_type, headers=disposition)


def as_csv(rows: Iterable[Row], name: str) -> HttpResponse:
    response = _download("text/csv; charset=utf-8", f"{name}.csv")
    response.write("\ufeff")  # Without it, Excel guesses a code page.
    csv.writer(response).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
            for cell in row
        ]
        for row in rows
    )
    return response


def as_xlsx(rows: Iterable[Row], name: str) -> HttpResponse:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for column in "ABCDEFGH":
        sheet.column_dimensions[column].width = 20

    def cell_of(value: str | int | datetime) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type = "s"
        return cell

    for row in rows:
        sheet.append([cell_of(value) for value in row])
    response = _download(XLSX, f"{name}.xlsx")
    book.save(response)
    return response
