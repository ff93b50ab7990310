"""The page that comes in place of a PDF whose letters could not all be printed."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from waystation import spare_fonts
from waystation.access import admin_page
from waystation.lettering import STAND_IN

MOST_SHOWN = 40


def warning(request: HttpRequest, action: str, query: QueryDict) -> HttpResponse | None:
    """Of what has just been drawn. `action` with `query` asks for the same PDF again."""
    unprinted = list(spare_fonts.in_use().unprinted)
    if not unprinted or "anyway" in request.GET:
        return None
    return admin_page(
        request,
        "prints/unprinted.html",
        _("Before you print"),
        unprinted=unprinted[:MOST_SHOWN],
        more=len(unprinted) > MOST_SHOWN,
        stand_in=STAND_IN,
        action=action,
        query=query,
    )
