"""Answering for static files, before sessions and languages are looked at."""

from pathlib import PurePosixPath

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import get_conditional_response
from django.utils.deprecation import MiddlewareMixin

from waystation.web.assets.versions import Asset, edition

FOR_EVER = "max-age=31536000, immutable"
# Not `mimetypes`: a Windows registry may call a script plain text, which no browser will run.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
PLAIN_TEXT = "text/plain; charset=utf-8"


class StaticFiles(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponseBase | None:
        if not request.path.startswith(settings.STATIC_URL):
            return None
        response = _answer(request)
        response["Content-Security-Policy"] = "default-src 'none'"
        response["X-Content-Type-Options"] = "nosniff"
        return response

    async def __acall__(self, request: HttpRequest) -> HttpResponseBase:
        # The files are in memory, and a hop to a thread would cost more than the answer.
        return self.process_request(request) or await self.get_response(request)  # type: ignore[misc]


def _answer(request: HttpRequest) -> HttpResponseBase:
    """Another version's address is not found, so that no page mixes the scripts of two."""
    if request.method not in ("GET", "HEAD"):
        return HttpResponseNotAllowed(["GET", "HEAD"])
    path, present = request.path.removeprefix(settings.STATIC_URL), edition()
    name = path.removeprefix(f"{present.version}/")
    if name not in present.assets:
        return HttpResponse(status=404, headers={"Cache-Control": "no-store"})
    response = _response(request, name, present.assets[name])
    if name != path:
        response["Cache-Control"] = FOR_EVER
        return response
    response["Cache-Control"] = "no-cache"
    response["ETag"] = f'W/"{present.version}"'
    return get_conditional_response(request, response["ETag"], response=response) or response


def _response(request: HttpRequest, name: str, asset: Asset) -> HttpResponse:
    content = asset.content
    headers = {
        "Content-Type": TYPES.get(PurePosixPath(name).suffix, PLAIN_TEXT),
        "Vary": "Accept-Encoding",
    }
    accepts_gzip = re_accepts_gzip.search(request.headers.get("Accept-Encoding", ""))
    if accepts_gzip and len(asset.gzipped) < len(content):
        content, headers["Content-Encoding"] = asset.gzipped, "gzip"
    headers["Content-Length"] = str(len(content))
    return HttpResponse(b"" if request.method == "HEAD" else content, headers=headers)
