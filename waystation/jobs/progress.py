"""How far a job has come. Outside a worker process nobody listens, and counting does nothing."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")
SECONDS_BETWEEN_REPORTS = 0.2


class Progress(NamedTuple):
    """The total is 0 while it is not known."""

    done: int = 0
    total: int = 0


class Reporter:
    def __init__(self) -> None:
        self.listener: Callable[[Progress], None] | None = None
        self._due = 0.0

    def report(self, done: int, total: int) -> None:
        if self.listener and (done == total or time.monotonic() >= self._due):
            self._due = time.monotonic() + SECONDS_BETWEEN_REPORTS
            self.listener(Progress(done, total))


reporter = Reporter()


class Tally:
    """One count through several loops."""

    def __init__(self, total: int) -> None:
        self._done, self._total = 0, total

    def counted(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self._done += 1
            reporter.report(self._done, self._total)


def counted(items: Collection[T]) -> Iterator[T]:
    """For a job's longest loop."""
    return Tally(len(items)).counted(items)
