"""Laying things out on paper: whole pages, pieces to cut out, and cards scaled to the sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, repeat
from math import ceil
from typing import NamedTuple, Protocol

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from waystation.jobs.progress import counted
from waystation.pdf.pen import BLACK, Box, Pen

Size = tuple[float, float]
Drawing = Callable[[Pen, Box], None]

PAPERS: dict[str, Size] = {"a4": A4, "letter": LETTER}
# It fits either paper, so a page is the same on both.
PAGE: Size = (186 * mm, 250 * mm)
LEAST_MARGIN = 7.5 * mm
MARK_FROM, MARK_TO = 0.8 * mm, 3.5 * mm
HAIRLINE = "#b4b4b4"
SCALED_MARGIN = 8 * mm
# For each number of scaled cards on a sheet: columns, rows, and whether the sheet is landscape.
GRIDS = {1: (1, 1, True), 2: (1, 2, False), 4: (2, 2, True), 8: (2, 4, False)}


class PrintOptions(NamedTuple):
    """The paper that the master has chosen, and whether cards have backs."""

    paper: Size = A4
    backs: bool = True

    def centred(self, width: float, height: float) -> Box:
        return Box((self.paper[0] - width) / 2, (self.paper[1] - height) / 2, width, height)


class Page(NamedTuple):
    draw: Drawing
    area: Box
    is_a_back: bool = False


class Sheets(Protocol):
    def count(self, options: PrintOptions) -> int:
        """The number of pages, without drawing any."""

    def pages(self, options: PrintOptions) -> Iterator[Page]: ...


@dataclass(frozen=True)
class Pages:
    drawings: Sequence[Drawing]

    def count(self, options: PrintOptions) -> int:
        return len(self.drawings)

    def pages(self, options: PrintOptions) -> Iterator[Page]:
        return (Page(drawing, options.centred(*PAGE)) for drawing in self.drawings)


class Piece(NamedTuple):
    front: Drawing
    copies: int = 1
    back: Drawing | None = None


@dataclass(frozen=True)
class Cutouts:
    """Pieces of one size, edge to edge. Backs suit a sheet that is turned on its long edge."""

    size: Size
    pieces: Sequence[Piece]

    def _grid(self, options: PrintOptions) -> tuple[int, int]:
        across, down = (side - 2 * LEAST_MARGIN for side in options.paper)
        return int(across / self.size[0]), int(down / self.size[1])

    def _has_backs(self, options: PrintOptions) -> bool:
        return options.backs and any(piece.back for piece in self.pieces)

    def count(self, options: PrintOptions) -> int:
        columns, rows = self._grid(options)
        sheets = ceil(sum(piece.copies for piece in self.pieces) / (columns * rows))
        return 2 * sheets if self._has_backs(options) else sheets

    def pages(self, options: PrintOptions) -> Iterator[Page]:
        (columns, rows), has_backs = self._grid(options), self._has_backs(options)
        area = options.centred(columns * self.size[0], rows * self.size[1])
        copies = chain.from_iterable(repeat(piece, piece.copies) for piece in self.pieces)
        while sheet := list(islice(copies, columns * rows)):
            yield Page(partial(_fronts, sheet, columns, rows), area)
            if has_backs:
                yield Page(partial(_backs, sheet, columns, rows), area, is_a_back=True)


def _fronts(sheet: list[Piece], columns: int, rows: int, pen: Pen, area: Box) -> None:
    cells = area.grid(columns, rows)[: len(sheet)]
    for piece, cell in zip(sheet, cells, strict=True):
        piece.front(pen, cell)
    for cell in cells:
        pen.rect(cell, line=HAIRLINE, width=0.25)
    # The cut marks go round the rows that are used.
    area = area._replace(height=cells[-1].bottom - area.top)
    for x in [area.left, *(cell.right for cell in cells[:columns])]:
        for y, outwards in ((area.top, -1), (area.bottom, 1)):
            pen.line((x, y + outwards * MARK_FROM), (x, y + outwards * MARK_TO), BLACK, 0.4)
    for y in [area.top, *(cell.bottom for cell in cells[::columns])]:
        for x, outwards in ((area.left, -1), (area.right, 1)):
            pen.line((x + outwards * MARK_FROM, y), (x + outwards * MARK_TO, y), BLACK, 0.4)


def _backs(sheet: list[Piece], columns: int, rows: int, pen: Pen, area: Box) -> None:
    """With no lines at the cuts: those would show if a printer is slightly misaligned."""
    for piece, cell in zip(sheet, area.grid(columns, rows), strict=False):
        if piece.back:
            piece.back(pen, cell._replace(left=area.left + area.right - cell.right))


def render(pages: Iterable[Page], paper: Size, title: str, actual_size: bool = True) -> bytes:
    pen = Pen(paper, title)
    if actual_size:
        pen.canvas.setViewerPreference("PrintScaling", "None")
    for page in counted(list(pages)):
        with pen.page():
            page.draw(pen, page.area)
        if page.is_a_back:
            pen.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    return pen.finish()


def render_scaled(cards: list[Drawing], card: Box, per_sheet: int, paper: Size, name: str) -> bytes:
    """Each is drawn in the box `card`, and then scaled to fill its share of a sheet."""
    columns, rows, is_landscape = GRIDS[per_sheet]
    paper = paper[::-1] if is_landscape else paper

    def draw_sheet(first: int, pen: Pen, area: Box) -> None:
        for draw, cell in zip(cards[first:], area.grid(columns, rows), strict=False):
            scale = min(cell.width / card.width, cell.height / card.height)
            with pen.at(*cell.middle, scale), pen.at(-card.width / 2, -card.height / 2):
                draw(pen, card)

    area = Box(0, 0, *paper).inset(SCALED_MARGIN)
    pages = (Page(partial(draw_sheet, first), area) for first in range(0, len(cards), per_sheet))
    return render(pages, paper, name, actual_size=False)
