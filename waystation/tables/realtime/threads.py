"""Where the event loop's queries run. Channels' own one thread is kept for those that only read."""

from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar, cast

from channels.db import DatabaseSyncToAsync

Arguments = ParamSpec("Arguments")
T = TypeVar("T")


class Threads:
    def __init__(self, name: str, most: int) -> None:
        self._executor = ThreadPoolExecutor(most, name)

    def __call__(self, function: Callable[Arguments, T]) -> Callable[Arguments, Awaitable[T]]:
        in_thread = DatabaseSyncToAsync(function, thread_sensitive=False, executor=self._executor)
        return cast(Callable[Arguments, Awaitable[T]], in_thread)


# For whatever may wait for a lock, which must keep no other table waiting.
may_wait = Threads("locking", 4)
# It waits behind nothing, so a slow answer is the database's.
polling = Threads("polling", 1)
