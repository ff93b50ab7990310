"""The process that plays a run. It reads a job, prints a count after each game, then the outcome.

It never opens the database: a process of the lowest priority must hold no lock that a table
is waiting for.
"""

import os
import sys

from waystation.core import workers

LOWEST_PRIORITY = 19


def _print(line: bytes) -> None:
    try:
        sys.stdout.buffer.write(line + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        # The server has gone. A plain exit would try to flush again, and complain.
        os._exit(1)


def main() -> None:
    workers.set_up(LOWEST_PRIORITY)
    import msgspec

    from waystation.balance.jobs import Job, play

    job = msgspec.json.decode(sys.stdin.buffer.read(), type=Job)
    _print(msgspec.json.encode(play(job, lambda played: _print(b"%d" % played))))


if __name__ == "__main__":
    main()
