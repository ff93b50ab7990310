"""The page that comes in place of a PDF whose letters could not all be printed."""

import unicodedata

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from waystation.pdf import fallback_fonts
from waystation.pdf.typesetting import STAND_IN
from waystation.web.access import admin_page

MOST_SHOWN = 40


def warning(request: HttpRequest, action: str, query: QueryDict) -> HttpResponse | None:
    """Of what has just been drawn. `action` with `query` asks for the same PDF again."""
    # The browser may lack the letter too, and its name tells which script's font to look for.
    unprinted = [
        (word, unicodedata.name(letter, f"U+{ord(letter):04X}"))
        for word, letter in fallback_fonts.in_use().unprinted.items()
    ]
    if not unprinted or "anyway" in request.GET:
        return None
    return admin_page(
        request,
        "prints/unprinted.html",
        _("Before you print"),
        unprinted=unprinted[:MOST_SHOWN],
        sample=" ".join(word for word, _letter in unprinted),
        more=len(unprinted) > MOST_SHOWN,
        stand_in=STAND_IN,
        action=action,
        query=query,
    )
