"""The deck, with the loot and the spells that are kept out of it."""

from functools import partial

from dungeon.printouts.look import HUES, LOOK, web
from dungeon.rules.card_numbers import code_of
from dungeon.rules.cards import Card, Do, Kind
from dungeon.rules.setup import DungeonSetup
from dungeon.rules.state import Delve
from dungeon.views.faces import Face, face
from waystation.core.languages import translated
from waystation.engine.text import Text, Words, _, content
from waystation.pdf.pen import GREY, PURE_BLACK, WHITE, Box, Pen, body, capitalised, heading, tint
from waystation.pdf.sheets import Cutouts, Piece
from waystation.prints.parts import CARD, CARD_MARGIN, CARDS_ABOUT, card_back, picture_and_words
from waystation.prints.print_sets import Printout

# With its margin. Each of its squares is then half a millimetre.
CODE_SIDE = 38


def _pile_note(card: Card) -> Words:
    """The note on a card that is kept out of the deck."""
    if card.kind is Kind.SPELL:
        return _("Personal spell: keep it out of the deck")
    return _("Loot: keep it out of the deck") if card.loot_only else ""


def _hidden_lines(card: Card) -> list[Text]:
    """The lines that a screen shows only once the card is played."""
    subjects = [(effect.do, content(effect.subject)) for effect in card.effects if effect.subject]
    return [
        *(_("You learn: {what}", what=what) for do, what in subjects if do is Do.LEARN),
        *(_("For the master: {what}", what=what) for do, what in subjects if do is Do.ASK_MASTER),
    ]


def _monster_numbers(pen: Pen, picture: Box, shown: Face) -> None:
    hue = HUES[shown.kind]
    for x, icon, figure in (
        (picture.left + 5, "hearts", str(shown.hits)),
        (picture.right - 33, "crossed-swords", f"{shown.modifier:+d}".replace("-", "−")),
    ):
        plate = Box(x, picture.bottom - 41, 28, 37)
        pen.rect(plate, WHITE, hue, 0.8, radius=5)
        symbol, number = plate.inset(2).cut_top(15)
        pen.picture(icon, symbol, hue)
        pen.write(number, body(figure, 15))


def _number_and_code(pen: Pen, frame: Box, band: Box, card: Card) -> None:
    pen.write(
        band.inset(6, 1).cut_left(CODE_SIDE - 4)[0], body(str(card.number), 12, PURE_BLACK, False)
    )
    corner = Box(frame.right - CODE_SIDE - 2, frame.top + 2, CODE_SIDE, CODE_SIDE)
    pen.rect(corner._replace(width=frame.right - corner.left), WHITE, radius=4)
    pen.qr_code(code_of(card), corner)


def _front(delve: Delve, card: Card, pen: Pen, cell: Box) -> None:
    shown, hue, frame = face(delve, card.key), HUES[card.kind], cell.inset(CARD_MARGIN)
    units = card.units if card.kind is Kind.RESOURCE else 1
    passages = [
        heading(translated(shown.name) + (f" × {units}" if units > 1 else ""), 14),
        *(body(capitalised(line), 9.5, gap=0.2) for line in [*shown.lines, *_hidden_lines(card)]),
        body(shown.flavour, 8, GREY, gap=0.7),
        heading(_pile_note(card), 7.5, hue, gap=0.7),
    ]
    band, room = frame.cut_top(17)
    picture, words = picture_and_words(room, passages, 66 if shown.hits else 45, 112)
    pen.rect(picture, tint(hue, 0.08))
    for y in (picture.top, picture.bottom):
        pen.line((frame.left, y), (frame.right, y), hue, 0.6)
    pen.write(band.inset(CODE_SIDE + 3, 1), heading(shown.kind_name, 11, hue))
    pen.picture(shown.icon, picture.inset(36 if shown.hits else 5, picture.height / 10), hue)
    if card.number:
        _number_and_code(pen, frame, band, card)
    pen.rect(frame, line=hue, width=1.5, radius=7)
    if shown.hits:
        _monster_numbers(pen, picture, shown)
    pen.write(words, *passages, down=0.25)


def cards(setup: DungeonSetup) -> Printout:
    # Faces are made for a table, and an empty one will do.
    delve = Delve()
    delve.attach(setup)
    pieces = []
    for card in sorted(setup.cards, key=lambda card: (card.kind is Kind.SPELL, card.loot_only)):
        copies = max(1, card.copies) if card.kind is Kind.SPELL else card.copies
        back = partial(card_back, LOOK, web, _pile_note(card))
        pieces.append(Piece(partial(_front, delve, card), copies, back))
    return Printout("cards", _("Cards"), CARDS_ABOUT, Cutouts(CARD, pieces))
