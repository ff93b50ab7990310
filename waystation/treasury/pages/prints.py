"""Downloads: certificates and badges to print, and the register."""

import zipfile
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from waystation.core.problems import Problem
from waystation.pdf import fallback_fonts, missing_letters
from waystation.pdf.sheets import PAPERS
from waystation.treasury import characters
from waystation.treasury.artifacts import printing
from waystation.treasury.artifacts.register import register_files
from waystation.treasury.models import Certificate
from waystation.treasury.paper import GRIDS
from waystation.treasury.public_urls import phones_base, printed_base
from waystation.web import buttons
from waystation.web.access import admin_page, for_crew, for_masters

MOST_IN_A_PDF = 500


def _chosen(request: HttpRequest, among: QuerySet[Any]) -> QuerySet[Any]:
    return among.filter(pk__in=[buttons.number(typed) for typed in request.GET.getlist("id")])


def pdf(
    request: HttpRequest,
    things: QuerySet[Any],
    make: Callable[[Sequence[Any], str, int, str], bytes],
    base: str,
    route: str = "print_certificates",
) -> HttpResponse:
    """`route` makes the same PDF from ids, since a list's action comes by another way."""
    listed = list(things[: MOST_IN_A_PDF + 1])
    to_a_sheet = buttons.number(request.GET.get("to_a_sheet", "8"))
    if not 1 <= len(listed) <= MOST_IN_A_PDF:
        raise Problem(
            _("Choose from 1 to %(most)s to print. Only standing certificates are printed.")
            % {"most": MOST_IN_A_PDF}
        )
    if to_a_sheet not in GRIDS:
        raise Problem(_("A sheet holds 1, 2, 4 or 8."))
    if (paper := request.GET.get("paper", "")) and paper not in PAPERS:
        raise Problem(_("The paper is A4 or US Letter."))
    again = QueryDict(mutable=True)
    again.update({"to_a_sheet": str(to_a_sheet), "paper": paper})
    again.setlist("id", [str(thing.pk) for thing in listed])
    disposition = {"Content-Disposition": 'inline; filename="waystation.pdf"'}
    with fallback_fonts.as_they_are_now():
        made = make(listed, base, to_a_sheet, paper)
        warning = missing_letters.warning(request, reverse(route), again)
    return warning or HttpResponse(made, content_type="application/pdf", headers=disposition)


def _or_back_to_the_desk(request: HttpRequest, make: Callable[[], HttpResponse]) -> HttpResponse:
    try:
        return make()
    except Problem as problem:
        messages.error(request, str(problem))
        return redirect("desk")


def certificates_response(
    request: HttpRequest, chosen: Callable[[], QuerySet[Certificate]]
) -> HttpResponse:
    def make() -> HttpResponse:
        standing = chosen().filter(status=Certificate.Status.STANDING).select_related("holder")
        return pdf(
            request, standing.order_by("pk"), printing.certificates_pdf, printed_base(request)
        )

    return _or_back_to_the_desk(request, make)


def badges_response(request: HttpRequest, chosen: Callable[[], QuerySet[Any]]) -> HttpResponse:
    return _or_back_to_the_desk(
        request,
        lambda: pdf(request, chosen(), printing.badges_pdf, phones_base(request), "print_badges"),
    )


@for_crew
def print_certificates(request: HttpRequest) -> HttpResponse:
    return certificates_response(request, lambda: _chosen(request, Certificate.objects.all()))


@for_crew
def print_badges(request: HttpRequest) -> HttpResponse:
    return badges_response(request, lambda: _chosen(request, characters.living()))


@for_crew
def issued(request: HttpRequest) -> HttpResponse:
    def page() -> HttpResponse:
        listed = _chosen(request, Certificate.objects.select_related("holder").order_by("pk"))
        return admin_page(
            request, "treasury/issued.html", _("Certificates to print"), certificates=listed
        )

    return _or_back_to_the_desk(request, page)


@for_masters
def export_register(request: HttpRequest) -> HttpResponse:
    with zipfile.ZipFile(archive := BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for path, content in register_files():
            zipped.writestr(path, content)
    disposition = {"Content-Disposition": 'attachment; filename="register.zip"'}
    return HttpResponse(archive.getvalue(), content_type="application/zip", headers=disposition)
