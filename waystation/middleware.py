"""Headers for every page."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin


class ContentSecurityPolicy(MiddlewareMixin):
    """Nothing loads from anywhere else, and no script runs from a page's own text."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # Older Safari does not count a socket to the same host as 'self'.
        response.headers.setdefault(
            "Content-Security-Policy",
            "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; "
            "base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
        )
        return response


class DeviceLanguage(LocaleMiddleware):
    """Django's own tells a cache of the browser's preference, but not of the chosen language."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        patch_vary_headers(response, ["Cookie"])
        return super().process_response(request, response)
