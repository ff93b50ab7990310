"""Checking the books, and reissuing the certificates that the check finds wrong."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from waystation.jobs.long_pages import long_page
from waystation.treasury.artifacts import certificates
from waystation.treasury.books.audit import findings
from waystation.web import buttons
from waystation.web.access import admin_page, for_crew, require_master

MOST_SHOWN = 200


@long_page(gettext_lazy("Checking the books…"), when=lambda fields: "do" not in fields)
@for_crew
def audit_page(request: HttpRequest) -> HttpResponse:
    def reissue(_none: str) -> HttpResponse:
        require_master(request)
        chosen = [buttons.number(typed) for typed in request.POST.getlist("id")]
        if not 1 <= len(chosen) <= MOST_SHOWN:
            raise buttons.not_understood()
        issued = [certificates.reissue(pk, request.user.get_username()) for pk in chosen]
        papers = ", ".join(f"{new.replaces} ({new.holder})" for new in issued)
        message = _("Take back these certificates, which are now void. %(void)s.")
        messages.success(request, message % {"void": papers})
        return redirect(reverse("issued", query={"id": [new.pk for new in issued]}))

    if request.method == "POST":
        return buttons.press(request, {"reissue": reissue})
    problems, misprints = findings()
    misprints.sort(key=lambda misprint: bool(misprint.certificate.in_play_at))
    context = {
        "problems": problems[:MOST_SHOWN],
        "misprints": misprints[:MOST_SHOWN],
        "more": len(problems[MOST_SHOWN:]) + len(misprints[MOST_SHOWN:]),
        "can_reissue": misprints and not misprints[0].certificate.in_play_at,
    }
    return admin_page(request, "treasury/audit.html", _("Check the books"), **context)
