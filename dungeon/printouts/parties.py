"""Figures that stand on a tile, and the sheet that a party brings to the desk."""

from functools import partial

from reportlab.lib.units import mm

from dungeon.printouts.look import HUES, LOOK
from dungeon.rules import names
from dungeon.rules.cards import Kind
from dungeon.rules.constants import MOST_MEMBERS, TREASURE_LIMITS
from dungeon.rules.setup import DEFAULTS
from waystation.engine.text import Words, _, pgettext
from waystation.pdf.pen import BLACK, GREY, WHITE, Box, Pen, body, heading, tint
from waystation.pdf.sheets import Cutouts, Pages, Piece
from waystation.prints.parts import blank, ticks, title_page
from waystation.prints.print_sets import Printout

# Four fit on a tile.
FIGURE_WIDTH, FIGURE_HEIGHT, FOOT = 18 * mm, 30 * mm, 10 * mm
FIGURES_OF_A_CLASS, CAPTIVES = 4, 10
PARTY_SHEET = _("Party sheet")
CARD_BOXES = (4, 4)


def _side(icon: str, name: Words, ink: str, number: int, pen: Pen) -> None:
    """From the fold at the top, down to the end of its foot."""
    side = Box(-FIGURE_WIDTH / 2, 0, FIGURE_WIDTH, FIGURE_HEIGHT)
    pen.rect(side.inset(3.5), tint(ink, 0.1), ink, 0.9, radius=7)
    picture, rest = side.inset(5.5, 7).cut_top(41)
    words, figure = rest.cut_top(13)
    pen.picture(icon, picture, ink)
    pen.write(words, heading(name, 7.5))
    pen.write(figure, body(str(number or ""), 14))
    _fold(pen, FIGURE_HEIGHT)


def _fold(pen: Pen, y: float) -> None:
    for dash in Box(-FIGURE_WIDTH / 2, y, FIGURE_WIDTH, 0).grid(9)[::2]:
        pen.line((dash.left, y), (dash.right, y), GREY, 0.4)


def _figure(icon: str, name: Words, ink: str, number: int, pen: Pen, cell: Box) -> None:
    for turn in (0, 180):
        with pen.at(*cell.middle, turn=turn):
            _side(icon, name, ink, number, pen)
    with pen.at(*cell.middle):
        _fold(pen, 0)


def figures() -> Printout:
    pieces = [
        Piece(partial(_figure, names.CALLING_ICONS[calling], name, LOOK.ink, number))
        for calling, name in names.CALLINGS.items()
        for number in range(1, FIGURES_OF_A_CLASS + 1)
    ]
    captive = names.KIND_ICONS[Kind.CAPTIVE], names.KINDS[Kind.CAPTIVE], HUES[Kind.CAPTIVE]
    pieces.append(Piece(partial(_figure, *captive, 0), CAPTIVES))
    about = _("Each class, and captives. Fold on the dashed lines, and glue one foot on the other.")
    size = FIGURE_WIDTH, 2 * (FIGURE_HEIGHT + FOOT)
    return Printout("figures", _("Stand-up figures"), about, Cutouts(size, pieces))


def _lines(pen: Pen, box: Box, label: Words, count: int) -> None:
    for nth, line in enumerate(box.grid(1, count)):
        blank(pen, line, "" if nth else label)


def _member(pen: Pen, column: Box) -> None:
    """In the order in which the desk's form asks."""
    pen.rect(column, line=LOOK.ink, width=1.2, radius=7)
    rest = column.inset(8, 7)

    def strip(height: float) -> Box:
        nonlocal rest
        taken, rest = rest.cut_top(height)
        return taken

    blank(pen, strip(34), pgettext("of a person", "Name"))
    for label, part in zip((_("Race"), _("Class")), strip(32).grid(2), strict=True):
        blank(pen, part._replace(width=part.width - 4), label)
    pen.write(strip(24), body(_("Numbers of the cards taken out"), 8.5, centred=False), down=0.9)
    for cell in strip(100).grid(*CARD_BOXES):
        pen.rect(cell.inset(1.5), WHITE, tint(BLACK, 0.6), 0.5, radius=3)
    pen.write(strip(20), heading(_("Way out"), 10, LOOK.ink, centred=False), down=1)
    for way in (
        _("By an entrance"),
        pgettext("how a delve ended", "Walked away"),
        pgettext("how a delve ended", "Fell"),
    ):
        blank(pen, strip(17), way, 1)
    pen.write(strip(20), heading(_("Hits"), 10, LOOK.ink, centred=False), down=1)
    blank(pen, strip(26), _("Hits left, without armour"))
    blank(pen, strip(24), _("Armour lost"), DEFAULTS.heavy_armour)
    blank(pen, strip(17), _("Poisoned"), 1)
    strip(6)
    _lines(pen, strip(72), _("Knowledge"), 3)
    strip(4)
    _lines(pen, rest, _("Items from the live game: kept, spent or lost"), 5)


def _party_sheet(pen: Pen, page: Box) -> None:
    top, rest = title_page(pen, page, LOOK, LOOK.title, PARTY_SHEET).cut_top(48)
    lantern, limits = top.inset(3).grid(1, 2)
    words, boxes = lantern.cut_left(lantern.width / 2)
    pen.write(words, body(_("Lantern: cross off a box for each encounter"), 9.5, centred=False))
    ticks(pen, boxes, DEFAULTS.lantern)
    limit = _(
        "Most treasures: {one} alone, {two} for a party of two, {three} for three. Put money and "
        "gems aside as you take them, and bring this sheet to the desk.",
        one=TREASURE_LIMITS[1],
        two=TREASURE_LIMITS[2],
        three=TREASURE_LIMITS[3],
    )
    pen.write(limits, body(limit, 9.5, centred=False))
    for column in rest.grid(MOST_MEMBERS):
        _member(pen, column.inset(3))


def party_sheet() -> Printout:
    about = _("One for each delve, with all that the desk asks when the party leaves.")
    return Printout("party", PARTY_SHEET, about, Pages([_party_sheet]))
