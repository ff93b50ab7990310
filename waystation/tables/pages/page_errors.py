"""Errors that a browser met while drawing a page, for the server's log."""

import logging

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from waystation.web import limits

log = logging.getLogger(__name__)

LARGEST_REPORT = 16_384
MOST_CHARACTERS = 1000
FROM_AN_ADDRESS_A_MINUTE, IN_ALL_A_MINUTE = 10, 30


class ErrorReport(msgspec.Struct):
    page: str
    message: str
    stack: str = ""


@csrf_exempt  # A table screen has no token, and another site's form cannot send JSON.
@require_POST
def report(request: HttpRequest) -> HttpResponse:
    if request.content_type != "application/json":
        return HttpResponse(status=415)
    try:
        sent = msgspec.json.decode(request.read(LARGEST_REPORT), type=ErrorReport)
        limits.for_address(request, "page-error", FROM_AN_ADDRESS_A_MINUTE).count_try()
        limits.Limit("page-errors", IN_ALL_A_MINUTE, None).count_try()
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return HttpResponse(status=400)
    except limits.TooOften:
        return HttpResponse(status=429, headers={"Retry-After": limits.SECONDS})
    texts = (sent.page, sent.message, request.headers.get("User-Agent", ""), sent.stack)
    # `repr` escapes line breaks and control characters, so a report cannot forge a line.
    quoted = (repr(text)[:MOST_CHARACTERS] for text in texts)
    log.error("A browser could not draw %s: %s, browser %s, stack %s", *quoted)
    return HttpResponse(status=204)
