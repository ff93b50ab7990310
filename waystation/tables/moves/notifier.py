"""Telling every process that a table has a new version. Nothing else crosses Redis."""

import asyncio
import logging
from collections.abc import Callable
from contextvars import Context
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings

log = logging.getLogger(__name__)

LAYER, GROUP = "processes", "versions"
SECONDS_TO_PUBLISH = 1
SECONDS_BEFORE_RETRY = 2

Listener = Callable[[int, int], None]


class Notifier:
    """A notice may be lost, so listeners also look at the database now and then."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._listener: Listener | None = None
        # By table. Whatever comes while one notice is on its way goes in the next.
        self._unsent: dict[int, int] = {}
        self._sending: asyncio.Task[None] | None = None

    def publish(self, table_id: int, version: int) -> None:
        """From any thread, once the move is committed."""
        loop = self._loop
        if loop and self._listener and loop.is_running():
            for tell in (self._listener, self.publish_to_other_processes):
                loop.call_soon_threadsafe(tell, table_id, version, context=Context())
        elif layer := get_channel_layer(LAYER):
            async_to_sync(_publish)(layer, {table_id: version})

    def publish_to_other_processes(self, table_id: int, version: int) -> None:
        """On the event loop, for a move that this process is showing already."""
        if LAYER in settings.CHANNEL_LAYERS:
            self._unsent[table_id] = max(version, self._unsent.get(table_id, 0))
            if not self._sending or self._sending.done():
                self._sending = asyncio.create_task(self._send(), context=Context())

    async def _send(self) -> None:
        while self._unsent:
            versions, self._unsent = self._unsent, {}
            await _publish(get_channel_layer(LAYER), versions)

    async def listen(self, listener: Listener) -> None:
        self._loop, self._listener = asyncio.get_running_loop(), listener
        while layer := get_channel_layer(LAYER):
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                while True:
                    for table_id, version in (await layer.receive(channel))["versions"]:
                        listener(table_id, version)
            except Exception as error:
                log.warning("Cannot listen to Redis: %r", error)
                await asyncio.sleep(SECONDS_BEFORE_RETRY)


async def _publish(layer: Any, versions: dict[int, int]) -> None:
    try:
        async with asyncio.timeout(SECONDS_TO_PUBLISH):
            await layer.group_send(GROUP, {"type": "moved", "versions": list(versions.items())})
    except Exception as error:
        log.warning("Cannot reach Redis: %r", error)


notifier = Notifier()
