"""Certificates and badges as PDFs. Each is drawn on a card of 280 by 200."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext as _
from reportlab.lib.colors import HexColor, black, white
from reportlab.pdfgen.canvas import Canvas

from waystation.pdf.typesetting import BODY, CODE, HEADING
from waystation.treasury.models import Certificate, Character, Event
from waystation.treasury.paper import CARD_HEIGHT, CARD_WIDTH, draw_qr, sheets, write
from waystation.treasury.public_urls import proof_of

# Dark enough to stay solid when printed in grey.
INK = HexColor("#3b2466")


def _lozenge(canvas: Canvas, x: float, y: float, radius: float) -> None:
    path = canvas.beginPath()
    path.moveTo(x - radius, y)
    for point in ((x, y + radius), (x + radius, y), (x, y - radius)):
        path.lineTo(*point)
    path.close()
    canvas.drawPath(path, stroke=0, fill=1)


def _frame(canvas: Canvas, heading: str, event: str) -> None:
    canvas.setStrokeColor(INK)
    for inset, weight in ((5, 1.8), (9, 0.5)):
        canvas.setLineWidth(weight)
        canvas.rect(inset, inset, CARD_WIDTH - 2 * inset, CARD_HEIGHT - 2 * inset)
    for x in (9, CARD_WIDTH - 9):
        for y in (9, CARD_HEIGHT - 9):
            for colour, radius in ((INK, 7.5), (white, 5.0), (INK, 3.0)):
                canvas.setFillColor(colour)
                _lozenge(canvas, x, y, radius)
    write(canvas, f"{heading} · {event}" if event else heading, HEADING, 10, (24, 173, 232, 14))
    canvas.line(34, 131, 130, 131)
    canvas.line(150, 131, 246, 131)
    for middle, radius in ((133.5, 1.6), (140, 3.2), (146.5, 1.6)):
        _lozenge(canvas, middle, 131, radius)


def _code(canvas: Canvas, url: str, code: str) -> None:
    draw_qr(canvas, url, 170, 30, 97)
    canvas.setFillColor(black)
    write(canvas, code, CODE, 15, (170, 15, 97, 18))


def certificates_pdf(
    certificates: Sequence[Certificate], base: str, to_a_sheet: int, paper: str = ""
) -> bytes:
    events = dict(Event.objects.values_list("pk", "name"))

    def draw(canvas: Canvas, certificate: Certificate) -> None:
        _frame(canvas, _("Certificate"), events[certificate.event_id])
        write(canvas, certificate.title, HEADING, 24, (20, 136, 240, 37))
        write(canvas, _("Held by"), HEADING, 7, (18, 58, 150, 9))
        url = f"{base}{certificate.get_absolute_url()}?s={proof_of(certificate.code)}"
        _code(canvas, url, certificate.printed_code)
        write(canvas, certificate.shown_description, BODY, 9.5, (18, 69, 150, 57))
        write(canvas, certificate.holder.name, HEADING, 13, (18, 42, 150, 16))
        small_print = _("Issued %(date)s. In force only with its prop. Check it at %(address)s") % {
            "date": formats.date_format(timezone.localtime(certificate.issued_at), "j E Y"),
            "address": f"{base.partition('://')[2]}{reverse('lookup')}",
        }
        write(canvas, small_print, BODY, 6.5, (22, 15, 142, 25))

    return sheets(certificates, to_a_sheet, draw, _("Certificates"), paper or Event.present().paper)


def badges_pdf(
    characters: Sequence[Character], base: str, to_a_sheet: int, paper: str = ""
) -> bytes:
    event = Event.present().name
    advice = _(
        "Scan this with your phone’s camera, or type its code at any table. "
        "Keep it hidden: whoever has it can play as you."
    )

    def draw(canvas: Canvas, character: Character) -> None:
        _frame(canvas, _("Badge"), event)
        write(canvas, character.name, HEADING, 26, (20, 136, 240, 37))
        _code(
            canvas,
            f"{base}{reverse('badge', args=[character.printed_badge])}",
            character.printed_badge,
        )
        write(canvas, advice, BODY, 11, (22, 22, 142, 100))

    return sheets(characters, to_a_sheet, draw, _("Badges"), paper or Event.present().paper)
