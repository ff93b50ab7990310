"""Certificates and badges as PDFs. Each is drawn on a card of 280 by 200 points."""

from collections.abc import Iterable
from functools import partial
from itertools import product

from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from waystation.pdf.pen import PURE_BLACK, WHITE, Box, Pen, body, heading
from waystation.pdf.sheets import Drawing, Size, render_scaled
from waystation.pdf.typesetting import CODE, Passage
from waystation.treasury.models import Certificate, Character, Event
from waystation.treasury.public_urls import proof_of

CARD = Box(0, 0, 280, 200)
TITLE = Box(20, 27, 240, 37)
# Dark enough to stay solid when printed in grey.
INK = "#3b2466"


def _diamond(pen: Pen, x: float, y: float, radius: float, colour: str = INK) -> None:
    pen.path(f"M{x - radius} {y}L{x} {y - radius} {x + radius} {y} {x} {y + radius}z", colour)


def _frame(pen: Pen, kind: str, event: str, url: str, code: str) -> None:
    inner = CARD.inset(9)
    pen.sharpen_lines()
    pen.rect(CARD.inset(5), line=INK, width=1.8)
    pen.rect(inner, line=INK, width=0.5)
    for x, y in product((inner.left, inner.right), (inner.top, inner.bottom)):
        for radius, colour in ((7.5, INK), (5, WHITE), (3, INK)):
            _diamond(pen, x, y, radius, colour)
    pen.write(Box(24, 13, 232, 14), heading(f"{kind} · {event}" if event else kind, 10, INK))
    pen.line((34, 69), (130, 69), INK)
    pen.line((150, 69), (246, 69), INK)
    for middle, radius in ((133.5, 1.6), (140, 3.2), (146.5, 1.6)):
        _diamond(pen, middle, 69, radius)
    pen.qr_code(url, Box(170, 73, 97, 97))
    pen.write(Box(170, 167, 97, 18), Passage(code, CODE, 15, PURE_BLACK))


def certificates_pdf(rows: Iterable[Certificate], base: str, per_sheet: int, paper: Size) -> bytes:
    events = dict(Event.objects.values_list("pk", "name"))
    address = f"{base.partition('://')[2]}{reverse('lookup')}"

    def draw(certificate: Certificate, pen: Pen, _card: Box) -> None:
        url = f"{base}{certificate.get_absolute_url()}?s={proof_of(certificate.code)}"
        date = formats.date_format(timezone.localtime(certificate.issued_at), "j E Y")
        small_print = _("Issued %(date)s. In force only with its prop. Check it at %(address)s")
        small_print %= {"date": date, "address": address}
        _frame(pen, _("Certificate"), events[certificate.event_id], url, certificate.printed_code)
        pen.write(TITLE, heading(certificate.title, 24, INK))
        pen.write(Box(18, 74, 150, 57), body(certificate.shown_description, 9.5, PURE_BLACK))
        pen.write(Box(18, 133, 150, 9), heading(_("Held by"), 7, INK))
        pen.write(Box(18, 142, 150, 16), heading(certificate.holder.name, 13, PURE_BLACK))
        pen.write(Box(22, 160, 142, 25), body(small_print, 6.5, PURE_BLACK))

    cards: list[Drawing] = [partial(draw, certificate) for certificate in rows]
    return render_scaled(cards, CARD, per_sheet, paper, _("Certificates"))


def badges_pdf(rows: Iterable[Character], base: str, per_sheet: int, paper: Size) -> bytes:
    event = Event.present().name
    advice = _(
        "Scan this with your phone’s camera, or type its code at any table. "
        "Keep it hidden: whoever has it can play as you."
    )

    def draw(character: Character, pen: Pen, _card: Box) -> None:
        code = character.printed_badge
        _frame(pen, _("Badge"), event, f"{base}{reverse('badge', args=[code])}", code)
        pen.write(TITLE, heading(character.name, 26, INK))
        pen.write(Box(22, 78, 142, 100), body(advice, 11, PURE_BLACK))

    return render_scaled([partial(draw, row) for row in rows], CARD, per_sheet, paper, _("Badges"))
