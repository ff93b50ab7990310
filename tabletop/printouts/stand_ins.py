"""Paper models the size of their bases, a ruler, and counters."""

from functools import partial

from reportlab.lib.units import inch

from tabletop.printouts.look import LOOK, SIDE_INKS
from tabletop.printouts.roster import Roster
from tabletop.rules.setup import Profile, Side
from tabletop.views.faces import profile_face
from waystation.engine.text import _, pgettext
from waystation.pdf.pen import BLACK, Box, Pen, body, heading, tint
from waystation.pdf.sheets import PAGE, Drawing
from waystation.prints.parts import counter, counters

GAP, RULER_HEIGHT, RULER_INCHES = 6, 48, 7
Placed = tuple[Profile, int, Box]
COUNTERS = counters(
    _("Marks to lay beside a model, and the banner."),
    [
        counter("flying-flag", pgettext("to be held", "Banner"), LOOK.ink, 1),
        counter("crown", _("Priority"), LOOK.ink, 1),
        counter("falling", pgettext("a model", "Prone"), LOOK.ink, 10),
        counter("manacles", pgettext("a model", "Held"), LOOK.ink, 4),
        counter("throwing-ball", pgettext("a model", "Thrown"), LOOK.ink, 4),
    ],
)


def _model(pen: Pen, box: Box, profile: Profile, nth: int) -> None:
    shown, ink = profile_face(profile), SIDE_INKS[profile.side]
    with pen.square(box):
        pen.circle(50, 50, 50, line=ink, width=60 / box.width)
        if profile.side is Side.EVIL:
            # So that the sides differ in grey.
            pen.circle(50, 50, 47, line=ink, width=3)
        # The edges of its sight arc (TAB-28).
        pen.path("M14.6 14.6l9 9M85.4 14.6l-9 9", line=ink, width=1.2)
        pen.path("M50 1l7 10H43z", ink)
        pen.picture(shown.icon, Box(27, 14, 46, 46), tint(ink, 0.85))
        pen.write(Box(15, 60, 70, 21), heading(shown.name, 10))
        pen.write(Box(38, 80, 24, 16), body(str(nth or ""), 13))


def _ruler(pen: Pen, left: float, top: float) -> None:
    pen.rect(Box(left, top, RULER_INCHES * inch, RULER_HEIGHT - 12), line=BLACK, width=0.5)
    for quarter in range(1, 4 * RULER_INCHES):
        x, is_whole = left + quarter * inch / 4, quarter % 4 == 0
        pen.line((x, top), (x, top + (16 if is_whole else 6 if quarter % 2 else 10)), BLACK)
        if is_whole:
            pen.write(Box(x - 12, top + 17, 24, 14), body(f"{quarter // 4}″", 10))


def _page(placed: list[Placed], pen: Pen, page: Box) -> None:
    _ruler(pen, page.left, page.top)
    with pen.at(page.left, page.top):
        for profile, nth, box in placed:
            _model(pen, box, profile, nth)


def stand_ins(roster: Roster) -> list[Drawing]:
    """In rows, the widest first."""
    pages: list[list[Placed]] = []
    x, y, depth = *PAGE, 0.0
    for profile, nth in sorted(roster.models(), key=lambda model: -model[0].base):
        side = profile.base * inch
        if x + side > PAGE[0]:
            x, y, depth = 0, y + depth + GAP, side
            if y + side > PAGE[1]:
                pages.append([])
                y = RULER_HEIGHT
        pages[-1].append((profile, nth, Box(x, y, side, side)))
        x += side + GAP
    return [partial(_page, placed) for placed in pages]
