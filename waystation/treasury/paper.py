"""Drawing on A4 or Letter: text that fits its box, QR codes, and several cards to a sheet."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import TypeVar

import segno
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from waystation.pdf import fallback_fonts
from waystation.pdf.sheets import PAPERS
from waystation.pdf.typesetting import Passage, draw_lines, finish, fitted, height_of

T = TypeVar("T")

MARGIN = 8 * mm
# Cards are drawn landscape. For each number to a sheet: columns, rows, and whether it is turned.
GRIDS = {1: (1, 1, True), 2: (1, 2, False), 4: (2, 2, True), 8: (2, 4, False)}
CARD_WIDTH, CARD_HEIGHT = 280, 200


def write(
    canvas: Canvas, text: str, font: str, size: float, box: tuple[float, float, float, float]
) -> None:
    """Centred in the box (left, bottom, width, height), in smaller type if need be."""
    left, bottom, width, height = box
    lines = fitted([Passage(text, font, size)], width, height)
    draw_lines(canvas, lines, left, bottom + (height + height_of(lines)) / 2, width)


def draw_qr(canvas: Canvas, url: str, left: float, bottom: float, side: float) -> None:
    """Pure black, as one shape so that no hairline shows between squares, with its margin."""
    rows = list(segno.make_qr(url, error="m").matrix_iter(border=3))
    step, path = side / len(rows), canvas.beginPath()
    for y, row in enumerate(reversed(rows)):
        for x, dark in enumerate(row):
            if dark:
                path.rect(left + x * step, bottom + y * step, step, step)
    canvas.saveState()
    canvas.setFillGray(0)
    canvas.drawPath(path, stroke=0, fill=1)
    canvas.restoreState()


@fallback_fonts.as_they_are_now()
def sheets(
    things: Sequence[T],
    to_a_sheet: int,
    draw: Callable[[Canvas, T], None],
    title: str,
    paper: str = "a4",
) -> bytes:
    columns, rows, turned = GRIDS[to_a_sheet]
    page_width, page_height = reversed(PAPERS[paper]) if turned else PAPERS[paper]
    cell_width, cell_height = (page_width - 2 * MARGIN) / columns, (page_height - 2 * MARGIN) / rows
    scale = min(cell_width / CARD_WIDTH, cell_height / CARD_HEIGHT)
    canvas = Canvas(BytesIO(), pagesize=(page_width, page_height))
    canvas.setTitle(title)
    for number, thing in enumerate(things):
        row, column = divmod(number % to_a_sheet, columns)
        if number and not row and not column:
            canvas.showPage()
        canvas.saveState()
        canvas.translate(
            MARGIN + (column + 0.5) * cell_width, page_height - MARGIN - (row + 0.5) * cell_height
        )
        canvas.scale(scale, scale)
        canvas.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
        draw(canvas, thing)
        canvas.restoreState()
    return finish(canvas)
