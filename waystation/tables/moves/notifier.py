"""Telling every process that a table has a new version. Nothing else crosses Redis."""

import asyncio
import logging
from collections.abc import Callable
from contextvars import Context
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

log = logging.getLogger(__name__)

LAYER, GROUP = "processes", "tables"
SECONDS_TO_PUBLISH = 1
SECONDS_BEFORE_RETRY = 2

Listener = Callable[[int, int], None]


class Notifier:
    """A notice may be lost, so listeners also look at the database now and then."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._listener: Listener | None = None

    def publish(self, table_id: int, version: int) -> None:
        """From any thread, once the move is committed."""
        loop, layer = self._loop, get_channel_layer(LAYER)
        if loop and self._listener and loop.is_running():
            loop.call_soon_threadsafe(self._listener, table_id, version, context=Context())
            self.publish_to_other_processes(table_id, version)
        elif layer:
            async_to_sync(_publish)(layer, table_id, version)

    def publish_to_other_processes(self, table_id: int, version: int) -> None:
        """For a move that this process is showing already."""
        if self._loop and (layer := get_channel_layer(LAYER)):
            asyncio.run_coroutine_threadsafe(_publish(layer, table_id, version), self._loop)

    async def listen(self, listener: Listener) -> None:
        self._loop, self._listener = asyncio.get_running_loop(), listener
        while layer := get_channel_layer(LAYER):
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                while True:
                    message = await layer.receive(channel)
                    listener(message["table"], message["version"])
            except Exception as error:
                log.warning("Cannot listen to Redis: %r", error)
                await asyncio.sleep(SECONDS_BEFORE_RETRY)


async def _publish(layer: Any, table_id: int, version: int) -> None:
    try:
        async with asyncio.timeout(SECONDS_TO_PUBLISH):
            await layer.group_send(GROUP, {"type": "moved", "table": table_id, "version": version})
    except Exception as error:
        log.warning("Cannot reach Redis: %r", error)


notifier = Notifier()
