"""Sending a PDF, or first a page that names the letters that no font could print."""

import unicodedata

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from waystation.pdf import fallback_fonts
from waystation.pdf.typesetting import STAND_IN
from waystation.web.access import admin_page

MOST_SHOWN = 40
PREPARING_TO_PRINT = gettext_lazy("Preparing to print…")


def pdf_response(
    request: HttpRequest, pdf: bytes, path: str, query: QueryDict, name: str = ""
) -> HttpResponse:
    """Call it in the `reloaded` block that drew the PDF. `path` and `query` ask for it again."""
    # The browser may lack the letter too, and its name tells which script's font to look for.
    unprinted = [
        (word, unicodedata.name(letter, f"U+{ord(letter):04X}"))
        for word, letter in fallback_fonts.in_use().unprinted.items()
    ]
    if not unprinted or "anyway" in request.GET:
        disposition = content_disposition_header(False, f"{name or 'waystation'}.pdf")
        return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": disposition})
    return admin_page(
        request,
        "prints/unprinted.html",
        _("Before you print"),
        unprinted=unprinted[:MOST_SHOWN],
        sample=" ".join(word for word, _letter in unprinted),
        more=len(unprinted) > MOST_SHOWN,
        stand_in=STAND_IN,
        action=path,
        query=query,
    )
