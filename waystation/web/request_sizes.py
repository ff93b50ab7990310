"""Large requests: refused from their headers, or read in pieces. It needs Twisted's reactor."""

import asyncio
from collections.abc import Callable
from io import BytesIO
from typing import IO, Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

MB = 1_000_000
# The same as the proxy's. Only the crew send spreadsheets and pictures.
MOST_MB, MOST_MB_SIGNED_IN = 1, 100


class BoundedRequest(WebRequest):  # type: ignore[misc]
    received, is_refused = 0, False
    content: IO[bytes]
    large_body: IO[bytes] | None = None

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
        if self.is_refused:
            return None
        if self.received > MB:
            # Daphne would read all of it into memory, in one turn of the event loop.
            self.large_body, self.content = self.content, BytesIO()
        return super().process()


def reading_large_bodies(application: Callable[..., Any]) -> Callable[..., Any]:
    """It hands on a scope's `large_body` a piece at a time, in place of Daphne's empty one."""

    async def with_the_body(scope: Any, receive: Any, send: Any) -> None:
        body = scope.pop("large_body")

        async def receive_a_piece() -> Any:
            if not body.closed and (piece := await asyncio.to_thread(body.read, MB)):
                return {"type": "http.request", "body": piece, "more_body": True}
            return await receive()

        with body:
            body.seek(0)
            await application(scope, receive_a_piece, send)

    def choose(scope: Any, receive: Any, send: Any) -> Any:
        return (with_the_body if "large_body" in scope else application)(scope, receive, send)

    return choose


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = BoundedRequest
        return protocol
