"""The process that plays a run. It reads a job, prints a count after each game, then the outcome.

It never opens the database: a process that gets the processor last must hold no lock that a table
is waiting for.
"""

import os
import signal
import subprocess
import sys

LOWEST_PRIORITY = 19


def launch() -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # It finds its modules where the server did, in a checkout or in an installed package.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        creationflags=flags,
    )


def _say(line: bytes) -> None:
    try:
        sys.stdout.buffer.write(line + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        # The server has gone. A plain exit would try to flush again, and complain.
        os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(LOWEST_PRIORITY)
    # Only now, so that even starting up gives way to the tables.
    import django
    import msgspec

    django.setup()
    from waystation.balance.jobs import Job, play

    job = msgspec.json.decode(sys.stdin.buffer.read(), type=Job)
    _say(msgspec.json.encode(play(job, lambda played: _say(b"%d" % played))))


if __name__ == "__main__":
    main()
