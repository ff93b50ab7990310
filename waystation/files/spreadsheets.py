"""Rows as a CSV, TSV or XLSX file, in which nobody's text can become a formula."""

import csv
from collections.abc import Iterable
from io import StringIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from waystation.files.cells import Menus, Row, guarded

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def csv_bytes(rows: Iterable[Row], separator: str = ",") -> bytes:
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses a code page.


def file_bytes(rows: Iterable[Row], extension: str, menus: Menus | None = None) -> bytes:
    """The first row is the header."""
    if extension != "xlsx":
        return csv_bytes(rows, "\t" if extension == "tsv" else ",")
    # Here, since openpyxl would slow the start of every command.
    from waystation.files.workbook_writer import workbook_bytes

    return workbook_bytes(rows, menus)


def download(data: bytes, name: str, extension: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")}
    return HttpResponse(data, CONTENT_TYPES[extension], headers=headers)
