"""A spreadsheet's cells, and keeping their text from becoming a formula."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime

Cell = str | int | float | datetime
Row = Sequence[Cell]
# The entries of drop-down lists, by column from 0.
Menus = Mapping[int, Sequence[str]]
# Apostrophes count too, so that taking one off always gives the text back.
LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and LIKE_A_FORMULA.match(cell) else cell
