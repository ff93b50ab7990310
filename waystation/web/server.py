"""Daphne, with a bound on what waits for a slow socket, and no delay for a quick one.

Importing it installs Twisted's reactor.
"""

import gc
import time
from typing import Any

from daphne.server import Server
from twisted.internet import reactor

MOST_UNSENT = 1024 * 1024
TEXT_FRAME = b"\x81"


def _frame(text: str) -> bytes:
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return TEXT_FRAME + size.to_bytes() + payload
    return (
        TEXT_FRAME
        + (b"\x7e" + size.to_bytes(2) if size < 2**16 else b"\x7f" + size.to_bytes(8))
        + payload
    )


def _unsent(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


class TableServer(Server):  # type: ignore[misc]
    def run(self) -> None:
        # By the wall clock, setting the time forward would drop every socket, and setting it back
        # would stop the pings that find dead ones.
        reactor.seconds = time.monotonic  # type: ignore[method-assign, misc]
        self.websocket_timeout = -1
        gc.collect()
        gc.freeze()
        super().run()

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if not (message.get("text") and protocol.state == protocol.STATE_OPEN):
            return await super().handle_reply(protocol, message)  # type: ignore[no-any-return]
        transport, frame = protocol.transport, _frame(message["text"])
        if (unsent := _unsent(transport)) > MOST_UNSENT:
            return protocol.dropConnection(abort=True)  # type: ignore[no-any-return]
        # Twisted would first wait for the next turn of the loop to find the socket writable.
        sent = 0 if unsent or transport.disconnecting else transport.writeSomeData(frame)
        if rest := frame[sent if isinstance(sent, int) else 0 :]:
            transport.write(rest)
        return None
