"""Reading back what was printed."""

import re
from itertools import pairwise

import pypdfium2
from reportlab.lib.units import mm

from waystation.pdf.sheets import PAPERS, PrintOptions
from waystation.prints.print_sets import make_pdf


def printed(print_set, key, paper="a4", backs=True):
    (printout,) = (one for one in print_set.printouts if one.key == key)
    options = PrintOptions(PAPERS[paper], backs)
    document = pypdfium2.PdfDocument(make_pdf(printout, options, "A set"))
    assert len(document) == printout.sheets.count(options)
    return document


def squeezed(text):
    """Lines may break anywhere."""
    return re.sub(r"\s", "", text)


def words(*pages):
    return squeezed("".join(page.get_textpage().get_text_range() for page in pages))


def words_in(page, box):
    return squeezed(page.get_textpage().get_text_bounded(*box))


def letters(page):
    """Each with its left, bottom, right and top."""
    text = page.get_textpage()
    found = [(text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars())]
    return [(letter, box) for letter, box in found if letter.strip()]


def cuts(page):
    """Where the marks say to cut: from the left, and from the top down."""
    across, down = set(), set()
    for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = shape.get_bounds()
        thickness, length = sorted([right - left, top - bottom])
        if thickness < 0.9 and 2.5 * mm < length < 3.2 * mm:
            if right - left < top - bottom:
                across.add(round((left + right) / 2, 2))
            else:
                down.add(round((bottom + top) / 2, 2))
    return sorted(across), sorted(down, reverse=True)


def pieces(page):
    """What scissors would make of the page, in reading order."""
    across, down = cuts(page)
    return [
        (left, bottom, right, top)
        for top, bottom in pairwise(down)
        for left, right in pairwise(across)
    ]


def assert_nothing_is_cut(page):
    """No letter lies on a cut, or within a millimetre of one."""
    across, down = cuts(page)
    for letter, (left, bottom, right, top) in letters(page):
        if across[0] < right and left < across[-1] and down[-1] < top and bottom < down[0]:
            assert not any(left - mm < x < right + mm for x in across), letter
            assert not any(bottom - mm < y < top + mm for y in down), letter


def assert_within_the_margins(page):
    width, height = page.get_size()
    for letter, (left, bottom, right, top) in letters(page):
        assert min(left, bottom, width - right, height - top) > 4 * mm, letter


def smallest_type(page, above):
    text = page.get_textpage()
    return min(
        pypdfium2.raw.FPDFText_GetFontSize(text, n)
        for n in range(text.count_chars())
        if text.get_text_range(n, 1).strip() and text.get_charbox(n)[1] > above
    )
