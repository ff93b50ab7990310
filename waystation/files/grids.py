"""The cells of a text file or a workbook, as text. The file's name is never trusted."""

import csv
import json
import logging
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from waystation.core.problems import Problem
from waystation.files import workbook_reader
from waystation.files.cells import unguarded
from waystation.files.textfiles import decode_as, detect_encoding
from waystation.files.workbook_reader import LARGEST_UNPACKED, MB, MOST_COLUMNS, MOST_ROWS, XLS, ZIP

log = logging.getLogger(__name__)

LARGEST_FILE = 10 * MB
MOST_SECONDS = 30
# How far down the headers may be.
FIRST_ROWS = 50
SEPARATORS = ",;\t|"
REFUSALS = {
    "rows": gettext_lazy("The file has more than %(most)s rows."),
    "unpacked": gettext_lazy("The file is over %(most)s MB when unpacked."),
    "never_calculated": gettext_lazy(
        "Cell %(cell)s holds a formula that was never calculated. Open the file in a "
        "spreadsheet program, and save it again."
    ),
    "failed_formula": gettext_lazy(
        "A formula in row %(row)s has failed. Correct it, or save the file as XLSX or ODS."
    ),
    "unreadable": gettext_lazy(
        "The workbook is damaged, has a password, or has cells far outside its table. Open it, "
        "remove any password and any such cells, and save it as XLSX, XLS or ODS."
    ),
}

# How many of a row's cells are the names of columns.
Recognise = Callable[[list[str]], int]


@dataclass
class GridRow:
    # As a spreadsheet program numbers its rows.
    number: int
    cells: list[str]
    # How many cells it was written with, counting the empty ones at its end.
    width: int = 0

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass
class Grid:
    """The rows of a sheet or a text file, without the empty ones."""

    lines: list[GridRow]
    sheet: str = ""

    def best_header(self, recognise: Recognise) -> int:
        return max((recognise(line.cells) for line in self.lines[:FIRST_ROWS]), default=0)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Problem(_("The file is over %(most)s MB.") % {"most": LARGEST_FILE // MB})


def _refusal(cause: str, where: str = "") -> Problem:
    most = MOST_ROWS if cause == "rows" else LARGEST_UNPACKED // MB
    return Problem(REFUSALS[cause] % {"most": most, "cell": where, "row": where})


def _filled(numbered_rows: Iterable[tuple[int, list[str]]]) -> Iterator[GridRow]:
    count = 0
    for number, row in numbered_rows:
        if not any(row) or not any(cells := [cell.strip() for cell in row]):
            continue
        while not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            message = _("Row %(row)s has more than %(most)s columns.")
            raise Problem(message % {"row": number, "most": MOST_COLUMNS})
        if (count := count + 1) > MOST_ROWS + 1:
            raise _refusal("rows")
        yield GridRow(number, cells, len(row))


def _rows_of_text(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # Unless it is strict, a stray quotation mark swallows every row up to the next one.
    rows = csv.reader(
        StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = 0
    try:
        for row in rows:
            yield (number := number + 1), row
    except csv.Error as error:
        message = _(
            "Row %(row)s opens a quotation mark that does not close at the end of its cell. Take "
            "it out, or save the file as XLSX."
        )
        raise Problem(message % {"row": number + 1}) from error


def _opening(text: str, separator: str) -> Grid:
    rows = csv.reader(text[:20_000].splitlines(), delimiter=separator, skipinitialspace=True)
    return Grid([GridRow(0, row[:MOST_COLUMNS]) for row in islice(filter(any, rows), FIRST_ROWS)])


def _separator(text: str, recognise: Recognise) -> str:
    def fit(separator: str) -> tuple[int, int]:
        opening = _opening(text, separator)
        widths = Counter(len(line.cells) for line in opening.lines if len(line.cells) > 1)
        return opening.best_header(recognise), max(widths.values(), default=0)

    return max(SEPARATORS, key=fit)


def _text_grid(data: bytes, encoding: str, recognise: Recognise) -> Grid:
    if not encoding:
        raise Problem(_("That is not a CSV, TSV, XLSX, XLS or ODS file."))
    text = decode_as(data, encoding)
    if told := re.match(r'"?sep=([^\r\n"])"?[,;\t]*(?:\r\n|\r|\n)', text, re.IGNORECASE):
        text, separator = text[told.end() :], told[1]
    else:
        separator = _separator(text, recognise)
    lines = list(_filled(_rows_of_text(text, separator)))
    for line in lines:
        line.cells = [unguarded(cell) for cell in line.cells]
    return Grid(lines)


def _sheet_grid(sheet: dict[str, Any]) -> Grid:
    """A cell that is merged down over several rows counts for each of them."""
    lines = {line.number - 1: line for line in _filled(sheet["rows"])}
    for (first, at), (last, _right) in sheet["merged"]:
        if (top := lines.get(first)) and at < len(top.cells):
            for row in range(first + 1, min(last, first + MOST_ROWS) + 1):
                if line := lines.get(row):
                    line.cells += [""] * (at + 1 - len(line.cells))
                    line.cells[at] = top.cells[at]
    return Grid(list(lines.values()), sheet["name"])


def _workbook_grids(data: bytes) -> list[Grid]:
    script = [sys.executable, "-P", workbook_reader.__file__]
    try:
        output = subprocess.check_output(
            script, input=data, stderr=subprocess.PIPE, timeout=MOST_SECONDS
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        log.warning("Cannot read a workbook: %r", (error.stderr or b"").splitlines()[-1:] or error)
        raise _refusal("unreadable") from error
    if "refused" in (read := json.loads(output)):
        raise _refusal(read["refused"], read["where"])
    return [_sheet_grid(sheet) for sheet in read["sheets"]]


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, XLS))


def encoding_of(data: bytes, chosen: str = "") -> str:
    """Empty for a workbook, for anything else that is not text, and for too large a file."""
    return "" if is_workbook(data) or len(data) > LARGEST_FILE else chosen or detect_encoding(data)


def read_grids(data: bytes, encoding: str, recognise: Recognise = lambda cells: 0) -> list[Grid]:
    """One for each sheet that holds something."""
    check_size(len(data))
    grids = _workbook_grids(data) if is_workbook(data) else [_text_grid(data, encoding, recognise)]
    if not (grids := [grid for grid in grids if grid.lines]):
        raise Problem(_("The file is empty."))
    return grids
