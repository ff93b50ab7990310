"""Refusing a large request from its headers. Importing it needs Twisted's reactor."""

from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

MB = 1_000_000
# The same as the proxy's. Only the crew send spreadsheets and pictures.
MOST_MB, MOST_MB_SIGNED_IN = 1, 100


class BoundedRequest(WebRequest):  # type: ignore[misc]
    received, is_refused = 0, False

    def __init__(self, *args: Any) -> None:
        # Twisted would parse a form on the event loop, and Daphne never uses the result.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def _refuse_if_over(self, size: int) -> None:
        has_a_session = self.getCookie(settings.SESSION_COOKIE_NAME.encode())
        most = MOST_MB_SIGNED_IN if has_a_session else MOST_MB
        if self.is_refused or size < most * MB:
            return
        self.is_refused = True
        chosen = (self.getCookie(settings.LANGUAGE_COOKIE_NAME.encode()) or b"").decode("latin-1")
        language = chosen if chosen in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        with translation.override(language):
            message = _("That is too large. The limit is %(most)s MB. Nothing was changed.")
        body = (message % {"most": most}).encode()
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain; charset=utf-8\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        )
        self.loseConnection()

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._refuse_if_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        """A chunked body states no length."""
        self.received += len(data)
        self._refuse_if_over(self.received)
        if not self.is_refused:
            super().handleContentChunk(data)

    def process(self) -> Any:
        return None if self.is_refused else super().process()


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = BoundedRequest
        return protocol
