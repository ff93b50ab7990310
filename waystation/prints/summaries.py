"""A game's rules on one page: two columns, in the largest type that fits."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from waystation.core.languages import translated
from waystation.engine.text import Text, _
from waystation.pdf.pen import BLACK, Box, Pen, heading, tint
from waystation.pdf.sheets import Pages
from waystation.pdf.typesetting import BODY, Line, Passage, height_of, set_lines
from waystation.prints.parts import Look, title_page
from waystation.prints.print_sets import Printout

GUTTER = 20
LARGEST_TYPE = 11.5
SUMMARY = _("The rules on one page")


class Topic(NamedTuple):
    title: Text
    points: list[Text]


def _blocks(look: Look, topics: Sequence[Topic]) -> list[list[Passage]]:
    """A column never ends inside a block, so a heading stays with its first point."""
    blocks = []
    for topic in topics:
        title = heading(topic.title, LARGEST_TYPE * 1.3, look.ink, centred=False, gap=0.55)
        first, *others = (
            Passage(
                translated(point), BODY, LARGEST_TYPE, BLACK, centred=False, gap=0.3, bulleted=True
            )
            for point in topic.points
        )
        blocks += [[title, first], *([other] for other in others)]
    return blocks


def _columns(blocks: list[list[Passage]], width: float, scale: float) -> list[list[Line]]:
    lines = [set_lines(block, width, scale) for block in blocks]
    depths = [0, *accumulate(map(height_of, lines))]
    half = min(range(len(depths)), key=lambda nth: abs(2 * depths[nth] - depths[-1]))
    return [[line for block in part for line in block] for part in (lines[:half], lines[half:])]


def _draw(look: Look, topics: Sequence[Topic], pen: Pen, page: Box) -> None:
    room = title_page(pen, page, look, look.title, SUMMARY)
    boxes = [half.inset(GUTTER / 2, 0) for half in room.inset(-GUTTER / 2, 0).grid(2)]
    blocks, scale = _blocks(look, topics), 1.0
    while max(map(height_of, columns := _columns(blocks, boxes[0].width, scale))) > room.height:
        scale *= 0.98
    for box, lines in zip(boxes, columns, strict=True):
        pen.write_lines(box, lines)
    x, depth = room.middle[0], max(map(height_of, columns))
    pen.line((x, room.top + 8), (x, room.top + depth), tint(look.ink, 0.4))


def summary(look: Look, topics: Sequence[Topic]) -> Printout:
    about = _("Enough to play without a screen, with the usual settings.")
    return Printout("rules", SUMMARY, about, Pages([partial(_draw, look, topics)]))
