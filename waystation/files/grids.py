"""The cells of a CSV, TSV or XLSX file, as text. The file's name is never trusted."""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice
from zipfile import ZipFile

from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from waystation.core.problems import Problem
from waystation.files.spreadsheets import unguarded
from waystation.files.textfiles import likeliest_encoding, plausibility

MB = 1024 * 1024
LARGEST_FILE, LARGEST_UNPACKED = 10 * MB, 100 * MB
MOST_ROWS, MOST_COLUMNS = 20_000, 200
# How far down the headers may be.
FIRST_ROWS = 50
SEPARATORS = ",;\t|"
OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?</(?:\w+:)?row>", re.DOTALL)
MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')
NEVER_CALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)

# How many of a row's cells are the names of columns.
Recognise = Callable[[list[str]], int]


@dataclass
class Line:
    # As a spreadsheet program numbers its rows.
    number: int
    cells: list[str]
    # How many cells it was written with, counting the empty ones at its end.
    width: int = 0


@dataclass
class Grid:
    """Only its rows that hold something."""

    lines: list[Line]
    sheet: str = ""
    encoding: str = ""

    def best_header(self, recognise: Recognise) -> int:
        return max((recognise(line.cells) for line in self.lines[:FIRST_ROWS]), default=0)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Problem(_("The file is over %(most)s MB.") % {"most": LARGEST_FILE // MB})


def _too_many_rows() -> Problem:
    return Problem(_("The file has more than %(most)s rows.") % {"most": MOST_ROWS})


def _filled(rows: Iterable[list[str]]) -> Iterator[Line]:
    count = 0
    for number, row in enumerate(rows, 1):
        if not any(row) or not any(cells := [cell.strip() for cell in row]):
            continue
        while not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            message = _("Row %(row)s has more than %(most)s columns.")
            raise Problem(message % {"row": number, "most": MOST_COLUMNS})
        if (count := count + 1) > MOST_ROWS + 1:
            raise _too_many_rows()
        yield Line(number, cells, len(row))


def _rows_of_text(text: str, separator: str) -> Iterator[list[str]]:
    # Unless it is strict, a stray quotation mark swallows every row up to the next one.
    rows = csv.reader(
        StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = 0
    try:
        for row in rows:
            number += 1
            yield row
    except csv.Error as error:
        message = _(
            "Row %(row)s opens a quotation mark that does not close at the end of its cell. Take "
            "it out, or save the file as XLSX."
        )
        raise Problem(message % {"row": number + 1}) from error


def _opening(text: str, separator: str) -> Grid:
    rows = csv.reader(text[:20_000].splitlines(), delimiter=separator, skipinitialspace=True)
    return Grid([Line(0, row[:MOST_COLUMNS]) for row in islice(filter(any, rows), FIRST_ROWS)])


def _separator(text: str, recognise: Recognise) -> str:
    def fit(separator: str) -> tuple[int, int]:
        opening = _opening(text, separator)
        widths = Counter(len(line.cells) for line in opening.lines if len(line.cells) > 1)
        return opening.best_header(recognise), max(widths.values(), default=0)

    return max(SEPARATORS, key=fit)


def _decoded(data: bytes, encoding: str, recognise: Recognise) -> tuple[str, str]:
    def sense(text: str) -> float:
        known = recognise(re.split(r"[,;\t|\r\n]", text[:2000]))
        return plausibility(text) + 10 * known

    if not encoding:
        try:
            encoding = likeliest_encoding(data, sense)
        except Problem as problem:
            raise Problem(_("That is not a CSV, TSV or XLSX file.")) from problem
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except (LookupError, UnicodeError) as error:
        raise Problem(
            _("The file cannot be read as %(name)s.") % {"name": encoding[:30]}
        ) from error


def _text_grid(data: bytes, encoding: str, recognise: Recognise) -> Grid:
    text, encoding = _decoded(data, encoding, recognise)
    if told := re.match(r'"?sep=([^\r\n"])"?[,;\t]*(?:\r\n|\r|\n)', text, re.IGNORECASE):
        text, separator = text[told.end() :], told[1]
    else:
        separator = _separator(text, recognise)
    lines = list(_filled(_rows_of_text(text, separator)))
    for line in lines:
        line.cells = [unguarded(cell) for cell in line.cells]
    return Grid(lines, encoding=encoding)


def _check_workbook(archive: ZipFile) -> None:
    """Without parsing it, which takes far longer."""
    if "xl/workbook.xml" not in archive.namelist():
        raise Problem(_("That is not an XLSX workbook. Save it as XLSX or CSV."))
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        message = _("The file is over %(most)s MB when unpacked.")
        raise Problem(message % {"most": LARGEST_UNPACKED // MB})
    rows = 0
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            sheet = archive.read(name)
            filled = sum(1 for _row in islice(FILLED_ROW.finditer(sheet), MOST_ROWS + 2))
            if (rows := rows + max(0, filled - 1)) > MOST_ROWS:
                raise _too_many_rows()
            if formula := NEVER_CALCULATED.search(sheet):
                message = _(
                    "Cell %(cell)s holds a formula that was never calculated. Open the file in a "
                    "spreadsheet program, and save it again."
                )
                raise Problem(message % {"cell": formula[1].decode()})


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    # Excel writes a carriage return like this.
    return "" if value is None else str(value).replace("_x000D_", "")


def _spread_merged(grid: Grid, sheet_xml: bytes) -> None:
    """A cell that is merged down over several rows counts for each of them."""
    lines = {line.number: line for line in grid.lines}
    for letters, first, last in MERGED.findall(sheet_xml):
        top, at = lines.get(int(first)), column_index_from_string(letters.decode()) - 1
        if top and at < len(top.cells):
            for number in range(int(first) + 1, min(int(last), int(first) + MOST_ROWS) + 1):
                if line := lines.get(number):
                    line.cells += [""] * (at + 1 - len(line.cells))
                    line.cells[at] = top.cells[at]


def _workbook_grids(data: bytes) -> list[Grid]:
    try:
        _check_workbook(archive := ZipFile(BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):  # Of the features that openpyxl skips.
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            grids = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs lie.
                    rows = (list(map(_as_text, row)) for row in sheet.iter_rows(values_only=True))
                    grids.append(Grid(list(_filled(rows)), sheet.title))
                    part = sheet._worksheet_path  # type: ignore[attr-defined]
                    _spread_merged(grids[-1], archive.read(part))
            return grids
    except Problem:
        raise
    except Exception as error:  # Whatever zlib, the XML parser or openpyxl make of the damage.
        raise Problem(_("The workbook is damaged. Open it, and save it again.")) from error


def read_grids(
    data: bytes, recognise: Recognise = lambda cells: 0, encoding: str = ""
) -> list[Grid]:
    """One for each sheet that holds something."""
    check_size(len(data))
    if data.startswith(OLD_WORKBOOK):
        raise Problem(
            _("That is an old XLS workbook, or has a password. Save it as XLSX without one.")
        )
    is_workbook = data.startswith(b"PK\x03\x04")
    grids = _workbook_grids(data) if is_workbook else [_text_grid(data, encoding, recognise)]
    if not (grids := [grid for grid in grids if grid.lines]):
        raise Problem(_("The file is empty."))
    return grids
