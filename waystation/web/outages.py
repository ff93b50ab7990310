"""What a page answers while the disk is full or the database is away."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from waystation.core import disk

log = logging.getLogger(__name__)

SECONDS_BEFORE_RETRY = 5


class DatabaseOutage(MiddlewareMixin):
    """Any other error of the database is a fault of ours, and stays a 500."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError | InterfaceError):
            return None
        log.warning("The database cannot be used: %r", exception)
        return outage_response(request)


def outage_response(request: HttpRequest) -> HttpResponse:
    response = _answer(request)
    response["Retry-After"] = SECONDS_BEFORE_RETRY
    add_never_cache_headers(response)
    return response


def _answer(request: HttpRequest) -> HttpResponse:
    # A page that is only being read may follow a change that was saved, so it must not deny one.
    is_change = request.method == "POST"
    if is_change and "text/html" not in request.headers.get("Accept", ""):
        message = _(
            "That was not saved: the server’s disk is full, or its database cannot be reached. "
            "Tell the master, and try again."
        )
        return JsonResponse({"error": message}, status=503)
    # Without the request, since its user and its messages are read from the database.
    page = render_to_string("outage.html", {"is_change": is_change, "is_full": disk.is_full()})
    return HttpResponse(page, status=503)
