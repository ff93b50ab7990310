"""Choosing a device's language, and the words that its scripts need."""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import etag, require_POST, require_safe
from django.views.i18n import JavaScriptCatalog, set_language

from waystation.tables.stations import stations

# A table screen has no token, and all that another site could do is change a language.
choose = csrf_exempt(require_POST(set_language))


@cache
def _script(language: str, game: str) -> bytes:
    if language not in dict(settings.LANGUAGES) or game not in stations:
        raise Http404
    app = type(stations[game]).__module__.partition(".")[0]
    view = JavaScriptCatalog(packages=["waystation.tables", app])
    with translation.override(language):
        return view.get(HttpRequest()).content


@require_safe
@gzip_page
@cache_control(no_cache=True)
@etag(lambda _request, language, game: sha256(_script(language, game)).hexdigest())
def catalogue(request: HttpRequest, language: str, game: str) -> HttpResponse:
    """The language is in the address, so that no cache can hand out another."""
    response = HttpResponse(_script(language, game), "text/javascript; charset=utf-8")
    response["Content-Language"] = language
    return response
