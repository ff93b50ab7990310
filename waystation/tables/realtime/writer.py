"""Committing moves off the event loop. Those that wait together share one flush to the disk."""

import asyncio
import logging
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from django.db import Error, connection, transaction

from waystation.core.problems import Problem
from waystation.tables.moves.pending import PendingMove
from waystation.tables.moves.writing import write

log = logging.getLogger(__name__)

# SQLite has one writer. PostgreSQL groups its own flushes, and a transaction that held several
# tables' locks could deadlock with another process.
THREADS, MOST_IN_A_COMMIT = (1, 64) if connection.vendor == "sqlite" else (4, 1)


class Saving:
    """A move on its way to the disk."""

    def __init__(self, pending: PendingMove) -> None:
        self.pending, self.loop = pending, asyncio.get_running_loop()
        # Whether its rows are written. The loop can work on while they are flushed.
        self.written: asyncio.Future[bool] = self.loop.create_future()
        # Whether the move is known to be on the disk.
        self.committed: asyncio.Future[bool] = self.loop.create_future()


def _try_to_write(pending: PendingMove) -> bool:
    try:
        write(pending)
    except Problem:
        return False
    return True


def _answer(futures: list[asyncio.Future[bool]], answers: list[bool]) -> None:
    for future, answer in zip(futures, answers, strict=True):
        if not future.done():
            future.set_result(answer)


def _commit(batch: list[Saving]) -> list[bool]:
    try:
        with transaction.atomic():
            written = [_try_to_write(saving.pending) for saving in batch]
            batch[0].loop.call_soon_threadsafe(_answer, [one.written for one in batch], written)
    except Exception as error:
        log.warning("Cannot commit: %r", error, exc_info=not isinstance(error, Error))
        with suppress(Error):
            connection.close()
        return [False] * len(batch)
    return written


class Writer:
    """A batch is handed over between the loop's turns, and only to a thread that is idle.

    A thread that wrote while the loop was sending would swap the GIL with it at every socket.
    """

    def __init__(self) -> None:
        self._waiting: list[Saving] = []
        self._batches: SimpleQueue[list[Saving]] = SimpleQueue()
        self._threads = self._busy = 0

    def save(self, pending: PendingMove) -> Saving:
        self._waiting.append(saving := Saving(pending))
        saving.loop.call_soon(self._hand_over)
        return saving

    def _hand_over(self) -> None:
        while self._waiting and self._busy < THREADS:
            self._busy += 1
            if self._threads < self._busy:
                self._threads += 1
                Thread(target=self._work, name="writer", daemon=True).start()
            self._batches.put(self._waiting[:MOST_IN_A_COMMIT])
            del self._waiting[:MOST_IN_A_COMMIT]

    def _work(self) -> None:
        while True:
            self._commit_the_next()

    def _commit_the_next(self) -> None:
        batch = self._batches.get()
        batch[0].loop.call_soon_threadsafe(self._finish, batch, _commit(batch))

    def _finish(self, batch: list[Saving], committed: list[bool]) -> None:
        _answer([saving.written for saving in batch], committed)
        _answer([saving.committed for saving in batch], committed)
        self._busy -= 1
        batch[0].loop.call_soon(self._hand_over)


writer = Writer()
