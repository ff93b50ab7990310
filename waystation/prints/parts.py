"""What the games' printouts have in common: titles, card backs, counters and boxes to tick."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from reportlab.lib.units import mm

from waystation.engine.text import Words, _
from waystation.pdf.pen import BLACK, WHITE, Box, Pen, around, body, heading, tint
from waystation.pdf.sheets import Cutouts, Drawing, Piece
from waystation.pdf.typesetting import Passage, height_of, set_lines
from waystation.prints.print_sets import Printout

# A poker card, which fits the usual sleeves.
CARD_WIDTH_MM, CARD_HEIGHT_MM = 63, 88
CARD = (CARD_WIDTH_MM * mm, CARD_HEIGHT_MM * mm)
CARD_MARGIN = 2.5 * mm
COUNTER = (18 * mm, 18 * mm)
TITLE_HEIGHT = 54
TICK, TICK_STEP = 9, 11.5
CARDS_ABOUT = _("{x} × {y} mm, one for each copy.", x=CARD_WIDTH_MM, y=CARD_HEIGHT_MM)


@dataclass(frozen=True)
class Look:
    """A game's name, colour and icon, as its printouts show them."""

    title: Words
    ink: str
    emblem: str


def title_page(pen: Pen, page: Box, look: Look, title: Words, subtitle: Words) -> Box:
    """Draw the title at the top of the page, and return the rest of the page."""
    top, rest = page.cut_top(TITLE_HEIGHT - 8)
    emblem, words = top.cut_left(50)
    pen.picture(look.emblem, around(emblem.left + 20, emblem.middle[1] - 2, 40), look.ink)
    lines = heading(title, 24, look.ink, centred=False), body(subtitle, 10.5, centred=False)
    pen.write(words.inset(0, 2), *lines)
    for below, width in ((0, 1.4), (2.8, 0.4)):
        pen.line((top.left, top.bottom + below), (top.right, top.bottom + below), look.ink, width)
    return rest.cut_top(8)[1]


def picture_and_words(
    room: Box, passages: Sequence[Passage], least: float, most: float
) -> tuple[Box, Box]:
    """Split the room. The picture shrinks from `most` to `least` before the words do."""
    needed = height_of(set_lines(passages, room.width - 12)) + 8
    picture, words = room.cut_top(min(most, max(least, room.height - needed)))
    return picture, words.inset(6, 4)


def card_back(look: Look, ornament: Drawing, words: Words, pen: Pen, card: Box) -> None:
    frame = card.inset(5 * mm)
    pen.rect(frame, line=look.ink, width=1.4, radius=7)
    pen.rect(frame.inset(3.5), line=tint(look.ink, 0.5), width=0.5, radius=4.5)
    top, _middle, bottom = frame.inset(12, 10).grid(1, 3)
    ornament(pen, around(*card.middle, 112))
    pen.write(top.cut_top(42)[0], heading(look.title, 16, look.ink))
    pen.write(bottom.cut_top(bottom.height - 42)[1], heading(words, 11, look.ink))


def ticks(pen: Pen, box: Box, count: int) -> None:
    """Boxes to cross off, from the left. They close up if the room is short."""
    step = min(TICK_STEP, box.width / max(count, 1))
    side = step * TICK / TICK_STEP
    for nth in range(count):
        tick = around(box.left + nth * step + side / 2, box.middle[1], side)
        pen.rect(tick, WHITE, BLACK, 0.6, radius=1.5)


def blank(pen: Pen, box: Box, label: Words, count: int = 0) -> None:
    """A label, with a line to write on or with boxes to tick."""
    if count:
        words, boxes = box.cut_left(max(box.width - count * TICK_STEP, box.width * 0.3))
        pen.write(words._replace(width=words.width - 3), body(label, 8.5, centred=False))
        ticks(pen, boxes, count)
    else:
        pen.write(box, body(label, 7, centred=False), down=0)
        pen.line((box.left, box.bottom - 2), (box.right, box.bottom - 2), tint(BLACK, 0.6))


def _counter(icon: str, label: Words, colour: str, pen: Pen, cell: Box) -> None:
    pen.rect(cell.inset(2.5), tint(colour, 0.1), colour, 0.9, radius=6)
    picture, words = cell.inset(5).cut_top(29)
    pen.picture(icon, picture, colour)
    pen.write(words, heading(label, 7.5))


def counter(icon: str, label: Words, colour: str, copies: int) -> Piece:
    return Piece(partial(_counter, icon, label, colour), copies)


def counters(about: Words, pieces: Iterable[Piece]) -> Printout:
    return Printout("counters", _("Counters"), about, Cutouts(COUNTER, list(pieces)))
