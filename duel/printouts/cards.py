"""Credits, creatures and spells. They all have one back, so decks can be mixed."""

from functools import partial

from duel.printouts.look import CREDIT_INK, INKS, LOOK, SPELL_INK, arms, crest, scenery
from duel.rules.cards import Card, Deck, Kind
from duel.rules.setup import DuelSetup
from duel.views.faces import card_face, realm_faces
from waystation.core.languages import translated
from waystation.engine.text import _, content
from waystation.pdf.pen import GREY, WHITE, Box, Pen, around, body, heading, tint
from waystation.pdf.sheets import Cutouts, Piece
from waystation.prints.parts import CARD, CARD_MARGIN, CARDS_ABOUT, card_back, picture_and_words
from waystation.prints.print_sets import Printout

BACK = partial(card_back, LOOK, arms, "")


def _price(pen: Pen, box: Box, card: Card) -> None:
    """Credits are a round coin, and experience a square plate."""
    if card.kind is Kind.SPELL:
        pen.rect(box, WHITE, SPELL_INK, 1.3, radius=4)
    else:
        pen.circle(*box.middle, box.width / 2, "#ffeeb8", CREDIT_INK, 1.3)
    pen.write(box.inset(2), body(str(card.cost), 17))


def _front(setup: DuelSetup, card: Card, pen: Pen, cell: Box) -> None:
    shown, realm = card_face(card), setup.realms_by_key.get(card.colour)
    ink = INKS[realm.hue] if realm else SPELL_INK if card.kind is Kind.SPELL else CREDIT_INK
    title, odds = [shown.title], []
    if realm:
        home = realm_faces(*setup.realms)[realm.key]
        title, odds = [shown.title, home.name], home.lines
    passages = [
        heading(shown.name, 14),
        *(body(line, 9.5, gap=0.25) for line in shown.lines),
        body(", ".join(map(translated, odds)), 8, gap=0.35),
        body(shown.flavour, 8, GREY, gap=0.7),
    ]
    frame = cell.inset(CARD_MARGIN)
    room, foot = frame.cut_top(frame.height - 17)
    picture, words = picture_and_words(room, passages, 45, 120)
    if realm:
        scenery(pen, picture, realm.hazard, ink)
    # Half of every deck is credits, so theirs is small and pale.
    is_credit = card.kind is Kind.CREDIT
    art = picture.inset(34, picture.height * (0.2 if is_credit else 0.12))
    pen.picture(shown.icon, art, tint(ink, 0.6) if is_credit else ink)
    for y in (picture.bottom, foot.top):
        pen.line((frame.left, y), (frame.right, y), ink, 0.6)
    pen.rect(frame, line=ink, width=1.5, radius=7)
    if card.mark:
        pen.rect(frame.inset(-2.4), line=CREDIT_INK, width=0.7, radius=9)
    _price(pen, around(frame.left + 18, frame.top + 18, 27), card)
    if realm:
        crest(pen, around(frame.right - 18, frame.top + 19, 28), realm)
    pen.write(words, *passages, down=0.25)
    pen.write(foot.inset(6, 1), heading(", ".join(map(translated, title)), 10, ink))


def deck(setup: DuelSetup, chosen: Deck) -> Printout:
    pieces = [
        Piece(partial(_front, setup, setup.cards_by_key[key]), copies, BACK)
        for key, copies in chosen.cards.items()
    ]
    title = _("Deck: {name}", name=content(chosen.name))
    return Printout(f"deck-{chosen.key}", title, CARDS_ABOUT, Cutouts(CARD, pieces))


def every_card(setup: DuelSetup) -> Printout:
    pieces = [Piece(partial(_front, setup, card), 1, BACK) for card in setup.cards]
    about = _("One of each, for building decks of your own.")
    return Printout("cards", _("Every card"), about, Cutouts(CARD, pieces))
