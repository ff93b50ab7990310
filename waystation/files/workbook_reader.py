"""A script that reads a workbook from its input, and prints the visible sheets as JSON.

It has a process of its own, since calamine allocates every cell between a sheet's corners, and
ends the process when memory runs out.
"""

import json
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any, NoReturn
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from python_calamine import CalamineSheet, SheetVisibleEnum, load_workbook

MB = 1024 * 1024
LARGEST_UNPACKED, MOST_MEMORY = 100 * MB, 1024 * MB
MOST_ROWS, MOST_COLUMNS = 20_000, 200
ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
ODS_ERROR = b' office:string-value="" calcext:value-type="error"'
# A formula's record whose result is an error. The group is its row.
XLS_ERROR = re.compile(rb"\x06\0..(..).\0..\x02\0.\0\0\0\xff\xff", re.DOTALL)
FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?</(?:\w+:)?row>", re.DOTALL)
NEVER_CALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)

# The first and the last cell, each as its row and column from 0.
Merged = tuple[tuple[int, int], tuple[int, int]]


def refuse(cause: str, where: str = "") -> NoReturn:
    print(json.dumps({"refused": cause, "where": where}))
    sys.exit()


def unpacked(data: bytes) -> dict[str, bytes]:
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        refuse("unpacked")
    return {part.filename: archive.open(part).read(part.file_size) for part in archive.infolist()}


def with_errors_as_text(parts: dict[str, bytes]) -> bytes:
    """calamine reads a failed formula as a blank, which an import would take as the usual value."""
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, part in parts.items():
            if name.startswith("xl/worksheets/"):
                # Parsing so many rows would take far longer.
                if any(islice(FILLED_ROW.finditer(part), MOST_ROWS + 1, None)):
                    refuse("rows")
                if formula := NEVER_CALCULATED.search(part):
                    refuse("never_calculated", formula[1].decode())
                part = part.replace(b' t="e"', b' t="str"')
            archive.writestr(name, part.replace(ODS_ERROR, b""))
    return packed.getvalue()


def merged_in_ods(content: bytes, sheet: str) -> Iterator[Merged]:
    """calamine knows the merged cells of XLSX and XLS only."""
    tables = fromstring(content).iter(f"{ODS}table") if b"rows-spanned" in content else ()
    for table in (table for table in tables if table.get(f"{ODS}name") == sheet):
        row = 0
        for cells in table.iter(f"{ODS}table-row"):
            column = 0
            for cell in cells:
                if span := cell.get(f"{ODS}number-rows-spanned"):
                    yield (row, column), (row + int(span) - 1, column)
                column += int(cell.get(f"{ODS}number-columns-repeated", 1))
            row += int(cells.get(f"{ODS}number-rows-repeated", 1))


def as_text(cell: object) -> str:
    """Every number comes as a float. A whole one keeps all its digits, since it may be an ID."""
    if isinstance(cell, float):
        return f"{cell:.17g}" if cell.is_integer() else f"{cell:.12g}"
    return str(cell)


def filled_rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    """Each with its number."""
    top, left = sheet.start or (0, 0)
    for number, row in enumerate(sheet.to_python(), top + 1):
        if row.count("") < len(row):
            cells = [as_text(cell) for cell in row]
            if any(map(str.strip, cells)):
                yield number, [""] * min(left, MOST_COLUMNS) + cells


def visible_sheets(data: bytes) -> Iterator[dict[str, Any]]:
    if data.startswith(XLS) and (error := XLS_ERROR.search(data)):
        refuse("failed_formula", str(int.from_bytes(error[1], "little") + 1))
    parts = unpacked(data) if data.startswith(ZIP) else {}
    book, count = load_workbook(BytesIO(with_errors_as_text(parts) if parts else data)), 0
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name)
            rows = list(islice(filled_rows(sheet), MOST_ROWS + 2))
            if (count := count + len(rows[1:])) > MOST_ROWS:
                refuse("rows")
            in_ods = merged_in_ods(parts.get("content.xml", b""), sheet.name)
            yield {
                "name": sheet.name,
                "rows": rows,
                "merged": sheet.merged_cell_ranges or [*in_ods],
            }


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    sheets = json.dumps({"sheets": [*visible_sheets(sys.stdin.buffer.read())]}, ensure_ascii=False)
    if len(sheets) > LARGEST_UNPACKED:
        refuse("unpacked")
    sys.stdout.buffer.write(sheets.encode())
