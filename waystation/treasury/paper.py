"""Drawing on A4: fonts, text that fits its box, QR codes, and several cards to a sheet."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import segno
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

T = TypeVar("T")

# reportlab's own fonts have no Cyrillic, and print it as squares without a word.
BODY, HEADING = "PTSerif_400Regular", "AlegreyaSC_700Bold"
# Codes are ASCII, and read best with figures of one height.
CODE = "Courier-Bold"
MARGIN = 8 * mm
SMALLEST_TYPE = 4.5
# Cards are drawn landscape. For each number to a sheet: columns, rows, and whether it is turned.
GRIDS = {1: (1, 1, True), 2: (1, 2, False), 4: (2, 2, True), 8: (2, 4, False)}
CARD_WIDTH, CARD_HEIGHT = 280, 200


@cache
def _font(name: str) -> TTFont:
    font = TTFont(name, str(Path(__file__).parent / "fonts" / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def _printable(text: str, font: str) -> str:
    known = _font(font).face.charToGlyph
    return "".join(char if ord(char) in known or char.isspace() else "?" for char in text)


def _wrap(text: str, font: str, size: float, width: float) -> list[str]:
    def fits(line: str) -> bool:
        return pdfmetrics.stringWidth(line, font, size) <= width

    lines: list[str] = []
    for word in text.split():
        if lines and fits(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:
            if not fits(lines[-1] + char):
                lines.append("")
            lines[-1] += char
    return lines


def write(
    canvas: Canvas, text: str, font: str, size: float, box: tuple[float, float, float, float]
) -> None:
    """Centred in the box (left, bottom, width, height), in smaller type if need be."""
    left, bottom, width, height = box
    text = text if font == CODE else _printable(text, font)
    while (
        len(lines := _wrap(text, font, size, width)) * size * 1.15 > height and size > SMALLEST_TYPE
    ):
        size -= 0.5
    leading = size * 1.15
    if len(lines) > (most := max(1, int(height / leading))):
        lines = [*lines[: most - 1], lines[most - 1][:-2] + "…"]
    top = bottom + (height + len(lines) * leading) / 2
    canvas.setFont(font, size)
    for number, line in enumerate(lines):
        canvas.drawCentredString(left + width / 2, top - size * 0.85 - number * leading, line)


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


def sheets(
    things: Sequence[T], to_a_sheet: int, draw: Callable[[Canvas, T], None], title: str
) -> bytes:
    columns, rows, turned = GRIDS[to_a_sheet]
    page_width, page_height = reversed(A4) if turned else A4
    cell_width, cell_height = (page_width - 2 * MARGIN) / columns, (page_height - 2 * MARGIN) / rows
    scale = min(cell_width / CARD_WIDTH, cell_height / CARD_HEIGHT)
    canvas = Canvas(output := BytesIO(), pagesize=(page_width, page_height))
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
    canvas.save()
    return output.getvalue()
