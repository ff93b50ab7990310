"""Committing drafts off the event loop. Those that wait together share one flush to the disk."""

import asyncio
import logging
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from django.db import Error, connection, transaction

from waystation.problems import Problem
from waystation.tables.drafts import Draft, write

log = logging.getLogger(__name__)

# SQLite has one writer. PostgreSQL groups its own flushes, and a transaction that held several
# tables' locks could deadlock with another process.
THREADS, MOST_IN_A_COMMIT = (1, 64) if connection.vendor == "sqlite" else (4, 1)

Waiting = tuple[Draft, asyncio.Future[bool]]


def _try_to_write(draft: Draft) -> bool:
    try:
        write(draft)
    except Problem:
        return False
    return True


def _commit(drafts: list[Draft]) -> list[bool]:
    try:
        with transaction.atomic():
            return [_try_to_write(draft) for draft in drafts]
    except Exception as error:
        log.warning("Cannot commit: %r", error, exc_info=not isinstance(error, Error))
        with suppress(Error):
            connection.close()
        return [False] * len(drafts)


def _answer(batch: list[Waiting], saved: list[bool]) -> None:
    for (_draft, future), is_saved in zip(batch, saved, strict=True):
        if not future.cancelled():
            future.set_result(is_saved)


class Writer:
    def __init__(self) -> None:
        self._waiting: SimpleQueue[Waiting] = SimpleQueue()
        self._threads: list[Thread] = []

    def commit(self, draft: Draft) -> asyncio.Future[bool]:
        """Whether the move is known to be on the disk."""
        while len(self._threads) < THREADS:
            self._threads.append(Thread(target=self._work, name="writer", daemon=True))
            self._threads[-1].start()
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.put((draft, future))
        return future

    def _work(self) -> None:
        while True:
            self._commit_the_next()

    def _commit_the_next(self) -> None:
        batch = [self._waiting.get()]
        while len(batch) < MOST_IN_A_COMMIT and not self._waiting.empty():
            batch.append(self._waiting.get())
        saved = _commit([draft for draft, _future in batch])
        batch[0][1].get_loop().call_soon_threadsafe(_answer, batch, saved)


writer = Writer()
