"""The five fields, the counters and the score sheets."""

from functools import partial

from reportlab.lib.units import mm

from duel.printouts.look import CREDIT_INK, INKS, LOOK, SPELL_INK, crest, scenery
from duel.rules.cards import Realm
from duel.rules.constants import FIRST_EXPERIENCE, KINGS_CREDITS, MOST_IMMOLATIONS
from duel.rules.names import HUES
from duel.rules.setup import DuelSetup
from duel.views.faces import realm_faces
from waystation.core.languages import translated
from waystation.engine.text import Words, _
from waystation.pdf.pen import GREY, Box, Pen, around, body, heading, tint
from waystation.pdf.sheets import Cutouts, Piece
from waystation.pdf.typesetting import Passage
from waystation.prints.parts import CARD_MARGIN, blank, counter, counters, ticks
from waystation.prints.print_sets import Printout

FIELD = (93 * mm, 63 * mm)
SCORE_SHEET = (90 * mm, 125 * mm)
PLAYERS = 2

TURNS_TO_A_ROW = 15
COUNTERS = counters(
    _("Marks to lay on a creature."),
    [
        counter("round-star", _("Bonus"), CREDIT_INK, 10),
        counter("healing", _("Healed"), LOOK.ink, 10),
        counter("magic-shield", _("Safe"), SPELL_INK, 10),
        counter("spider-web", _("Snared"), SPELL_INK, 10),
    ],
)


def _field(pen: Pen, cell: Box, skyline: str | None, ink: str, *passages: Passage) -> Box:
    """Returns the room for a crest."""
    frame = cell.inset(CARD_MARGIN)
    picture, words = frame.cut_top(84)
    scenery(pen, picture._replace(top=picture.top + 1, height=picture.height - 1), skyline, ink)
    pen.line((frame.left, words.top), (frame.right, words.top), ink, 0.6)
    pen.rect(frame, line=ink, width=1.5, radius=7)
    pen.write(words.inset(8, 4), *passages)
    return around(*picture.middle, 62)


def _realm(setup: DuelSetup, realm: Realm, pen: Pen, cell: Box) -> None:
    shown, ink = realm_faces(*setup.realms)[realm.key], INKS[realm.hue]
    passages = (
        heading(_("{realm} ({colour})", realm=shown.name, colour=HUES[realm.hue]), 16, ink),
        body(shown.hazard_line, 9.5, gap=0.2),
        body(", ".join(map(translated, shown.lines)), 9, GREY, gap=0.2),
    )
    crest(pen, _field(pen, cell, realm.hazard, ink, *passages), realm)


def _ground(skyline: str, icon: str, name: Words, line: Words, pen: Pen, cell: Box) -> None:
    room = _field(pen, cell, skyline, LOOK.ink, heading(name, 16, LOOK.ink), body(line, 9.5))
    pen.picture(icon, room.inset(6), LOOK.ink)


def fields(setup: DuelSetup) -> Printout:
    walls = _("The enemy must break its walls to come in and attack the King.")
    safety = _("A creature that steps here from its own realm is safe until its next turn.")
    pieces = [
        Piece(partial(_ground, "castle", "chess-king", _("Castle"), walls), PLAYERS),
        Piece(partial(_ground, "battlefield", "crossed-swords", _("Battlefield"), safety)),
        *(Piece(partial(_realm, setup, realm), PLAYERS) for realm in setup.realms),
    ]
    about = _("Two castles, the battlefield, and two of each realm, to lay in a row.")
    return Printout("realms", _("Realms and castles"), about, Cutouts(FIELD, pieces))


def _score_sheet(setup: DuelSetup, pen: Pen, cell: Box) -> None:
    pen.rect(cell.inset(7), line=LOOK.ink, width=1.2, radius=7)
    title, rest = cell.inset(19, 12).cut_top(26)
    pen.write(title, heading(LOOK.title, 14, LOOK.ink))
    for label, count in (
        (_("Name"), 0),
        (_("Credits that the King has lost"), KINGS_CREDITS),
        (_("Credits that the walls have lost"), setup.settings.walls),
        (_("Immolations"), MOST_IMMOLATIONS),
        (_("Enemy walls struck down, in all"), 0),
    ):
        line, rest = rest.cut_top(20 if count else 30)
        blank(pen, line, label, count)
    line, rest = rest.cut_top(14)
    pen.write(line, body(_("Turns played"), 8.5, centred=False))
    for played in range(0, setup.settings.last_turn, TURNS_TO_A_ROW):
        line, rest = rest.cut_top(13)
        ticks(pen, line, min(TURNS_TO_A_ROW, setup.settings.last_turn - played))
    line, rest = rest.cut_top(20)
    start = _("Experience: start with {experience}", experience=FIRST_EXPERIENCE)
    pen.write(line, body(start, 8.5, centred=False))
    for entry in rest.cut_top(rest.height - 6)[0].grid(6, 6):
        pen.rect(entry, line=tint(LOOK.ink, 0.45), width=0.5)


def score_sheets(setup: DuelSetup) -> Printout:
    sheets = Cutouts(SCORE_SHEET, [Piece(partial(_score_sheet, setup), 2 * PLAYERS)])
    about = _("One for each player: the King, the walls, turns and experience.")
    return Printout("scores", _("Score sheets"), about, sheets)
