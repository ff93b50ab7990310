"""What a game prints from a set, and making a PDF of it."""

from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import ceil

from django.utils.translation import gettext as _
from reportlab.lib.units import cm, mm

from waystation.core.languages import translated
from waystation.core.problems import Problem
from waystation.engine.text import Words
from waystation.pdf.pen import BLACK, GREY, Box, Pen, body
from waystation.pdf.sheets import MARK_TO, Drawing, PrintOptions, Sheets, render
from waystation.pdf.typesetting import STAND_IN
from waystation.sets.models import ContentSet
from waystation.tables.stations import station_named

# Even, so that a part never ends between a front and its back.
MOST_PAGES = 100
MOST_LACKING_NAMED = 8
CAPTION_HEIGHT, CAPTION_MARGIN = 5 * mm, 13 * mm
SCALE_BAR_CM = 4


@dataclass(frozen=True)
class Printout:
    key: str
    title: Words
    about: Words
    sheets: Sheets

    def parts(self, options: PrintOptions) -> int:
        return ceil(self.sheets.count(options) / MOST_PAGES)


@dataclass(frozen=True)
class PrintSet:
    printouts: list[Printout]
    # The structs that they are made from, to be searched for characters that the fonts lack.
    content: object = None


def print_set_of(content_set: ContentSet) -> PrintSet:
    read = station_named(content_set.game).printouts
    return read(content_set) if read else PrintSet([])


def _captioned(draw: Drawing, label: str, pen: Pen, area: Box) -> None:
    """The caption is outside the cut marks: below them if there is room, or else down the side."""
    draw(pen, area)
    note = _("Print at actual size: the bar is %(cm)s cm long. Icons: game-icons.net, CC BY 3.0.")
    if pen.lacking:
        codes = [f"U+{ord(char):04X}" for char in sorted(pen.lacking)[:MOST_LACKING_NAMED]]
        lack = _("%(mark)s stands for characters that the fonts lack, such as %(codes)s.")
        label += " · " + lack % {"mark": STAND_IN, "codes": ", ".join(codes)}
    clear = MARK_TO + 1
    if area.top >= CAPTION_MARGIN:
        place, length = pen.at(area.left, area.bottom + clear), area.width
    else:
        place, length = pen.at(area.left - clear, area.top, turn=90), area.height
    with place:
        words, bar = Box(0, 0, length, CAPTION_HEIGHT).cut_left(length - SCALE_BAR_CM * cm)
        lines = (
            body(line, 6, GREY, centred=False) for line in (label, note % {"cm": SCALE_BAR_CM})
        )
        pen.write(words.inset(3, 0), *lines)
        for nth, centimetre in enumerate(bar.inset(0, 5.5).grid(SCALE_BAR_CM)):
            pen.rect(centimetre, "" if nth % 2 else GREY, BLACK, 0.25)


def make_pdf(
    printout: Printout, options: PrintOptions, source: str, part: int | None = None
) -> bytes:
    count, parts = printout.sheets.count(options), printout.parts(options)
    if not count:
        raise Problem(_("This set has nothing of that kind to print."))
    if part is None and parts > 1:
        limit = _("A PDF has at most %(most)s pages, and this needs %(count)s. Print it in parts.")
        raise Problem(limit % {"most": MOST_PAGES, "count": count})
    if part is not None and not 1 <= part <= parts:
        raise Problem(_("Choose a part from 1 to %(parts)s.") % {"parts": parts})
    title, first = f"{translated(printout.title)} · {source}", ((part or 1) - 1) * MOST_PAGES
    pages = list(islice(printout.sheets.pages(options), first, first + MOST_PAGES))
    for nth, page in enumerate(pages):
        if not page.is_a_back:
            label = f"{title} · {first + nth + 1}/{count}"
            pages[nth] = page._replace(draw=partial(_captioned, page.draw, label))
    return render(pages, options.paper, title)
