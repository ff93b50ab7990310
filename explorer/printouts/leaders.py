"""The leaders' cards, and the players' screens, which list them all."""

from functools import partial

from reportlab.lib.units import mm

from explorer.printouts.look import CREATURE_INKS, LOOK, compass, landmark, sign, source
from explorer.rules.constants import MOST_PLAYERS
from explorer.rules.names import CREATURES, LAIRS, name_of, power_lines
from explorer.rules.setup import CUBES, TOLL, ExplorerSetup, Kind, Leader, Power
from waystation.core.languages import translated
from waystation.engine.text import Text, Words, _, content
from waystation.pdf.pen import WHITE, Box, Pen, around, body, capitalised, heading, tint
from waystation.pdf.sheets import Cutouts, Drawing, Piece
from waystation.prints.parts import CARD, CARD_MARGIN, CARDS_ABOUT, card_back
from waystation.prints.print_sets import Printout

SCREEN = (186 * mm, 125 * mm)
WING = 42 * mm


def _sentence(powers: tuple[Power, ...]) -> str:
    return "; ".join(map(translated, power_lines(powers) or [_("no power")]))


def _price(leader: Leader) -> Text:
    cost = name_of(leader.cost)
    if leader.special_replaces:
        return _("Pay {cost}, instead:", cost=cost)
    return _("Pay {cost}:", cost=cost)


def _front(leader: Leader, pen: Pen, cell: Box) -> None:
    frame = cell.inset(CARD_MARGIN)
    pen.rect(frame, line=LOOK.ink, width=1.5, radius=7)
    picture, rest = frame.inset(7).cut_top(94)
    pen.circle(*picture.middle, 46, tint(LOOK.ink, 0.07), LOOK.ink, 0.7)
    pen.picture(leader.icon, around(*picture.middle, 65), LOOK.ink)
    number = around(frame.left + 19, frame.top + 19, 28)
    pen.circle(*number.middle, 14, WHITE, LOOK.ink, 1.3)
    pen.write(number, body(str(leader.number), 17))
    name, powers = rest.cut_top(27)
    pen.write(name, heading(content(leader.name), 17, LOOK.ink))
    base, special = powers.cut_top(44)
    pen.write(base.inset(0, 2), body(capitalised(_sentence(leader.base)), 10))
    pen.rect(special, line=tint(LOOK.ink, 0.6), width=0.6, radius=5)
    cube, words = special.inset(4, 3).cut_left(28)
    source(leader.cost, pen, cube)
    pen.write(
        words.inset(3, 0),
        heading(_price(leader), 9.5, LOOK.ink, centred=False),
        body(_sentence(leader.special), 9.5, centred=False),
    )


def cards(setup: ExplorerSetup) -> Printout:
    back = partial(card_back, LOOK, compass, "")
    pieces = [Piece(partial(_front, leader), 1, back) for leader in setup.leaders]
    return Printout("leaders", _("Leaders"), CARDS_ABOUT, Cutouts(CARD, pieces))


def _key(pen: Pen, wing: Box, entries: list[tuple[Drawing, Words]]) -> None:
    for (mark, words), row in zip(entries, wing.inset(9).grid(1, len(entries)), strict=True):
        picture, text = row.inset(0, 2).cut_left(30)
        mark(pen, picture)
        pen.write(text.inset(3, 0)._replace(left=text.left + 6), body(words, 9, centred=False))


def _creature(kind: Kind) -> list[tuple[Drawing, Words]]:
    name, icon, lair = CREATURES[kind].name, CREATURES[kind].icon, LAIRS[kind]
    toll = _("{kind}: takes {toll}", kind=name, toll=TOLL[kind])
    return [
        (lambda pen, box: pen.picture(icon, box, CREATURE_INKS[kind]), toll),
        (partial(landmark, lair.icon), lair.name),
        (partial(sign, kind), _("barred to: {kind}", kind=name)),
    ]


def _screen(setup: ExplorerSetup, pen: Pen, cell: Box) -> None:
    left, rest = cell.cut_left(WING)
    middle, right = rest.cut_left(rest.width - WING)
    for x in (middle.left, middle.right):
        for y in range(round(cell.top) + 4, round(cell.bottom) - 4, 8):
            pen.line((x, y), (x, y + 3), tint(LOOK.ink, 0.6))
    _key(pen, left, [(partial(source, cube), name_of(cube)) for cube in CUBES])
    _key(pen, right, [entry for kind in Kind for entry in _creature(kind)])
    title, rows = middle.inset(9, 7).cut_top(22)
    pen.write(title, heading(LOOK.title, 15, LOOK.ink))
    for leader, row in zip(setup.leaders, rows.grid(1, len(setup.leaders) or 1), strict=False):
        pen.line((row.left, row.top), (row.right, row.top), tint(LOOK.ink, 0.3), 0.4)
        picture, rest = row.inset(0, 1).cut_left(20)
        name, powers = rest.cut_left(72)
        pen.picture(leader.icon, picture, LOOK.ink)
        numbered = f"{leader.number}\xa0{translated(content(leader.name))}"
        pen.write(name.inset(3, 0), heading(numbered, 9.5, LOOK.ink, centred=False))
        special = f"{translated(_price(leader))} {_sentence(leader.special)}"
        lines = capitalised(_sentence(leader.base)), special
        pen.write(powers, *(body(line, 7.5, centred=False) for line in lines))


def screens(setup: ExplorerSetup) -> Printout:
    sheets = Cutouts(SCREEN, [Piece(partial(_screen, setup), MOST_PLAYERS)])
    about = _("Fold along the dashes to hide your resources. Each has the leaders and a key.")
    return Printout("screens", _("Players’ screens"), about, sheets)
