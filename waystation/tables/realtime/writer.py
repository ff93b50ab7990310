"""Committing moves off the event loop. Those that wait together share one flush to the disk."""

import asyncio
import logging
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from django.db import Error, connection, transaction

from waystation.core.problems import Problem
from waystation.tables.moves.pending import PendingMove
from waystation.tables.moves.writing import write, write_plain

log = logging.getLogger(__name__)

MOST_IN_A_COMMIT = 64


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
    moves = [saving.pending for saving in batch]
    try:
        with transaction.atomic():
            plain = write_plain([one for one in moves if one.is_plain])
            written = [one in plain if one.is_plain else _try_to_write(one) for one in moves]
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

    def __init__(self, most_threads: int, most_in_a_commit: int) -> None:
        self._most_threads, self._most_in_a_commit = most_threads, most_in_a_commit
        self._waiting: list[Saving] = []
        self._batches: SimpleQueue[list[Saving]] = SimpleQueue()
        self._threads = self._busy = 0

    def save(self, pending: PendingMove) -> Saving:
        self._waiting.append(saving := Saving(pending))
        if len(self._waiting) == 1:
            saving.loop.call_soon(self._hand_over)
        return saving

    def _hand_over(self) -> None:
        while self._waiting and self._busy < self._most_threads:
            self._busy += 1
            if self._threads < self._busy:
                self._threads += 1
                Thread(target=self._work, name="writer", daemon=True).start()
            self._batches.put(self._waiting[: self._most_in_a_commit])
            del self._waiting[: self._most_in_a_commit]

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


_together = Writer(1, MOST_IN_A_COMMIT)
# SQLite has one writer. On PostgreSQL a move that pays may wait for a row, and must wait alone.
_apart = _together if connection.vendor == "sqlite" else Writer(3, 1)


def save(pending: PendingMove) -> Saving:
    return (_together if pending.is_plain else _apart).save(pending)
