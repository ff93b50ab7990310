"""The public page that says what a certificate's code is worth."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from waystation import codes, limits
from waystation.treasury.models import CERTIFICATE_CODE_LENGTH, Certificate
from waystation.treasury.public_urls import proof_of

COOKIE = "waystation_reader"
# Unknown codes a minute. A whole site may share one address, so each browser has its own count,
# and the address's larger one only stops a guesser who keeps fetching new cookies.
MISSES_OF_A_BROWSER = 10
MISSES_OF_AN_ADDRESS = 300


def _reader(request: HttpRequest) -> str | None:
    return request.get_signed_cookie(COOKIE, None)


def _allowances(request: HttpRequest) -> dict[str, int]:
    address = limits.address_of(request)
    if reader := _reader(request):
        return {f"misses:{reader}": MISSES_OF_A_BROWSER, f"misses:{address}": MISSES_OF_AN_ADDRESS}
    return {f"misses:{address}:no-cookie": MISSES_OF_A_BROWSER}


def _with_cookie(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if not _reader(request):
        response.set_signed_cookie(COOKIE, secrets.token_hex(8), httponly=True, samesite="Lax")
    return response


@require_safe
@never_cache
def ask(request: HttpRequest) -> HttpResponse:
    if code := codes.normalise(request.GET.get("code", "")):
        return _with_cookie(request, redirect("certificate", codes.grouped(code)))
    return _with_cookie(request, render(request, "treasury/lookup.html"))


@require_safe
@never_cache
def look_up(request: HttpRequest, typed: str) -> HttpResponse:
    code = codes.normalise(typed)
    is_scanned = constant_time_compare(request.GET.get("s", ""), proof_of(code))
    allowances = {} if is_scanned or request.user.is_staff else _allowances(request)
    if any(limits.so_far(who) >= most for who, most in allowances.items()):
        response = render(
            request, "treasury/too_many.html", {"most": MISSES_OF_A_BROWSER}, status=429
        )
        response["Retry-After"] = 60
        # A newcomer is let in by the cookie that this page brings.
        response["Refresh"] = 60 if _reader(request) else 1
        return _with_cookie(request, response)

    mistyped = not codes.is_well_formed(code, CERTIFICATE_CODE_LENGTH)
    certificate = (
        None if mistyped else Certificate.objects.select_related("holder").filter(code=code).first()
    )
    for who in () if certificate else allowances:
        limits.count(who)
    context = {
        "typed": "" if mistyped else codes.grouped(code),
        "certificate": certificate,
        "verdict": certificate.verdict if certificate else "unknown",
        "mistyped": mistyped,
    }
    return _with_cookie(
        request,
        render(request, "treasury/lookup.html", context, status=200 if certificate else 404),
    )
