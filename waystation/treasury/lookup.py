"""The public page that says what a certificate's code is worth."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from waystation import codes
from waystation.treasury.models import CERTIFICATE_CODE_LENGTH, Certificate


@require_safe
def ask(request: HttpRequest) -> HttpResponse:
    if code := codes.normalise(request.GET.get("code", "")):
        return redirect("certificate", codes.grouped(code))
    return render(request, "treasury/lookup.html")


@require_safe
@never_cache
def look_up(request: HttpRequest, typed: str) -> HttpResponse:
    code = codes.normalise(typed)
    certificate = Certificate.objects.select_related("holder").filter(code=code).first()
    context = {
        "typed": codes.grouped(code),
        "certificate": certificate,
        "verdict": certificate.verdict if certificate else "unknown",
        "mistyped": not codes.is_well_formed(code, CERTIFICATE_CODE_LENGTH),
    }
    return render(request, "treasury/lookup.html", context, status=200 if certificate else 404)
