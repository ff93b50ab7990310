"""What a worker process does: it calls each function that it is sent, and sends back the result."""

import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from waystation.jobs.progress import reporter

IDLE_PRIORITY_CLASS, BELOW_NORMAL_PRIORITY_CLASS = 0x40, 0x4000
LOWEST_PRIORITY = 19


class Returned(NamedTuple):
    value: Any


class Failed(NamedTuple):
    message: str


def _lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        from ctypes import windll
        from ctypes.wintypes import HANDLE

        kind = IDLE_PRIORITY_CLASS if niceness == LOWEST_PRIORITY else BELOW_NORMAL_PRIORITY_CLASS
        windll.kernel32.SetPriorityClass(HANDLE(windll.kernel32.GetCurrentProcess()), kind)
    else:
        os.nice(niceness)


def _end_with_the_server() -> None:
    """Work that outlived a killed server could write under its restart, or under a restore."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


def main(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    _lower_priority(niceness)
    # Only now, so that loading Django runs at the low priority too.
    import django
    from django.db import connections
    from django.utils import translation

    django.setup()
    from waystation.core.commands import FAILURES, error_message

    reporter.listener = pipe.send
    while True:
        try:
            function, arguments, language = pipe.recv()
        except EOFError:
            return
        outcome: Returned | Failed
        with translation.override(language):
            try:
                outcome = Returned(function(*arguments))
            except FAILURES as error:
                outcome = Failed(error_message(error))
        connections.close_all()
        pipe.send(outcome)
        del arguments, outcome
