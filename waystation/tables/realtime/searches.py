"""Asking the strong bot for a move. It searches in other processes, so that no table waits."""

import asyncio
import logging
import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import msgspec

from waystation.core import workers
from waystation.engine.offers import Command
from waystation.tables.realtime.states import TableState

log = logging.getLogger(__name__)

PROCESSES = min(max(2, (os.cpu_count() or 1) - 1), 8)
# With the start of the process. After it, the gentle bot moves instead.
LONGEST_SEARCH_SECONDS = 30

Found = tuple[int, Command] | None

# Each thread waits for a process of its own, which ends when the server's pipe to it closes.
_threads = ThreadPoolExecutor(PROCESSES, "search")
_own = threading.local()


def _ask(process: subprocess.Popen[bytes], table_id: int, seats: list[int]) -> Found:
    assert process.stdin
    assert process.stdout
    process.stdin.write(msgspec.json.encode([table_id, seats]) + b"\n")
    process.stdin.flush()
    found: Found = msgspec.json.Decoder(Found).decode(process.stdout.readline())
    return found


def _search(table_id: int, seats: list[int]) -> Found:
    """None if the search fails. The next one then starts another process."""
    process = getattr(_own, "process", None)
    if not process or process.poll() is not None:
        process = _own.process = workers.launch("waystation.tables.realtime.search_process")
    limit = threading.Timer(LONGEST_SEARCH_SECONDS, process.kill)
    limit.start()
    try:
        return _ask(process, table_id, seats)
    except (OSError, msgspec.DecodeError) as error:
        log.warning("The strong bot found no move: %r", error)
        # Leaving the block closes its pipes, and waits for it.
        with suppress(OSError), process:
            process.kill()
        return None
    finally:
        limit.cancel()


class Searches:
    """One table's. A question is searched once, however often the table changes or is asked."""

    def __init__(self) -> None:
        self._latest: dict[tuple[int, ...], tuple[list[int], asyncio.Future[Found]]] = {}

    async def best_move(self, state: TableState, seats: list[int]) -> Found:
        """The move of one of these seats, which take turns."""
        key, prompts = tuple(seats), [state.world.prompt_of(seat) for seat in seats]
        asked, search = self._latest.get(key, (None, None))
        if search is None or asked != prompts:
            if search:
                search.cancel()
            search = asyncio.wrap_future(_threads.submit(_search, state.table.pk, seats))
            self._latest[key] = prompts, search
        await asyncio.wait([search])
        return None if search.cancelled() else search.result()

    def forget(self) -> None:
        """For when a move that was found has been refused."""
        self._latest.clear()
